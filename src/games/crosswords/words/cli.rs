//! The flags that name a word list.

use std::path::PathBuf;

use super::{ListLayout, Pack, ReadOptions};
use crate::disk::TextEncoding;
use crate::games::choice;

// Shared by `crossword generate` and `crossword build`. Clap would show a doc comment as their help.
#[derive(clap::Args, Default, PartialEq)]
pub struct WordListArguments {
    /// A word list, with or without clues
    #[arg(long, value_name = "LIST", conflicts_with = "pack")]
    pub words: Option<PathBuf>,
    /// Whether a line of the list is several words, or a word and its clue [default: judged from the file]
    #[arg(long, requires = "words", ignore_case = true, value_parser = choice::<ListLayout>())]
    layout: Option<ListLayout>,
    /// The list's encoding, such as windows-1252 or utf-16le [default: judged from the file]
    #[arg(long, requires = "words", value_name = "NAME")]
    encoding: Option<TextEncoding>,
    /// A built-in word pack
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = choice::<Pack>())]
    pub pack: Option<Pack>,
}

impl WordListArguments {
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions { layout: self.layout, encoding: self.encoding }
    }
}
