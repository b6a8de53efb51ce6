//! Which words and clues have their turn. It follows from a day's number, so no earlier day is replayed.
//!
//! Each clue has one day of a cycle, and the days of a word's clues are spread evenly. On such a day the word
//! is favoured, and gets that clue. Words that are needed on other days take their clues round in order.

use crate::arcade::Seed;
use crate::games::crosswords::lexicon::{Entry, PLAIN_SCORE};
use crate::games::crosswords::model::Score;

/// In days.
const CYCLE: usize = 31;
/// What a word's score gains on the day of one of its clues.
const FAVOUR: u32 = 24;
/// A higher score counts as this, or the few liveliest words would come every week.
const BEST_SCORE: u32 = 65;

/// Counts up by one each day.
#[derive(Clone, Copy, Debug)]
pub struct Turn(pub u64);

impl Turn {
    /// Each point below [`PLAIN_SCORE`] counts three times.
    pub fn score(self, entry: &Entry) -> Score {
        let Score(score) = entry.score;
        let favour = self.due_clue(entry, entry.clue_count()).map_or(0, |_| FAVOUR);
        Score(score.min(BEST_SCORE).saturating_sub(2 * PLAIN_SCORE.saturating_sub(score)) + favour)
    }

    /// Some of a word's clues, from the one whose turn it is.
    pub fn clues(self, entry: &Entry, mut clues: Vec<&'static str>) -> Vec<&'static str> {
        let first = self.due_clue(entry, clues.len()).unwrap_or(self.of(entry) % clues.len());
        clues.rotate_left(first);
        clues
    }

    fn due_clue(self, entry: &Entry, clues: usize) -> Option<usize> {
        let place = self.of(entry) % CYCLE * clues;
        (place % CYCLE < clues).then_some(place / CYCLE)
    }

    /// Each word starts its count somewhere else.
    fn of(self, entry: &Entry) -> usize {
        (self.0 + (Seed::of(entry.written).0 >> 40)) as usize
    }
}
