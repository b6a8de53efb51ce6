//! Players' names.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::text;

/// A name in any script: visible, free of control characters and at most [`Name::WIDTH`] columns wide.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const WIDTH: usize = 16;
    /// Combining marks take no columns, so length is limited too.
    const CHARACTERS: usize = 64;

    /// The name in what was typed, cut to fit; `None` if nothing visible was typed.
    pub fn new(typed: &str) -> Option<Self> {
        let start: String = text::clean(typed).trim().chars().take(Self::CHARACTERS).nfc().collect();
        let mut name = String::new();
        for grapheme in start.split_whitespace().collect::<Vec<_>>().join(" ").graphemes(true) {
            if name.width() + grapheme.width() > Self::WIDTH {
                break;
            }
            name.push_str(grapheme);
        }
        let name = name.trim_end();
        (name.width() > 0).then(|| Self(name.to_owned()))
    }

    /// Whether both name one player, which letter case does not change.
    pub fn matches(&self, other: &Self) -> bool {
        self.0.to_uppercase().to_lowercase() == other.0.to_uppercase().to_lowercase()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).ok_or("a name needs a visible character")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> String {
        Name::new(typed).unwrap().0
    }

    #[test]
    fn any_script_is_kept() {
        assert_eq!(name("  Zoe\u{308}   Ли "), "Zoë Ли");
        assert_eq!(name("山田太郎"), "山田太郎");
    }

    #[test]
    fn control_characters_and_absurd_lengths_are_cut() {
        assert_eq!(name("\x1b[31mAda\n\0"), "Ada");
        assert_eq!(name(&"山".repeat(100_000)), "山".repeat(8));
        assert!(name(&format!("x{}", "\u{301}".repeat(100_000))).len() < 200);
        assert_eq!(Name::new(" \u{200b}\x07"), None);
    }
}
