//! What one cell of a board holds.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, PoisonError, RwLock};

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::{Answer, AnswerError};

/// One written character of any script with its marks, in upper case where it has one: `Ñ`, `कि`, `น้ำ`.
///
/// A letter of one code point is that code point. A longer one is a number past the end of Unicode, which
/// stands for its place in [`CLUSTERS`], so that letters stay small and quick to compare.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Letter(u32);

/// Every letter of several code points that has been met.
static CLUSTERS: LazyLock<RwLock<IndexSet<Box<str>>>> = LazyLock::new(RwLock::default);
const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;

impl Letter {
    /// The most code points in a letter. The longest conjuncts of Sanskrit have about ten.
    pub const LONGEST: usize = 16;

    /// The letter for a typed character. `ß`, whose capital is two letters, is none.
    #[inline]
    pub fn new(character: char) -> Option<Self> {
        if character.is_ascii() {
            return character.is_ascii_alphabetic().then(|| Self(character.to_ascii_uppercase().into()));
        }
        let mut capitals = character.to_uppercase().nfc();
        let capital =
            capitals.next().filter(|capital| capital.is_alphabetic() && !is_combining_mark(*capital))?;
        // A few Greek letters have no composed capital with both of their accents, and lose the second.
        capitals.all(is_combining_mark).then_some(Self(capital.into()))
    }

    /// The byte must be an ASCII letter.
    pub(super) fn of_ascii(byte: u8) -> Self {
        Self(byte.to_ascii_uppercase().into())
    }

    /// The letter for a grapheme cluster in composed form.
    pub(super) fn of_cluster(cluster: &str) -> Result<Self, AnswerError> {
        let mut characters = cluster.chars();
        let base = characters.next().ok_or(AnswerError::Empty)?;
        let letter = Self::new(base).ok_or(AnswerError::NotALetter(base))?;
        if characters.as_str().is_empty() {
            return Ok(letter);
        }
        if let Some(other) =
            characters.clone().find(|next| !next.is_alphabetic() && !is_combining_mark(*next))
        {
            return Err(AnswerError::NotALetter(other));
        }
        if cluster.chars().count() > Self::LONGEST {
            return Err(AnswerError::TooManyMarks(base));
        }
        let capital: String = [letter.base()].into_iter().chain(characters).nfc().collect();
        if let Ok(composed) = capital.parse::<char>() {
            return Ok(Self(composed.into()));
        }
        let (index, _) = CLUSTERS.write().unwrap_or_else(PoisonError::into_inner).insert_full(capital.into());
        Ok(Self(FIRST_CLUSTER + index as u32))
    }

    pub fn ascii(self) -> Option<u8> {
        u8::try_from(self.0).ok().filter(u8::is_ascii)
    }

    /// Its first code point, which tells its script.
    pub fn base(self) -> char {
        self.with_text(|text| text.chars().next().expect("a letter has a code point"))
    }

    /// Whether it is `start`, or `start` with more marks, as `कि` is while `क` has been typed.
    pub fn starts_with(self, start: Self) -> bool {
        let has_more = || self.with_text(|text| start.with_text(|start| text.starts_with(start)));
        self == start || (self.0 >= FIRST_CLUSTER && has_more())
    }

    fn with_text<T>(self, use_text: impl FnOnce(&str) -> T) -> T {
        if let Some(character) = char::from_u32(self.0) {
            return use_text(character.encode_utf8(&mut [0; 4]));
        }
        let index = (self.0 - FIRST_CLUSTER) as usize;
        let text = CLUSTERS.read().unwrap_or_else(PoisonError::into_inner)[index].clone();
        use_text(&text)
    }
}

/// By their text, so that no order depends on which letter was met first.
impl Ord for Letter {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.0.max(other.0) < FIRST_CLUSTER {
            return self.0.cmp(&other.0);
        }
        self.with_text(|one| other.with_text(|other| one.cmp(other)))
    }
}

impl PartialOrd for Letter {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Reads one written character, as [`Answer`] reads several.
impl FromStr for Letter {
    type Err = AnswerError;

    fn from_str(text: &str) -> Result<Self, AnswerError> {
        match *text.parse::<Answer>()? {
            [letter] if text.graphemes(true).count() == 1 => Ok(letter),
            _ => Err(AnswerError::SeveralLetters),
        }
    }
}

impl TryFrom<String> for Letter {
    type Error = AnswerError;

    fn try_from(text: String) -> Result<Self, AnswerError> {
        text.parse()
    }
}

impl From<Letter> for String {
    fn from(letter: Letter) -> Self {
        letter.to_string()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_text(|text| formatter.pad(text))
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "'{self}'")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letter(text: &str) -> Letter {
        text.parse().unwrap()
    }

    #[test]
    fn a_letter_keeps_its_marks_and_is_stored_as_its_text() {
        for (typed, capital) in [("e\u{301}", "É"), ("ẹ\u{300}", "Ẹ\u{300}"), ("कि", "कि"), ("ம்", "ம்")]
        {
            let json = serde_json::to_string(&letter(typed)).unwrap();
            assert_eq!(json, format!("\"{capital}\""));
            assert_eq!(serde_json::from_str::<Letter>(&json).unwrap(), letter(capital));
        }
        assert_eq!("किता".parse::<Letter>(), Err(AnswerError::SeveralLetters));
    }

    #[test]
    fn letters_sort_by_their_text_whichever_came_first() {
        let mut letters = ["घो", "घि", "ङ", "घ"].map(letter);
        letters.sort();
        assert_eq!(letters.map(String::from), ["घ", "घि", "घो", "ङ"]);
    }

    #[test]
    fn a_pile_of_marks_is_no_letter() {
        let pile = format!("x{}", "\u{301}".repeat(Letter::LONGEST));
        assert_eq!(pile.parse::<Letter>(), Err(AnswerError::TooManyMarks('x')));
    }
}
