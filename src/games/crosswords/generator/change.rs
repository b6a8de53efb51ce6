//! A change to a layout that can be taken back, and the ways of starting one.

use super::layout::{Laid, Layout};
use super::lexicon::WordId;
use super::slot::{Cells, DIRECTIONS, Line, Slot, ones, run};
use crate::arcade::Dice;

/// The longest side of a hole.
const HOLE: usize = 5;

/// The words that have been lifted and added since the layout was last judged.
#[derive(Default)]
pub struct Change {
    lifted: Vec<Laid>,
    added: Vec<Laid>,
}

impl Change {
    pub fn lifted(&self) -> &[Laid] {
        &self.lifted
    }

    /// How many words have been lifted or added.
    pub fn words(&self) -> usize {
        self.lifted.len() + self.added.len()
    }

    pub fn keep(&mut self) {
        self.lifted.clear();
        self.added.clear();
    }

    pub fn undo(&mut self, layout: &mut Layout) {
        self.added.drain(..).for_each(|laid| layout.lift(laid));
        self.lifted.drain(..).for_each(|laid| layout.lay(laid));
    }

    pub fn lay(&mut self, layout: &mut Layout, laid: Laid) {
        layout.lay(laid);
        self.added.push(laid);
    }

    /// Lays any word anywhere on an empty layout.
    pub fn begin(&mut self, layout: &mut Layout, dice: &mut Dice) {
        let mut directions = DIRECTIONS;
        dice.shuffle(&mut directions);
        let longest = layout.side(directions[0]).max(layout.side(directions[1]));
        let fitting = layout.lexicon.choices().partition_point(|word| word.len() <= longest);
        let word = dice.below(fitting) as WordId;
        let length = layout.lexicon.spelling(word).len();
        let direction = directions[usize::from(layout.side(directions[0]) < length)];
        let line = Line::new(direction, dice.within(1..=layout.side(direction.turned())));
        let slot = Slot::new(line, dice.within(1..=layout.side(direction) + 1 - length), length);
        self.lay(layout, Laid { word, slot });
    }

    /// Lifts the words that enter a small random rectangle, and those that cannot stay without them.
    pub fn dig(&mut self, layout: &mut Layout, dice: &mut Dice) {
        let [columns, rows] = DIRECTIONS.map(|direction| {
            let (side, length) = (layout.side(direction), dice.within(1..=HOLE));
            (run(dice.within(1..=side + length - 1), length) >> (length - 1)) & run(1, side)
        });
        for (direction, lines, cells) in [(DIRECTIONS[0], rows, columns), (DIRECTIONS[1], columns, rows)] {
            ones(lines).for_each(|number| self.lift_along(layout, Line::new(direction, number), cells));
        }
        self.lift_touching(layout);
        self.lift_lone(layout);
    }

    /// Lifts the words along a line that cover any of some cells, unless they are pinned.
    fn lift_along(&mut self, layout: &mut Layout, line: Line, cells: Cells) {
        for cell in ones(cells & layout.along(line)) {
            if let Some(laid) = layout.word_along(line, cell).filter(|it| !layout.lexicon.is_pinned(it.word))
            {
                layout.lift(laid);
                self.lifted.push(laid);
            }
        }
    }

    /// Two letters side by side are an accidental word once the word through both is gone: lifts one.
    fn lift_touching(&mut self, layout: &mut Layout) {
        let mut next = 0;
        while let Some(&Laid { slot, .. }) = self.lifted.get(next) {
            next += 1;
            for cell in ones(layout.crossed(slot)) {
                if layout.crossed(slot) & (1 << (cell - 1) | 1 << (cell + 1)) != 0 {
                    self.lift_along(layout, slot.line.crossing(cell), 1 << slot.line.number());
                }
            }
        }
    }

    /// Lifts the words that have lost their last crossing.
    fn lift_lone(&mut self, layout: &mut Layout) {
        for index in 0..self.lifted.len() {
            let slot = self.lifted[index].slot;
            for cell in ones(layout.crossed(slot)) {
                let is_lone = |laid: Laid| layout.crossed(laid.slot) == 0;
                if layout.word_through(slot.line, cell).is_some_and(is_lone) {
                    self.lift_along(layout, slot.line.crossing(cell), 1 << slot.line.number());
                }
            }
        }
    }
}
