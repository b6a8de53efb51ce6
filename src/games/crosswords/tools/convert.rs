//! `tui-games crossword convert`.

use std::path::PathBuf;

use super::check_replaceable;
use crate::games::crosswords::formats::{self, Format, SourceFormat};
use crate::games::crosswords::printing::SheetArguments;
use crate::games::crosswords::seen;
use crate::games::{Failure, Printout};
use crate::ui::Services;

/// Convert a board or puzzle to a board file (.txt), .puz, .ipuz or a printable page (.html)
#[derive(clap::Args)]
pub struct ConvertCommand {
    /// A board file, .puz, .ipuz, .jpz, .xd or Across Lite text
    from: PathBuf,
    /// Its extension names the format
    to: PathBuf,
    /// Replace TO even if it is read-only, or is not a board, a puzzle or a page of tui-games
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    sheet: SheetArguments,
}

impl ConvertCommand {
    pub fn run(self, services: &mut Services) -> Result<Printout, Failure> {
        let format = formats::output_format(&self.to)?;
        let sheet = self.sheet.options_for(format)?;
        check_replaceable(&self.to, self.force)?;
        let (puzzle, remarks) = formats::convert(&self.from, &self.to, &sheet)?;
        let writes_answers_out = match format {
            Some(Format::Puz | Format::Ipuz) => false,
            Some(Format::Html) => sheet.pages.has_key() || sheet.word_bank,
            Some(Format::Board) | None => true,
        };
        if writes_answers_out || puzzle.format == SourceFormat::Board {
            seen::note_grid_shown(&puzzle.grid, &mut *services.archive);
        }
        Ok(Printout::default().with_remarks(remarks.iter().map(|remark| format!("warning: {remark}"))))
    }
}
