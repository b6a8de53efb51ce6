//! `tui-games crossword check`.

use std::path::PathBuf;

use crate::disk;
use crate::games::crosswords::formats::report::PuzzleReport;
use crate::games::crosswords::{formats, seen};
use crate::games::{Failure, Printout};
use crate::ui::Services;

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
    /// It prints the answers, so the puzzle counts as seen.
    pub fn run(self, services: &mut Services) -> Result<Printout, Failure> {
        let puzzle = formats::open(&self.file)?;
        seen::note_grid_shown(&puzzle.grid, &mut *services.archive);
        let report = PuzzleReport::new(&puzzle);
        let printout = if self.json { Printout::json(&report) } else { Printout::text(report.to_string()) };
        Ok(printout.with_remarks(
            puzzle.warnings.iter().map(|warning| format!("warning: {}: {warning}", disk::shown(&self.file))),
        ))
    }
}
