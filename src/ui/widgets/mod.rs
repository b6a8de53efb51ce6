//! Widgets that know no game, and the state that goes with them.

mod banner;
mod blocks;
mod button;
mod confetti;
mod font;
mod form;
mod game_over;
mod high_scores;
mod label;
mod long_list;
mod meter;
mod notice;
mod pixels;
mod scrollbar;
mod text_field;
mod tile;
mod tile_grid;
mod wrapped_text;

pub use banner::Banner;
pub use blocks::{Fade, Popup, outline, panel};
pub use button::{ButtonRow, PushButton};
pub use confetti::Confetti;
pub use font::is_inked;
pub use form::{Form, FormAction, FormRow, FormState};
pub use game_over::{GameOver, GameOverAction, GameOverPanel, Naming, NextGame};
pub use high_scores::HighScores;
pub use label::Label;
pub use long_list::{LongList, LongListState};
pub use meter::Meter;
pub use notice::Notice;
pub use pixels::Pixels;
pub use scrollbar::VerticalScrollbar;
pub use text_field::TextField;
pub use tile::Tile;
pub use tile_grid::{GridScroll, TileGrid};
pub use wrapped_text::WrappedText;
