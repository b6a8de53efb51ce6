//! Putting a row of pegs together, by key and by mouse: a guess, or the player's own code.

use super::note_editor::{NoteEdit, NoteEditor};
use super::row_edit::{DraggedPeg, RowAction, RowEdit, RowEditError};
use crate::games::mastermind::rules::{
    Code, DraftRow, GuessTurn, Notes, Peg, PegSet, Refusal, RepeatGuard, RuleSet,
};
use crate::games::mastermind::widgets::{DraftView, NotesPanel, PaletteItem, PegBoard, PegFace};
use crate::ui::{Gesture, Theme};

/// The most ticks that a colour of the palette has room for.
const MOST_TICKS: usize = 3;

pub struct GuessEditor {
    rules: RuleSet,
    peg_set: PegSet,
    draft: DraftRow,
    /// The draft as it was before the mouse was pressed, since the press may begin a drag.
    before_press: Option<DraftRow>,
    /// The earlier guess that the draft is a copy of.
    reused: Option<usize>,
    repeats: RepeatGuard,
    notes: NoteEditor,
}

impl GuessEditor {
    pub fn new(rules: RuleSet, peg_set: PegSet) -> Self {
        let (draft, notes) = (DraftRow::new(rules), NoteEditor::new(rules, Notes::default()));
        Self {
            rules,
            peg_set,
            draft,
            before_press: None,
            reused: None,
            repeats: RepeatGuard::default(),
            notes,
        }
    }

    /// Takes up what was saved, which must fit the rules.
    pub fn with(self, draft: DraftRow, notes: Notes) -> Self {
        Self { draft, notes: NoteEditor::new(self.rules, notes), ..self }
    }

    pub fn peg_set(&self) -> PegSet {
        self.peg_set
    }

    pub fn notes(&self) -> &NoteEditor {
        &self.notes
    }

    pub fn notes_mut(&mut self) -> &mut NoteEditor {
        &mut self.notes
    }

    pub fn draft(&self) -> &DraftRow {
        &self.draft
    }

    /// The row, once it is full.
    pub fn code(&self) -> Result<Code, Refusal> {
        self.draft.guess(self.rules)
    }

    /// The row as a guess. One that is among the `turns` already is refused the first time.
    pub fn submit(&mut self, turns: &[GuessTurn]) -> Result<Code, RowEditError> {
        Ok(self.repeats.check(self.code()?, turns)?)
    }

    /// Goes on to the next row, with the held pegs and the notes.
    pub fn next_guess(&mut self) {
        self.draft.keep_held();
        self.notes.hide_hint();
        (self.before_press, self.reused, self.repeats) = Default::default();
    }

    /// `turns` are the earlier guesses, which can be reused. Returns whether there is news to save.
    pub fn edit(&mut self, edit: RowEdit, turns: &[GuessTurn]) -> Result<bool, RowEditError> {
        let before = (self.draft.holes().to_vec(), self.notes.notes().clone());
        let is_hold = edit == RowEdit::Hold;
        match edit {
            // People separate pegs with these, as in `R G B Y`.
            RowEdit::Type(' ' | ',') => {}
            edit if self.notes.is_crossing() => self.cross(&edit)?,
            edit => self.edit_draft(edit, turns)?,
        }
        Ok(is_hold || before.0 != self.draft.holes() || before.1 != *self.notes.notes())
    }

    /// While colours are being crossed out, the row stays as it is.
    fn cross(&mut self, edit: &RowEdit) -> Result<(), RowEditError> {
        let hole = self.notes.hole();
        self.notes.edit(match *edit {
            RowEdit::Note(edit) => edit,
            RowEdit::Place(peg) | RowEdit::Reuse { peg: Some(peg), .. } => NoteEdit::Toggle { peg, hole },
            RowEdit::Type(typed) => NoteEdit::Toggle { peg: self.peg_for(typed)?, hole },
            RowEdit::Pick(hole) => NoteEdit::Pick(hole),
            RowEdit::Cycle { forwards } => NoteEdit::Step(if forwards { -1 } else { 1 }),
            _ => return Ok(()),
        });
        Ok(())
    }

    fn edit_draft(&mut self, edit: RowEdit, turns: &[GuessTurn]) -> Result<(), RowEditError> {
        self.reused = None;
        // Typing after a refusal starts the row again, or the next Enter would play it after all.
        if matches!(edit, RowEdit::Type(_))
            && self.repeats.refused().is_some_and(|refused| self.code() == Ok(refused))
        {
            self.draft.keep_held();
        }
        match edit {
            RowEdit::Hold => self.draft.toggle_hold()?,
            RowEdit::Note(edit) => self.notes.edit(edit),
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
                    self.draft.fill_from(turn.guess);
                    self.reused = Some(row);
                }
            }
            RowEdit::Drop { dragged, onto } => self.drop_peg(dragged, onto),
        }
        Ok(())
    }

    /// The edit that a gesture stands for, if any. A right click and the wheel pick their hole first.
    pub fn edit_for(&mut self, gesture: &Gesture<impl RowAction>) -> Option<RowEdit> {
        match gesture {
            Gesture::DragOver(_) => None,
            Gesture::Click(target) | Gesture::DoubleClick(target) => {
                let edit = target.row_edit()?.clone();
                self.before_press = Some(self.draft.clone());
                Some(edit)
            }
            Gesture::RightClick(target) => match *target.row_edit()? {
                RowEdit::Place(peg) | RowEdit::Reuse { peg: Some(peg), .. } => {
                    Some(RowEdit::Note(NoteEdit::Toggle { peg, hole: None }))
                }
                _ => {
                    self.draft.pick(hole_of(target)?);
                    Some(RowEdit::EmptyHole)
                }
            },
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
    pub fn dragged_from(&self, target: &impl RowAction) -> Option<DraggedPeg> {
        let edit = target.row_edit().filter(|_| !self.notes.is_crossing())?;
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
        let draft = match (dragged, &self.before_press) {
            (Some(DraggedPeg { from_hole: None, .. }), Some(before)) => before,
            _ => &self.draft,
        };
        let cursor = if self.notes.is_crossing() { self.notes.hole() } else { Some(draft.cursor()) };
        DraftView { draft, lifted: dragged.and_then(|dragged| dragged.from_hole), cursor }
    }

    /// A colour that the notes have in the code has a tick for each of its pegs in place of its digit.
    pub fn palette<A: RowAction>(&self) -> Vec<PaletteItem<A>> {
        let notes = self.notes.notes();
        let item = |peg: Peg| PaletteItem {
            face: PegFace::of(peg, self.peg_set).crossed_if(notes.is_crossed_everywhere(peg, self.rules)),
            caption: match *notes.copies(peg, self.rules).start() {
                0 => peg.digit().into(),
                copies => "✓".repeat(copies.min(MOST_TICKS)),
            },
            action: RowEdit::Place(peg).into(),
        };
        self.rules.pegs().map(item).collect()
    }

    pub fn notes_panel<'a>(&'a self, theme: &'a Theme, tells_repeats: bool) -> NotesPanel<'a> {
        let (notes, picked) = (self.notes.notes(), self.notes.picked_holes());
        NotesPanel { theme, rules: self.rules, peg_set: self.peg_set, notes, picked, tells_repeats }
    }

    /// Shows the crossed colours and the hint's rows on a board.
    pub fn with_notes<'a>(&self, board: PegBoard<'a>) -> PegBoard<'a> {
        board.crossed(self.notes.crossed_everywhere()).cited(self.notes.cited_rows())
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

fn hole_of(target: &impl RowAction) -> Option<usize> {
    if let Some(RowEdit::Pick(hole)) = target.row_edit() { Some(*hole) } else { None }
}
