//! What stands beside a game in play: the clock, the coins, the lives, the legend and a message.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::Widget;

use super::{Action, CoinEffects, CoinLayout, messages};
use crate::arcade::summary::Merit;
use crate::arcade::{Archive, Session};
use crate::games::coins::rules::{CoinGame, Event, RuleSet};
use crate::games::coins::session;
use crate::games::coins::widgets::{CoinsPanel, Countdown, LivesPanel, TileLegend};
use crate::ui::RenderContext;
use crate::ui::widgets::Notice;

/// The last seconds, in which the clock is red and pulses.
pub const URGENT_SECONDS: u32 = 10;
const NOTICE_ROWS: u16 = 2;
/// With fewer rows for pictures than this, the clock alone has pixel digits.
const ROWS_FOR_THREE_PICTURES: u16 = 13;

pub struct CoinSidebar {
    /// The best score by the game's rules.
    best_score: Option<u32>,
    notice: Notice,
}

impl CoinSidebar {
    pub fn new(game: &CoinGame) -> Self {
        Self { best_score: None, notice: messages::after(&[], game) }
    }

    pub fn read_best_score(&mut self, rules: RuleSet, archive: &dyn Archive) {
        self.best_score = match archive.summary().entries(&rules.table()).first().map(|best| best.merit) {
            Some(Merit::Score(score)) => Some(score),
            _ => None,
        };
    }

    pub fn show_events(&mut self, events: &[Event], game: &CoinGame) {
        self.notice = messages::after(events, game);
    }

    pub fn show_error(&mut self, error: impl Display) {
        self.notice = Notice::bad(error);
    }

    pub fn render(
        &self,
        layout: &CoinLayout,
        buf: &mut Buffer,
        session: &Session<CoinGame>,
        effects: &CoinEffects,
        context: &RenderContext<Action>,
    ) {
        use Constraint::{Fill, Length};
        let (theme, game) = (context.theme, session.game());
        let legend = TileLegend::new(theme, layout.stone_size, layout.side.width);
        let [panels, legend_area, notice] =
            Layout::vertical([Fill(1), Length(legend.height()), Length(NOTICE_ROWS)])
                .spacing(u16::from(layout.stone_size.height() > 3))
                .areas(layout.side);
        let [clock, coins, lives] = Layout::vertical(panel_heights(panels.height)).areas(panels);

        let seconds = session::seconds_left(session);
        Countdown::new(theme, seconds, game.rules().numbers().seconds)
            .urgent(session.is_clock_running() && seconds <= URGENT_SECONDS)
            .pulsing(effects.is_pulsing(context.effects))
            .render(clock, buf);
        CoinsPanel::new(theme, game, self.best_score).render(coins, buf);
        LivesPanel::new(theme, game).blink(effects.life_change(context.effects)).render(lives, buf);
        legend.render(legend_area, buf);
        self.notice.widget(theme).render(notice, buf);
    }
}

/// The heights of the clock, the coins and the lives. The clock has the largest share.
fn panel_heights(rows: u16) -> [Constraint; 3] {
    let pictures =
        rows.saturating_sub(Countdown::FIXED_ROWS + CoinsPanel::FIXED_ROWS + LivesPanel::FIXED_ROWS);
    let (coins, hearts) =
        if pictures < ROWS_FOR_THREE_PICTURES { (1, 1) } else { (pictures / 3, pictures / 5) };
    [
        Constraint::Fill(1),
        Constraint::Length(CoinsPanel::FIXED_ROWS + coins),
        Constraint::Length(LivesPanel::FIXED_ROWS + hearts),
    ]
}
