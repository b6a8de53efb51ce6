//! The moves that the pointer makes beyond a plain click: drags, second clicks and flags.

use super::Action;
use crate::games::coins::rules::{Move, Square};
use crate::ui::Gesture;

/// The square on which the held pointer was last reported.
#[derive(Default)]
pub struct CoinDrag(Option<Square>);

impl CoinDrag {
    /// The move that a gesture stands for, if it is more than a plain click.
    pub fn move_of(&mut self, gesture: &Gesture<Action>) -> Option<Move> {
        self.follow(gesture).or(match *gesture {
            Gesture::DoubleClick(Action::Click(square)) => Some(Move::SecondClick(square)),
            Gesture::RightClick(Action::Click(square)) => Some(Move::Flag(square)),
            _ => None,
        })
    }

    /// The move for the way that the pointer has come since then, if the gesture is part of a drag.
    fn follow(&mut self, gesture: &Gesture<Action>) -> Option<Move> {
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
