//! Mastermind's widgets. They know no screen: each is built from borrowed state and a theme.

mod board;
mod controls;
mod palette;
mod panels;
mod peg;
mod preview;
mod review;
mod review_button;
mod row;
#[cfg(test)]
mod tests;

pub use board::{BoardInput, BoardTarget, DraftView, PegBoard, PegBoardLayout};
pub use controls::ControlsPanel;
pub use palette::PaletteItem;
pub use panels::{RulesPanel, TallyPanel, TipsPanel};
pub use peg::{PegFace, PegImage, PegSize};
pub use preview::PegBoardPreview;
pub use review::{GuessComment, ReviewTable};
pub use review_button::{ReviewButton, ReviewRemark};
pub use row::KeyPegs;
