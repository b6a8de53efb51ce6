//! Drawing that can be clicked. One layout serves both, so the two cannot disagree.

use std::ops::{Deref, DerefMut};

use ratatui::layout::{Position, Rect};

use super::Canvas;
use crate::ui::Surface;
use crate::ui::columns;
use crate::ui::legacy::Cut;

/// A canvas that also notes which action `A` lies where.
pub struct Painter<'p, 'c, A> {
    pub canvas: &'p mut Canvas<'c>,
    pub clicks: &'p mut crate::ui::ClickMap<A>,
    /// Where the mouse is, unless a key was pressed since it moved.
    pub pointer: Option<Position>,
    /// What the pointer was over in the last frame, for previews that are drawn before their target.
    pub hovered: Option<A>,
    /// What the held button was pressed on, once the pointer has left it.
    pub dragged: Option<A>,
}

impl<A> Painter<'_, '_, A> {
    /// Makes an area stand for an action, above any earlier target. Returns whether it is hovered.
    pub fn target(&mut self, area: Rect, action: impl Into<A>) -> bool {
        self.clicks.add(area, action)
    }

    /// A button that fills an area. The `primary` one is what Enter presses.
    pub fn button(&mut self, area: Rect, label: &str, action: impl Into<A>, primary: bool) {
        let surface = match (primary, self.target(area, action)) {
            (true, _) => Surface::Cursor,
            (false, true) => Surface::Hover,
            (false, false) => Surface::Tile,
        };
        let style = self.theme.surface(surface);
        if self.theme.has_surfaces() {
            self.tile(area, label, style);
        } else {
            let mut row = area.middle(area.width, 1);
            self.tile(row, label, style);
            self.put(row.cut_left(1), "[", style);
            self.put(row.cut_right(1), "]", style);
        }
    }

    /// A centred row of buttons, each as wide as its label needs.
    pub fn buttons<B: Into<A>>(
        &mut self,
        area: Rect,
        buttons: impl IntoIterator<Item = (impl AsRef<str>, B)>,
        primary: Option<usize>,
    ) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let labels: u16 = buttons.iter().map(|(label, _)| columns(label.as_ref())).sum();
        let width = |padding: u16| (labels + (padding + 1) * buttons.len() as u16).saturating_sub(1);
        let padding = if width(4) <= area.width { 4 } else { 2 };
        let mut rest = area.middle(width(padding), area.height);
        for (index, (label, action)) in buttons.into_iter().enumerate() {
            let place = rest.cut_left(columns(label.as_ref()) + padding);
            self.button(place, label.as_ref(), action, primary == Some(index));
            rest.cut_left(1);
        }
    }
}

impl<'c, A> Deref for Painter<'_, 'c, A> {
    type Target = Canvas<'c>;

    fn deref(&self) -> &Canvas<'c> {
        self.canvas
    }
}

impl<'c, A> DerefMut for Painter<'_, 'c, A> {
    fn deref_mut(&mut self) -> &mut Canvas<'c> {
        self.canvas
    }
}
