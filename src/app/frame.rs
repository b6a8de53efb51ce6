//! The window's size, whether its last frame is still good, and when the next is due.

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};

use crate::ui::{ClickMap, Key};

/// The window that every screen is made for.
pub const STANDARD_WINDOW: Size = Size::new(80, 24);

/// How far the last frame can be relied on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Freshness {
    Stale,
    /// Its click targets are current, but the terminal does not show it.
    Rendered,
    Shown,
}

pub struct FrameState {
    size: Size,
    freshness: Freshness,
    /// When it goes out of date by itself.
    due: Option<Duration>,
    /// The clickable entries of the two bars.
    bar_keys: ClickMap<Key>,
}

impl FrameState {
    pub fn new(size: Size) -> Self {
        Self { size, freshness: Freshness::Stale, due: None, bar_keys: ClickMap::default() }
    }

    pub fn area(&self) -> Rect {
        Rect::from((Position::ORIGIN, self.size))
    }

    /// Whether the screens have room. They can do without the title bar's row.
    pub fn fits(&self) -> bool {
        self.size.width >= STANDARD_WINDOW.width && self.size.height >= STANDARD_WINDOW.height - 1
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.freshness = Freshness::Stale;
    }

    pub fn invalidate_if_due(&mut self, now: Duration) {
        if self.due.is_some_and(|due| due <= now) {
            self.invalidate();
        }
    }

    pub fn is_stale(&self) -> bool {
        self.freshness == Freshness::Stale
    }

    pub fn is_shown(&self) -> bool {
        self.freshness == Freshness::Shown
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    /// The entry of a bar that is at a position: its area and its key.
    pub fn bar_key_at(&self, position: Position) -> Option<(Rect, Key)> {
        self.bar_keys.at(position).copied()
    }

    pub fn mark_rendered(&mut self, bar_keys: ClickMap<Key>, due: Option<Duration>) {
        (self.freshness, self.bar_keys, self.due) = (Freshness::Rendered, bar_keys, due);
    }

    pub fn mark_shown(&mut self) {
        self.freshness = Freshness::Shown;
    }
}
