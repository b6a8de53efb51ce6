//! Crossing colours out, and the hint that is on show.

use std::ops::Range;

use crate::arcade::Session;
use crate::games::mastermind::rules::{MastermindGame, Notes, Peg, PegSet, RuleSet};
use crate::games::mastermind::session::advice::Advice;
use crate::games::mastermind::solver::deduction::Hint;
use crate::ui::widgets::Notice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteEdit {
    /// From now on colours are crossed out, and not placed.
    Begin,
    End,
    /// Crosses a colour out or brings it back, for one hole or for `None` everywhere.
    Toggle {
        peg: Peg,
        hole: Option<usize>,
    },
    /// Goes from every hole to the first, and on through them.
    Step(isize),
    /// Picks a hole, or every hole if that one is picked already.
    Pick(usize),
    Clear,
}

pub struct NoteEditor {
    rules: RuleSet,
    notes: Notes,
    is_crossing: bool,
    /// The hole in which colours are crossed out, or `None` for every hole.
    hole: Option<usize>,
    advice: Option<Advice>,
}

impl NoteEditor {
    pub fn new(rules: RuleSet, notes: Notes) -> Self {
        Self { rules, notes, is_crossing: false, hole: None, advice: None }
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn is_crossing(&self) -> bool {
        self.is_crossing
    }

    /// The one hole in which colours are being crossed out.
    pub fn hole(&self) -> Option<usize> {
        self.hole
    }

    /// The holes in which a colour would be crossed out now.
    pub fn picked_holes(&self) -> Range<usize> {
        let every_hole = if self.is_crossing { 0..self.rules.length() } else { 0..0 };
        self.hole.map_or(every_hole, |hole| hole..hole + 1)
    }

    pub fn crossed_everywhere(&self) -> Vec<Peg> {
        self.rules.pegs().filter(|&peg| self.notes.is_crossed_everywhere(peg, self.rules)).collect()
    }

    /// Whether there is more to show than the palette can.
    pub fn needs_panel(&self) -> bool {
        let is_partly_crossed = |peg| {
            (0..self.rules.length())
                .any(|hole| self.notes.is_crossed(peg, hole) != self.notes.is_crossed(peg, 0))
        };
        self.is_crossing || self.rules.pegs().any(is_partly_crossed)
    }

    pub fn edit(&mut self, edit: NoteEdit) {
        match edit {
            NoteEdit::Begin | NoteEdit::End => {
                (self.is_crossing, self.hole) = (edit == NoteEdit::Begin, None);
            }
            NoteEdit::Toggle { peg, hole } => self.notes.toggle(peg, hole, self.rules),
            NoteEdit::Step(steps) => {
                let place = self.hole.map_or(0, |hole| hole as isize + 1) + steps;
                self.hole = (place.rem_euclid(self.rules.length() as isize + 1) as usize).checked_sub(1);
            }
            NoteEdit::Pick(hole) => self.hole = (self.hole != Some(hole)).then_some(hole),
            NoteEdit::Clear => self.notes = Notes::default(),
        }
    }

    /// Writes a hint in the notes, and shows it until the next guess.
    pub fn show_hint(&mut self, hint: Box<Hint>) {
        hint.write_in(&mut self.notes);
        self.advice = Some(Advice::Step(hint));
    }

    /// Shows a game's next [`Advice`]. Returns whether any was due.
    pub fn take_advice(&mut self, session: &mut Session<MastermindGame>) -> bool {
        let Some(advice) = Advice::take(session, &mut self.notes, self.advice.as_ref()) else { return false };
        self.advice = Some(advice);
        true
    }

    pub fn has_hint(&self) -> bool {
        self.advice.is_some()
    }

    pub fn hide_hint(&mut self) {
        self.advice = None;
    }

    pub fn hint_sentence(&self, peg_set: PegSet) -> Option<String> {
        self.advice.as_ref().map(|advice| advice.sentence(peg_set))
    }

    /// The rows that the hint speaks of.
    pub fn cited_rows(&self) -> Vec<usize> {
        if let Some(Advice::Step(hint)) = &self.advice { hint.step.clues() } else { Vec::new() }
    }

    /// What to do, while colours are being crossed out.
    pub fn prompt(&self) -> Option<Notice> {
        let place = self.hole.map_or("every hole".to_owned(), |hole| format!("hole {}", hole + 1));
        self.is_crossing.then(|| Notice::plain(format!("Type or click a colour to cross it out in {place}.")))
    }
}
