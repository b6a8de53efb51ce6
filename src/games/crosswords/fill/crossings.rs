//! The slots of a pattern that are still to be filled, and where they cross.

use std::ops::Range;

use crate::games::crosswords::model::{Answer, Pattern, Slot};

/// One cell of one slot.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// Its place in reading order.
    pub cell: usize,
    /// There is none where the cell has its letter, or lies in one word only.
    pub crossing: Option<Crossing>,
}

/// The other slot through a cell.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub slot: usize,
    /// How far along that slot the cell is.
    pub place: usize,
}

pub struct Crossings {
    /// Those with an empty cell. Everywhere in the search, a slot is its index here.
    pub slots: Vec<Slot>,
    /// The words of the others.
    pub given: Vec<Answer>,
    pub cell_count: usize,
    /// The spots of all slots end to end, and where those of each begin.
    spots: Vec<Spot>,
    starts: Vec<usize>,
}

impl Crossings {
    pub fn new(pattern: &Pattern) -> Self {
        let (mut slots, mut given) = (Vec::new(), Vec::new());
        for slot in pattern.slots() {
            match pattern.answer(slot) {
                Some(answer) => given.push(answer),
                None => slots.push(slot),
            }
        }
        let (mut spots, mut starts): (Vec<Spot>, Vec<usize>) = Default::default();
        let mut first_through: Vec<Option<Crossing>> = vec![None; pattern.size().area()];
        for (index, slot) in slots.iter().enumerate() {
            starts.push(spots.len());
            for (place, position) in slot.cells().enumerate() {
                let cell = pattern.size().index(position).expect("a slot lies on its grid");
                let here = Crossing { slot: index, place };
                let crossing =
                    first_through[cell].replace(here).filter(|_| pattern.cell(position).letter().is_none());
                if let Some(other) = crossing {
                    spots[starts[other.slot] + other.place].crossing = Some(here);
                }
                spots.push(Spot { cell, crossing });
            }
        }
        Self { slots, given, cell_count: pattern.size().area(), spots, starts }
    }

    #[inline]
    pub fn spots(&self, slot: usize) -> &[Spot] {
        &self.spots[self.spot_numbers(slot)]
    }

    /// Where a slot's spots stand among those of all slots.
    #[inline]
    pub fn spot_numbers(&self, slot: usize) -> Range<usize> {
        self.starts[slot]..self.starts[slot] + self.slots[slot].length
    }

    pub fn spot_count(&self) -> usize {
        self.spots.len()
    }

    /// The slots that cross one.
    pub fn neighbours(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.spots(slot).iter().filter_map(|spot| Some(spot.crossing?.slot))
    }
}
