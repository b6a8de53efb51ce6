//! The lengths of an answer's words, where a file gives them apart from the clue.

use super::normalize;
use super::remarks::Remarks;
use crate::arcade::text;
use crate::games::crosswords::model::{Enumeration, Word};

/// Puts lengths after clues, and counts those that it does not.
#[derive(Default)]
pub struct LengthWriter {
    left_out: usize,
}

impl LengthWriter {
    /// Ends a clue in `(4-7,4)` for `4-7 4`. A single length that the grid shows is not repeated.
    pub fn add(&mut self, word: &mut Word, given: &str) {
        let Some(lengths) = tidied(given) else { return };
        let clue = word.clue.as_deref().unwrap_or_default();
        let brackets = clue.strip_suffix(')').and_then(|clue| clue.rsplit_once('('));
        if brackets.and_then(|(_, inside)| tidied(inside)).is_some_and(|there| there == lengths)
            || Enumeration::ending(clue).is_some()
        {
            return;
        }
        match &mut word.clue {
            Some(clue) if lengths != word.cells.len().to_string() => {
                *clue = clue.followed_by(&format!(" ({lengths})").into());
            }
            _ => self.left_out += 1,
        }
    }

    /// For lengths that the setter does not want shown.
    pub fn hide(&mut self, given: &str) {
        self.left_out += usize::from(tidied(given).is_some());
    }

    pub fn report(self, unread: &mut Remarks) {
        if self.left_out > 0 {
            unread.add(format!("the enumeration of {} is left out", text::count(self.left_out, "clue")));
        }
    }
}

fn tidied(given: &str) -> Option<String> {
    let given = normalize::line(given);
    let lengths = if given.contains(char::is_alphabetic) {
        given.trim_matches(['(', ')']).to_owned()
    } else {
        let parts = given.split([' ', ',', '.', '(', ')']).filter(|length| !["", "0"].contains(length));
        parts.collect::<Vec<_>>().join(",")
    };
    Some(lengths).filter(|lengths| !lengths.is_empty())
}
