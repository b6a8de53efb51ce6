//! The crossword grid that the table game, solo play and the builder share.

mod cursor;
mod grid;
mod letter_tile;
mod thumbnail;

pub use cursor::moved;
pub use grid::{CrosswordGrid, GridLook, GridState, GridTarget};
pub use letter_tile::LetterTile;
pub use thumbnail::BoardThumbnail;
