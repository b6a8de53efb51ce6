//! A line that the player has typed.

use std::fmt::Display;

use crate::arcade::text;

/// Free of control characters, with single spaces between its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedLine {
    text: String,
    first_word: String,
}

impl TypedLine {
    pub fn new(typed: &str) -> Self {
        let text = text::clean(typed).split_whitespace().collect::<Vec<_>>().join(" ");
        let first_word = text.split(' ').next().unwrap_or_default().to_ascii_lowercase();
        Self { text, first_word }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first word in lower case, and the rest as it was typed. Either may be empty.
    pub fn words(&self) -> (&str, &str) {
        (&self.first_word, self.text[self.first_word.len()..].trim_start())
    }

    /// Whether it is these words, in any letter case.
    pub fn is(&self, words: &str) -> bool {
        self.text.eq_ignore_ascii_case(words)
    }

    pub fn yes_or_no(&self) -> Option<bool> {
        match self.words() {
            ("y" | "yes", "") => Some(true),
            ("n" | "no", "") => Some(false),
            _ => None,
        }
    }
}

/// Why a line is no action, if there is more to say than that it is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NotUnderstood(pub Option<String>);

impl NotUnderstood {
    pub fn because(cause: impl Display) -> Self {
        Self(Some(cause.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_reads_alike_however_it_is_spaced_and_ended() {
        for typed in ["Row D", "\u{feff}ROW D\r\n", "  row\t\u{a0}D ", "\x1b[Arow D"] {
            assert_eq!(TypedLine::new(typed).words(), ("row", "D"), "{typed:?}");
        }
        assert_eq!(TypedLine::new("İx ı").words(), ("İx", "ı"));
        assert_eq!(TypedLine::new(" \r\n").words(), ("", ""));
    }
}
