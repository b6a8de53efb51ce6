//! The coin and the hearts of the panels. They show only where there is art, and room for it.

use ratatui::layout::Rect;

use super::TileSize;
use super::ramp::Ramp;
use super::sprites::{HEART, Sprite};
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Hue};

/// The columns that a coin leaves for three big digits.
const NUMBER: u16 = 24;
const HEART_COLUMNS: u16 = HEART[0].len() as u16;
const HEART_ROWS: u16 = HEART.len() as u16 / 2;

/// A large coin at the left of an area. The rest of the area is kept, for a number.
pub fn coin(canvas: &mut Canvas, area: &mut Rect) {
    let size = TileSize::largest(|size| size.height() <= area.height && size.width() + NUMBER <= area.width);
    if canvas.theme.has_art() && size.height() > 2 {
        let (gold, side) = (Ramp::of(canvas.theme, Hue::Yellow), size.sheet.side());
        canvas.pixels(area.cut_left(size.width()).middle(size.width(), size.height()), |x, y| {
            let (x, y) = (x / size.zoom, y / size.zoom);
            gold.shade((x.max(y) < side).then(|| size.sheet.pixel(Sprite::Coin, x, y))?)
        });
    }
}

/// A row of hearts, which overlap when there are many. Returns whether they were drawn.
pub fn hearts(canvas: &mut Canvas, area: Rect, count: u32) -> bool {
    let count = u16::try_from(count).unwrap_or(u16::MAX);
    let zoom = (area.height / HEART_ROWS).min(area.width / (3 * HEART_COLUMNS));
    let spare = area.width.checked_div(zoom).map_or(0, |width| width - HEART_COLUMNS);
    let stride = (spare / count.saturating_sub(1).max(1)).min(HEART_COLUMNS + 1);
    if !canvas.theme.has_art() || stride < 4 {
        return false;
    }
    let red = Ramp::of(canvas.theme, Hue::Red);
    canvas.pixels(area.middle(area.width, HEART_ROWS * zoom), |x, y| {
        let (x, row) = (x / zoom, HEART[usize::from(y / zoom)]);
        let pixel = |column: u16| red.shade(*row.get(usize::from(column))?);
        // A heart hides one pixel more of the next than it covers, which keeps the two apart.
        let mut columns = (0..count).map_while(|heart| x.checked_sub(heart * stride));
        pixel(columns.find(|column| pixel(*column).or(pixel(column.wrapping_sub(1))).is_some())?)
    });
    true
}
