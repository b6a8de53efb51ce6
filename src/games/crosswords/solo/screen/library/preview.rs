//! A picture of a puzzle's shape and of how much is filled in, which gives nothing away.

use ratatui::layout::Rect;

use crate::arcade::{Session, text};
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::widgets::PuzzleThumbnail;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink};

/// Draws a puzzle, or says why there is none.
pub fn draw(canvas: &mut Canvas, area: Rect, sitting: Result<&Session<SoloGame>, &str>) {
    let mut inside = canvas.panel(area, &sitting.map(SoloGame::title).unwrap_or_default());
    let attempt = match sitting {
        Ok(sitting) => &sitting.game().attempt,
        Err(cause) => {
            canvas.paragraph(inside.inset(1, 1), cause, Ink::Muted);
            return;
        }
    };
    let grid = attempt.crossword().grid();
    let facts = format!("{} · {}", grid.size(), text::count(grid.words().len(), "clue"));
    canvas.centred(inside.cut_bottom(1), &facts, Ink::Muted);
    if !grid.about.author.is_empty() {
        canvas.centred(inside.cut_bottom(1), &grid.about.author, Ink::Text);
    }
    canvas.widget(inside, PuzzleThumbnail::new(canvas.theme, attempt));
}
