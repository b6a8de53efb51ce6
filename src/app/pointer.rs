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
    /// `None` from a key press until the mouse moves again, so that only one thing is highlighted.
    pub at: Option<Position>,
    /// Whether a hand is on the mouse. Clicks with no motion come from a program, which means each one.
    pub has_moved: bool,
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
