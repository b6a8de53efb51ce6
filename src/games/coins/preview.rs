//! The menu's picture: a cursor races over a patch of stones and turns up coins.

use ratatui::layout::Rect;

use super::art::{Brush, Face, Flash, Look, TileSize};
use crate::ui::Canvas;
use crate::ui::legacy::Cut;

/// What the patch comes to: `#` stays a stone, `$` is a coin and `^` a pit. Smaller areas show its corner.
const PATCH: [&[u8]; 6] = [b"#$.$##$#", b"$.$^#$.#", b"##$.$.$#", b"#$##.$^#", b"###$$.##", b"#$###$##"];
/// The share of the animation for which a turned stone flashes.
const FLASH: f32 = 0.14;

pub fn draw(canvas: &mut Canvas, area: Rect, progress: f32) {
    let size =
        TileSize::largest(|size| size.bed(5, 3).width <= area.width && size.bed(5, 3).height <= area.height);
    let columns = (area.width.saturating_sub(size.gap()) / size.width()).min(PATCH[0].len() as u16);
    let rows = (area.height.saturating_sub(size.rim()) / size.height()).min(PATCH.len() as u16);
    let bed = area.middle(size.bed(columns, rows).width, size.bed(columns, rows).height);
    let mut brush = Brush::new(canvas.theme, size);
    brush.bed(canvas, bed, None);

    // Along one row and back along the next.
    let path = (0..rows).flat_map(|row| {
        (0..columns).map(move |step| (row, if row % 2 == 0 { step } else { columns - 1 - step }))
    });
    let face = |(row, column): (u16, u16)| match PATCH[usize::from(row)][usize::from(column)] {
        b'#' => Face::Stone,
        b'$' => Face::Coin(0),
        b'^' => Face::Pit,
        _ => Face::Dirt(0),
    };
    let turns = path.clone().filter(|place| face(*place) != Face::Stone).count();
    let (mut turned, mut cursor) = (0, None);
    for (row, column) in path {
        let place = size.place(bed, row, column);
        let age = (progress - (1.0 - FLASH) * turned as f32 / turns as f32) / FLASH;
        let shown = if age > 0.0 { face((row, column)) } else { Face::Stone };
        let mut look = Look::new(shown, usize::from(row * 10 + column));
        if shown != Face::Stone {
            look.flash =
                (age < 1.0).then_some((if shown == Face::Pit { Flash::Hurt } else { Flash::Turned }, age));
            (turned, cursor) = (turned + 1, Some(place));
        }
        brush.tile(canvas, place, look);
    }
    if let Some(place) = cursor.filter(|_| progress < 1.0) {
        brush.cursor(canvas, place);
    }
}
