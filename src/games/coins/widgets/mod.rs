//! Coin Collector's widgets. Each draws borrowed state, and knows no screen.

mod big_coin_count;
mod coins;
mod countdown;
mod final_score;
mod find_icon;
mod finds;
mod heap;
mod labelled_meter;
mod last_call;
mod legend;
mod lives;
mod preview;
mod stone_grid;
#[cfg(test)]
pub(super) mod tests;
mod tiles;

pub use coins::CoinsPanel;
pub use countdown::Countdown;
pub use final_score::FinalScore;
pub use finds::{FindCards, PackPanel};
pub use last_call::LastCall;
pub use legend::TileLegend;
pub use lives::{LifeChange, LivesPanel};
pub use preview::CoinPreview;
pub use stone_grid::{SquareFlashes, StoneGrid};
pub use tiles::{EarthGlow, FlashKind, StoneSize, TileFlash};

/// The columns for the words at the left of a panel.
const LABEL_WIDTH: u16 = 10;
