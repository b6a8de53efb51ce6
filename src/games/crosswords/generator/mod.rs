//! The board generator: a word list in, a dense and connected board out.
//!
//! A [`Lexicon`] indexes the words, and an [`Arrangement`] holds them as bit masks. Many thousands of times
//! over, a [`change`] clears a small area, [`refill`] fills it, and [`anneal`] keeps or undoes the result
//! by its [`score`]. All of it counts in steps and whole numbers, so a seed gives the same board on
//! every machine.

mod anneal;
mod arrangement;
mod change;
mod lexicon;
mod refill;
mod score;
mod search;
mod sizing;
mod slot;
#[cfg(test)]
mod tests;

use self::arrangement::Arrangement;
use self::lexicon::Lexicon;
use self::search::{ParallelSearch, SearchGoal};
use super::model::{Answer, Board, Placement, Size};
use crate::arcade::{Dice, Progress, Seed};

/// How long to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Too short to notice: for a board that a game makes on the spot.
    Quick,
    /// A fraction of a second: for a board to keep.
    Full,
}

impl Effort {
    /// The steps that each worker may take.
    fn steps(self) -> usize {
        match self {
            Self::Quick => 2_000_000,
            Self::Full => 30_000_000,
        }
    }
}

/// A connected board with as many of `words` as the search can place, none twice and none by accident.
///
/// Without a size, the board is a compact one that holds the whole list, or else the most that 26x26
/// can, trimmed to its words. A side outside 1 to 26 counts as the nearest within. The words have no
/// clues, and if none fits the board is empty. A cancelled search gives its best so far.
pub fn generate<'a>(
    words: impl IntoIterator<Item = &'a Answer>,
    size: Option<Size>,
    effort: Effort,
    seed: Seed,
    progress: &Progress,
) -> Board {
    let side = |side: u8| side.clamp(1, Size::BOARD_SIDE);
    let size = size.map(|size| Size::new(side(size.rows), side(size.columns)));
    let mut dice = Dice::new(seed);
    let lexicon = Lexicon::new(words.into_iter().collect(), &[], size.unwrap_or(sizing::LARGEST), &mut dice);
    let mut search = ParallelSearch::new(&lexicon, dice, effort, progress);
    let arrangement = match size {
        Some(size) => search.run(&Arrangement::new(&lexicon, size), SearchGoal::Densest, 1),
        None => sizing::compact(&lexicon, &mut search),
    };
    progress.report(1, 1);
    let (words, size) = sizing::centred(arrangement.placements(), size);
    Board::with_words(size, words).expect("an arrangement's words stay on the grid and agree")
}

/// `board` with as many more of `words` as the search can join to those on it.
///
/// What is there stays as it is, even words that touch or lie apart. The new words come last.
pub fn fill<'a>(
    board: &Board,
    words: impl IntoIterator<Item = &'a Answer>,
    effort: Effort,
    seed: Seed,
    progress: &Progress,
) -> Board {
    if board.words().is_empty() {
        let mut filled = generate(words, Some(board.size()), effort, seed, progress);
        filled.about = board.about.clone();
        return filled;
    }
    let mut dice = Dice::new(seed);
    let lexicon = Lexicon::new(words.into_iter().collect(), board.words(), board.size(), &mut dice);
    let start = Arrangement::new(&lexicon, board.size());
    let arrangement =
        ParallelSearch::new(&lexicon, dice, effort, progress).run(&start, SearchGoal::Densest, 1);
    progress.report(1, 1);
    let mut filled = board.clone();
    let place = |word: Placement| filled.place(word);
    arrangement
        .placements()
        .into_iter()
        .try_for_each(place)
        .expect("an arrangement's words stay on the grid and agree");
    filled
}
