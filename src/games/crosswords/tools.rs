//! The subcommands that work on files: `generate`, `check` and `convert`.

use std::path::{Path, PathBuf};

use super::boards;
use super::formats::report::PuzzleReport;
use super::formats::{self, Format, Pages};
use super::generator::Effort;
use super::model::{Grid, Size};
use super::printing::SheetArguments;
use super::words::{self, GeneratedBoard, Pack, WordListArguments};
use crate::arcade::{Choice, Dice, Progress, Seed, text};
use crate::disk::{self, Fault};
use crate::games::{Failure, Printout};
use crate::ui::Services;

/// More words than this that did not fit are only counted.
const MOST_LISTED: usize = 1000;

/// Make a board from a word list
#[derive(clap::Args)]
#[command(mut_arg("pack", |pack| pack.help("A built-in word pack [default: one picked by the seed]")))]
pub struct GenerateCommand {
    #[command(flatten)]
    list: WordListArguments,
    /// Rows and columns, up to 26x26 [default: a compact size that holds the whole list]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// The same seed and list always give the same board
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// Write to this file, in the format that its extension names, instead of printing
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output even if it is read-only, or is not a board, a puzzle or a page of tui-games
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    sheet: SheetArguments,
}

impl GenerateCommand {
    pub fn run(mut self, services: &Services) -> Result<Printout, Failure> {
        let format = self.checked_format()?;
        // A title belongs to the board, so it goes into a file of any format.
        let chosen_title = self.sheet.title.take().map(|title| text::clean(&title).trim().to_owned());
        let sheet = self.sheet.options_for(format)?;
        let seed = self.seed.unwrap_or_else(|| services.seed());
        let (list, title, mut remarks) = match &self.list.words {
            Some(path) => {
                let import = words::open(path, &self.list.read_options())?;
                let remarks = import
                    .warnings()
                    .iter()
                    .map(|warning| format!("{}: {warning}", disk::shown(path)))
                    .collect();
                (import.list, String::new(), remarks)
            }
            None => {
                let pack =
                    self.list.pack.unwrap_or_else(|| Pack::ALL[Dice::new(seed).below(Pack::ALL.len())]);
                (pack.list(), pack.label(), Vec::new())
            }
        };
        let GeneratedBoard { board, left_out } =
            list.generate(self.size, Effort::Full, seed, &Progress::default());
        let mut board = boards::require_words(board).map_err(|error| Failure::Failed(error.to_string()))?;
        board.about.title = chosen_title.unwrap_or(title);
        if !left_out.is_empty() {
            let listed: Vec<String> = left_out.iter().take(MOST_LISTED).map(ToString::to_string).collect();
            let rest = if left_out.len() > MOST_LISTED {
                format!(" and {} more", left_out.len() - MOST_LISTED)
            } else {
                String::new()
            };
            remarks.push(format!(
                "{} did not fit: {}{rest}",
                text::count(left_out.len(), "word"),
                listed.join(", ")
            ));
        }
        let Some(output) = &self.output else {
            let file = formats::write_board(&board, Format::Board)
                .map_err(|fault| Failure::Failed(fault.to_string()))?;
            return Ok(Printout::text(String::from_utf8_lossy(&file.bytes)).with_remarks(remarks));
        };
        if sheet.pages == Pages::Puzzle && self.seed.is_none() {
            remarks.push(format!(
                "the same command with --pages key --seed {seed} and another output makes the key"
            ));
        }
        let losses = match format {
            Some(Format::Html) => formats::save_sheet(&Grid::from(&board), &sheet, output),
            _ => formats::save_board(&board, output),
        };
        Ok(Printout::default().with_remarks(remarks).with_remarks(losses?))
    }

    /// The format that the output's name asks for, once it is clear that the output may be written.
    fn checked_format(&self) -> Result<Option<Format>, Failure> {
        let Some(output) = &self.output else { return Ok(None) };
        let format = formats::output_format(output).map_err(|fault| fault.in_file(output))?;
        if !self.force && self.list.words.as_ref().is_some_and(|list| formats::is_same_file(list, output)) {
            return Err(Fault::new("this is the word list itself; --force replaces it")
                .in_file(output)
                .into());
        }
        check_replaceable(output, self.force)?;
        Ok(format)
    }
}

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

/// Refuses to replace what is not ours, unless forced.
fn check_replaceable(path: &Path, force: bool) -> Result<(), Failure> {
    if force {
        return Ok(());
    }
    formats::check_replaceable(path).map_err(|error| Failure::Failed(format!("{error}; --force replaces it")))
}

#[cfg(test)]
mod tests;
