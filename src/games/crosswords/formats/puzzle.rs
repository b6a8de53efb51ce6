//! What a file of any format is read into.

use super::content::FileContent;
use super::remarks::Remarks;
use super::write::write_grid_with;
use super::{
    Format, SheetOptions, SolutionChecksum, SourceFormat, WrittenFile, across_text, board, ipuz, jpz, puz,
    solution, write_board, xd,
};
use crate::disk::Fault;
use crate::games::crosswords::model::{Board, BoardError, Grid};

/// A crossword that was read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grid: Grid,
    pub format: SourceFormat,
    /// What was odd in the file but did not stop it opening. Safe to print.
    pub warnings: Vec<String>,
    /// Checks a finished grid where the solution is locked.
    pub lock: Option<SolutionChecksum>,
    /// For a `.puz` file, each word's clue with its tags as text, by which earlier releases knew the puzzle.
    pub literal_clues: Option<Vec<String>>,
    /// What the file holds that is not read, as the sentences that report its loss.
    unread: Vec<String>,
    /// A board file's own words, in their order.
    exact_board: Option<Board>,
}

impl Puzzle {
    /// A board file's exact words, or the runs of an imported grid.
    pub fn board(&self) -> Result<Board, BoardError> {
        self.exact_board.clone().map_or_else(|| Board::try_from(&self.grid), Ok)
    }

    pub fn write(&self, format: Format) -> Result<WrittenFile, Fault> {
        self.write_with(format, &SheetOptions::default())
    }

    /// The options apply if the format is a page.
    pub fn write_with(&self, format: Format, sheet: &SheetOptions) -> Result<WrittenFile, Fault> {
        let mut written = match &self.exact_board {
            Some(board) if format == Format::Board => write_board(board, format),
            _ => write_grid_with(&self.grid, format, sheet),
        }?;
        written.losses.extend(self.lock.map(|_| "the locked solution is left out".to_owned()));
        written.losses.extend_from_slice(&self.unread);
        Ok(written)
    }
}

/// The board in a text that starts with a size and a placed word, where other text is expected.
pub fn board_in(text: &str) -> Option<Result<Board, Fault>> {
    board::has_size_and_word(text).then(|| board::read(text, &mut Remarks::default()))
}

/// Reads a file's bytes. `named`, the format that its extension claims, only changes the text of an error.
pub fn read(bytes: &[u8], named: Option<SourceFormat>) -> Result<Puzzle, Fault> {
    let (mut warnings, mut unread) = (Remarks::default(), Remarks::default());
    let (mut lock, mut exact_board, mut literal_clues) = (None, None, None);
    let (format, mut grid) = match FileContent::of(bytes, named, &mut warnings)? {
        FileContent::Board(file) => {
            (SourceFormat::Board, Grid::from(&*exact_board.insert(board::read(&file, &mut warnings)?)))
        }
        FileContent::Puz(file) => {
            let grid;
            (grid, lock) = puz::read(file, &mut warnings, &mut unread)?;
            literal_clues = Some(puz::literal_clues(file, &grid)?);
            (SourceFormat::Puz, grid)
        }
        FileContent::Ipuz(file) => (SourceFormat::Ipuz, ipuz::read(&file, &mut warnings, &mut unread)?),
        FileContent::Jpz(file) => (SourceFormat::Jpz, jpz::read(&file, &mut warnings, &mut unread)?),
        FileContent::Xd(file) => (SourceFormat::Xd, xd::read(&file, &mut warnings, &mut unread)?),
        FileContent::AcrossText(file) => {
            (SourceFormat::AcrossText, across_text::read(&file, &mut warnings, &mut unread)?)
        }
    };
    if exact_board.is_none() {
        if grid.squares().next().is_none() {
            return Err(Fault::new("the grid has no cell to write in"));
        }
        solution::capitalize(&mut grid);
        match lock {
            Some(_) => warnings.add("the solution is locked, so only a finished grid can be checked"),
            None => solution::report_gaps(&grid, &mut warnings),
        }
    }
    Ok(Puzzle {
        grid,
        format,
        warnings: warnings.finish(),
        lock,
        literal_clues,
        unread: unread.finish(),
        exact_board,
    })
}
