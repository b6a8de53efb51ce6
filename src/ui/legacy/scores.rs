//! A high-score table.

use ratatui::layout::Rect;

use crate::arcade::summary::{HighScore, TABLE_LENGTH};
use crate::arcade::{Name, PlayId};
use crate::ui::legacy::Cut;
use crate::ui::{Calendar, Canvas, Ink, Surface};

/// The ten places, or as many as fit around the `marked` game's. Dates show from 35 columns on.
pub fn draw_scores(
    canvas: &mut Canvas,
    area: Rect,
    entries: &[HighScore],
    marked: Option<PlayId>,
    calendar: Calendar,
) {
    let marked = entries.iter().position(|entry| Some(entry.id) == marked);
    let first = marked.map_or(0, |place| (place + 1).saturating_sub(area.height.into()));
    for (mut row, place) in area.rows().zip(first..TABLE_LENGTH) {
        let is_marked = marked == Some(place);
        if is_marked {
            canvas.fill(row, Surface::Lit);
            canvas.text(row, "▸", Ink::Accent);
        }
        canvas.right(
            row.cut_left(3),
            &(place + 1).to_string(),
            if is_marked { Ink::Accent } else { Ink::Muted },
        );
        row.cut_left(1);
        row.cut_right(1);
        let Some(entry) = entries.get(place) else {
            canvas.text(row, "·", Ink::Faint);
            continue;
        };
        if area.width >= 35 {
            canvas.right(row.cut_right(12), &calendar.date_of(entry.date).to_string(), Ink::Muted);
        }
        let ink = if is_marked || place == 0 { Ink::Accent } else { Ink::Strong };
        row.cut_right(canvas.right(row, &entry.merit.to_string(), ink).width + 1);
        match entry.name.as_ref().map(Name::as_str) {
            Some(name) => canvas.text(row, name, Ink::Text),
            None => canvas.text(row, "(no name)", Ink::Muted),
        };
    }
}
