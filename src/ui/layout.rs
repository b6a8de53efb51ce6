//! Two ways to place a rectangle that need no constraint solver, so are cheap enough for every tile.

use ratatui::layout::Rect;

/// A rectangle of at most this size in the middle of an area.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// One row of an area, counted from its top. It is empty if there is no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index.min(area.height), height: u16::from(index < area.height), ..area }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_leaves_its_area() {
        let area = Rect::new(1, 1, 10, 6);
        assert_eq!(centered(area, 3, 99), Rect::new(4, 1, 3, 6));
        assert_eq!(row(area, 5), Rect::new(1, 6, 10, 1));
        assert!(row(area, 6).is_empty());
    }
}
