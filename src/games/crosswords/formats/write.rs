//! Writing a board or a grid in any format.

use super::feature::{self, GridFeature};
use super::remarks::Remarks;
use super::{Format, SheetOptions, board, html, ipuz, puz};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::model::{Board, Grid};

/// A file's content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenFile {
    pub bytes: Vec<u8>,
    /// What the format could not hold, as sentences that are safe to print.
    pub losses: Vec<String>,
}

/// A board file keeps the order of the words, and can always be written.
pub fn write_board(board: &Board, format: Format) -> Result<WrittenFile, Fault> {
    if format != Format::Board {
        return write_grid(&Grid::from(board), format);
    }
    let mut losses = Remarks::default();
    let bytes = board::write(board, &mut losses).into_bytes();
    Ok(WrittenFile { bytes, losses: losses.finish() })
}

pub fn write_grid(grid: &Grid, format: Format) -> Result<WrittenFile, Fault> {
    write_grid_with(grid, format, &SheetOptions::default())
}

/// The options apply if the format is a page.
pub fn write_grid_with(grid: &Grid, format: Format, sheet: &SheetOptions) -> Result<WrittenFile, Fault> {
    let mut losses = Remarks::default();
    let bytes = match format {
        Format::Board => {
            as_board(grid, &mut losses).map(|board| board::write(&board, &mut losses).into_bytes())
        }
        _ if grid.squares().next().is_none() => Err(Fault::new("the board has no words")),
        Format::Puz => puz::write(grid, &mut losses),
        Format::Ipuz => Ok(ipuz::write(grid, &mut losses).into_bytes()),
        Format::Html => html::write(grid, sheet, &mut losses).map(String::into_bytes),
    };
    let bytes =
        bytes.map_err(|fault| Fault::new(format!("this cannot be {}: {}", format.noun(), fault.cause)))?;
    Ok(WrittenFile { bytes, losses: losses.finish() })
}

fn as_board(grid: &Grid, losses: &mut Remarks) -> Result<Board, Fault> {
    let board = Board::try_from(grid).map_err(Fault::new)?;
    for feature in [
        GridFeature::Circle,
        GridFeature::Omitted,
        GridFeature::Given,
        GridFeature::Entry,
        GridFeature::Linked,
        GridFeature::Heading,
    ] {
        feature.report_loss(grid, Format::Board, losses);
    }
    let lone = grid.squares().count() - board.letters().count();
    if lone > 0 {
        losses.add(format!("a board file cannot hold {} in no word: left out", text::count(lone, "letter")));
    }
    feature::report_word_losses(grid, &Grid::from(&board), Format::Board, losses);
    Ok(board)
}
