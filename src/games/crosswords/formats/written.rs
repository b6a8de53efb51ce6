//! Writing a board or a grid in any format.

use super::remarks::Remarks;
use super::{Format, board};
use crate::disk::Fault;
use crate::games::crosswords::model::{Board, Grid};

/// A file's content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub bytes: Vec<u8>,
    /// What the format could not hold, as sentences that are safe to print.
    pub losses: Vec<String>,
}

/// A board file keeps the order of the words, and can always be written.
pub fn write_board(board: &Board, format: Format) -> Result<Written, Fault> {
    if format != Format::Board {
        return write_grid(&Grid::from(board), format);
    }
    let mut losses = Remarks::default();
    let bytes = board::write(board, &mut losses).into_bytes();
    Ok(Written { bytes, losses: losses.finish() })
}

pub fn write_grid(grid: &Grid, format: Format) -> Result<Written, Fault> {
    match format {
        Format::Board => write_board(&Board::try_from(grid).map_err(Fault::new)?, format),
        _ => Err(Fault::new(format!("{} cannot be written yet", format.noun()))),
    }
}
