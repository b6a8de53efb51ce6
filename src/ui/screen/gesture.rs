//! From mouse events to what they mean for a screen's click targets.

use ratatui::layout::{Position, Rect};

use crate::ui::{Button, ClickMap, Mouse, MouseKind};

/// What the mouse did to the targets that a screen drew.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture<A> {
    Click(A),
    /// The second press of a double click. The first came as a `Click`.
    DoubleClick(A),
    RightClick(A),
    /// The pointer has come onto this target with the button held. A quick drag skips some.
    DragOver(A),
    /// Pressed on one target, which came as a `Click`, and released elsewhere.
    Drop {
        from: A,
        onto: Option<A>,
    },
    /// Positive steps are down.
    Wheel {
        over: Option<A>,
        steps: isize,
    },
}

impl<A> Gesture<A> {
    /// The gesture as a part of the screen sees it, unless it began on a target of another part.
    pub fn narrow<B>(self, own: impl Fn(A) -> Option<B>) -> Option<Gesture<B>> {
        Some(match self {
            Self::Click(target) => Gesture::Click(own(target)?),
            Self::DoubleClick(target) => Gesture::DoubleClick(own(target)?),
            Self::RightClick(target) => Gesture::RightClick(own(target)?),
            Self::DragOver(target) => Gesture::DragOver(own(target)?),
            Self::Drop { from, onto } => Gesture::Drop { from: own(from)?, onto: onto.and_then(own) },
            Self::Wheel { over, steps } => Gesture::Wheel { over: over.and_then(own), steps },
        })
    }
}

/// The targets of the last frame, and the one on which the button is held.
pub(super) struct GestureTracker<A> {
    pub clicks: ClickMap<A>,
    pub held: Option<(Rect, A)>,
}

impl<A> Default for GestureTracker<A> {
    fn default() -> Self {
        Self { clicks: ClickMap::default(), held: None }
    }
}

impl<A: Clone> GestureTracker<A> {
    pub fn action_at(&self, position: Position) -> Option<A> {
        self.clicks.at(position).map(|(_, action)| action.clone())
    }

    /// What is held, if the pointer has left it.
    pub fn dragged(&self, position: Position) -> Option<A> {
        self.held.clone().filter(|(area, _)| !area.contains(position)).map(|(_, action)| action)
    }

    pub fn gesture(&mut self, mouse: Mouse, is_double: bool) -> Option<Gesture<A>> {
        let over = self.action_at(mouse.at);
        match mouse.kind {
            MouseKind::Press(Button::Left) => {
                self.held = self.clicks.at(mouse.at).cloned();
                over.map(if is_double { Gesture::DoubleClick } else { Gesture::Click })
            }
            MouseKind::Press(Button::Right) => over.map(Gesture::RightClick),
            MouseKind::Release => {
                let from = self.dragged(mouse.at);
                self.held = None;
                from.map(|from| Gesture::Drop { from, onto: over })
            }
            MouseKind::Wheel(steps) => Some(Gesture::Wheel { over, steps }),
            MouseKind::Move => over.filter(|_| self.held.is_some()).map(Gesture::DragOver),
        }
    }
}
