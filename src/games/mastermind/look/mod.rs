//! How pegs, rows and the board are drawn. Nothing here knows what a click means.

mod bead;
mod plan;
pub mod preview;
mod row;

pub use bead::{Face, Girth, backdrop};
pub use plan::Plan;
pub use row::{Gauge, Marks, Row};
