//! Where the mouse is, and what makes a double click.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

/// The longest time between the presses of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What a press of the left button is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Single,
    Double,
    /// The second press of a double click whose first one changed the screen.
    Stray,
}

#[derive(Debug, Default)]
pub struct Pointer {
    at: Option<Position>,
    /// Whether the mouse has ever moved. Clicks with no motion come from a program, and none is stray.
    has_moved: bool,
    last: Option<LastPress>,
}

#[derive(Clone, Copy, Debug)]
struct LastPress {
    at: Position,
    target: Option<Rect>,
    time: Duration,
    same_screen: bool,
}

impl Pointer {
    /// `None` from a key press until the mouse is used again, so that only one thing is highlighted.
    pub fn at(&self) -> Option<Position> {
        self.at
    }

    pub fn move_to(&mut self, position: Position) {
        (self.at, self.has_moved) = (Some(position), true);
    }

    /// Notes where a button or the wheel was used.
    pub fn place_at(&mut self, position: Position) {
        self.at = Some(position);
    }

    pub fn press(&mut self, at: Position, target: Option<Rect>, time: Duration) -> Press {
        match self.last.take().filter(|last| time - last.time <= DOUBLE_CLICK) {
            Some(last) if !last.same_screen && last.at == at && self.has_moved => Press::Stray,
            Some(last) if last.same_screen && last.target == target => Press::Double,
            _ => {
                self.last = Some(LastPress { at, target, time, same_screen: true });
                Press::Single
            }
        }
    }

    pub fn screen_changed(&mut self) {
        if let Some(last) = &mut self.last {
            last.same_screen = false;
        }
    }

    pub fn key_pressed(&mut self) {
        (self.at, self.last) = (None, None);
    }
}
