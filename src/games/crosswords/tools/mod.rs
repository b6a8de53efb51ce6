//! The subcommands that work on files.

mod check;
mod convert;
mod fill_pattern;
mod generate;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use self::check::CheckCommand;
pub use self::convert::ConvertCommand;
pub use self::fill_pattern::FillCommand;
pub use self::generate::GenerateCommand;
use super::chooser::WordSource;
use super::formats;
use super::words::{Import, WordListArguments};
use crate::disk::{self, Fault};
use crate::games::Failure;

/// Reads the list that the flags name, or else `usual`, and gives its warnings as remarks.
fn read_list(flags: &WordListArguments, usual: WordSource) -> Result<(Import, Vec<String>), Failure> {
    let source = flags.words.clone().map(WordSource::File).or(flags.pack.map(WordSource::Pack));
    let import = source.unwrap_or(usual).read(&flags.read_options())?;
    let file = flags.words.as_deref().map(disk::shown).unwrap_or_default();
    let remarks = import.warnings().iter().map(|warning| format!("{file}: {warning}")).collect();
    Ok((import, remarks))
}

/// Refuses an output that is the word list, unless forced.
fn check_not_list(flags: &WordListArguments, output: &Path, force: bool) -> Result<(), Failure> {
    if !force && flags.words.as_ref().is_some_and(|list| formats::is_same_file(list, output)) {
        return Err(Fault::new("this is the word list itself; --force replaces it").in_file(output).into());
    }
    Ok(())
}

/// Refuses to replace what is not ours, unless forced.
fn check_replaceable(path: &Path, force: bool) -> Result<(), Failure> {
    if force {
        return Ok(());
    }
    formats::check_replaceable(path).map_err(|error| Failure::Failed(format!("{error}; --force replaces it")))
}
