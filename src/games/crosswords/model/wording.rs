//! What a list says of a word besides its letters.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::answer::is_hyphen;
use super::{Answer, Clue, Enumeration, WordBreak};
use crate::arcade::text;

/// A word as its list writes it, such as `cell wall` or `¿dónde?`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling(Box<str>);

impl Spelling {
    /// `None` if it is written just as the answer is.
    pub fn new(written: &str, answer: &Answer) -> Option<Self> {
        let written = text::clean(written).split_whitespace().collect::<Vec<_>>().join(" ");
        (!written.is_empty() && written != answer.to_string()).then(|| Self(written.into()))
    }

    /// The lengths of its words, if it has several.
    pub fn enumeration(&self) -> Option<Enumeration> {
        let mut words = Vec::new();
        for part in self.split_inclusive(|character| character == ' ' || is_hyphen(character)) {
            let word =
                part.trim_matches(|mark: char| mark.is_ascii_punctuation() || "¿¡«»“”„…،؟".contains(mark));
            if let Ok(word) = word.parse::<Answer>() {
                let word_break = if part.ends_with(is_hyphen) { WordBreak::Hyphen } else { WordBreak::Space };
                words.push((word.len(), word_break));
            }
        }
        let (last, _) = words.pop()?;
        (!words.is_empty()).then(|| Enumeration::new(words, last))
    }
}

impl Deref for Spelling {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub clue: Option<Clue>,
    pub spelling: Option<Spelling>,
}

impl Wording {
    /// A clue as it was typed, made safe to print. A blank one is none.
    pub fn of_clue(typed: &str) -> Self {
        let clean = text::clean(typed);
        Self { clue: Some(clean.trim()).filter(|clue| !clue.is_empty()).map(Clue::from), spelling: None }
    }

    /// What this lacks is taken from the other.
    pub fn or(self, other: Self) -> Self {
        Self { clue: self.clue.or(other.clue), spelling: self.spelling.or(other.spelling) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_and_hyphens_break_a_word_and_apostrophes_do_not() {
        let lengths = |written: &str| {
            let spelling = Spelling::new(written, &"any".parse().unwrap()).unwrap();
            spelling.enumeration().map(|enumeration| enumeration.to_string()).unwrap_or_default()
        };
        assert_eq!(
            ["cell  wall", "cold-blooded", "six o’clock", "¿qué tal?", "große Straße", "o'clock", "pre-"]
                .map(lengths),
            ["(4,4)", "(4-7)", "(3,6)", "(3,3)", "(6,7)", "", ""]
        );
    }
}
