//! The end of a game: who has won, the standings, and what can be done next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::action::Action;
use super::layout::TableAreas;
use crate::games::crosswords::table::rules::{TableGame, TablePlayer};
use crate::games::crosswords::table::widgets::{StandingsTable, VerdictBanner, scoreline};
use crate::ui::widgets::{Confetti, GameOver, GameOverPanel, VerticalScrollbar};
use crate::ui::{Effect, Key, RenderContext, Services};

/// The standings are spaced out only if that leaves these rows for the scoreline.
const SCORELINE_HEIGHT: u16 = 3;

pub struct TableEnding {
    pub game_over: GameOver,
    /// The rows of the standings that are scrolled out at the top.
    scroll: usize,
    confetti: Effect,
}

impl TableEnding {
    /// There is no confetti for a computer that has beaten a person.
    pub fn new(game_over: GameOver, game: &TableGame, services: &Services) -> Self {
        let players = game.players();
        let has_confetti = players.iter().all(TablePlayer::is_computer)
            || game.winners().iter().any(|seat| !players[*seat].is_computer());
        let confetti = if has_confetti { services.effect(2200) } else { Effect::default() };
        Self { game_over, scroll: 0, confetti }
    }

    /// Up and Down scroll the standings.
    pub fn key(&mut self, key: Key) {
        if let Some((rows, _)) = key.arrow() {
            self.scroll = self.scroll.saturating_add_signed(rows);
        }
    }

    pub fn render(
        &mut self,
        game: &TableGame,
        areas: &TableAreas,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let theme = context.theme;
        VerdictBanner::new(theme, game).render(areas.banner, buf);
        self.render_panel(game, areas.side, buf, context);
        Confetti::new(theme, context.effects.progress(self.confetti)).render(areas.board, buf);
    }

    fn render_panel(
        &mut self,
        game: &TableGame,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let theme = context.theme;
        let panel = GameOverPanel::<Action>::new(theme, &self.game_over)
            .title("Standings")
            .details(area.height..=area.height);
        let room = panel.details_area(area);
        let standings = StandingsTable::new(theme, game);
        let standings =
            standings.spaced(standings.spaced(true).height(room.width) + SCORELINE_HEIGHT <= room.height);
        let height = standings.height(room.width);

        let mut panel = panel.details(height..=height).coloured_banner(scoreline(theme, game));
        if self.game_over.rank().place().is_some() {
            panel = panel.high_scores("High scores");
        }
        let details = panel.details_area(area);
        panel.render(area, buf, context.clicks);

        self.scroll = self.scroll.min(height.saturating_sub(details.height).into());
        standings.scroll(self.scroll).render(details, buf);
        let to_frame = Rect { x: area.x, width: area.width, ..details };
        VerticalScrollbar::new(theme, self.scroll, details.height.into(), height.into())
            .render(to_frame, buf);
    }
}
