//! Cutting rectangles. Nothing here can overflow or leave the area that it is given.

use ratatui::layout::Rect;

/// Ways to divide a [`Rect`]. The `cut_` methods return a strip and keep the rest.
pub trait Cut: Sized {
    fn cut_top(&mut self, height: u16) -> Rect;
    fn cut_bottom(&mut self, height: u16) -> Rect;
    fn cut_left(&mut self, width: u16) -> Rect;
    fn cut_right(&mut self, width: u16) -> Rect;
    /// A rectangle of at most this size in the middle.
    fn middle(self, width: u16, height: u16) -> Rect;
    /// Without a margin on each side.
    fn inset(self, columns: u16, rows: u16) -> Rect;
    /// One row, counted from the top; empty if there is no such row.
    fn line(self, row: u16) -> Rect;
    /// `count` equal columns with gaps between them, centred.
    fn split(self, count: usize, gap: u16) -> Vec<Rect>;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: u16) -> Rect {
        let strip = Self { height: height.min(self.height), ..*self };
        *self = Self { y: strip.bottom(), height: self.height - strip.height, ..*self };
        strip
    }

    fn cut_bottom(&mut self, height: u16) -> Rect {
        let rest = self.cut_top(self.height.saturating_sub(height));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, width: u16) -> Rect {
        let strip = Self { width: width.min(self.width), ..*self };
        *self = Self { x: strip.right(), width: self.width - strip.width, ..*self };
        strip
    }

    fn cut_right(&mut self, width: u16) -> Rect {
        let rest = self.cut_left(self.width.saturating_sub(width));
        std::mem::replace(self, rest)
    }

    fn middle(self, width: u16, height: u16) -> Rect {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self { x: self.x + (self.width - width) / 2, y: self.y + (self.height - height) / 2, width, height }
    }

    fn inset(self, columns: u16, rows: u16) -> Rect {
        self.middle(self.width.saturating_sub(2 * columns), self.height.saturating_sub(2 * rows))
    }

    fn line(mut self, row: u16) -> Rect {
        self.cut_top(row);
        self.cut_top(1)
    }

    fn split(self, count: usize, gap: u16) -> Vec<Rect> {
        let count = count.max(1) as u16;
        let width = self.width.saturating_sub(gap * (count - 1)) / count;
        let mut rest = self.middle((width + gap) * count - gap, self.height);
        (0..count).map(|_| rest.cut_left(width + gap).cut_left(width)).collect()
    }
}
