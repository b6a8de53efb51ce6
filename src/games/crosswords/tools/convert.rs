//! `tui-games crossword convert`.

use std::path::PathBuf;

use super::check_replaceable;
use crate::games::crosswords::formats;
use crate::games::crosswords::printing::SheetArguments;
use crate::games::{Failure, Printout};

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
    pub fn run(self) -> Result<Printout, Failure> {
        let format = formats::output_format(&self.to).map_err(|fault| fault.in_file(&self.to))?;
        let sheet = self.sheet.options_for(format)?;
        check_replaceable(&self.to, self.force)?;
        let remarks = formats::convert(&self.from, &self.to, &sheet)?;
        Ok(Printout::default().with_remarks(remarks.iter().map(|remark| format!("warning: {remark}"))))
    }
}
