//! The rows of both pages, and what can be done on them.

use super::rules_form::{RuleRow, TypedRule};
use super::{board_rows, start_page};
use crate::arcade::{Difficulty, PlayId};
use crate::games::crosswords::boards::LoadedBoard;
use crate::games::crosswords::chooser::{ChooserAction, ChooserRow, NoBoard};
use crate::games::crosswords::table::preset::Preset;
use crate::ui::widgets::FormAction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSetupRow {
    Preset(Preset),
    More,
    Continue(PlayId),
    Start,
    Board(ChooserRow),
    Rule(RuleRow),
}

impl TableSetupRow {
    /// What the row is for.
    pub fn about(self, difficulty: Difficulty) -> String {
        match self {
            Self::Preset(preset) => start_page::about(preset, difficulty),
            Self::More => "Seat up to four, name them, and choose the board and the rules.".into(),
            Self::Continue(_) => "Go on with a saved game, just as it was left.".into(),
            Self::Start => "Deal the tiles and play.".into(),
            Self::Board(row) => board_rows::about(row).into(),
            Self::Rule(row) => row.about().into(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Form(FormAction<TableSetupRow>),
    Chooser(ChooserAction),
    Typed(TypedRule),
    /// Generate another board from the same words.
    Regenerate,
    Loaded(Result<LoadedBoard, NoBoard>),
    Start,
    Continue(PlayId),
    AskToDelete(PlayId),
    Delete(PlayId),
    /// Go back from "More" to the three choices.
    LeaveMore,
    Back,
}

impl From<ChooserAction> for Action {
    fn from(action: ChooserAction) -> Self {
        Self::Chooser(action)
    }
}
