//! One worker's search: ruin and recreate, under simulated annealing.

use super::layout::{Laid, Layout};
use super::refill::Refill;
use super::slot::{DIRECTIONS, Line, Slot, ones, run};
use crate::arcade::Dice;

/// What a word is worth. The other scores are in proportion.
const WORD: i64 = 1000;
const CROSSING: i64 = 300;
const LETTER: i64 = 0;
/// The cost of each separate piece. A layout may fall apart for a while, but is never kept so.
const PIECE: i64 = 1500;
/// The cost of each letter by which the words fall short of a natural length.
const SHORTFALL: i64 = 400;
/// The mean length, in tenths of a letter, below which a board looks like a carpet of little words.
const NATURAL_TENTHS: usize = 41;
/// The temperatures at the start and the end: the loss that is accepted half of the time.
const HOT: i64 = 250;
const COLD: i64 = 100;
const HOLE: usize = 3;
const LONE: usize = 1;

/// A layout that changes step by step, and the best that it has been.
#[derive(Clone)]
pub struct Annealer<'a> {
    layout: Layout<'a>,
    score: i64,
    pub best: Layout<'a>,
    pub best_score: i64,
    /// The mean length to keep to, in tenths of a letter.
    natural_tenths: usize,
    lifted: Vec<Laid>,
    added: Vec<Laid>,
    pending: Vec<Slot>,
}

impl<'a> Annealer<'a> {
    pub fn new(start: &Layout<'a>) -> Self {
        let (letters, words) = (start.lexicon.letters(), start.lexicon.choices().len());
        // Only a list far longer than the board can hold leaves a choice of lengths.
        let is_long = letters > 2 * start.size().area();
        Self {
            layout: start.clone(),
            score: i64::MIN / 2,
            best: start.clone(),
            best_score: i64::MIN,
            natural_tenths: if is_long { NATURAL_TENTHS.min(10 * letters / words) } else { 0 },
            lifted: Vec::new(),
            added: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Tries one change, `done` steps into a search of `total`, and returns the steps that it took.
    pub fn step(&mut self, refill: &mut Refill, dice: &mut Dice, done: usize, total: usize) -> usize {
        self.ruin(dice);
        self.lifted.iter().for_each(|laid| refill.look_around(laid.slot));
        if self.layout.words().is_empty() {
            self.lay_first_word(dice);
        }
        if self.best_score == i64::MIN || self.layout.words().len() == 1 {
            self.layout.words().iter().for_each(|laid| refill.look_around(laid.slot));
        } else if self.lifted.is_empty() {
            dice.pick(self.layout.words()).into_iter().for_each(|laid| refill.look_around(laid.slot));
        }
        let mut steps = refill.run(&mut self.layout, &mut self.added, dice);
        steps += 20 + 10 * (self.lifted.len() + self.added.len());

        let temperature = HOT - (HOT - COLD) * done as i64 / total.max(1) as i64;
        let least = self.score - tolerance(temperature, dice);
        let worth = self.worth();
        let pieces = (worth - PIECE >= least).then(|| self.layout.pieces(&mut self.pending));
        steps += pieces.map_or(0, |_| 2 * self.layout.words().len());
        match pieces.map(|pieces| (pieces, worth - PIECE * pieces.count as i64)) {
            Some((pieces, score)) if score >= least => {
                self.score = score;
                if pieces.hold_together && score > self.best_score {
                    self.best.clone_from(&self.layout);
                    self.best_score = score;
                }
            }
            _ => {
                self.added.iter().for_each(|&laid| self.layout.lift(laid));
                self.lifted.iter().for_each(|&laid| self.layout.lay(laid));
            }
        }
        self.added.clear();
        self.lifted.clear();
        steps
    }

    /// The layout's score, but for the cost of its pieces.
    fn worth(&self) -> i64 {
        let (words, letters) = (self.layout.chosen().len(), self.layout.letters());
        let shortfall = (self.natural_tenths * words).saturating_sub(10 * letters);
        WORD * words as i64 + CROSSING * self.layout.crossings() as i64 + LETTER * letters as i64
            - SHORTFALL * shortfall as i64 / 10
    }

    fn lay_first_word(&mut self, dice: &mut Dice) {
        let layout = &mut self.layout;
        let mut directions = DIRECTIONS;
        dice.shuffle(&mut directions);
        let longest = layout.side(directions[0]).max(layout.side(directions[1]));
        let word = dice.below(layout.lexicon.shorter_than(longest + 1)) as u16;
        let length = layout.lexicon.spelling(word).len();
        let direction = directions[usize::from(layout.side(directions[0]) < length)];
        let line = Line::new(direction, dice.within(1..=layout.side(direction.turned())));
        let slot = Slot::new(line, dice.within(1..=layout.side(direction) + 1 - length), length);
        layout.lay(Laid { word, slot });
        self.added.push(Laid { word, slot });
    }

    /// Lifts the words that enter a small random rectangle, and those that cannot stay without them.
    fn ruin(&mut self, dice: &mut Dice) {
        for _ in 0..4 {
            let [columns, rows] = DIRECTIONS.map(|direction| {
                let side = self.layout.side(direction);
                let length = dice.within(1..=HOLE);
                (run(dice.within(1..=side + length - 1), length) >> (length - 1)) & run(1, side)
            });
            for (direction, lines, cells) in [(DIRECTIONS[0], rows, columns), (DIRECTIONS[1], columns, rows)]
            {
                for line in ones(lines).map(|number| Line::new(direction, number)) {
                    for cell in ones(cells & self.layout.along(line)) {
                        if let Some(laid) = self.layout.word_along(line, cell) {
                            self.lift(laid);
                        }
                    }
                }
            }
            if !self.lifted.is_empty() {
                break;
            }
        }
        let mut next = 0;
        while let Some(&Laid { slot, .. }) = self.lifted.get(next) {
            next += 1;
            for cell in ones(self.layout.crossed(slot)) {
                let Some(other) = self.layout.word_through(slot.line, cell) else { continue };
                // Two letters side by side are an accidental word, once the word through both is gone.
                let touches = self.layout.crossed(slot) & 0b101 << (cell - 1) != 0;
                if touches || (LONE == 1 && self.layout.crossed(other.slot) == 0) {
                    self.lift(other);
                }
            }
        }
    }

    /// Lifts a word, unless it is pinned.
    fn lift(&mut self, laid: Laid) {
        if !self.layout.lexicon.is_pinned(laid.word) {
            self.layout.lift(laid);
            self.lifted.push(laid);
        }
    }
}

/// A random loss to accept, with the chance halving for each `temperature` more.
fn tolerance(temperature: i64, dice: &mut Dice) -> i64 {
    // A binary logarithm that is straight between powers of two: floats might differ between machines.
    const BITS: u32 = 24;
    let roll = dice.within(1..=1 << BITS) as i64;
    let whole = roll.ilog2();
    temperature * i64::from(BITS - whole + 1) - ((temperature * roll) >> whole)
}
