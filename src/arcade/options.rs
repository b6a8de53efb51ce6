//! The settings that belong to no single game.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Field, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    /// Dark or light, as the terminal's background is.
    Auto,
    Dark,
    Light,
    HighContrast,
    ColourBlind,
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

pub const PLAIN: Setting<bool> = Setting::switch(
    ("display", "plain"),
    false,
    "From the next start, play in lines of text, for a screen reader. --no-plain brings the full screen back.",
);

pub const FIELDS: &[Field] = &[THEME.field, EFFECTS.field, MOUSE.field, BELL.field, PLAIN.field];
