//! `tui-games crossword generate`.

use std::path::PathBuf;

use jiff::civil::Date;

use super::{check_not_list, check_replaceable, read_list};
use crate::arcade::{Choice, Progress, Seed, text};
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::formats::{self, Format, Pages};
use crate::games::crosswords::generator::Effort;
use crate::games::crosswords::lexicon::ClueLevel;
use crate::games::crosswords::model::{Answer, Board, Grid, Size};
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::printing::SheetArguments;
use crate::games::crosswords::words::{GeneratedBoard, Pack, WordListArguments};
use crate::games::crosswords::{boards, seen};
use crate::games::{Failure, Printout, choice};
use crate::ui::Services;

/// More words than this that did not fit are only counted.
const MOST_LISTED: usize = 1000;

/// Make a board from a word list, or a newspaper puzzle with clues
#[derive(clap::Args)]
#[command(mut_arg("pack", |pack| pack.help("A built-in word pack [default: one picked by the seed]")))]
pub struct GenerateCommand {
    #[command(flatten)]
    list: WordListArguments,
    /// Rows and columns, up to 26x26 [default: a compact size that holds the whole list]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// Make a newspaper puzzle of 5x5, 9x9 or 15x15, with model-written clues
    #[arg(long, ignore_case = true, value_parser = choice::<Style>(), conflicts_with_all = ["words", "pack", "min_score", "size"])]
    style: Option<Style>,
    /// The newspaper puzzle's clues [default: easy, or for a daily both kinds]
    #[arg(long, value_name = "LEVEL", requires = "style", ignore_case = true, value_parser = choice::<ClueLevel>())]
    clues: Option<ClueLevel>,
    /// Make the daily puzzle of this day before today, such as 2026-12-25
    #[arg(long, value_name = "DAY", requires = "style", conflicts_with = "seed", value_parser = day)]
    date: Option<Date>,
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

fn day(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text.trim())
        .map_err(|_| "a day is a year, month and day that exist, such as 2026-12-25")
}

impl GenerateCommand {
    pub fn run(mut self, services: &mut Services) -> Result<Printout, Failure> {
        let format = self.checked_format()?;
        // A title belongs to the board, so it goes into a file of any format.
        let chosen_title = self.sheet.title.take().map(|title| text::clean(&title).trim().to_owned());
        let sheet = self.sheet.options_for(format)?;
        let seed = self.seed.unwrap_or_else(|| services.seed());
        let (mut board, mut remarks) = match self.style {
            Some(style) => (self.newspaper(style, seed, services)?, Vec::new()),
            None => self.criss_cross(seed)?,
        };
        board.about.title = chosen_title.unwrap_or(board.about.title);
        if self.gives_answers_away(format) {
            seen::note_shown(&board, &mut *services.archive);
        }
        let Some(output) = &self.output else {
            let file = formats::write_board(&board, Format::Board)
                .map_err(|fault| Failure::Failed(fault.to_string()))?;
            return Ok(Printout::text(String::from_utf8_lossy(&file.bytes)).with_remarks(remarks));
        };
        if sheet.pages == Pages::Puzzle && self.seed.is_none() && self.date.is_none() {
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

    /// Whether the result could be ranked somewhere, although its maker can know its answers. A board file
    /// never is ranked, and nobody has seen a random newspaper puzzle that goes straight into a puzzle file.
    fn gives_answers_away(&self, format: Option<Format>) -> bool {
        let is_blind = self.style.is_some() && self.seed.is_none();
        self.date.is_some() || !is_blind && matches!(format, Some(Format::Puz | Format::Ipuz))
    }

    fn newspaper(&self, style: Style, seed: Seed, services: &Services) -> Result<Board, Failure> {
        let Some(day) = self.date else {
            return Ok(NewspaperSpec::new(style, self.clues.unwrap_or_default()).generate(seed));
        };
        let today = services.calendar.today();
        if day >= today {
            return Err(Failure::Usage(format!(
                "--date takes a day before today, which is {today}; `crossword solo --daily` plays today's puzzle"
            )));
        }
        Ok(NewspaperSpec { clues: self.clues, ..NewspaperSpec::daily(style, day) }.generate(seed))
    }

    fn criss_cross(&self, seed: Seed) -> Result<(Board, Vec<String>), Failure> {
        let pack = self.list.pack.unwrap_or_else(|| Pack::of_seed(seed));
        let (import, mut remarks) = read_list(&self.list, WordSource::Pack(pack))?;
        let GeneratedBoard { board, left_out } =
            import.list.generate(self.size, Effort::Full, seed, &Progress::default());
        let mut board = boards::require_words(board).map_err(|error| Failure::Failed(error.to_string()))?;
        if self.list.words.is_none() {
            board.about.title = pack.label();
        }
        remarks.extend(left_out_remark(&left_out));
        Ok((board, remarks))
    }

    /// The format that the output's name asks for, once it is clear that the output may be written.
    fn checked_format(&self) -> Result<Option<Format>, Failure> {
        let Some(output) = &self.output else { return Ok(None) };
        let format = formats::output_format(output)?;
        check_not_list(&self.list, output, self.force)?;
        check_replaceable(output, self.force)?;
        Ok(format)
    }
}

fn left_out_remark(left_out: &[Answer]) -> Option<String> {
    let listed: Vec<String> = left_out.iter().take(MOST_LISTED).map(ToString::to_string).collect();
    let rest = match left_out.len() - listed.len() {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    let count = text::count(left_out.len(), "word");
    (!left_out.is_empty()).then(|| format!("{count} did not fit: {}{rest}", listed.join(", ")))
}
