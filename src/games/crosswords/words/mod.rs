//! Word lists: what boards are built from.

mod generated;
mod import;
mod list;
mod near;
mod open;
mod pack;
mod read;

pub use generated::Generated;
pub use import::{Import, Layout, Skipped};
pub use list::WordList;
pub use open::{open, open_dictionary, system_dictionary};
pub use pack::Pack;
pub use read::read;
