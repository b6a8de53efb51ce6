//! A change to an arrangement that can be undone, and the ways of starting one.

use super::arrangement::{Arrangement, PlacedWord};
use super::lexicon::WordId;
use super::slot::{CellMask, DIRECTIONS, GridLine, WordSlot, run, set_bits};
use crate::arcade::Dice;

/// The longest side of the rectangle that a change clears.
const LONGEST_CLEARED_SIDE: usize = 5;

/// The words that have been removed and added since the arrangement was last scored.
#[derive(Default)]
pub struct TrialChange {
    removed: Vec<PlacedWord>,
    added: Vec<PlacedWord>,
}

impl TrialChange {
    pub fn removed(&self) -> &[PlacedWord] {
        &self.removed
    }

    /// How many words have been removed or added.
    pub fn words(&self) -> usize {
        self.removed.len() + self.added.len()
    }

    pub fn keep(&mut self) {
        self.removed.clear();
        self.added.clear();
    }

    pub fn undo(&mut self, arrangement: &mut Arrangement) {
        self.added.drain(..).for_each(|placed| arrangement.remove(placed));
        self.removed.drain(..).for_each(|placed| arrangement.place(placed));
    }

    pub fn place(&mut self, arrangement: &mut Arrangement, placed: PlacedWord) {
        arrangement.place(placed);
        self.added.push(placed);
    }

    /// Places any word anywhere on an empty arrangement.
    pub fn place_first_word(&mut self, arrangement: &mut Arrangement, dice: &mut Dice) {
        let mut directions = DIRECTIONS;
        dice.shuffle(&mut directions);
        let longest = arrangement.side(directions[0]).max(arrangement.side(directions[1]));
        let fitting = arrangement.lexicon.choices().partition_point(|word| word.len() <= longest);
        let word = dice.below(fitting) as WordId;
        let length = arrangement.lexicon.spelling(word).len();
        let direction = directions[usize::from(arrangement.side(directions[0]) < length)];
        let line = GridLine::new(direction, dice.within(1..=arrangement.side(direction.turned())));
        let slot = WordSlot::new(line, dice.within(1..=arrangement.side(direction) + 1 - length), length);
        self.place(arrangement, PlacedWord { word, slot });
    }

    /// Removes the words that enter a small random rectangle, and those that cannot stay without them.
    pub fn clear_area(&mut self, arrangement: &mut Arrangement, dice: &mut Dice) {
        let [columns, rows] = DIRECTIONS.map(|direction| {
            let (side, length) = (arrangement.side(direction), dice.within(1..=LONGEST_CLEARED_SIDE));
            (run(dice.within(1..=side + length - 1), length) >> (length - 1)) & run(1, side)
        });
        for (direction, lines, cells) in [(DIRECTIONS[0], rows, columns), (DIRECTIONS[1], columns, rows)] {
            set_bits(lines)
                .for_each(|number| self.remove_along(arrangement, GridLine::new(direction, number), cells));
        }
        self.remove_touching(arrangement);
        self.remove_uncrossed(arrangement);
    }

    /// Removes the words along a line that cover any of some cells, unless they are pinned.
    fn remove_along(&mut self, arrangement: &mut Arrangement, line: GridLine, cells: CellMask) {
        for cell in set_bits(cells & arrangement.along(line)) {
            if let Some(placed) =
                arrangement.word_along(line, cell).filter(|it| !arrangement.lexicon.is_pinned(it.word))
            {
                arrangement.remove(placed);
                self.removed.push(placed);
            }
        }
    }

    /// Two letters side by side are an accidental word once the word through both is gone: removes one.
    fn remove_touching(&mut self, arrangement: &mut Arrangement) {
        let mut next = 0;
        while let Some(&PlacedWord { slot, .. }) = self.removed.get(next) {
            next += 1;
            for cell in set_bits(arrangement.crossed(slot)) {
                if arrangement.crossed(slot) & (1 << (cell - 1) | 1 << (cell + 1)) != 0 {
                    self.remove_along(arrangement, slot.line.crossing(cell), 1 << slot.line.number());
                }
            }
        }
    }

    /// Removes the words that have lost their last crossing.
    fn remove_uncrossed(&mut self, arrangement: &mut Arrangement) {
        for index in 0..self.removed.len() {
            let slot = self.removed[index].slot;
            for cell in set_bits(arrangement.crossed(slot)) {
                let is_lone = |placed: PlacedWord| arrangement.crossed(placed.slot) == 0;
                if arrangement.word_through(slot.line, cell).is_some_and(is_lone) {
                    self.remove_along(arrangement, slot.line.crossing(cell), 1 << slot.line.number());
                }
            }
        }
    }
}
