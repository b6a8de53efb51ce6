//! The end of a puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::StatefulWidget;

use super::action::Action;
use crate::arcade::Session;
use crate::games::crosswords::solo::rules::SoloEnding;
use crate::games::crosswords::solo::session::SoloGame;
use crate::ui::layout::centered;
use crate::ui::widgets::{GameOver, GameOverPanel};
use crate::ui::{Ink, RenderContext};

/// The size at which the panel shows all its parts in full.
const WIDEST_PANEL: u16 = 58;
const HIGHEST_PANEL: u16 = 32;
/// The heights of the panel above the lists of clues.
const LOWEST_REVIEW_PANEL: u16 = 9;
const HIGHEST_REVIEW_PANEL: u16 = 17;

pub struct SoloEndPane {
    pub game_over: GameOver,
    /// The player has moved the cursor since the end, to read the clues.
    pub is_reviewing: bool,
}

impl SoloEndPane {
    pub fn new(game_over: GameOver) -> Self {
        Self { game_over, is_reviewing: false }
    }

    /// Shares an area between the panel and, below it, the lists of clues.
    pub fn review_areas(area: Rect) -> [Rect; 2] {
        let height = (area.height / 2).clamp(LOWEST_REVIEW_PANEL, HIGHEST_REVIEW_PANEL);
        Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area)
    }

    /// During a review, the best times make way for the clues.
    pub fn render(
        &self,
        session: &Session<SoloGame>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let (theme, game) = (context.theme, session.game());
        let summary = [
            theme.line(SoloGame::outcome_text(session), Ink::Strong),
            theme.line(game.score_text(), Ink::Text),
        ];
        let (word, ink) = match game.ending() {
            SoloEnding::Solved => ("Solved", Ink::Good),
            SoloEnding::Unchecked => ("Filled", Ink::Accent),
            SoloEnding::GivenUp => ("Over", Ink::Muted),
        };
        let panel =
            GameOverPanel::new(theme, &self.game_over).without_frame().banner(word, ink).summary(summary);
        if self.is_reviewing {
            return panel.render(area, buf, context.clicks);
        }
        let best_times = format!("Best times · {}", game.grid().size());
        let area = centered(area, WIDEST_PANEL, HIGHEST_PANEL);
        panel.high_scores(&best_times).render(area, buf, context.clicks);
    }
}
