//! The subcommands that work on files: `generate`, `check` and `convert`.

use std::path::{Path, PathBuf};

use super::boards;
use super::formats::report::PuzzleReport;
use super::formats::{self, Format};
use super::generator::Effort;
use super::model::Size;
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
    /// Replace the output even if it is not a board or puzzle
    #[arg(long, requires = "output")]
    force: bool,
}

impl GenerateCommand {
    pub fn run(self, services: &Services) -> Result<Printout, Failure> {
        let seed = self.seed.unwrap_or_else(|| services.seed());
        let (list, title, mut remarks) = match &self.list.words {
            Some(path) => {
                let import = words::open(path, self.list.read_options())?;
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
        if let Some(output) = &self.output {
            check_replaceable(output, self.force)?;
        }
        let GeneratedBoard { board, left_out } =
            list.generate(self.size, Effort::Full, seed, &Progress::default());
        let mut board = boards::require_words(board).map_err(|error| Failure::Failed(error.to_string()))?;
        board.about.title = title;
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
        Ok(Printout::default().with_remarks(remarks).with_remarks(formats::save_board(&board, output)?))
    }
}

/// Describe a board or puzzle, or say what is wrong with it
#[derive(clap::Args)]
pub struct CheckCommand {
    /// A board file, .puz or .ipuz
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

/// Convert between board files (.txt), .puz and .ipuz, or to a printable page (.html)
#[derive(clap::Args)]
pub struct ConvertCommand {
    from: PathBuf,
    /// Its extension names the format
    to: PathBuf,
    /// Replace TO even if it is not a board or puzzle
    #[arg(long)]
    force: bool,
}

impl ConvertCommand {
    pub fn run(self) -> Result<Printout, Failure> {
        check_replaceable(&self.to, self.force)?;
        let remarks = formats::convert(&self.from, &self.to)?;
        Ok(Printout::default().with_remarks(remarks.iter().map(|remark| format!("warning: {remark}"))))
    }
}

/// Running a command again replaces its output, but a mistyped name must not replace a word list or a letter.
fn check_replaceable(path: &Path, force: bool) -> Result<(), Failure> {
    let is_crossword =
        || Format::of(path).is_some_and(|format| format != Format::Board) || formats::open(path).is_ok();
    let has_content = path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
    if has_content && !force && !is_crossword() {
        return Err(Fault::new("this file exists and is not a board; --force replaces it")
            .in_file(path)
            .into());
    }
    Ok(())
}
