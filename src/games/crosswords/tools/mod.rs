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
use crate::disk::{self, Fault, FileError};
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
    unless_forced(force, || match &flags.words {
        Some(list) if formats::is_same_file(list, output) => {
            Err(Fault::new("this is the word list itself").in_file(output))
        }
        _ => Ok(()),
    })
}

/// Refuses to replace what is not ours, unless forced.
fn check_replaceable(path: &Path, force: bool) -> Result<(), Failure> {
    unless_forced(force, || formats::check_replaceable(path))
}

/// Makes a check that `--force` skips, and says so when it fails.
fn unless_forced(force: bool, check: impl FnOnce() -> Result<(), FileError>) -> Result<(), Failure> {
    if force {
        return Ok(());
    }
    check().map_err(|error| Failure::Failed(format!("{error}; --force replaces it")))
}
