//! One worker's search: ruin and recreate, under simulated annealing.

use super::change::Change;
use super::layout::Layout;
use super::refill::Refill;
use super::score::Scoring;
use super::slot::Slot;
use crate::arcade::Dice;

/// The temperatures at the start and the end: the loss of score that is accepted half of the time.
const HOT: i64 = 340;
const COLD: i64 = 160;

/// How good a layout is to keep. Holding the words that are wanted counts for more than any score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub is_complete: bool,
    score: i64,
}

/// A layout that changes bit by bit, and the best that it has been.
pub struct Annealer<'a> {
    pub best: Layout<'a>,
    pub merit: Merit,
    /// The work done so far, in units that take much the same time whatever the list and the grid.
    pub steps: usize,
    layout: Layout<'a>,
    score: i64,
    scoring: Scoring,
    /// How many words make a layout complete.
    wanted: usize,
    dice: Dice,
    change: Change,
    refill: Refill,
    pending: Vec<Slot>,
}

impl<'a> Annealer<'a> {
    /// Starts with a greedy filling of `start`, so that there is a board however soon it is stopped.
    pub fn new(start: &Layout<'a>, wanted: usize, dice: Dice) -> Self {
        let scoring = Scoring::new(start);
        let mut annealer = Self {
            best: start.clone(),
            merit: Merit { is_complete: false, score: i64::MIN },
            steps: 0,
            layout: start.clone(),
            score: i64::MIN,
            scoring,
            wanted,
            dice,
            change: Change::default(),
            refill: Refill::new(start, scoring),
            pending: Vec::new(),
        };
        annealer.recreate(i64::MIN);
        annealer
    }

    /// Tries one change, at the temperature for this point in a search of `total` steps.
    pub fn advance(&mut self, total: usize) {
        let temperature = HOT - (HOT - COLD) * self.steps.min(total) as i64 / total.max(1) as i64;
        let least = self.score - tolerance(temperature, &mut self.dice);
        self.change.dig(&mut self.layout, &mut self.dice);
        self.recreate(least);
    }

    /// Adds to the best layout the words that still fit: one freed in a corner may suit another.
    pub fn finish(&mut self) {
        self.layout.clone_from(&self.best);
        self.recreate(self.merit.score);
    }

    /// Refills the layout, and keeps the change if it scores at least `least`.
    fn recreate(&mut self, least: i64) {
        let Self { layout, change, dice, .. } = self;
        if layout.words().is_empty() {
            change.begin(layout, dice);
        }
        self.steps += self.refill.run(layout, change, dice);
        self.steps += 30 + 12 * change.words();
        if self.scoring.score(layout, 1) < least {
            return change.undo(layout);
        }
        self.steps += 3 * layout.words().len();
        let pieces = layout.pieces(&mut self.pending);
        let score = self.scoring.score(layout, pieces.count);
        if score < least {
            return change.undo(layout);
        }
        change.keep();
        self.score = score;
        let merit = Merit { is_complete: layout.chosen().len() >= self.wanted, score };
        if pieces.hold_together && merit > self.merit {
            self.best.clone_from(layout);
            self.merit = merit;
        }
    }
}

/// A random loss to accept, whose chance halves with each `temperature` more.
fn tolerance(temperature: i64, dice: &mut Dice) -> i64 {
    // A binary logarithm, drawn straight between powers of two: floats might differ between machines.
    const BITS: u32 = 24;
    let roll = dice.within(1..=1 << BITS) as i64;
    let whole = roll.ilog2();
    temperature * i64::from(BITS - whole + 1) - ((temperature * roll) >> whole)
}
