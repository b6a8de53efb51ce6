//! Following the pointer while its button is held.

use super::Action;
use crate::games::coins::rules::{Move, Square};
use crate::ui::Gesture;

/// The square on which the held pointer was last reported.
#[derive(Default)]
pub struct CoinDrag(Option<Square>);

impl CoinDrag {
    /// The move for the way that the pointer has come since then, if the gesture is part of a drag.
    pub fn follow(&mut self, gesture: &Gesture<Action>) -> Option<Move> {
        match *gesture {
            Gesture::Click(action) | Gesture::DoubleClick(action) => {
                self.0 = if let Action::Click(square) = action { Some(square) } else { None };
                None
            }
            Gesture::DragOver(Action::Click(to)) | Gesture::Drop { onto: Some(Action::Click(to)), .. } => {
                self.0.replace(to).map(|from| Move::Drag { from, to })
            }
            _ => None,
        }
    }
}
