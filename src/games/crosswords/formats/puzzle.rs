//! What a file of any format is read into.

use super::remarks::Remarks;
use super::{Format, Written, board, write_board, write_grid};
use crate::disk::{self, Fault};
use crate::games::crosswords::model::{Board, BoardError, Grid};

/// A crossword that was read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grid: Grid,
    pub format: Format,
    /// What was odd in the file but did not stop it opening. Safe to print.
    pub warnings: Vec<String>,
    /// A board file's own words, in their order.
    source: Option<Board>,
}

impl Puzzle {
    /// A board file's exact words, or the runs of an imported grid.
    pub fn board(&self) -> Result<Board, BoardError> {
        self.source.clone().map_or_else(|| Board::try_from(&self.grid), Ok)
    }

    pub fn write(&self, format: Format) -> Result<Written, Fault> {
        match &self.source {
            Some(board) => write_board(board, format),
            None => write_grid(&self.grid, format),
        }
    }
}

/// Reads a file's bytes. `named` is the format that its extension claims.
pub fn read(bytes: &[u8], _named: Option<Format>) -> Result<Puzzle, Fault> {
    let mut warnings = Remarks::default();
    let board = board::read(&disk::decode(bytes)?, &mut warnings)?;
    Ok(Puzzle {
        grid: Grid::from(&board),
        format: Format::Board,
        warnings: warnings.finish(),
        source: Some(board),
    })
}
