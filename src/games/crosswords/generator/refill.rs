//! Filling a hole greedily, with a little luck.

use super::layout::{Laid, Layout};
use super::lexicon::{BLOCK_WORDS, Block, WordId};
use super::slot::{Cells, DIRECTIONS, Line, Lines, Slot, ones, run};
use crate::arcade::Dice;

/// What a crossing adds to a candidate's appeal.
const CROSSING_APPEAL: i32 = 200;
/// What a letter takes from it, since a long word leaves less room for others.
const LETTER_COST: i32 = 20;
/// The most that luck adds.
const LUCK: u64 = 256;
/// From one starting cell, how many words with a single crossing are worth a look.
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
#[derive(Default)]
pub struct Refill {
    /// The cells that a new word must cover one of, or it would have fitted before.
    changed: Lines<Cells>,
    candidates: Vec<Candidate>,
    /// The state of a generator that is far cheaper than the dice, which seed it for each refill.
    luck: u64,
    steps: usize,
}

impl Refill {
    /// Notes that the cells of a slot and those around it may take new words.
    pub fn look_around(&mut self, slot: Slot) {
        self.changed[slot.line] |= slot.with_ends();
        for side in slot.line.sides() {
            self.changed[side] |= slot.cells;
        }
        for cell in ones(slot.with_ends()) {
            self.changed[slot.line.crossing(cell)] |= run(slot.line.number() - 1, 3);
        }
    }

    /// Lays words, adding them to `added`, and returns the steps taken.
    pub fn run(&mut self, layout: &mut Layout, added: &mut Vec<Laid>, dice: &mut Dice) -> usize {
        self.luck = dice.below(u32::MAX as usize) as u64;
        let changed = std::mem::take(&mut self.changed);
        for direction in DIRECTIONS {
            for line in (1..=layout.side(direction.turned())).map(|number| Line::new(direction, number)) {
                if changed[line] != 0 {
                    self.scan(layout, line, changed[line]);
                }
            }
        }
        while let Some(&Candidate { laid, crossed, .. }) = self.candidates.iter().max_by_key(|it| it.appeal) {
            layout.lay(laid);
            added.push(laid);
            self.steps += self.candidates.len();
            self.candidates.retain(|&Candidate { laid: Laid { word, slot }, crossed, .. }| {
                layout.is_spare(word) && layout.crossed(slot) == crossed && layout.has_room(slot)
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
        let shortest = nearest.max((wanted >> start).trailing_zeros() as usize) + 1;
        let longest = (room.cells >> start).trailing_ones() as usize;
        let (from, to) = (lexicon.shorter_than(shortest), lexicon.shorter_than(longest + 1));
        self.steps += 2;
        if from >= to {
            return;
        }
        let symbol = layout.symbol_through(line, start + nearest);
        let mut plain = 0;
        for block in from / BLOCK_WORDS..to.div_ceil(BLOCK_WORDS) {
            self.steps += 1;
            let mut words = layout.spare(block) & lexicon.having(symbol, nearest, block);
            words &= below(to, block) & !below(from, block);
            if words == 0 {
                continue;
            }
            for place in ones(letters & (letters - 1)) {
                let symbol = layout.symbol_through(line, start + place);
                words &= lexicon.having(symbol, place, block) | below(lexicon.shorter_than(place), block);
                self.steps += 1;
            }
            if plain >= PLAIN_CANDIDATES {
                let second = (letters & (letters - 1)).trailing_zeros() as usize;
                if second >= longest {
                    return;
                }
                words &= !below(lexicon.shorter_than(second), block);
            }
            for word in ones(words).map(|bit| (block * BLOCK_WORDS + bit) as WordId) {
                let length = lexicon.spelling(word).len();
                self.steps += 2;
                if filled >> length & 1 == 0 {
                    plain += 1;
                    self.consider(layout, Laid { word, slot: Slot::new(line, start, length) }, length);
                }
            }
        }
    }

    fn consider(&mut self, layout: &Layout, laid: Laid, length: usize) {
        // Knuth's linear congruential generator, whose high bits are the good ones.
        self.luck = self.luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let luck = (((self.luck >> 32) * LUCK) >> 32) as i32;
        let crossed = layout.crossed(laid.slot);
        let appeal = CROSSING_APPEAL * crossed.count_ones() as i32 - LETTER_COST * length as i32 + luck;
        self.candidates.push(Candidate { laid, crossed, appeal });
    }
}

/// One block of the set of the first `count` words.
fn below(count: usize, block: usize) -> Block {
    ((1u128 << count.saturating_sub(block * BLOCK_WORDS).min(BLOCK_WORDS)) - 1) as Block
}
