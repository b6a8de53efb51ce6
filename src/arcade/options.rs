//! The settings that belong to no single game.

use super::{Field, Setting, choices};

choices! {
    pub enum ThemeName {
        /// Dark or light, as the terminal's background is.
        Auto = "auto",
        Dark = "dark",
        Light = "light",
        HighContrast = "high-contrast",
        ColourBlind = "colour-blind",
    }
}

pub const THEME: Setting<ThemeName> = Setting::choice(
    ("display", "theme"),
    ThemeName::Auto as usize,
    "The colours. Auto is dark or light, as your terminal is.",
);
pub const EFFECTS: Setting<bool> =
    Setting::switch(("display", "effects"), true, "Short animations for coins, words and wins.");
pub const MOUSE: Setting<bool> = Setting::switch(
    ("display", "mouse"),
    true,
    "Play with the mouse. Off leaves it to the terminal, for selecting text.",
);
pub const BELL: Setting<bool> = Setting::switch(
    ("display", "bell"),
    false,
    "Ring the terminal's bell for a pit, an extra life and the like.",
);

pub const FIELDS: &[Field] = &[THEME.field, EFFECTS.field, MOUSE.field, BELL.field];
