//! Tiles for terminals with few colours, none, or only ASCII. Shapes carry everything.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Face, Flash, Look, TileSize, hue_of_count};
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Hue, Ink, Surface};

pub fn tile(canvas: &mut Canvas, place: Rect, size: TileSize, look: Look) {
    let theme = canvas.theme;
    let body = Rect { width: place.width - size.gap(), ..place };
    let (mut top, centre) = (body, size.centre(place));
    let foot = top.cut_bottom(1);
    let (ink, solid) = (theme.ink(Ink::Hue(look.face.hue())), theme.surface(Surface::Solid(look.face.hue())));
    let mut lettering = solid;
    match look.face {
        Face::Stone => canvas.fill_with(top, if theme.has_unicode() { '▒' } else { '#' }, ink),
        Face::Flag | Face::Start | Face::Safe => canvas.fill_with(top, ' ', solid),
        Face::Dirt(0) => canvas.fill_with(centre, '·', theme.ink(Ink::Muted)),
        Face::Dirt(near) => lettering = theme.ink(Ink::Hue(hue_of_count(near))).bold(),
        Face::Coin(_) => {
            if size.height() > 2 {
                canvas.fill_with(foot.inset(1, 0), '▀', ink);
                canvas.fill_with(top.cut_top(1).inset(1, 0), '▄', ink);
            }
            canvas.fill_with(top, ' ', solid);
            walled(canvas, Rect { y: centre.y, ..foot }, ['(', ' ', ')'], solid);
        }
        Face::Pit => {
            walled(canvas, top, ['│', ' ', '│'], ink);
            canvas.fill_with(top.cut_bottom(1).inset(u16::from(size.height() > 2), 0), '▲', ink.bold());
            walled(canvas, foot, ['╰', '─', '╯'], ink);
        }
    }
    if let Some(mark) = look.face.mark() {
        canvas.fill_with(centre, mark, lettering);
    }
    match look.flash {
        Some((Flash::Picked, _)) => _ = canvas.centred(foot, "+1", Ink::Hue(Hue::Yellow)),
        Some((Flash::Hurt, progress)) if progress < 0.5 => canvas.restyle(body, solid),
        Some((Flash::Turned, ..0.5) | (Flash::Dealt, _)) => {
            canvas.fill_with(foot, '░', theme.ink(Ink::Accent));
        }
        _ => {}
    }
    if look.hovered {
        canvas.fill_with(foot, '═', theme.ink(Ink::Accent));
    }
}

/// Fills an area with one character between two others.
fn walled(canvas: &mut Canvas, mut area: Rect, [left, middle, right]: [char; 3], style: Style) {
    canvas.fill_with(area.cut_left(1), left, style);
    canvas.fill_with(area.cut_right(1), right, style);
    canvas.fill_with(area, middle, style);
}

pub fn cursor(canvas: &mut Canvas, place: Rect, size: TileSize) {
    let frame = Rect::new(place.x - 1, place.y - 1, place.width - size.gap() + 2, place.height + 1);
    canvas.frame(frame, "", Ink::Accent);
    if !canvas.theme.has_unicode() {
        // An ASCII frame is too like the stones to be found at a glance.
        let (mut sides, style) = (frame.inset(0, 1), canvas.theme.surface(Surface::Cursor));
        canvas.fill_with(sides.cut_left(1), '>', style);
        canvas.fill_with(sides.cut_right(1), '<', style);
    }
}
