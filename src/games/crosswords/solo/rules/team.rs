//! One grid that several people fill, each with a cursor and steps to undo of their own.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cursor::WordCursor;
use super::typing::OpenLetter;
use super::undo::UndoHistory;
use super::{CellEntry, CellScope, Crossword, Event, Move, Refusal, SoloAttempt};
use crate::arcade::Name;
use crate::games::crosswords::model::Position;

#[derive(Clone, Debug)]
pub enum TeamMove {
    Play { seat: usize, play: Move },
    Leave { seat: usize },
}

/// The part of an attempt that each solver has for themselves. It is not saved.
#[derive(Clone, Debug)]
struct Solver {
    cursor: WordCursor,
    pencil: bool,
    history: UndoHistory,
    open_letter: Option<OpenLetter>,
}

impl Solver {
    /// Each seat begins on another word, as far as there are enough.
    fn new(seat: usize, attempt: &SoloAttempt) -> Self {
        let (mut cursor, words) =
            (WordCursor::first(&attempt.crossword), attempt.words().collect::<Vec<_>>());
        cursor.go_to(&attempt.crossword, words[seat % words.len()], 0);
        Self { cursor, pencil: false, history: UndoHistory::default(), open_letter: None }
    }

    fn swap_with(&mut self, attempt: &mut SoloAttempt) {
        std::mem::swap(&mut self.cursor, &mut attempt.cursor);
        std::mem::swap(&mut self.pencil, &mut attempt.pencil);
        std::mem::swap(&mut self.history, &mut attempt.history);
        std::mem::swap(&mut self.open_letter, &mut attempt.open_letter);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTeam")]
pub struct TeamAttempt {
    names: Vec<Name>,
    attempt: SoloAttempt,
    /// For each cell in reading order, the seat that wrote its letter.
    authors: Vec<Option<usize>>,
    /// The seats that were given up.
    left: BTreeSet<usize>,
    #[serde(skip)]
    solvers: Vec<Solver>,
}

impl TeamAttempt {
    pub fn new(crossword: Crossword, names: &[Name]) -> Self {
        let attempt = SoloAttempt::new(crossword);
        Self::of(names.to_vec(), vec![None; attempt.entries.len()], attempt)
    }

    fn of(names: Vec<Name>, authors: Vec<Option<usize>>, attempt: SoloAttempt) -> Self {
        let solvers = (0..names.len()).map(|seat| Solver::new(seat, &attempt)).collect();
        Self { names, attempt, authors, left: BTreeSet::new(), solvers }
    }

    pub fn add_solver(&mut self, name: Name) {
        self.solvers.push(Solver::new(self.names.len(), &self.attempt));
        self.names.push(name);
    }

    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// The grid, with a cursor that is nobody's.
    pub fn attempt(&self) -> &SoloAttempt {
        &self.attempt
    }

    /// The grid with a seat's cursor and pencil.
    pub fn seen_from(&self, seat: usize) -> SoloAttempt {
        let Solver { cursor, pencil, .. } = self.solvers[seat];
        SoloAttempt { cursor, pencil, ..self.attempt.clone() }
    }

    /// The cell and the word that a seat is on.
    pub fn cursor(&self, seat: usize) -> (Position, usize) {
        (self.solvers[seat].cursor.cell, self.solvers[seat].cursor.word)
    }

    /// The letters in the grid that a seat wrote, right or wrong.
    pub fn letters_by(&self, seat: usize) -> usize {
        self.authors.iter().filter(|author| **author == Some(seat)).count()
    }

    pub fn has_left(&self, seat: usize) -> bool {
        self.left.contains(&seat)
    }

    pub fn leave(&mut self, seat: usize) {
        self.left.insert(seat);
    }

    /// Makes a move for a seat, which alone can undo it. The others can no longer undo what they did in the
    /// cells that it changes. To clear the puzzle rubs out only the seat's own letters.
    pub fn play_for(&mut self, seat: usize, play: Move) -> Result<Event, Refusal> {
        let before = self.attempt.entries.clone();
        self.solvers[seat].swap_with(&mut self.attempt);
        let event = match play {
            Move::Erase(CellScope::Puzzle) => self.erase_letters_by(seat),
            _ => self.attempt.play(play),
        };
        self.solvers[seat].swap_with(&mut self.attempt);
        let mut changed = Vec::new();
        for (index, cell) in self.attempt.crossword.grid().size().positions().enumerate() {
            let entry = &self.attempt.entries[index];
            if entry.text() != before[index].text() {
                self.authors[index] = (!entry.is_empty() && !entry.is_fixed()).then_some(seat);
            }
            changed.extend((*entry != before[index]).then_some(cell));
        }
        for (_, other) in self.solvers.iter_mut().enumerate().filter(|(other, _)| *other != seat) {
            other.history.forget(&changed);
            other.open_letter.take_if(|letter| changed.contains(&letter.at.cell));
        }
        event
    }

    fn erase_letters_by(&mut self, seat: usize) -> Result<Event, Refusal> {
        self.attempt.require_unfinished()?;
        let cells = self.attempt.crossword.grid().size().positions().zip(&self.authors);
        let own =
            cells.filter(|(cell, author)| **author == Some(seat) && !self.attempt.entry(*cell).is_fixed());
        self.attempt.edit(own.map(|(cell, _)| (cell, CellEntry::default())).collect(), |_| {});
        Ok(Event::Edited)
    }
}

#[derive(Deserialize)]
struct UncheckedTeam {
    names: Vec<Name>,
    attempt: SoloAttempt,
    authors: Vec<Option<usize>>,
    left: BTreeSet<usize>,
}

impl TryFrom<UncheckedTeam> for TeamAttempt {
    type Error = &'static str;

    fn try_from(UncheckedTeam { names, attempt, authors, left }: UncheckedTeam) -> Result<Self, Self::Error> {
        if authors.len() != attempt.entries.len() || authors.iter().flatten().any(|seat| *seat >= names.len())
        {
            return Err("its letters do not fit its solvers");
        }
        Ok(Self { left, ..Self::of(names, authors, attempt) })
    }
}
