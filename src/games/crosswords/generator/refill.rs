//! Filling a hole greedily, with a little seed_rng.

use super::change::Change;
use super::layout::{Laid, Layout};
use super::lexicon::{BLOCK_WORDS, WordId};
use super::score::Scoring;
use super::slot::{Cells, DIRECTIONS, Line, Lines, Slot, ones, run};
use crate::arcade::Dice;

/// What a crossing adds to a candidate's appeal.
const CROSSING_APPEAL: i32 = 200;
/// What a letter takes from it, since a long word leaves less room for others.
const LETTER_COST: i32 = 15;
/// The same where there are so many words that the long ones can be done without.
const SPARE_LETTER_COST: i32 = 55;
/// What going back where it was takes from it: that is the last resort, as it changes nothing.
const RETURN_COST: i32 = 1000;
/// The most that seed_rng adds.
const LUCK: u64 = 256;
/// Once a starting cell has this many candidates, longer words must cross twice to be looked at.
const PLAIN_CANDIDATES: usize = 3;

/// A word that could be laid.
#[derive(Clone, Copy)]
struct Candidate {
    laid: Laid,
    /// The letters that it was matched against.
    crossed: Cells,
    appeal: i32,
}

/// Finds the words that fit where a layout has changed, and lays the most appealing until none is left.
pub struct Refill {
    scoring: Scoring,
    letter_cost: i32,
    candidates: Vec<Candidate>,
    /// The state of a generator that is far cheaper than the dice, which seed it for each refill.
    seed_rng: u64,
    steps: usize,
}

impl Refill {
    pub fn new(layout: &Layout, scoring: Scoring) -> Self {
        let letter_cost = if layout.has_words_to_spare() { SPARE_LETTER_COST } else { LETTER_COST };
        Self { scoring, letter_cost, candidates: Vec::new(), seed_rng: 0, steps: 0 }
    }

    /// Carries a change on until no word fits, and returns the steps taken.
    pub fn run(&mut self, layout: &mut Layout, change: &mut Change, dice: &mut Dice) -> usize {
        self.seed_rng = dice.below(u32::MAX as usize) as u64;
        let opened = opened_by(change.lifted());
        // With no hole to fill, or nothing around it, the whole grid is worth a look.
        let everywhere = change.lifted().is_empty() || layout.words().len() == 1;
        for direction in DIRECTIONS {
            for line in (1..=layout.side(direction.turned())).map(|number| Line::new(direction, number)) {
                let wanted = if everywhere { Cells::MAX } else { opened[line] };
                if wanted != 0 {
                    self.scan(layout, line, wanted);
                }
            }
        }
        for candidate in self.candidates.iter_mut().filter(|it| change.lifted().contains(&it.laid)) {
            candidate.appeal -= RETURN_COST;
        }
        while let Some(&Candidate { laid, crossed, .. }) = self.candidates.iter().max_by_key(|it| it.appeal) {
            change.lay(layout, laid);
            self.steps += self.candidates.len();
            let shortest = self.scoring.shortest(layout);
            self.candidates.retain(|&Candidate { laid: Laid { word, slot }, crossed, .. }| {
                layout.is_spare(word)
                    && layout.crossed(slot) == crossed
                    && layout.has_room(slot)
                    && layout.lexicon.spelling(word).len() >= shortest
            });
            for cell in ones(laid.slot.cells & !crossed) {
                self.scan(layout, laid.slot.line.crossing(cell), 1 << laid.slot.line.number());
            }
        }
        std::mem::take(&mut self.steps)
    }

    /// Collects the candidates along a line that cross a word and cover one of the `wanted` cells.
    fn scan(&mut self, layout: &Layout, line: Line, wanted: Cells) {
        let (open, filled) = (layout.open(line), layout.filled(line));
        self.steps += 2;
        // A lone open cell holds no word.
        let open = open & (open << 1 | open >> 1);
        let (mut letters, wanted) = (open & filled, open & wanted);
        while letters != 0 && wanted != 0 {
            let letter = letters.trailing_zeros() as usize;
            let first = (!open & run(0, letter)).ilog2() as usize + 1;
            let stretch = run(first, (open >> first).trailing_ones() as usize);
            self.steps += 1;
            if stretch & wanted != 0 {
                let last = (stretch & letters).ilog2().min((stretch & wanted).ilog2()) as usize;
                for start in ones(stretch & run(0, last + 1) & !(filled << 1)) {
                    self.scan_from(layout, Slot { line, cells: stretch & !run(0, start) }, wanted);
                }
            }
            letters &= !stretch;
        }
    }

    /// Collects the candidates that start where `room` does and stay within it.
    fn scan_from(&mut self, layout: &Layout, room: Slot, wanted: Cells) {
        let (lexicon, line, start) = (layout.lexicon, room.line, room.first());
        // From here on, cells count from the start of the word.
        let (letters, filled) = (layout.crossed(room) >> start, layout.filled(line) >> start);
        let nearest = letters.trailing_zeros() as usize;
        let mut shortest = nearest.max((wanted >> start).trailing_zeros() as usize) + 1;
        shortest = shortest.max(self.scoring.shortest(layout));
        let longest = (room.cells >> start).trailing_ones() as usize;
        let second = (letters & (letters - 1)).trailing_zeros() as usize;
        let symbol = layout.symbol_through(line, start + nearest);
        let mut found = 0;
        self.steps += 2;
        for block in lexicon.blocks(shortest..=longest) {
            self.steps += 1;
            let mut words = layout.spare(block) & lexicon.having(symbol, nearest, block);
            words &= lexicon.shorter(longest + 1, block) & !lexicon.shorter(shortest, block);
            if words == 0 {
                continue;
            }
            for place in ones(letters & (letters - 1)) {
                let symbol = layout.symbol_through(line, start + place);
                words &= lexicon.having(symbol, place, block) | lexicon.shorter(place, block);
                self.steps += 1;
            }
            for word in ones(words).map(|bit| (block * BLOCK_WORDS + bit) as WordId) {
                let length = lexicon.spelling(word).len();
                self.steps += 2;
                if filled >> length & 1 == 0 {
                    found += 1;
                    self.consider(layout, Laid { word, slot: Slot::new(line, start, length) }, length);
                }
            }
            if found >= PLAIN_CANDIDATES {
                if second >= longest {
                    return;
                }
                shortest = shortest.max(second + 1);
            }
        }
    }

    fn consider(&mut self, layout: &Layout, laid: Laid, length: usize) {
        // Knuth's linear congruential generator, whose high bits are the good ones.
        self.seed_rng =
            self.seed_rng.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let seed_rng = (((self.seed_rng >> 32) * LUCK) >> 32) as i32;
        let crossed = layout.crossed(laid.slot);
        let appeal =
            CROSSING_APPEAL * crossed.count_ones() as i32 - self.letter_cost * length as i32 + seed_rng;
        self.candidates.push(Candidate { laid, crossed, appeal });
    }
}

/// The cells that a word must cover one of, if it fits only now that others are lifted.
fn opened_by(lifted: &[Laid]) -> Lines<Cells> {
    let mut opened = Lines::default();
    for &Laid { slot, .. } in lifted {
        opened[slot.line] |= slot.with_ends();
        for side in slot.line.sides() {
            opened[side] |= slot.cells;
        }
        for cell in ones(slot.with_ends()) {
            opened[slot.line.crossing(cell)] |= run(slot.line.number() - 1, 3);
        }
    }
    opened
}
