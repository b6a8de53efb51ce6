//! What a file of any format is read into.

use super::remarks::Remarks;
use super::write::write_grid_with;
use super::{Format, SheetOptions, SolutionChecksum, WrittenFile, board, ipuz, puz, write_board};
use crate::arcade::text;
use crate::disk::{DecodedText, EncodingHint, Fault};
use crate::games::crosswords::model::{Board, BoardError, Grid};

/// A crossword that was read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grid: Grid,
    pub format: Format,
    /// What was odd in the file but did not stop it opening. Safe to print.
    pub warnings: Vec<String>,
    /// Checks a finished grid where the solution is locked.
    pub lock: Option<SolutionChecksum>,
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
pub fn read(bytes: &[u8], named: Option<Format>) -> Result<Puzzle, Fault> {
    let (mut warnings, mut unread) = (Remarks::default(), Remarks::default());
    let (format, grid, lock, exact_board) = match FileContent::of(bytes, named, &mut warnings)? {
        FileContent::Puz(file) => {
            let (grid, lock) = puz::read(file, &mut warnings, &mut unread)?;
            (Format::Puz, grid, lock, None)
        }
        FileContent::Ipuz(file) => (Format::Ipuz, ipuz::read(&file, &mut warnings, &mut unread)?, None, None),
        FileContent::Board(file) => {
            let board = board::read(&file, &mut warnings)?;
            (Format::Board, Grid::from(&board), None, Some(board))
        }
    };
    if exact_board.is_none() {
        if grid.squares().next().is_none() {
            return Err(Fault::new("the grid has no cell to write in"));
        }
        match grid.squares().filter(|(_, square)| square.solution.is_none()).count() {
            0 => {}
            _ if lock.is_some() => {
                warnings.add("the solution is locked, so only a finished grid can be checked");
            }
            all if all == grid.squares().count() => {
                warnings.add("the file has no solution, so nothing can be checked");
            }
            some => warnings.add(format!(
                "the solution leaves out {}, which cannot be checked",
                text::count(some, "cell")
            )),
        }
    }
    Ok(Puzzle { grid, format, warnings: warnings.finish(), lock, unread: unread.finish(), exact_board })
}

/// A file whose format has been recognised.
enum FileContent<'a> {
    Puz(&'a [u8]),
    Ipuz(String),
    Board(String),
}

impl<'a> FileContent<'a> {
    fn of(bytes: &'a [u8], named: Option<Format>, warnings: &mut Remarks) -> Result<Self, Fault> {
        const OTHER_FILE_SIGNATURES: [(&[u8], &str); 12] = [
            (b"PK\x03\x04", "a zip archive"),
            (b"\x1f\x8b", "a gzip archive"),
            (b"{\\rtf", "a rich text document"),
            (b"\xd0\xcf\x11\xe0", "an office document"),
            (b"From: <Saved by", "a web page"),
            (b"MIME-Version:", "a web page or an email"),
            (b"bplist00", "a web archive or a property list"),
            (b"version https://git-lfs", "a Git LFS pointer"),
            (b"GIF8", "a picture"),
            (b"%PDF", "a PDF document"),
            (b"\x89PNG", "a picture"),
            (b"\xff\xd8\xff", "a picture"),
        ];
        let wanted =
            named.filter(|format| *format != Format::Html).map_or("a board or a puzzle", Format::noun);
        let wrong_kind = |what: &str| Fault::new(format!("this is {what}, not {wanted}"));
        if let Some(file) = puz::find(bytes) {
            return Ok(Self::Puz(file));
        }
        if let Some((_, what)) =
            OTHER_FILE_SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature))
        {
            return Err(wrong_kind(what));
        }
        let no_header =
            || Fault::new("this is not a .puz file, or it is cut short: it has no ACROSS&DOWN header");
        let DecodedText { text: file, doubt } = DecodedText::new(bytes, EncodingHint::WesternEuropean)
            .map_err(|error| if named == Some(Format::Puz) { no_header() } else { error.into() })?;
        if let Some(doubt) = doubt {
            warnings.add(format!("{doubt}; if letters look wrong, save it as UTF-8"));
        }
        let start: String = file.trim_start().chars().take(400).flat_map(char::to_lowercase).collect();
        match named {
            _ if start.is_empty() => Err(Fault::new("the file is empty")),
            _ if start.starts_with("<across puzzle") => Err(wrong_kind("Across Lite's text format")),
            _ if start.starts_with("<?xml") && !start.contains("html") => Err(wrong_kind("an XML document")),
            _ if start.starts_with('<') => Err(wrong_kind("a web page")),
            _ if ipuz::unwrapped(&file).is_some() => Ok(Self::Ipuz(file)),
            _ if board::has_size(&file) => Ok(Self::Board(file)),
            Some(Format::Puz) => Err(no_header()),
            Some(Format::Ipuz) => Ok(Self::Ipuz(file)),
            _ => Ok(Self::Board(file)),
        }
    }
}
