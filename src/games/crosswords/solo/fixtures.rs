//! Puzzles for the tests of solo play.

use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::model::{About, Cell, Grid, Size, Square, Word};
use crate::testing::Home;

/// CAT and BED across, and COB and TAD down, round a block.
pub const RING: &str = "3 x 3\nAa H CAT\nCa H BED\nAa V COB\nAc V TAD\n\n[clues 1]\ntitle: Ring\nnotes: Mind the gap\n\
                    CAT: It purrs\nBED: Place to sleep\nCOB: Male swan\nTAD: Small amount\n";
pub const OPEN_RING: &str = "crossword solo ~/ring.puz";
/// The keys that solve it.
pub const RING_ANSWERS: &str = "cat\nbed\ncob\nta";

pub fn home_with_ring() -> Home {
    let home = Home::new();
    write_puz(&home, "ring.puz", RING);
    home
}

/// Writes a board file's puzzle as a published one, which can be ranked.
pub fn write_puz(home: &Home, name: &str, board: &str) {
    let grid = formats::read(board.as_bytes(), None).unwrap().grid;
    home.write(name, formats::write_grid(&grid, Format::Puz).unwrap().bytes);
}

/// Writes `large.ipuz`: a grid of one answer with some blocks, circles and bars, whose every clue has this many words.
pub fn write_large(home: &Home, side: u8, solution: Option<&str>, clue_words: usize) {
    let size = Size::square(side);
    let cell = |index: usize| match index % 11 {
        5 => Cell::Block,
        rest => Cell::Open(Square {
            solution: solution.map(str::to_owned),
            circled: rest == 7,
            bar_right: index == 2,
            ..Square::default()
        }),
    };
    let grid = Grid::new(About::default(), size, (0..size.area()).map(cell).collect()).unwrap();
    let word = |(direction, cells)| {
        Word::new(
            direction,
            cells,
            Some(format!("{}end {direction:?}.", "riddle ".repeat(clue_words)).into()),
        )
    };
    let words = grid.runs().into_iter().map(word).collect();
    home.write(
        "large.ipuz",
        formats::write_grid(&grid.with_numbered_words(words).unwrap(), Format::Ipuz).unwrap().bytes,
    );
}
