//! The crossword grid that the table game, solo play and the builder share.

mod clue_line;
mod cursor;
mod grid;
mod large_letter;
mod letter_tile;
pub mod paper;
mod thumbnail;
mod tile_frame;

pub use clue_line::clue_line;
pub use cursor::{mirrored, moved};
pub use grid::{CrosswordGrid, GridLook, GridState, GridTarget};
pub use large_letter::can_grow;
pub use letter_tile::LetterTile;
pub use thumbnail::BoardThumbnail;
pub use tile_frame::TileFrame;
