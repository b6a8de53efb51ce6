//! The changes that the player can ask for in a row of pegs, and why one may be refused.

use super::note_editor::NoteEdit;
use crate::games::mastermind::rules::{CodeError, Peg, PlayedBefore, Refusal};
use crate::ui::widgets::Notice;

/// A change to the row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowEdit {
    /// A peg from the palette.
    Place(Peg),
    /// A peg by its letter or digit.
    Type(char),
    /// A whole row, which waits for Enter like any other.
    Paste(String),
    Pick(usize),
    Step(isize),
    Cycle {
        forwards: bool,
    },
    Undo,
    EmptyHole,
    /// Keep a peg for the next guess, or let go of it.
    Hold,
    Note(NoteEdit),
    /// Start from this earlier guess. `peg` is its peg under the pointer, which may be dragged.
    Reuse {
        row: usize,
        peg: Option<Peg>,
    },
    /// A dragged peg is let go over this hole, or elsewhere.
    Drop {
        dragged: DraggedPeg,
        onto: Option<usize>,
    },
}

/// The action of a screen on which a row is put together.
pub trait RowAction: From<RowEdit> {
    fn row_edit(&self) -> Option<&RowEdit>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraggedPeg {
    pub peg: Peg,
    /// `None` if it comes from the palette or an earlier guess.
    pub from_hole: Option<usize>,
}

impl DraggedPeg {
    /// How to end the drag.
    pub fn prompt(self) -> Notice {
        Notice::plain(match self.from_hole {
            Some(_) => "Drop it in another hole,\nor elsewhere to take it out.",
            None => "Drop it in a hole.",
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RowEditError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{typed} is not a colour here. Use one of {letters}.")]
    NotAColour { typed: char, letters: String },
    #[error("Not pasted: {0}.")]
    NotPasted(#[from] CodeError),
    #[error(transparent)]
    Repeated(#[from] PlayedBefore),
}
