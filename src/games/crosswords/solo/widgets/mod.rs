//! The parts of the solving screen.

mod clue_list;
mod clue_text;
mod current_clues;
mod puzzle_grid;
mod status;
#[cfg(test)]
mod tests;
mod thumbnail;
mod word_pattern;

pub use clue_list::{ClueList, ClueListState};
pub use current_clues::CurrentClues;
pub use puzzle_grid::PuzzleGrid;
pub use status::SoloStatus;
pub use thumbnail::PuzzleThumbnail;
pub use word_pattern::WordPattern;
