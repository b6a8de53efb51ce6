//! Checking a saved attempt.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::cursor::Cursor;
use super::history::{Edit, History};
use super::{Aid, Attempt, Crossword, Ending, Entry};
use crate::games::crosswords::model::Position;

#[derive(Deserialize)]
pub(super) struct Stored {
    crossword: Crossword,
    entries: Vec<Entry>,
    cursor: Cursor,
    pencil: bool,
    history: History,
    aids: BTreeSet<Aid>,
    aided: BTreeSet<Position>,
    conceded: Option<Ending>,
}

impl TryFrom<Stored> for Attempt {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { crossword, entries, cursor, pencil, history, aids, aided, conceded } = stored;
        let fits = |edit: &Edit| {
            edit.before.fits(&crossword)
                && edit.after.fits(&crossword)
                && edit.cells.iter().all(|(cell, _)| crossword.grid().square(*cell).is_some())
        };
        if entries.len() != crossword.grid().size().area() {
            Err("its entries do not match its grid")
        } else if !cursor.fits(&crossword) {
            Err("its cursor is not in a word")
        } else if !history.done.iter().chain(&history.undone).all(fits) {
            Err("its steps to undo do not match its grid")
        } else {
            Ok(Self { crossword, entries, cursor, pencil, history, aids, aided, conceded })
        }
    }
}
