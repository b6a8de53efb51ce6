//! The choices for a new puzzle from the word packs.

use serde::{Deserialize, Serialize};

use super::rules::Crossword;
use crate::arcade::{Choice, Progress, Seed};
use crate::games::crosswords::generator::Effort;
use crate::games::crosswords::model::{Grid, Size};
use crate::games::crosswords::words::Pack;

/// What a puzzle is generated from. The default is the daily challenge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleSpec {
    /// `None` draws on every pack.
    pub pack: Option<Pack>,
    pub size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no word of the pack fits on a {0} grid")]
pub struct GridTooSmall(Size);

impl Default for PuzzleSpec {
    fn default() -> Self {
        Self { pack: None, size: Size::square(11) }
    }
}

impl PuzzleSpec {
    /// The sides that the library offers.
    const SIDES: [u8; 7] = [5, 7, 9, 11, 13, 15, 21];

    /// The name of its pack.
    pub fn theme(self) -> String {
        self.pack.map_or_else(|| "Mixed".to_owned(), Pack::label)
    }

    pub fn generate(self, seed: Seed) -> Result<Crossword, GridTooSmall> {
        let list = self.pack.map_or_else(Pack::everything, Pack::list);
        let mut board = list.generate(Some(self.size), Effort::Quick, seed, &Progress::default()).board;
        board.about.title = self.theme();
        Crossword::new(Grid::from(&board), None).map_err(|_| GridTooSmall(self.size))
    }

    /// With the pack `steps` further on, going round.
    pub fn with_next_pack(self, steps: isize) -> Self {
        let place = self.pack.map_or(0, |pack| pack.index() + 1) as isize + steps;
        let place = place.rem_euclid(Pack::ALL.len() as isize + 1) as usize;
        Self { pack: place.checked_sub(1).map(|index| Pack::ALL[index]), ..self }
    }

    /// With the size `steps` further on, going round.
    pub fn with_next_size(self, steps: isize) -> Self {
        let place = Self::SIDES.partition_point(|side| *side < self.size.rows) as isize + steps;
        Self {
            size: Size::square(Self::SIDES[place.rem_euclid(Self::SIDES.len() as isize) as usize]),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packs_and_sizes_on_offer_go_round() {
        let last = PuzzleSpec::default().with_next_pack(-1).with_next_size(-4);
        assert_eq!(last, PuzzleSpec { pack: Pack::ALL.last().copied(), size: Size::square(21) });
        assert_eq!(
            last.with_next_pack(1).with_next_size(1),
            PuzzleSpec { pack: None, size: Size::square(5) }
        );
    }
}
