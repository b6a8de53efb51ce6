//! What stands beside a game in play: the clock, the coins, the lives, the legend or the finds, and
//! a message.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::{Action, CoinEffects, CoinLayout, messages};
use crate::arcade::summary::Merit;
use crate::arcade::{Archive, Session};
use crate::games::coins::rules::{CoinGame, CoinMode, Event, RuleSet};
use crate::games::coins::session;
use crate::games::coins::widgets::{CoinsPanel, Countdown, LastCall, LivesPanel, PackPanel, TileLegend};
use crate::ui::RenderContext;
use crate::ui::widgets::Notice;

/// The last seconds, in which the clock is red and pulses.
pub const URGENT_SECONDS: u32 = 10;
pub const NOTICE_ROWS: u16 = 2;

pub struct CoinSidebar {
    /// The best score by the game's rules.
    best_score: Option<u32>,
    deepest_board: Option<u32>,
    notice: Notice,
}

impl CoinSidebar {
    pub fn new(game: &CoinGame) -> Self {
        Self { best_score: None, deepest_board: None, notice: messages::after(&[], game) }
    }

    pub fn read_records(&mut self, rules: RuleSet, archive: &dyn Archive) {
        self.deepest_board = session::deepest_board(rules, archive);
        self.best_score = match archive.summary().entries(&rules.table()).first().map(|best| best.merit) {
            Some(Merit::Score(score)) => Some(score),
            _ => None,
        };
    }

    /// The deepest board of the earlier Expeditions by the game's rules.
    pub fn deepest_board(&self) -> Option<u32> {
        self.deepest_board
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
        let (theme, game) = (context.theme, session.game());
        let legend = TileLegend::new(theme, layout.stone_size, layout.side.width, game.rules().mode());
        let [clock, coins, lives, pack, legend_area, notice] =
            areas(layout, legend.height(), game.rules().mode());

        let seconds = session::seconds_left(session);
        Countdown::new(theme, seconds, game.time_limit().as_secs() as u32)
            .off(!game.rules().has_clock())
            .urgent(session.is_clock_running() && seconds <= URGENT_SECONDS)
            .stopped(game.offer().is_some())
            .pulsing(effects.is_pulsing(context.effects))
            .render(clock, buf);
        CoinsPanel::new(theme, game, self.best_score).deepest(self.deepest_board).render(coins, buf);
        LivesPanel::new(theme, game).blink(effects.life_change(context.effects)).render(lives, buf);
        PackPanel { theme, pack: game.pack() }.render(pack, buf);
        if let Some(left) = game.last_call() {
            return LastCall { theme, left, coins: game.face_up_coins().len() }
                .render(legend_area.union(notice), buf);
        }
        legend.render(legend_area, buf);
        self.notice.widget(theme).render(notice, buf);
    }
}

/// The areas of the clock, the coins, the lives, the finds, the legend and the message. Rows to spare go to
/// the pictures, or in an Expedition first to the finds.
fn areas(layout: &CoinLayout, legend: u16, mode: CoinMode) -> [Rect; 6] {
    use Constraint::{Fill, Length};
    let [panels, legend, notice] = Layout::vertical([Fill(1), Length(legend), Length(NOTICE_ROWS)])
        .spacing(u16::from(layout.stone_size.height() > 3))
        .areas(layout.side);
    let pack = if mode == CoinMode::Expedition {
        (panels.height.saturating_sub(8) / 3).max(PackPanel::FEWEST_ROWS)
    } else {
        0
    };
    let fixed = pack + Countdown::ROWS + CoinsPanel::FIXED_ROWS + LivesPanel::FIXED_ROWS;
    let pictures = panels.height.saturating_sub(fixed);
    let hearts = if pictures < 6 { 1 } else { (pictures / 12).max(1) * 3 };
    let heights = [Length(Countdown::ROWS), Fill(1), Length(LivesPanel::FIXED_ROWS + hearts), Length(pack)];
    let [clock, coins, lives, pack] = Layout::vertical(heights).areas(panels);
    [clock, coins, lives, pack, legend, notice]
}
