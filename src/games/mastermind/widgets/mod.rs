//! Mastermind's widgets. They know no screen: each is built from borrowed state and a theme.

mod board;
mod controls;
mod key;
mod level_grid;
mod notes;
mod palette;
mod panels;
mod peg;
mod preview;
mod review;
mod review_button;
mod row;
mod stars;
#[cfg(test)]
mod tests;

pub use board::{BoardInput, BoardTarget, DraftView, PegBoard, PegBoardLayout};
pub use controls::ControlsPanel;
pub use level_grid::LevelGrid;
pub use notes::NotesPanel;
pub use palette::PaletteItem;
pub use panels::{RulesPanel, StakePanel, TallyPanel};
pub use peg::{PegFace, PegImage, PegSize};
pub use preview::PegBoardPreview;
pub use review::{GuessComment, ReviewTable};
pub use review_button::{ReviewButton, ReviewRemark};
pub use row::KeyPegs;
pub use stars::{StarsPicture, star_line};
