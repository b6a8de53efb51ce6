//! The grid, with its scroll and its effects.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::action::Action;
use crate::games::crosswords::model::Position;
use crate::games::crosswords::solo::rules::{Move, SoloAttempt};
use crate::games::crosswords::solo::widgets::PuzzleGrid;
use crate::games::crosswords::widgets::GridState;
use crate::ui::{Effect, Hue, RenderContext, Services};

#[derive(Default)]
pub struct SoloGridPane {
    state: GridState,
    /// The word that was filled last, which `glow` lights.
    filled_word: usize,
    glow: Effect,
    /// The wave that runs over a solved puzzle.
    pub wave: Effect,
    /// The cursors of the others who are solving it.
    pub friends: Vec<(Position, Hue)>,
}

impl SoloGridPane {
    pub fn light_word(&mut self, word: usize, services: &Services) {
        (self.filled_word, self.glow) = (word, services.effect(350));
    }

    pub fn render(
        &mut self,
        attempt: &SoloAttempt,
        shows_cursor: bool,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let grid = PuzzleGrid::new(context.theme, attempt)
            .shows_cursor(shows_cursor)
            .friends(&self.friends)
            .filled_word(self.filled_word, context.effects.progress(self.glow))
            .solved_wave(context.effects.progress(self.wave));
        context.render_clickable(grid, area, buf, &mut self.state, |target| {
            Move::Point(target.position()).into()
        });
    }
}
