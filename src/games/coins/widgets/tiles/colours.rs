//! The colours of the pixel art. The board is dark earth in every theme, so they are pigments, not inks.

use ratatui::style::Color;

use crate::ui::{Hue, Shade, Theme};

/// The colours that do not depend on what a tile shows.
pub struct TileColours {
    /// Between the tiles.
    pub earth: Color,
    pub dirt: Color,
    pub grit: Color,
    /// A number that has no stone left to tell of.
    pub spent_number: Color,
    pub black: Color,
    pub white: Color,
}

impl TileColours {
    pub fn new(theme: &Theme) -> Self {
        let [brown, deep] = [Shade::Dark, Shade::Deep].map(|shade| theme.pigment(Hue::Brown, shade));
        let black = theme.pigment(Hue::Black, Shade::Deep);
        let (dirt, grit) = if theme.has_true_colour() {
            (theme.blend(deep, brown, 0.5), brown)
        } else {
            // The 256 colours have no dark brown, and the nearest to one is the grey of a stone.
            let rust = theme.pigment(Hue::Orange, Shade::Dark);
            (theme.blend(rust, black, 0.25), rust)
        };
        let white = theme.pigment(Hue::White, Shade::Glint);
        let tan = theme.pigment(Hue::Tan, Shade::Light);
        let spent_number = if theme.has_true_colour() { theme.blend(dirt, tan, 0.6) } else { tan };
        Self { earth: theme.blend(deep, black, 0.2), dirt, grit, spent_number, black, white }
    }
}
