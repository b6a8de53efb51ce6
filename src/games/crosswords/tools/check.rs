//! `tui-games crossword check`.

use std::path::PathBuf;

use crate::disk;
use crate::games::crosswords::formats;
use crate::games::crosswords::formats::report::PuzzleReport;
use crate::games::{Failure, Printout};

/// Describe a board or puzzle, or say what is wrong with it
#[derive(clap::Args)]
pub struct CheckCommand {
    /// A board file, .puz, .ipuz, .jpz, .xd or Across Lite text
    file: PathBuf,
    /// Print the size and every word as JSON
    #[arg(long)]
    json: bool,
}

impl CheckCommand {
    pub fn run(self) -> Result<Printout, Failure> {
        let puzzle = formats::open(&self.file)?;
        let report = PuzzleReport::new(&puzzle);
        let printout = if self.json { Printout::json(&report) } else { Printout::text(report.to_string()) };
        Ok(printout.with_remarks(
            puzzle.warnings.iter().map(|warning| format!("warning: {}: {warning}", disk::shown(&self.file))),
        ))
    }
}
