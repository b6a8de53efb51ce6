//! The few characters that a player has typed towards a play.

use crate::games::crosswords::table::rules::{NotAPosition, TypedPlay};

/// The characters that are kept. Nothing longer means anything.
const LONGEST: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayText {
    text: String,
}

impl PlayText {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Separators are dropped, and a position takes its usual case.
    pub fn push(&mut self, character: char) {
        match self.text.chars().count() {
            _ if TypedPlay::is_separator(character) => {}
            LONGEST.. => {}
            1 => self.text.push(character.to_ascii_lowercase()),
            _ => self.text.push(character.to_ascii_uppercase()),
        }
    }

    /// Takes back the last character. Returns whether there was one.
    pub fn erase(&mut self) -> bool {
        self.text.pop().is_some()
    }

    pub fn play(&self) -> Result<TypedPlay, NotAPosition> {
        self.text.parse()
    }

    /// Whether a digit is text, as in a mistaken `A3`, which must not pass.
    pub fn takes_digits(&self) -> bool {
        matches!(self.play(), Ok(TypedPlay::Tile(_)) | Err(_))
    }
}
