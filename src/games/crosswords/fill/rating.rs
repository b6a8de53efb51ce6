//! Which word to try in a slot: one with a high score, whose letters leave its crossings many words.

use super::index::{WordTable, ones};
use super::propagation::Possibilities;

/// A rating's unit is this part of a doubling of the crossing words.
pub const DOUBLING: i32 = 16;
/// What a point of score adds to a rating.
const PER_POINT: i32 = 3;
/// The letters of a crossing slot are counted in at most so many of its blocks.
const SAMPLED_BLOCKS: usize = 12;

/// Rates the words of one slot. Only whole numbers are used, so that every machine chooses alike.
pub struct WordRating<'a> {
    possibilities: &'a Possibilities<'a>,
    table: &'a WordTable,
    /// For each place and letter class, the logarithm of the number of crossing words.
    room: Vec<[i16; 64]>,
}

impl<'a> WordRating<'a> {
    pub fn new(possibilities: &'a Possibilities<'a>, slot: usize) -> Self {
        let spots = possibilities.crossings.spots(slot);
        let mut room = vec![[0; 64]; spots.len()];
        for (spot, room) in spots.iter().zip(&mut room) {
            let letters = possibilities.letters(spot.cell);
            let Some(crossing) = spot.crossing.filter(|_| !letters.is_power_of_two()) else { continue };
            let (table, blocks) =
                (possibilities.table(crossing.slot), possibilities.words.blocks(crossing.slot));
            // In a sorted list, a sample of blocks would miss whole initials.
            let stride = if crossing.place == 0 { 1 } else { blocks.len().div_ceil(SAMPLED_BLOCKS) };
            for class in ones(letters) {
                let having = table.having(crossing.place, class);
                let shared = blocks.iter().step_by(stride).map(|block| block.bits & having[block.number]);
                room[class] =
                    logarithm(shared.filter(|bits| *bits != 0).map(u64::count_ones).sum::<u32>() * 2 + 1);
            }
        }
        Self { possibilities, table: possibilities.table(slot), room }
    }

    pub fn of(&self, word: usize) -> i32 {
        let room = self
            .table
            .classes(word)
            .iter()
            .zip(&self.room)
            .map(|(class, room)| room[usize::from(class % 64)]);
        i32::from(room.sum::<i16>()) + self.possibilities.index.merit(self.table.score(word)) * PER_POINT
    }
}

/// To base 2, in sixteenths, and straight between the powers of two.
fn logarithm(number: u32) -> i16 {
    let whole = number.ilog2();
    ((whole as i32 - 1) * DOUBLING + ((u64::from(number) * DOUBLING as u64) >> whole) as i32) as i16
}
