//! The few characters that a player has typed towards a play.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use crate::games::crosswords::model::{Casing, Letter};
use crate::games::crosswords::table::rules::{NotAPosition, TypedPlay};

/// The written characters that are kept. Nothing longer means anything.
const LONGEST: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayText {
    text: String,
    casing: Casing,
}

impl PlayText {
    pub fn new(casing: Casing) -> Self {
        Self { text: String::new(), casing }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Separators are dropped.
    pub fn push(&mut self, character: char) {
        let longer = format!("{}{character}", self.text);
        let fits = longer.graphemes(true).count() <= LONGEST && longer.chars().count() <= 2 + Letter::LONGEST;
        if fits && !TypedPlay::is_separator(character) {
            self.text = longer;
        }
    }

    /// Takes back the last character with its marks. Returns whether there was one.
    pub fn erase(&mut self) -> bool {
        let last = self.text.grapheme_indices(true).next_back().map(|(start, _)| start);
        last.map(|start| self.text.truncate(start)).is_some()
    }

    /// What has been typed, which is then forgotten.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.casing))
    }

    pub fn play(&self) -> Result<TypedPlay, NotAPosition> {
        TypedPlay::read(&self.text, self.casing).map_err(|_| NotAPosition(self.in_usual_case()))
    }

    /// Whether a digit is text, as in a mistaken `A3`, which must not pass.
    pub fn takes_digits(&self) -> bool {
        matches!(self.play(), Ok(TypedPlay::Tile(_)) | Err(_))
    }

    /// In capitals, but for the letter of a column.
    fn in_usual_case(&self) -> String {
        let cased = |(index, character): (usize, char)| match index {
            1 => character.to_ascii_lowercase(),
            _ => character.to_ascii_uppercase(),
        };
        self.text.chars().enumerate().map(cased).collect()
    }
}

/// As it is understood, so that a Turkish `i` shows as the tile `İ` and as the row `I`.
impl fmt::Display for PlayText {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.play() {
            Ok(TypedPlay::Tile(tile)) => write!(formatter, "{tile}"),
            Ok(TypedPlay::Cell(at)) => write!(formatter, "{at}"),
            Ok(TypedPlay::CellAndTile(at, tile)) => write!(formatter, "{at}{tile}"),
            Ok(TypedPlay::Nothing | TypedPlay::Quit) | Err(_) => formatter.write_str(&self.in_usual_case()),
        }
    }
}
