//! Words as they stand on a board.

use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_compatible;
use unicode_segmentation::UnicodeSegmentation;

use super::Letter;

/// Keeps two letters apart that would otherwise be written as one, such as `क्` and `त`.
const NON_JOINER: char = '\u{200c}';

/// One or more letters and nothing else.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Answer(Box<[Letter]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error("it has no letters")]
    Empty,
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    #[error("{0:?} has more marks than a letter can")]
    TooManyMarks(char),
    #[error("it is more than one letter")]
    SeveralLetters,
}

impl Answer {
    /// `None` if there are no letters.
    pub fn new(letters: impl IntoIterator<Item = Letter>) -> Option<Self> {
        Some(Self(letters.into_iter().collect())).filter(|answer| !answer.is_empty())
    }

    /// The quick way to read a word of nothing but ASCII letters. `None` for any other text.
    pub fn of_ascii(text: &str) -> Option<Self> {
        let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        is_plain.then(|| Self(text.as_bytes().iter().copied().map(Letter::of_ascii).collect()))
    }
}

pub(super) fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '\u{5be}' | '\u{2010}'..='\u{2013}')
}

/// Whether a character may stand in a word without being part of a letter.
fn is_dropped(character: char) -> bool {
    let is_apostrophe = matches!(character, '\'' | '`' | '´' | '‘' | '’' | 'ʼ' | '\u{5f3}' | '\u{5f4}');
    let only_shapes =
        matches!(character, '\u{ad}' | '\u{640}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let selects_a_glyph = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    character.is_whitespace() || is_hyphen(character) || is_apostrophe || only_shapes || selects_a_glyph
}

/// Composed, and with ligatures and full-width letters undone.
fn normalized(text: &str) -> String {
    let mut characters = Vec::with_capacity(text.len());
    for character in text.chars() {
        match character {
            // Their compatibility forms would split a lone accent, and the vowel am of Thai and Lao.
            '´' | '\u{e33}' | '\u{eb3}' => characters.push(character),
            'ß' => characters.extend(['s'; 2]),
            _ => decompose_compatible(character, |part| characters.push(part)),
        }
    }
    characters.into_iter().nfc().collect()
}

/// Reads any letter case, composed or not. Spaces, hyphens and apostrophes are dropped.
impl FromStr for Answer {
    type Err = AnswerError;

    fn from_str(text: &str) -> Result<Self, AnswerError> {
        let mut letters = Vec::with_capacity(text.len());
        if text.is_ascii() {
            for character in text.chars().filter(|character| !is_dropped(*character)) {
                letters.push(Letter::new(character).ok_or(AnswerError::NotALetter(character))?);
            }
        } else {
            for cluster in normalized(text).graphemes(true) {
                let cluster = cluster.replace(is_dropped, "");
                if !cluster.is_empty() {
                    letters.push(Letter::of_cluster(&cluster)?);
                }
            }
        }
        if letters.is_empty() { Err(AnswerError::Empty) } else { Ok(Self(letters.into())) }
    }
}

impl Deref for Answer {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.0
    }
}

/// Text that reads back as the same letters.
impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, letter) in self.iter().enumerate() {
            let joins = |before: usize| format!("{}{letter}", self[before]).graphemes(true).count() == 1;
            if !letter.base().is_ascii() && index.checked_sub(1).is_some_and(joins) {
                formatter.write_char(NON_JOINER)?;
            }
            write!(formatter, "{letter}")?;
        }
        Ok(())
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

    fn cells(text: &str) -> Vec<String> {
        text.parse::<Answer>().unwrap().iter().map(Letter::to_string).collect()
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
            ("كـتاب", "كتاب"),
        ];
        for (typed, expected) in cases {
            assert_eq!(spelled(typed).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn a_cell_holds_one_written_character_with_its_marks() {
        assert_eq!(cells("किताब"), ["कि", "ता", "ब"]);
        assert_eq!(cells("नमस्ते"), ["न", "म", "स्ते"]);
        assert_eq!(cells("தமிழ்"), ["த", "மி", "ழ்"]);
        assert_eq!(cells("แม่น้ำ"), ["แ", "ม่", "น้ำ"]);
        assert_eq!(cells("كَلْب"), ["كَ", "لْ", "ب"]);
    }

    #[test]
    fn letters_that_would_join_are_written_apart() {
        let answer: Answer = "जगत् गुरु".parse().unwrap();
        assert_eq!(answer.len(), 5);
        assert_eq!(answer.to_string().parse(), Ok(answer));
    }

    #[test]
    fn anything_else_is_named() {
        assert_eq!(spelled("r2d2"), Err(AnswerError::NotALetter('2')));
        assert_eq!(spelled(" - "), Err(AnswerError::Empty));
        assert_eq!(spelled("\u{93f}क"), Err(AnswerError::NotALetter('\u{93f}')));
        assert_eq!(spelled("a\x1b").unwrap_err().to_string(), "'\\u{1b}' is not a letter");
    }
}
