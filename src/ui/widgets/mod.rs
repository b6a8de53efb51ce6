//! The parts that screens share.

mod dialog;
pub mod finale;
mod menu;
mod notice;
mod picker;
mod prompt;
mod reader;
mod scores;
mod scroll;
mod text_field;
mod viewport;
mod working;

pub use dialog::{Dialog, popup};
pub use finale::Finale;
pub use menu::{Menu, MenuAction, Row};
pub use notice::Notice;
pub use picker::FilePicker;
pub use prompt::Prompt;
pub use reader::Reader;
pub use scores::draw_scores;
pub use scroll::Scroll;
pub use text_field::TextField;
pub use viewport::{Lattice, Viewport};
pub use working::Working;
