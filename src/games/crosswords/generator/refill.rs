//! Filling a cleared area greedily, with some random noise.

use super::arrangement::{Arrangement, PlacedWord};
use super::change::TrialChange;
use super::lexicon::{BLOCK_WORDS, WordId};
use super::score::Scoring;
use super::slot::{CellMask, DIRECTIONS, GridLine, PerLine, WordSlot, run, set_bits};
use crate::arcade::Dice;

/// What a crossing adds to a candidate's priority.
const CROSSING_PRIORITY: i32 = 200;
/// What a letter takes from it, since a long word leaves less room for others.
const LETTER_COST: i32 = 15;
/// The same where there are so many words that the long ones can be done without.
const SURPLUS_LETTER_COST: i32 = 55;
/// What it costs to put a word back where it was, which changes nothing.
const RETURN_COST: i32 = 1000;
/// The most that random noise adds.
const NOISE: u64 = 256;
/// Once a starting cell has this many candidates, longer words must cross twice to be looked at.
const PLAIN_CANDIDATES: usize = 3;

/// A word that could be placed.
#[derive(Clone, Copy)]
struct FillCandidate {
    placed: PlacedWord,
    /// The letters that it was matched against.
    crossed: CellMask,
    priority: i32,
}

/// Finds the words that fit where an arrangement has changed, and places them by priority until none is left.
pub struct Refill {
    scoring: Scoring,
    letter_cost: i32,
    candidates: Vec<FillCandidate>,
    /// The state of a random generator that is far cheaper than the dice, which seed it for each refill.
    noise_state: u64,
    steps: usize,
}

impl Refill {
    pub fn new(arrangement: &Arrangement, scoring: Scoring) -> Self {
        let letter_cost = if arrangement.has_surplus_words() { SURPLUS_LETTER_COST } else { LETTER_COST };
        Self { scoring, letter_cost, candidates: Vec::new(), noise_state: 0, steps: 0 }
    }

    /// Adds words to a change until no word fits, and returns the steps taken.
    pub fn run(&mut self, arrangement: &mut Arrangement, change: &mut TrialChange, dice: &mut Dice) -> usize {
        self.noise_state = dice.below(u32::MAX as usize) as u64;
        let opened = opened_by(change.removed());
        // If nothing was removed, or only one word is left, the whole grid is scanned.
        let everywhere = change.removed().is_empty() || arrangement.words().len() == 1;
        for direction in DIRECTIONS {
            for line in
                (1..=arrangement.side(direction.turned())).map(|number| GridLine::new(direction, number))
            {
                let wanted = if everywhere { CellMask::MAX } else { opened[line] };
                if wanted != 0 {
                    self.scan(arrangement, line, wanted);
                }
            }
        }
        for candidate in self.candidates.iter_mut().filter(|it| change.removed().contains(&it.placed)) {
            candidate.priority -= RETURN_COST;
        }
        while let Some(&FillCandidate { placed, crossed, .. }) =
            self.candidates.iter().max_by_key(|it| it.priority)
        {
            change.place(arrangement, placed);
            self.steps += self.candidates.len();
            let shortest = self.scoring.shortest(arrangement);
            self.candidates.retain(
                |&FillCandidate { placed: PlacedWord { word, slot }, crossed, .. }| {
                    arrangement.is_unused(word)
                        && arrangement.crossed(slot) == crossed
                        && arrangement.has_room(slot)
                        && arrangement.lexicon.spelling(word).len() >= shortest
                },
            );
            for cell in set_bits(placed.slot.cells & !crossed) {
                self.scan(arrangement, placed.slot.line.crossing(cell), 1 << placed.slot.line.number());
            }
        }
        std::mem::take(&mut self.steps)
    }

    /// Collects the candidates along a line that cross a word and cover one of the `wanted` cells.
    fn scan(&mut self, arrangement: &Arrangement, line: GridLine, wanted: CellMask) {
        let (open, filled) = (arrangement.open(line), arrangement.filled(line));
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
                for start in set_bits(stretch & run(0, last + 1) & !(filled << 1)) {
                    self.scan_from(arrangement, WordSlot { line, cells: stretch & !run(0, start) }, wanted);
                }
            }
            letters &= !stretch;
        }
    }

    /// Collects the candidates that start where `space` does and stay within it.
    fn scan_from(&mut self, arrangement: &Arrangement, space: WordSlot, wanted: CellMask) {
        let (lexicon, line, start) = (arrangement.lexicon, space.line, space.first());
        // From here on, cells count from the start of the word.
        let (letters, filled) = (arrangement.crossed(space) >> start, arrangement.filled(line) >> start);
        let nearest = letters.trailing_zeros() as usize;
        let mut shortest = nearest.max((wanted >> start).trailing_zeros() as usize) + 1;
        shortest = shortest.max(self.scoring.shortest(arrangement));
        let longest = (space.cells >> start).trailing_ones() as usize;
        let second = (letters & (letters - 1)).trailing_zeros() as usize;
        let letter_id = arrangement.letter_through(line, start + nearest);
        let mut found = 0;
        self.steps += 2;
        for block in lexicon.blocks(shortest..=longest) {
            self.steps += 1;
            let mut words = arrangement.unused(block) & lexicon.having(letter_id, nearest, block);
            words &= lexicon.shorter(longest + 1, block) & !lexicon.shorter(shortest, block);
            if words == 0 {
                continue;
            }
            for place in set_bits(letters & (letters - 1)) {
                let letter_id = arrangement.letter_through(line, start + place);
                words &= lexicon.having(letter_id, place, block) | lexicon.shorter(place, block);
                self.steps += 1;
            }
            for word in set_bits(words).map(|bit| (block * BLOCK_WORDS + bit) as WordId) {
                let length = lexicon.spelling(word).len();
                self.steps += 2;
                if filled >> length & 1 == 0 {
                    found += 1;
                    self.add_candidate(
                        arrangement,
                        PlacedWord { word, slot: WordSlot::new(line, start, length) },
                        length,
                    );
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

    fn add_candidate(&mut self, arrangement: &Arrangement, placed: PlacedWord, length: usize) {
        // Knuth's linear congruential generator, whose high bits are the good ones.
        self.noise_state =
            self.noise_state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let noise = (((self.noise_state >> 32) * NOISE) >> 32) as i32;
        let crossed = arrangement.crossed(placed.slot);
        let priority =
            CROSSING_PRIORITY * crossed.count_ones() as i32 - self.letter_cost * length as i32 + noise;
        self.candidates.push(FillCandidate { placed, crossed, priority });
    }
}

/// The cells that a word must cover one of, if it fits only now that others are removed.
fn opened_by(removed: &[PlacedWord]) -> PerLine<CellMask> {
    let mut opened = PerLine::default();
    for &PlacedWord { slot, .. } in removed {
        opened[slot.line] |= slot.with_ends();
        for side in slot.line.sides() {
            opened[side] |= slot.cells;
        }
        for cell in set_bits(slot.with_ends()) {
            opened[slot.line.crossing(cell)] |= run(slot.line.number() - 1, 3);
        }
    }
    opened
}
