//! Checking a saved attempt.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::cursor::WordCursor;
use super::undo::UndoHistory;
use super::{CellEntry, Crossword, SoloAttempt, SoloEnding, SoloOptions};
use crate::games::crosswords::model::Position;

/// The fields of a saved attempt, which may contradict each other.
#[derive(Deserialize)]
pub(super) struct UncheckedAttempt {
    crossword: Crossword,
    entries: Vec<CellEntry>,
    cursor: WordCursor,
    pencil: bool,
    history: UndoHistory,
    aided: BTreeSet<Position>,
    #[serde(rename = "conceded")]
    declared_ending: Option<SoloEnding>,
}

impl TryFrom<UncheckedAttempt> for SoloAttempt {
    type Error = &'static str;

    fn try_from(unchecked: UncheckedAttempt) -> Result<Self, Self::Error> {
        let UncheckedAttempt { crossword, entries, cursor, pencil, history, aided, declared_ending } =
            unchecked;
        if entries.len() != crossword.grid().size().area() {
            Err("its entries do not match its grid")
        } else if !cursor.fits(&crossword) {
            Err("its cursor is not in a word")
        } else if !history.fits(&crossword) {
            Err("its steps to undo do not match its grid")
        } else {
            Ok(Self {
                crossword,
                entries,
                cursor,
                pencil,
                history,
                aided,
                declared_ending,
                options: SoloOptions::default(),
                open_letter: None,
                is_unbegun: false,
            })
        }
    }
}
