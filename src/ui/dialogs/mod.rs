//! Small screens that any screen may open, most of them for an answer.

mod dialog;
mod file_picker;
mod list_prompt;
mod prompt;
mod reader;
mod working;

pub use dialog::Dialog;
pub use file_picker::{FilePicker, dropped_path};
pub use list_prompt::{ListPrompt, Offered};
pub use prompt::Prompt;
pub use reader::Reader;
pub use working::Working;
