//! The hues as areas on the Linux console, which has only eight backgrounds.

use ratatui::style::Color;

use super::Hue;

pub struct ConsoleSolid {
    pub background: Color,
    pub text: Color,
    /// A shade that mixes the text's colour into the background, or a blank if that is the hue already.
    pub fill: &'static str,
}

impl ConsoleSolid {
    pub fn of(hue: Hue) -> Self {
        /// The console's dark yellow is brown.
        const BROWN: Color = Color::Yellow;
        let (background, text, fill) = match hue {
            Hue::Red => (Color::Red, Color::White, " "),
            Hue::Green => (Color::Green, Color::Black, " "),
            Hue::Blue => (Color::Blue, Color::White, " "),
            Hue::Yellow => (BROWN, Color::LightYellow, "▒"),
            Hue::Orange | Hue::Brown => (BROWN, Color::Black, " "),
            Hue::Pink => (Color::Magenta, Color::White, " "),
            Hue::Purple => (Color::Blue, Color::LightMagenta, "▒"),
            Hue::Cyan => (Color::Cyan, Color::Black, " "),
            Hue::White => (Color::Gray, Color::Black, " "),
            Hue::Black => (Color::Black, Color::White, "░"),
            Hue::Tan => (BROWN, Color::White, "▒"),
            Hue::Grey => (Color::Gray, Color::Black, "░"),
        };
        Self { background, text, fill }
    }
}
