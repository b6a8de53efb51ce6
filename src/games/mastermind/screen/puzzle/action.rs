//! Everything that a key, a click or a dialog can ask of a puzzle's screen.

use crate::games::mastermind::screen::row_commands::GuessActions;
use crate::games::mastermind::screen::row_edit::{RowAction, RowEdit};
use crate::ui::widgets::GameOverAction;

#[derive(Clone, Debug)]
pub enum Action {
    EditRow(RowEdit),
    Guess,
    Hint,
    /// Asks first.
    OfferGiveUp,
    GiveUp,
    OpenLevels,
    /// The same level again, for more stars.
    Retry,
    GameOver(GameOverAction),
}

pub const GUESS_ACTIONS: GuessActions<Action> =
    GuessActions { guess: Action::Guess, hint: Some(Action::Hint) };

impl From<RowEdit> for Action {
    fn from(edit: RowEdit) -> Self {
        Self::EditRow(edit)
    }
}

impl RowAction for Action {
    fn row_edit(&self) -> Option<&RowEdit> {
        if let Self::EditRow(edit) = self { Some(edit) } else { None }
    }
}

impl From<GameOverAction> for Action {
    fn from(action: GameOverAction) -> Self {
        Self::GameOver(action)
    }
}
