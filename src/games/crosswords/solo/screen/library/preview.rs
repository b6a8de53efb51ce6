//! A picture of a puzzle's shape and of how much is filled in, which gives nothing away.

use ratatui::layout::Rect;

use crate::arcade::text;
use crate::games::crosswords::model::{Cell, Position};
use crate::games::crosswords::solo::rules::Attempt;
use crate::games::crosswords::solo::screen::paper::Paper;
use crate::games::crosswords::solo::sitting::Sitting;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink};

/// Draws a puzzle, or says why there is none.
pub fn draw(canvas: &mut Canvas, area: Rect, sitting: Result<&Sitting, &str>) {
    let mut inside = canvas.panel(area, &sitting.map(Sitting::title).unwrap_or_default());
    let attempt = match sitting {
        Ok(sitting) => &sitting.attempt,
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
    if canvas.theme.has_art() {
        draw_pixels(canvas, inside, attempt);
    } else {
        draw_signs(canvas, inside, attempt);
    }
}

fn draw_pixels(canvas: &mut Canvas, area: Rect, attempt: &Attempt) {
    let (grid, paper) = (attempt.crossword().grid(), Paper::new(canvas.theme));
    let (rows, columns) = (u16::from(grid.size().rows), u16::from(grid.size().columns));
    let scale = (area.width / columns).min(2 * area.height / rows).clamp(1, 6);
    canvas.pixels(area.middle(columns * scale, (rows * scale).div_ceil(2)), |x, y| {
        let cell = Position::new((y / scale) as u8, (x / scale) as u8);
        match grid.cell(cell) {
            Cell::Omitted => None,
            Cell::Block => Some(paper.black),
            Cell::Open(_) if !attempt.entry(cell).is_empty() => Some(paper.word),
            Cell::Open(_) => {
                Some(if (cell.row + cell.column).is_multiple_of(2) { paper.white } else { paper.shaded })
            }
        }
    });
}

fn draw_signs(canvas: &mut Canvas, area: Rect, attempt: &Attempt) {
    let grid = attempt.crossword().grid();
    let place = area.middle(2 * u16::from(grid.size().columns), grid.size().rows.into());
    for (cell, _) in grid.squares() {
        let spot = Rect::new(place.x + 2 * u16::from(cell.column), place.y + u16::from(cell.row), 1, 1);
        let (sign, ink) =
            if attempt.entry(cell).is_empty() { ("□", Ink::Text) } else { ("■", Ink::Accent) };
        canvas.text(spot.intersection(place), sign, ink);
    }
}
