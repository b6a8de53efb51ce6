//! Putting a row of pegs together, by key and by mouse: a guess, or the player's own code.

use super::Action;
use crate::games::mastermind::rules::{Code, CodeError, DraftRow, GuessTurn, Peg, PegSet, Refusal, RuleSet};
use crate::games::mastermind::widgets::{DraftView, PaletteItem, PegFace};
use crate::ui::Gesture;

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

impl RowEdit {
    pub fn only_moves_cursor(&self) -> bool {
        matches!(self, Self::Pick(_) | Self::Step(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraggedPeg {
    pub peg: Peg,
    /// `None` if it comes from the palette or an earlier guess.
    pub from_hole: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum RowEditError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{typed} is not a colour here. Use one of {letters}.")]
    NotAColour { typed: char, letters: String },
    #[error("Not pasted: {0}.")]
    NotPasted(#[from] CodeError),
}

pub struct GuessEditor {
    rules: RuleSet,
    peg_set: PegSet,
    draft: DraftRow,
    /// The draft as it was before the mouse was pressed, since the press may begin a drag.
    before_press: Option<DraftRow>,
    /// The earlier guess that the draft is a copy of.
    reused: Option<usize>,
}

impl GuessEditor {
    pub fn new(rules: RuleSet, peg_set: PegSet, draft: DraftRow) -> Self {
        Self { rules, peg_set, draft, before_press: None, reused: None }
    }

    pub fn draft(&self) -> &DraftRow {
        &self.draft
    }

    /// The row, once it is full.
    pub fn code(&self) -> Result<Code, Refusal> {
        self.draft.guess(self.rules)
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.rules, self.peg_set, DraftRow::new(self.rules));
    }

    /// `turns` are the earlier guesses, which can be reused.
    pub fn edit(&mut self, edit: RowEdit, turns: &[GuessTurn]) -> Result<(), RowEditError> {
        self.reused = None;
        match edit {
            RowEdit::Place(peg) => self.draft.place(peg)?,
            RowEdit::Type(typed) => self.draft.place(self.peg_for(typed)?)?,
            RowEdit::Paste(text) => {
                self.draft = DraftRow::filled_with(self.peg_set.parse_guess(&text, self.rules)?);
            }
            RowEdit::Pick(hole) => self.draft.pick(hole),
            RowEdit::Step(steps) => self.draft.step(steps),
            RowEdit::Cycle { forwards } => self.draft.cycle(forwards, self.rules),
            RowEdit::Undo => self.draft.undo(),
            RowEdit::EmptyHole => self.draft.empty_hole(self.draft.cursor()),
            RowEdit::Reuse { row, .. } => {
                if let Some(turn) = turns.get(row) {
                    (self.draft, self.reused) = (DraftRow::filled_with(turn.guess), Some(row));
                }
            }
            RowEdit::Drop { dragged, onto } => self.drop_peg(dragged, onto),
        }
        Ok(())
    }

    /// The edit that a gesture stands for, if any. A right click and the wheel pick their hole first.
    pub fn edit_for(&mut self, gesture: &Gesture<Action>) -> Option<RowEdit> {
        match gesture {
            Gesture::DragOver(_) => None,
            Gesture::Click(Action::EditRow(edit)) | Gesture::DoubleClick(Action::EditRow(edit)) => {
                self.before_press = Some(self.draft.clone());
                Some(edit.clone())
            }
            Gesture::Click(_) | Gesture::DoubleClick(_) => None,
            Gesture::RightClick(target) => {
                self.draft.pick(hole_of(target)?);
                Some(RowEdit::EmptyHole)
            }
            Gesture::Wheel { over, steps } => {
                if let Some(hole) = over.as_ref().and_then(hole_of) {
                    self.draft.pick(hole);
                }
                Some(RowEdit::Cycle { forwards: *steps < 0 })
            }
            Gesture::Drop { from, onto } => Some(RowEdit::Drop {
                dragged: self.dragged_from(from)?,
                onto: onto.as_ref().and_then(hole_of),
            }),
        }
    }

    /// The peg that dragging from a target carries.
    pub fn dragged_from(&self, target: &Action) -> Option<DraggedPeg> {
        let Action::EditRow(edit) = target else { return None };
        let (peg, from_hole) = match *edit {
            RowEdit::Place(peg) | RowEdit::Reuse { peg: Some(peg), .. } => (peg, None),
            RowEdit::Pick(hole) => ((*self.draft.holes().get(hole)?)?, Some(hole)),
            _ => return None,
        };
        Some(DraggedPeg { peg, from_hole })
    }

    /// Each use goes one guess further back among this many, and then round again.
    pub fn next_reuse(&self, guesses: usize) -> Option<RowEdit> {
        let row = self.reused.filter(|row| *row > 0).unwrap_or(guesses).checked_sub(1)?;
        Some(RowEdit::Reuse { row, peg: None })
    }

    /// The row as the board shows it. A press that has become a drag has not placed its peg after all.
    pub fn view(&self, dragged: Option<DraggedPeg>) -> DraftView<'_> {
        match (dragged, &self.before_press) {
            (Some(DraggedPeg { from_hole: None, .. }), Some(before)) => {
                DraftView { draft: before, lifted: None }
            }
            _ => DraftView { draft: &self.draft, lifted: dragged.and_then(|dragged| dragged.from_hole) },
        }
    }

    pub fn palette(&self) -> Vec<PaletteItem<Action>> {
        let item = |peg: Peg| PaletteItem {
            face: PegFace::of(peg, self.peg_set),
            caption: peg.digit().into(),
            action: RowEdit::Place(peg).into(),
        };
        self.rules.pegs().map(item).collect()
    }

    fn peg_for(&self, typed: char) -> Result<Peg, RowEditError> {
        let peg = self.peg_set.peg(typed).filter(|&peg| self.rules.has(peg));
        peg.ok_or_else(|| RowEditError::NotAColour { typed, letters: self.peg_set.letters(self.rules) })
    }

    fn drop_peg(&mut self, dragged: DraggedPeg, onto: Option<usize>) {
        let Some(before) = self.before_press.take() else { return };
        match (dragged.from_hole, onto) {
            (Some(_), Some(hole)) => self.draft.swap_with(hole),
            (Some(hole), None) => self.draft.empty_hole(hole),
            (None, Some(hole)) => {
                self.draft = before;
                self.draft.put(hole, dragged.peg);
            }
            // The drag was called off, which undoes the press that began it.
            (None, None) => self.draft = before,
        }
    }
}

fn hole_of(target: &Action) -> Option<usize> {
    if let Action::EditRow(RowEdit::Pick(hole)) = target { Some(*hole) } else { None }
}
