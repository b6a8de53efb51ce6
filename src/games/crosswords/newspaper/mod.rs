//! Newspaper puzzles, made on the spot from the lexicon. `docs/newspaper.md` describes how.

mod blocks;
mod clues;
mod design;
mod rotation;
mod style;
#[cfg(test)]
mod tests;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::design::{design, design_around};
use self::rotation::Turn;
pub use self::style::Style;
use super::fill::{Filler, Steps, WordIndex};
use super::lexicon::{self, ClueLevel};
use super::model::{About, Board, Pattern};
use crate::arcade::{Choice, Dice, Progress, Seed};

const CREDIT: &str = "The clues are model-written.";
/// A pattern that is not filled in so many steps gives way to another.
const STEPS_PER_PATTERN: Steps = Steps(4_000_000);

/// All that decides a puzzle, besides its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewspaperSpec {
    pub style: Style,
    /// `None` draws on both levels.
    pub clues: Option<ClueLevel>,
    /// The daily puzzle of this date, which no seed changes or deals.
    pub day: Option<Date>,
}

/// A puzzle before its clues.
pub struct FilledGrid {
    pattern: Pattern,
    turn: Turn,
}

impl NewspaperSpec {
    pub fn new(style: Style, clues: ClueLevel) -> Self {
        Self { style, clues: Some(clues), day: None }
    }

    pub fn daily(style: Style, day: Date) -> Self {
        Self { style, clues: None, day: Some(day) }
    }

    /// `Daily midi 2026-12-31`, or `Mini, hard clues`.
    pub fn title(self) -> String {
        match (self.day, self.clues) {
            (Some(day), _) => format!("Daily {} {day}", self.style.name()),
            (None, Some(level)) => format!("{}, {} clues", self.style.label(), level.name()),
            (None, None) => self.style.label(),
        }
    }

    pub fn generate(self, seed: Seed) -> Board {
        self.clued(&self.grid(seed))
    }

    /// It depends on the style and the seed or day alone, and not on the level of the clues.
    pub fn grid(self, seed: Seed) -> FilledGrid {
        let mut dice =
            Dice::new(self.day.map_or(seed, |day| Seed::of(&format!("{} {day}", self.style.name()))));
        // The styles of one day are a turn apart, so that a word in two of them has two clues.
        let turn = Turn(match self.day {
            Some(day) => day.duration_since(Date::MIN).as_hours() as u64 / 24 + self.style.index() as u64,
            None => dice.below(1 << 30) as u64,
        });
        FilledGrid { pattern: filled_pattern(self.style, turn, &mut dice), turn }
    }

    pub fn clued(self, grid: &FilledGrid) -> Board {
        let mut board = grid.pattern.board();
        clues::write_clues(&mut board, self.clues, grid.turn);
        board.about = About {
            title: self.title(),
            author: "tui-games".to_owned(),
            copyright: CREDIT.to_owned(),
            ..About::default()
        };
        board
    }
}

fn filled_pattern(style: Style, turn: Turn, dice: &mut Dice) -> Pattern {
    let entries = (0..=style.size().rows.into()).flat_map(lexicon::of_length);
    let index = WordIndex::new(entries.map(|entry| (entry.letters(), turn.score(entry))));
    let filler = Filler::new(&index).one_form_each(lexicon::roots).steps(STEPS_PER_PATTERN);
    loop {
        let (pattern, seed) = (design(style, dice), Seed(dice.below(1 << 30) as u64));
        if let Ok(filled) = filler.seed(seed).fill(&pattern, &Progress::default()) {
            return filled;
        }
    }
}
