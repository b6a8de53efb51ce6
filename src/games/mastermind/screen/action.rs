//! Everything that a key, a click, a dialog or a worker can ask of the screen.

use super::clue_editor::ClueEdit;
use super::ending::EndingAction;
use super::row_edit::{RowAction, RowEdit};
use crate::arcade::ComputerMove;
use crate::games::mastermind::rules::{Code, Move};
use crate::games::mastermind::settings::MastermindOptions;
use crate::games::mastermind::widgets::BoardTarget;
use crate::ui::Key;
use crate::ui::widgets::GameOverAction;

#[derive(Clone, Debug)]
pub enum Action {
    Play(PlayAction),
    EditRow(RowEdit),
    EditClue(ClueEdit),
    Ending(EndingAction),
    SwitchCoach,
    ChangeRules,
    /// A new game, with these options or else the same. It asks first if a game would be lost.
    NewGame(Option<MastermindOptions>),
    /// A new game, without asking.
    Restart(MastermindOptions),
    /// A key whose meaning is decided once the search in progress has ended.
    TypeAhead(Key),
}

/// A move, or a step towards one.
#[derive(Clone, Copy, Debug)]
pub enum PlayAction {
    Guess,
    /// A deduction or, once that has been offered, a guess.
    Hint,
    HintFound(Option<Code>),
    ChangeSides,
    ComputerMoveFound(Option<ComputerMove<Move>>),
    GiveClue,
    OpenCodeEntry,
    CloseCodeEntry,
    GiveCode,
    /// While watching, give the next clue now.
    NextClue,
}

impl From<PlayAction> for Action {
    fn from(action: PlayAction) -> Self {
        Self::Play(action)
    }
}

impl From<RowEdit> for Action {
    fn from(edit: RowEdit) -> Self {
        Self::EditRow(edit)
    }
}

impl RowAction for Action {
    fn row_edit(&self) -> Option<&RowEdit> {
        match self {
            Self::EditRow(edit) => Some(edit),
            _ => None,
        }
    }
}

impl From<ClueEdit> for Action {
    fn from(edit: ClueEdit) -> Self {
        Self::EditClue(edit)
    }
}

impl From<EndingAction> for Action {
    fn from(action: EndingAction) -> Self {
        Self::Ending(action)
    }
}

impl From<GameOverAction> for Action {
    fn from(action: GameOverAction) -> Self {
        EndingAction::GameOver(action).into()
    }
}

impl From<BoardTarget> for Action {
    fn from(target: BoardTarget) -> Self {
        match target {
            BoardTarget::Hole(hole) => RowEdit::Pick(hole).into(),
            BoardTarget::EarlierGuess { row, peg } => RowEdit::Reuse { row, peg }.into(),
            BoardTarget::ComputerGuess(row) => ClueEdit::Select(row).into(),
            BoardTarget::Code => PlayAction::OpenCodeEntry.into(),
        }
    }
}
