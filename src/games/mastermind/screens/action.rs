//! Everything that a key, a click, a dialog or a worker can ask of the game.

use std::sync::Arc;

use crate::games::mastermind::play::Options;
use crate::games::mastermind::rules::{Code, Peg};
use crate::games::mastermind::solver::Review;
use crate::ui::Key;
use crate::ui::legacy::finale;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Guess,
    Hint,
    /// The worker's answer to [`Action::Hint`].
    Hinted(Option<Code>),
    SwitchCoach,
    /// In a duel, go on to the computer's turn.
    ChangeSides,
    Clue(Clueing),
    ChangeRules,
    /// Asks first if a game would be lost.
    NewGame(Options),
    Restart(Options),
    Review,
    Reviewed(Option<Arc<Review>>),
    /// After a duel, show the other side's board.
    TurnBoard,
    Finale(finale::Action),
    /// A key whose meaning is decided once the computer has made its guess.
    Ahead(Key),
}

/// A change to the row of pegs that is being put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A peg from the palette.
    Place(Peg),
    Pick(usize),
    Step(isize),
    Cycle {
        forwards: bool,
    },
    Undo,
    Empty,
    /// Start from this earlier guess. `grabbed` is its peg under the mouse, which may be dragged.
    Reuse {
        row: usize,
        grabbed: Option<Peg>,
    },
}

/// A step of the computer's turn as codebreaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clueing {
    Exact,
    Misplaced,
    Undo,
    Answer,
    Select(usize),
    /// Begin or stop entering the code.
    Giving(bool),
    Give,
    /// While watching, do not wait for the next clue.
    Next,
    /// The worker's guess.
    Thought(Option<Code>),
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Clueing> for Action {
    fn from(step: Clueing) -> Self {
        Self::Clue(step)
    }
}

impl From<finale::Action> for Action {
    fn from(action: finale::Action) -> Self {
        Self::Finale(action)
    }
}
