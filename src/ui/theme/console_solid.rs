//! The hues as areas on the Linux console, which has only eight backgrounds.

use ratatui::style::Color;

use super::Hue;

pub struct ConsoleSolid {
    pub background: Color,
    /// Black or white, because distributions change the other colours.
    pub text: Color,
    /// The shade and its colour that are mixed into a background which is not the hue already.
    pub shade: Option<(&'static str, Color)>,
}

impl ConsoleSolid {
    pub fn of(hue: Hue) -> Self {
        /// The console's dark yellow is brown, unless the distribution has changed it.
        const BROWN: Color = Color::Yellow;
        let (background, text, shade) = match hue {
            Hue::Red => (Color::Red, Color::White, None),
            Hue::Green => (Color::Green, Color::Black, None),
            Hue::Blue => (Color::Blue, Color::White, None),
            Hue::Yellow => (BROWN, Color::Black, Some(("▒", Color::LightYellow))),
            Hue::Orange | Hue::Brown => (BROWN, Color::Black, None),
            Hue::Pink => (Color::Magenta, Color::White, None),
            Hue::Purple => (Color::Blue, Color::White, Some(("▒", Color::LightMagenta))),
            Hue::Cyan => (Color::Cyan, Color::Black, None),
            Hue::White => (Color::Gray, Color::Black, None),
            Hue::Black => (Color::Black, Color::White, Some(("░", Color::White))),
            Hue::Tan => (BROWN, Color::Black, Some(("▒", Color::White))),
            Hue::Grey => (Color::Gray, Color::Black, Some(("░", Color::Black))),
        };
        Self { background, text, shade }
    }
}
