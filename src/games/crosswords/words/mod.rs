//! The word lists that boards are built from.

mod anki;
mod cli;
mod collector;
mod dictionary;
mod explain;
mod generated;
mod import;
mod list;
mod near;
mod open;
mod options;
mod pack;
mod plain;
mod read;
mod wordings;
mod workbook;

pub use cli::WordListArguments;
pub use collector::answer;
#[cfg(test)]
pub use dictionary::decency;
pub use dictionary::{open_dictionary, system_dictionary};
pub use generated::GeneratedBoard;
pub use import::{Decision, Doubt, Import, ImportReport, SkippedEntries};
pub use list::WordList;
pub use open::{open, read};
pub use options::{ListLayout, ReadOptions, Reading, ReadingTopic};
pub use pack::Pack;
#[cfg(test)]
pub use workbook::tests::{xlsx, zipped};

#[cfg(test)]
mod fuzz;
