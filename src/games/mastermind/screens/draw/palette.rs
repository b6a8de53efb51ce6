//! Pegs to click, each with a caption beneath it.

use ratatui::layout::{Position, Rect};

use crate::games::mastermind::look::{Face, Girth};
use crate::games::mastermind::screens::Action;
use crate::ui::legacy::Cut;
use crate::ui::{Ink, Painter, Surface, columns};

pub struct Swatch {
    pub face: Face,
    pub caption: String,
    pub action: Action,
}

/// As large as they fit, in one row or two.
pub fn draw(painter: &mut Painter<Action>, area: Rect, swatches: &[Swatch]) {
    let caption = swatches.iter().map(|swatch| columns(&swatch.caption)).max().unwrap_or(0);
    let stride = |girth: Girth| girth.width().max(caption | 1) + if caption > 1 { 3 } else { 1 };
    let largest = if area.height < 6 { 2 } else { 3 + u16::from(painter.theme.has_art()) };
    let shapes = (1..=largest).rev().flat_map(|girth| [1, 2].map(|rows| (Girth(girth), rows)));
    let fits = |&(girth, rows): &(Girth, u16)| {
        (swatches.len() as u16).div_ceil(rows) * stride(girth) <= area.width + 1
            && rows * (girth.span() + 1) <= area.height
            && (rows == 1 || swatches.len() > 6)
    };
    let (girth, rows) = { shapes }.find(fits).unwrap_or((Girth::FLAT, 2));
    let mut block = area.middle(area.width, rows * (girth.span() + 1));
    for swatches in swatches.chunks(swatches.len().div_ceil(rows.into())) {
        let mut row =
            block.cut_top(girth.span() + 1).middle(swatches.len() as u16 * stride(girth) - 1, u16::MAX);
        for swatch in swatches {
            let mut place = row.cut_left(stride(girth)).cut_left(stride(girth) - 1);
            let is_hovered = painter.target(place, swatch.action.clone());
            let surface =
                if is_hovered && painter.theme.has_surfaces() { Surface::Hover } else { Surface::Panel };
            painter.fill(place, surface);
            let below = place.cut_bottom(1);
            if is_hovered {
                painter.fill(below, Surface::Hover);
            }
            painter.centred(below, &swatch.caption, if is_hovered { Ink::Accent } else { Ink::Muted });
            let centre = Position::new(place.x + (place.width - 1) / 2, place.y + place.height / 2);
            swatch.face.draw(painter, centre, girth, surface);
        }
    }
}
