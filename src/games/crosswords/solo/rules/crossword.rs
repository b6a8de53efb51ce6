//! A puzzle as a solver sees it: every open cell lies in some word.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::is_combining_mark;

use crate::arcade::Choice;
use crate::games::crosswords::formats::SolutionChecksum;
use crate::games::crosswords::model::{
    Answer, Casing, Direction, Grid, Position, ReadingOrder, Word, WordBreak,
};

/// The most words that turning visits in one cell. The clue lists reach any others.
const MOST_THROUGH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the grid has no cell to write in")]
pub struct EmptyGrid;

/// A grid to solve. Its words are numbered: first the grid's own, then the runs that no clue covers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedCrossword")]
pub struct Crossword {
    grid: Grid,
    #[serde(skip_serializing_if = "Option::is_none")]
    lock: Option<SolutionChecksum>,
    #[serde(skip)]
    unclued: Vec<Word>,
    /// For each cell, the words through it, longest first, without those that are part of another.
    #[serde(skip)]
    through: Vec<Vec<usize>>,
    #[serde(skip)]
    breaks: BTreeMap<(Position, Direction), WordBreak>,
    #[serde(skip)]
    reading_order: ReadingOrder,
    #[serde(skip)]
    casing: Casing,
}

#[derive(Deserialize)]
struct UncheckedCrossword {
    grid: Grid,
    lock: Option<SolutionChecksum>,
}

impl TryFrom<UncheckedCrossword> for Crossword {
    type Error = EmptyGrid;

    fn try_from(unchecked: UncheckedCrossword) -> Result<Self, EmptyGrid> {
        Self::new(unchecked.grid, unchecked.lock)
    }
}

impl Crossword {
    pub fn new(grid: Grid, lock: Option<SolutionChecksum>) -> Result<Self, EmptyGrid> {
        if grid.squares().next().is_none() {
            return Err(EmptyGrid);
        }
        let through = vec![Vec::new(); grid.size().area()];
        let breaks = grid.words().iter().flat_map(breaks_in).collect();
        let (reading_order, casing) = (grid.reading_order(), casing_of(&grid, lock.is_some()));
        let mut crossword = Self { grid, lock, unclued: Vec::new(), through, breaks, reading_order, casing };
        let mut listed: Vec<usize> = (0..crossword.grid.words().len()).collect();
        listed.sort_by_key(|word| Reverse(crossword.word(*word).cells.len()));
        listed.into_iter().for_each(|word| crossword.add_to_cells(word));
        let runs = crossword.grid.runs();
        let cells: Vec<_> =
            crossword.grid.squares().map(|(cell, _)| (Direction::Across, vec![cell])).collect();
        for (direction, cells) in runs.into_iter().chain(cells) {
            if cells.iter().any(|cell| crossword.words_through(*cell).is_empty()) {
                crossword.unclued.push(Word::new(direction, cells, None));
                crossword.add_to_cells(crossword.word_count() - 1);
            }
        }
        Ok(crossword)
    }

    /// Lists a word under each of its cells, unless it only repeats part of another, as `See 5` does.
    fn add_to_cells(&mut self, word: usize) {
        let cells = self.word(word).cells.clone();
        let covers = |other: &usize| cells.iter().all(|cell| self.words_through(*cell).contains(other));
        if cells.first().is_some_and(|first| self.words_through(*first).iter().any(covers)) {
            return;
        }
        for index in cells.into_iter().filter_map(|cell| self.grid.size().index(cell)) {
            let words = &mut self.through[index];
            if words.len() < MOST_THROUGH && !words.contains(&word) {
                words.push(word);
            }
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The grid, with blank clues if it has none. A page would list the answers in their place.
    pub fn grid_with_blank_clues(&self) -> Grid {
        if self.has_clues() {
            return self.grid.clone();
        }
        let words = self.grid.words().iter().map(|word| Word { clue: Some("".into()), ..word.clone() });
        self.grid.clone().with_words(words.collect()).expect("they are the grid's own words")
    }

    pub fn has_clues(&self) -> bool {
        self.grid.words().iter().any(|word| word.clue.is_some())
    }

    pub fn lock(&self) -> Option<SolutionChecksum> {
        self.lock
    }

    pub fn word_count(&self) -> usize {
        self.grid.words().len() + self.unclued.len()
    }

    pub fn word(&self, word: usize) -> &Word {
        self.grid.words().get(word).unwrap_or_else(|| &self.unclued[word - self.grid.words().len()])
    }

    /// The words through a cell. An open cell has at least one.
    pub fn words_through(&self, cell: Position) -> &[usize] {
        self.grid.size().index(cell).map_or(&[], |index| &self.through[index])
    }

    /// The direction in which a word runs at one of its cells, since it may turn a corner.
    pub fn direction_at(&self, word: usize, cell: Position) -> Direction {
        let word = self.word(word);
        let runs = |direction: &Direction| {
            let joins = |pair: &[Position]| {
                pair.contains(&cell)
                    && [1, -1].iter().any(|steps| pair[0].step(*direction, *steps) == Some(pair[1]))
            };
            word.cells.windows(2).any(joins)
        };
        [word.direction, word.direction.turned()].into_iter().find(runs).unwrap_or(word.direction)
    }

    /// The word that runs through a cell in a direction.
    pub fn word_along(&self, cell: Position, direction: Direction) -> Option<usize> {
        self.words_through(cell).iter().copied().find(|word| self.direction_at(*word, cell) == direction)
    }

    pub fn solution(&self, cell: Position) -> Option<&str> {
        self.grid.square(cell)?.solution.as_deref()
    }

    /// Whether the solution of every cell is known.
    pub fn has_whole_solution(&self) -> bool {
        self.grid.squares().all(|(_, square)| square.solution.is_some() || square.given.is_some())
    }

    /// Whether a character belongs in the grid: a letter, a mark, or what the solution has or may have.
    pub fn accepts(&self, character: char) -> bool {
        let may_have =
            |solution: Option<&str>| solution.map_or(character.is_numeric(), |text| text.contains(character));
        character.is_alphabetic()
            || is_combining_mark(character)
            || self.grid.squares().any(|(_, square)| may_have(square.solution.as_deref()))
    }

    /// Whether the setter has given a mark a cell of its own.
    pub(super) fn has_cell_for(&self, mark: char) -> bool {
        self.grid.squares().any(|(cell, _)| self.solution(cell).is_some_and(|text| text.starts_with(mark)))
    }

    pub fn reading_order(&self) -> ReadingOrder {
        self.reading_order
    }

    pub fn casing(&self) -> Casing {
        self.casing
    }

    /// The break between two words of an answer that comes straight after a cell.
    pub fn break_after(&self, cell: Position, direction: Direction) -> Option<WordBreak> {
        self.breaks.get(&(cell, direction)).copied()
    }
}

/// By the spellings of the answers, or else by their capitals. Turkish clues may ask for English answers,
/// so they decide only where no letter can be wrong.
fn casing_of(grid: &Grid, is_locked: bool) -> Casing {
    let solution = |cell: &Position| grid.square(*cell)?.solution.as_deref();
    if grid.words().iter().any(|word| word.spelling.is_some()) {
        let answer = |word: &Word| word.cells.iter().filter_map(solution).collect::<String>().parse().ok();
        let answers: Vec<(Answer, _)> =
            grid.words().iter().filter_map(|word| Some((answer(word)?, word.spelling.as_ref()))).collect();
        return Casing::of_words(answers.iter().map(|(answer, spelling)| (answer, *spelling)));
    }
    let is_unchecked = !is_locked && grid.squares().all(|(_, square)| square.solution.is_none());
    let mut clues = grid.words().iter().filter_map(|word| word.clue.as_deref());
    if is_unchecked && clues.any(|clue| clue.contains(['ı', 'İ'])) {
        Casing::Turkish
    } else {
        grid.casing()
    }
}

/// The breaks in a word that lie between two neighbours, by the upper or earlier of the two.
fn breaks_in(word: &Word) -> Vec<((Position, Direction), WordBreak)> {
    let Some(enumeration) = word.enumeration() else { return Vec::new() };
    let placed = |(step, word_break): (usize, WordBreak)| {
        let (one, other) = (word.cells[step], word.cells[step + 1]);
        let joins = |direction: &Direction| one.min(other).step(*direction, 1) == Some(one.max(other));
        Some(((one.min(other), Direction::ALL.iter().copied().find(joins)?), word_break))
    };
    enumeration.breaks().filter_map(placed).collect()
}
