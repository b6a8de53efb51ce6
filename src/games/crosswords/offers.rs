//! The boards and puzzles that a host offers to their guests.

use std::path::Path;
use std::sync::Arc;

use super::formats;
use super::model::Board;
use super::solo;
use crate::arcade::text;
use crate::disk::{Fault, FileError};
use crate::lobby::Offer;
use crate::ui::shorten;

pub const EXTENSIONS: &[&str] = formats::SourceFormat::EXTENSIONS;

/// The columns of a title that the form has room for.
const TITLE_WIDTH: u16 = 20;

/// A file as each game can play it. It holds nothing of where the file is.
struct OfferedPuzzle {
    board: Option<Arc<Board>>,
    crossword: Option<solo::Crossword>,
}

/// One without a title is called after its file.
pub fn read(path: &Path) -> Result<Offer, FileError> {
    let puzzle = formats::open(path)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let title = Some(puzzle.grid.about.title.as_str()).filter(|title| !title.is_empty()).unwrap_or(&stem);
    let title = shorten(&text::clean(title), TITLE_WIDTH).into_owned();
    let board = puzzle.board().ok().filter(|board| !board.words().is_empty()).map(Arc::new);
    let crossword = solo::Crossword::new(puzzle.grid, None).ok();
    let crossword = crossword.filter(|crossword| crossword.has_clues() && crossword.has_whole_solution());
    if board.is_none() && crossword.is_none() {
        return Err(Fault::new("it has no answers to play with").in_file(path));
    }
    Ok(Offer { title, content: Arc::new(OfferedPuzzle { board, crossword }) })
}

/// The offers that suit the table game, each with its title.
pub fn boards(offers: &[Offer]) -> impl Iterator<Item = (String, Arc<Board>)> {
    offers.iter().filter_map(|offer| Some((offer.title.clone(), content(offer)?.board.clone()?)))
}

/// The offers that can be solved from their clues, each with its title.
pub fn crosswords(offers: &[Offer]) -> impl Iterator<Item = (String, solo::Crossword)> {
    offers.iter().filter_map(|offer| Some((offer.title.clone(), content(offer)?.crossword.clone()?)))
}

fn content(offer: &Offer) -> Option<&OfferedPuzzle> {
    offer.content.downcast_ref()
}
