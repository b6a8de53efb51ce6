//! The word lists that boards are built from.

mod cli;
mod dictionary;
mod generated;
mod import;
mod list;
mod near;
mod open;
mod pack;
mod read;

pub use cli::WordListArguments;
pub use dictionary::{open_dictionary, system_dictionary};
pub use generated::GeneratedBoard;
pub use import::{Import, ListLayout, SkippedEntries};
pub use list::WordList;
pub use open::{ReadOptions, encoding_warning, open};
pub use pack::Pack;
pub use read::read;
