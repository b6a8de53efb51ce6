//! The end of a game: who has won, the standings, and what can be done next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::action::Action;
use super::layout::TableAreas;
use crate::games::crosswords::table::rules::{TableGame, TablePlayer};
use crate::games::crosswords::table::widgets::{StandingsTable, VerdictBanner, scoreline};
use crate::ui::widgets::{Confetti, GameOver, GameOverPanel, VerticalScrollbar, panel};
use crate::ui::{Effect, Key, RenderContext, Services};

/// The standings are spaced out only if that leaves these rows for the scoreline.
const SCORELINE_HEIGHT: u16 = 4;
/// The rows of the frame around the standings.
const FRAME_HEIGHT: u16 = 2;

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

    /// Types a name, or else Up and Down scroll the standings.
    pub fn key(&mut self, key: Key) {
        if self.game_over.is_typing() {
            self.game_over.key(key);
        } else if let Some((rows, _)) = key.arrow() {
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
        let frame = panel(theme, "Standings");
        let panel = GameOverPanel::<Action>::new(theme, &self.game_over)
            .without_frame()
            .details(area.height..=area.height);
        let room = frame.inner(panel.details_area(area));
        let standings = StandingsTable::new(theme, game);
        let standings =
            standings.spaced(standings.spaced(true).height(room.width) + SCORELINE_HEIGHT <= room.height);
        let height = standings.height(room.width);

        let framed_height = height + FRAME_HEIGHT;
        let mut panel = panel.details(framed_height..=framed_height).coloured_banner(scoreline(theme, game));
        if self.game_over.rank().place().is_some() {
            panel = panel.high_scores("High scores");
        }
        let details = panel.details_area(area);
        panel.render(area, buf, context.clicks);

        let inside = frame.inner(details);
        frame.render(details, buf);
        self.scroll = self.scroll.min(height.saturating_sub(inside.height).into());
        standings.scroll(self.scroll).render(inside, buf);
        VerticalScrollbar::new(theme, self.scroll, inside.height.into(), height.into())
            .render(details.inner(Margin::new(0, 1)), buf);
    }
}
