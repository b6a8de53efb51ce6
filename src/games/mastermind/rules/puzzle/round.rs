//! One go at a puzzle: its tries, its hints and its stars.

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle, Stars};
use crate::games::mastermind::rules::{Code, CodeError, GuessTurn, Notes, first_contradicted};
use crate::games::mastermind::solver::deduction::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleMove {
    Try(Code),
    /// Asks for the first step that these notes lack. [`Hint::write_in`] adds it to them.
    Hint(Notes),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    Solved,
    /// The try does not fit this clue, counted from 0, or else it repeats a colour where the code cannot.
    Slipped {
        clue: Option<usize>,
    },
    Hinted(Box<Hint>),
    GaveUp,
}

/// Why a move is refused. It costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleRefusal {
    #[error("No: {0}.")]
    Code(#[from] CodeError),
    #[error("Your notes have it all: one colour is left for each hole.")]
    NothingToHint,
    #[error("The puzzle is over.")]
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedPuzzleRound", into = "SavedPuzzleRound")]
pub struct PuzzleRound {
    /// `None` for a random puzzle.
    level: Option<Level>,
    puzzle: Puzzle,
    /// The puzzle's clues, and then the tries.
    rows: Vec<GuessTurn>,
    hints: u16,
    is_given_up: bool,
}

impl PuzzleRound {
    pub const TRIES: usize = 3;

    /// A level's puzzle may be in disguise.
    pub fn new(puzzle: Puzzle, level: Option<Level>) -> Self {
        Self { level, rows: puzzle.clues().to_vec(), puzzle, hints: 0, is_given_up: false }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn apply(&mut self, play: PuzzleMove) -> Result<PuzzleEvent, PuzzleRefusal> {
        if self.is_finished() {
            return Err(PuzzleRefusal::Over);
        }
        let puzzle = &self.puzzle;
        match play {
            PuzzleMove::Try(code) => {
                let turn = GuessTurn::against(puzzle.code(), puzzle.rules().guess(code.pegs())?);
                let clue = first_contradicted(puzzle.clues(), code);
                self.rows.push(turn);
                Ok(if turn.wins() { PuzzleEvent::Solved } else { PuzzleEvent::Slipped { clue } })
            }
            PuzzleMove::Hint(notes) => {
                let hint = Hint::find(puzzle.rules(), puzzle.clues(), puzzle.technique(), &notes);
                let hint = hint.ok_or(PuzzleRefusal::NothingToHint)?;
                self.hints = self.hints.saturating_add(1);
                Ok(PuzzleEvent::Hinted(Box::new(hint)))
            }
            PuzzleMove::GiveUp => {
                self.is_given_up = true;
                Ok(PuzzleEvent::GaveUp)
            }
        }
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's clues, and then the tries with theirs.
    pub fn rows(&self) -> &[GuessTurn] {
        &self.rows
    }

    pub fn tries(&self) -> &[GuessTurn] {
        &self.rows[self.puzzle.clues().len()..]
    }

    pub fn hints(&self) -> usize {
        self.hints.into()
    }

    /// The wrong tries.
    pub fn slips(&self) -> usize {
        self.tries().len() - usize::from(self.is_solved())
    }

    pub fn is_solved(&self) -> bool {
        self.tries().last().is_some_and(|turn| turn.wins())
    }

    pub fn is_finished(&self) -> bool {
        self.is_solved() || self.is_given_up || self.tries().len() == Self::TRIES
    }

    /// What the solution earned, or would earn now.
    pub fn stars_at_stake(&self) -> Stars {
        Stars::after(self.slips() + self.hints())
    }

    /// None until it is solved.
    pub fn stars(&self) -> Stars {
        if self.is_solved() { self.stars_at_stake() } else { Stars::default() }
    }
}

/// The tries are played again on loading. A round that is given up is over, and so never saved.
#[derive(Serialize, Deserialize)]
struct SavedPuzzleRound {
    level: Option<Level>,
    puzzle: Puzzle,
    tries: Vec<Code>,
    hints: u16,
}

impl From<PuzzleRound> for SavedPuzzleRound {
    fn from(round: PuzzleRound) -> Self {
        let tries = round.tries().iter().map(|turn| turn.guess).collect();
        Self { level: round.level, puzzle: round.puzzle, tries, hints: round.hints }
    }
}

impl TryFrom<SavedPuzzleRound> for PuzzleRound {
    type Error = &'static str;

    fn try_from(saved: SavedPuzzleRound) -> Result<Self, Self::Error> {
        let mut round = Self { hints: saved.hints, ..Self::new(saved.puzzle, saved.level) };
        for code in saved.tries {
            round.apply(PuzzleMove::Try(code)).map_err(|_| "a try does not fit the rules")?;
        }
        Ok(round)
    }
}
