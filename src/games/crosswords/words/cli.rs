//! The flags that name a word list.

use std::path::PathBuf;

use super::{ListLayout, Pack, ReadOptions};
use crate::disk::TextEncoding;
use crate::games::choice;
use crate::games::crosswords::model::{Casing, Score};

// Shared by `crossword generate` and `crossword build`. Clap would show a doc comment as their help.
#[derive(clap::Args, Default, PartialEq)]
pub struct WordListArguments {
    /// A word list, with or without clues: text, CSV, a workbook, or an Anki or Quizlet export
    #[arg(long, value_name = "LIST", conflicts_with = "pack")]
    pub words: Option<PathBuf>,
    /// Whether a line of the list is several words, or a word and its clue [default: judged from the file]
    #[arg(long, requires = "words", ignore_case = true, value_parser = choice::<ListLayout>())]
    layout: Option<ListLayout>,
    /// The list's encoding, such as windows-1252 or utf-16le [default: judged from the file]
    #[arg(long, requires = "words", value_name = "NAME")]
    encoding: Option<TextEncoding>,
    /// The workbook's sheet, by name or number [default: the first that is a list]
    #[arg(long, requires = "words", value_name = "NAME")]
    sheet: Option<String>,
    /// The list's first row is a header [default: judged from the file]
    #[arg(long, requires = "words", conflicts_with = "no_header")]
    header: bool,
    /// The list's first row is an entry
    #[arg(long, requires = "words")]
    no_header: bool,
    /// The column of the words, by name, number or letter [default: judged from the file]
    #[arg(long, requires = "words", value_name = "COLUMN")]
    word_column: Option<String>,
    /// The column of the clues, or none [default: judged from the file]
    #[arg(long, requires = "words", value_name = "COLUMN")]
    clue_column: Option<String>,
    /// Whether the capital of i is I, or İ as in Turkish [default: judged from the file]
    #[arg(long, requires = "words", ignore_case = true, value_parser = choice::<Casing>())]
    casing: Option<Casing>,
    /// Use only words that score at least this, as in WORD;50; a word without a score has 50
    #[arg(long, value_name = "N")]
    pub min_score: Option<Score>,
    /// A built-in word pack
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = choice::<Pack>())]
    pub pack: Option<Pack>,
}

impl WordListArguments {
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions {
            encoding: self.encoding,
            sheet: self.sheet.clone(),
            header: (self.header || self.no_header).then_some(self.header),
            layout: self.layout,
            word_column: self.word_column.clone(),
            clue_column: self.clue_column.clone(),
            casing: self.casing,
            min_score: self.min_score,
        }
    }
}
