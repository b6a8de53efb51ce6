//! What lies where for the mouse. Widgets note it as they draw, so layout and clicks cannot disagree.

use ratatui::layout::{Position, Rect};

/// The click targets of one frame, each standing for a `T`.
#[derive(Clone, Debug)]
pub struct ClickMap<T> {
    targets: Vec<(Rect, T)>,
    pointer: Option<Position>,
}

impl<T> Default for ClickMap<T> {
    fn default() -> Self {
        Self { targets: Vec::new(), pointer: None }
    }
}

impl<T> ClickMap<T> {
    /// Starts a frame in which the mouse is at `pointer`.
    pub fn reset(&mut self, pointer: Option<Position>) {
        self.targets.clear();
        self.pointer = pointer;
    }

    /// Where the mouse is, unless a key was pressed since it moved.
    pub fn pointer(&self) -> Option<Position> {
        self.pointer
    }

    /// Makes an area stand for a target, above any earlier one. Returns whether it is hovered.
    pub fn add(&mut self, area: Rect, target: impl Into<T>) -> bool {
        self.targets.push((area, target.into()));
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// The uppermost target at a position, with its area.
    pub fn at(&self, position: Position) -> Option<&(Rect, T)> {
        self.targets.iter().rfind(|(area, _)| area.contains(position))
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Rect, T)> {
        self.targets.iter()
    }
}

/// The state of a widget that has click targets.
pub trait Clickable {
    type Target: Clone;

    fn clicks(&mut self) -> &mut ClickMap<Self::Target>;
}

impl<T: Clone> Clickable for ClickMap<T> {
    type Target = T;

    fn clicks(&mut self) -> &mut Self {
        self
    }
}
