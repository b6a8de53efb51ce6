//! Letters, and the words spelled with them.

use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// One letter of any alphabet, in upper case where it has one, with its accent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char")]
pub struct Letter(char);

impl Letter {
    /// The letter for a typed character. `ß`, whose capital is two letters, is none.
    pub fn new(character: char) -> Option<Self> {
        if character.is_ascii() {
            return character.is_ascii_alphabetic().then(|| Self(character.to_ascii_uppercase()));
        }
        let mut capitals = character.to_uppercase().nfc();
        let capital =
            capitals.next().filter(|capital| capital.is_alphabetic() && !is_combining_mark(*capital))?;
        // A few Greek letters have no composed capital with both of their accents, and lose the second.
        capitals.all(is_combining_mark).then_some(Self(capital))
    }

    pub fn char(self) -> char {
        self.0
    }
}

impl TryFrom<char> for Letter {
    type Error = AnswerError;

    fn try_from(character: char) -> Result<Self, AnswerError> {
        Self::new(character).ok_or(AnswerError::NotALetter(character))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A word as it stands on a board: one or more letters and nothing else.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Answer(Box<[Letter]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error("it has no letters")]
    Empty,
    #[error("{0:?} is not a letter")]
    NotALetter(char),
}

impl Answer {
    /// `None` if there are no letters.
    pub fn new(letters: impl IntoIterator<Item = Letter>) -> Option<Self> {
        Some(Self(letters.into_iter().collect())).filter(|answer| !answer.is_empty())
    }
}

/// Reads any letter case, composed or not. Spaces, hyphens and apostrophes are dropped.
impl FromStr for Answer {
    type Err = AnswerError;

    fn from_str(text: &str) -> Result<Self, AnswerError> {
        let mut letters = Vec::with_capacity(text.len());
        let mut add = |character: char| {
            match character {
                '-' | '\'' | '`' | '´' | '‘' | '’' | 'ʼ' | '\u{ad}' | '\u{2010}'..='\u{2013}' => {}
                '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {}
                'ß' => letters.extend([Letter('S'); 2]),
                _ if character.is_whitespace() => {}
                _ => letters.push(Letter::try_from(character)?),
            }
            Ok(())
        };
        if text.is_ascii() {
            text.chars().try_for_each(&mut add)?;
        } else {
            // Compatibility forms undo ligatures and full-width letters, but would split a lone accent.
            text.chars().filter(|character| *character != '´').nfkc().try_for_each(&mut add)?;
        }
        Self::new(letters).ok_or(AnswerError::Empty)
    }
}

impl Deref for Answer {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.0
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|letter| formatter.write_char(letter.0))
    }
}

impl TryFrom<String> for Answer {
    type Error = AnswerError;

    fn try_from(text: String) -> Result<Self, AnswerError> {
        text.parse()
    }
}

impl From<Answer> for String {
    fn from(answer: Answer) -> Self {
        answer.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(text: &str) -> Result<String, AnswerError> {
        text.parse::<Answer>().map(String::from)
    }

    #[test]
    fn entries_become_plain_capitals_and_keep_their_accents() {
        let cases = [
            ("ice-cream", "ICECREAM"),
            ("o’ clock", "OCLOCK"),
            ("nin\u{303}o", "NIÑO"),
            ("Straße", "STRASSE"),
            ("λόγος", "ΛΌΓΟΣ"),
            ("ёж", "ЁЖ"),
            ("ﬁsh", "FISH"),
        ];
        for (typed, expected) in cases {
            assert_eq!(spelled(typed).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn anything_else_is_named() {
        assert_eq!(spelled("r2d2"), Err(AnswerError::NotALetter('2')));
        assert_eq!(spelled(" - "), Err(AnswerError::Empty));
        assert_eq!(spelled("a\x1b").unwrap_err().to_string(), "'\\u{1b}' is not a letter");
    }
}
