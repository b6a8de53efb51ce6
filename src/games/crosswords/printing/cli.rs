//! The flags for a page to print.

use crate::games::crosswords::formats::{Format, Pages, SheetOptions};
use crate::games::{Failure, choice};

// Shared by `crossword generate` and `crossword convert`. Clap would show a doc comment as their help.
#[derive(clap::Args)]
#[command(next_help_heading = "For a page to print (.html)")]
pub struct SheetArguments {
    /// The title, in place of the puzzle's own
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// A line or two above the grid
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Add lines for a name and a date
    #[arg(long)]
    name_line: bool,
    /// List the answers in alphabetical order, to choose from
    #[arg(long)]
    word_bank: bool,
    /// Print the puzzle, its key, or both with a blank page between them [default: both]
    #[arg(long, ignore_case = true, value_parser = choice::<Pages>())]
    pages: Option<Pages>,
}

impl SheetArguments {
    /// Refuses the flags if they would do nothing to a file of this format.
    pub fn options_for(&self, format: Option<Format>) -> Result<SheetOptions, Failure> {
        let flags = [
            ("--title", self.title.is_some()),
            ("--instructions", self.instructions.is_some()),
            ("--name-line", self.name_line),
            ("--word-bank", self.word_bank),
            ("--pages", self.pages.is_some()),
        ];
        if let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given && format != Some(Format::Html))
        {
            return Err(Failure::usage(format!(
                "{flag} is for a page to print: name an output that ends in .html"
            )));
        }
        Ok(SheetOptions {
            title: self.title.clone(),
            instructions: self.instructions.clone().unwrap_or_default(),
            name_line: self.name_line,
            word_bank: self.word_bank,
            pages: self.pages.unwrap_or_default(),
        })
    }
}
