//! Choosing what a printed sheet has, by flags or in a form. `formats` writes the page.

mod cli;
mod form;

pub use cli::SheetArguments;
pub use form::{Answers, PrintForm, PrintedSheet};
