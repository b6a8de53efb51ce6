//! One worker's search: it clears and refills small areas, under simulated annealing.

use super::arrangement::Arrangement;
use super::change::TrialChange;
use super::refill::Refill;
use super::score::Scoring;
use super::slot::WordSlot;
use crate::arcade::Dice;

/// The temperatures at the start and the end: the loss of score that is accepted half of the time.
const START_TEMPERATURE: i64 = 340;
const END_TEMPERATURE: i64 = 160;

/// How good an arrangement is to keep. Holding the words that are wanted counts for more than any score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ArrangementRank {
    pub is_complete: bool,
    score: i64,
}

/// An arrangement that is changed step by step, and the best one seen so far.
pub struct Annealer<'a> {
    pub best: Arrangement<'a>,
    pub rank: ArrangementRank,
    /// The work done so far, in units that take much the same time whatever the list and the grid.
    pub steps: usize,
    arrangement: Arrangement<'a>,
    score: i64,
    scoring: Scoring,
    /// How many words make an arrangement complete.
    wanted: usize,
    dice: Dice,
    change: TrialChange,
    refill: Refill,
    pending: Vec<WordSlot>,
}

impl<'a> Annealer<'a> {
    /// Starts with a greedy filling of `start`, so that there is a board however soon it is stopped.
    pub fn new(start: &Arrangement<'a>, wanted: usize, dice: Dice) -> Self {
        let scoring = Scoring::new(start);
        let mut annealer = Self {
            best: start.clone(),
            rank: ArrangementRank { is_complete: false, score: i64::MIN },
            steps: 0,
            arrangement: start.clone(),
            score: i64::MIN,
            scoring,
            wanted,
            dice,
            change: TrialChange::default(),
            refill: Refill::new(start, scoring),
            pending: Vec::new(),
        };
        annealer.refill_and_score(i64::MIN);
        annealer
    }

    /// Tries one change, at the temperature for this point in a search of `total` steps.
    pub fn advance(&mut self, total: usize) {
        let temperature = START_TEMPERATURE
            - (START_TEMPERATURE - END_TEMPERATURE) * self.steps.min(total) as i64 / total.max(1) as i64;
        let lowest_accepted = self.score - tolerance(temperature, &mut self.dice);
        self.change.clear_area(&mut self.arrangement, &mut self.dice);
        self.refill_and_score(lowest_accepted);
    }

    /// Adds to the best arrangement the words that still fit: one freed in a corner may suit another.
    pub fn finish(&mut self) {
        self.arrangement.clone_from(&self.best);
        self.refill_and_score(self.rank.score);
    }

    /// Refills the arrangement, and keeps the change if it scores at least `lowest_accepted`.
    fn refill_and_score(&mut self, lowest_accepted: i64) {
        let Self { arrangement, change, dice, .. } = self;
        if arrangement.words().is_empty() {
            change.place_first_word(arrangement, dice);
        }
        self.steps += self.refill.run(arrangement, change, dice);
        self.steps += 30 + 12 * change.words();
        if self.scoring.score(arrangement, 1) < lowest_accepted {
            return change.undo(arrangement);
        }
        self.steps += 3 * arrangement.words().len();
        let connectivity = arrangement.connectivity(&mut self.pending);
        let score = self.scoring.score(arrangement, connectivity.groups);
        if score < lowest_accepted {
            return change.undo(arrangement);
        }
        change.keep();
        self.score = score;
        let rank = ArrangementRank { is_complete: arrangement.chosen().len() >= self.wanted, score };
        if connectivity.is_connected && rank > self.rank {
            self.best.clone_from(arrangement);
            self.rank = rank;
        }
    }
}

/// A random loss to accept, whose chance halves with each `temperature` more.
fn tolerance(temperature: i64, dice: &mut Dice) -> i64 {
    // A binary logarithm, interpolated linearly between powers of two: floats might differ between machines.
    const BITS: u32 = 24;
    let roll = dice.within(1..=1 << BITS) as i64;
    let whole = roll.ilog2();
    temperature * i64::from(BITS - whole + 1) - ((temperature * roll) >> whole)
}
