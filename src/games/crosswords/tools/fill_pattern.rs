//! `tui-games crossword fill`.

use std::path::{Path, PathBuf};

use super::{check_not_list, check_replaceable, read_list, unless_forced};
use crate::arcade::{Progress, Seed};
use crate::disk::{self, Fault};
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::fill::{Filler, Steps};
use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::model::{Casing, Pattern};
use crate::games::crosswords::words::{WordList, WordListArguments};
use crate::games::crosswords::{lexicon, seen};
use crate::games::{Failure, Printout, number};
use crate::ui::Services;

/// Fill a pattern of blocks with words
#[derive(clap::Args)]
#[command(mut_arg("words", |words| words.help("A word list, with or without scores as in WORD;50 [default: the built-in lexicon]")))]
pub struct FillCommand {
    /// A line for each row, up to 26x26: # is a block, . an empty cell, and a letter stays
    grid: PathBuf,
    #[command(flatten)]
    list: WordListArguments,
    /// The same seed, pattern and list always give the same fill
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// Search this many times as long before giving up
    #[arg(long, value_name = "N", default_value = "1", value_parser = |text: &str| number(text, &(1_u64..=10_000)))]
    effort: u64,
    /// Write the rows to this file instead of printing; a .puz, .ipuz or .html gets a puzzle with the list's clues
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output even if it is read-only, or is not an earlier output
    #[arg(long, requires = "output")]
    force: bool,
}

impl FillCommand {
    pub fn run(self, services: &mut Services) -> Result<Printout, Failure> {
        let text = formats::pattern_text(&self.grid)?;
        let read = |casing| formats::read_pattern(&text, casing).map_err(|fault| fault.in_file(&self.grid));
        let pattern = read(Casing::Usual)?;
        let format = self.output.as_deref().map(|output| self.puzzle_format(output, &pattern)).transpose()?;
        let (import, remarks) = read_list(&self.list, WordSource::Lexicon)?;
        // Only the list tells which capital a small `i` of the pattern has.
        let pattern = import.report.casing().map_or(Ok(pattern), read)?;
        let filled = self.fill(&pattern, &import.list, self.seed.unwrap_or_else(|| services.seed()))?;
        let Some(output) = &self.output else {
            return Ok(Printout::text(filled.to_string()).with_remarks(remarks));
        };
        let losses = match format.flatten() {
            Some(_) => {
                let mut board = filled.board();
                import.list.attach_clues(&mut board);
                seen::note_shown(&board, &mut *services.archive);
                formats::save_board(&board, output)?
            }
            None => disk::replace(output, filled.to_string().as_bytes()).map(|()| Vec::new())?,
        };
        Ok(Printout::default().with_remarks(remarks).with_remarks(losses))
    }

    fn fill(&self, pattern: &Pattern, list: &WordList, seed: Seed) -> Result<Pattern, Failure> {
        let lengths: Vec<usize> = pattern.slots().iter().map(|slot| slot.length).collect();
        let index = list.index(|length| lengths.contains(&length));
        let mut filler = Filler::new(&index).steps(Steps(Steps::USUAL.0 * self.effort)).seed(seed);
        if self.list.words.is_none() {
            filler = filler.one_form_if_possible(lexicon::roots);
        }
        filler.fill(pattern, &Progress::default()).map_err(|error| {
            let advice = if error.is_certain() {
                ""
            } else {
                "; change that corner, or try another --seed or more --effort"
            };
            let left_out =
                self.list.min_score.map(|score| format!(" (words that score below {score} were left out)"));
            Fault::new(format!("{error}{}{advice}", left_out.unwrap_or_default())).in_file(&self.grid).into()
        })
    }

    /// The puzzle format that the output's name asks for, if any, once it is clear that the output may be written.
    fn puzzle_format(&self, output: &Path, pattern: &Pattern) -> Result<Option<Format>, Failure> {
        let format = formats::output_format(output)?;
        let format = format.filter(|format| *format != Format::Board);
        check_not_list(&self.list, output, self.force)?;
        if format.is_some() {
            check_replaceable(output, self.force)?;
        } else {
            unless_forced(self.force, || formats::check_replaceable_by_fill(output, pattern))?;
        }
        Ok(format)
    }
}
