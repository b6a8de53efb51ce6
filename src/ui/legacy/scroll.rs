//! Which part of something long is in view.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;

use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink};

/// The first item in view. Drawing moves it, since only drawing knows how much fits.
#[derive(Clone, Debug, Default)]
pub struct Scroll(Cell<usize>);

impl Scroll {
    /// The items in view, moved as little as keeps `cursor` there with a neighbour on each side.
    pub fn follow(&self, cursor: usize, room: usize, total: usize) -> Range<usize> {
        let margin = usize::from(room > 4);
        self.0.set(
            self.0.get().min(cursor.saturating_sub(margin)).max((cursor + 1 + margin).saturating_sub(room)),
        );
        self.view(room, total)
    }

    /// The items in view where there is no cursor.
    pub fn view(&self, room: usize, total: usize) -> Range<usize> {
        let first = self.0.get().min(total.saturating_sub(room));
        self.0.set(first);
        first..total.min(first + room)
    }

    pub fn move_by(&self, items: isize) {
        self.0.set(self.0.get().saturating_add_signed(items));
    }

    /// A scroll bar down an area's last column, unless everything is in view.
    pub fn draw_bar(canvas: &mut Canvas, mut area: Rect, shown: &Range<usize>, total: usize) {
        if shown.len() >= total {
            return;
        }
        let mut track = area.cut_right(1);
        let height = usize::from(track.height);
        let length = (height * shown.len() / total).max(1);
        let before = (height.saturating_sub(length) * shown.start).div_ceil(total - shown.len());
        canvas.fill_with(track, '│', canvas.theme.ink(Ink::Faint));
        track.cut_top(before as u16);
        canvas.fill_with(track.cut_top(length as u16), '█', canvas.theme.ink(Ink::Muted).not_dim());
    }
}
