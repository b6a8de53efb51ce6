//! What to look for in a word list, such as `S?A??` or `*BERRY`.

use std::cmp::Reverse;

use crate::games::crosswords::model::{Answer, AnswerError, Casing, Letter, Score, split_at_marks};
use crate::games::crosswords::words::WordList;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Letter(Letter),
    /// `?`, `.` or `_`.
    AnyLetter,
    /// `*`: any number of letters.
    AnyRun,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordPattern(Vec<Part>);

impl WordPattern {
    pub fn read(text: &str, casing: Casing) -> Result<Self, AnswerError> {
        let wildcard = |mark| match mark {
            '?' | '.' | '_' => Some(Part::AnyLetter),
            '*' => Some(Part::AnyRun),
            _ => None,
        };
        let mut parts = Vec::new();
        for (letters, wildcard) in split_at_marks(&casing.prepare(text), wildcard) {
            match letters.parse::<Answer>() {
                Ok(letters) => parts.extend(letters.iter().copied().map(Part::Letter)),
                Err(AnswerError::Empty) => {}
                Err(error) => return Err(error),
            }
            parts.extend(wildcard);
        }
        Ok(Self(parts))
    }

    /// The words that match, by score and then in the list's order.
    pub fn find<'a>(&self, list: &'a WordList) -> Vec<(&'a Answer, Score)> {
        let mut found: Vec<(&Answer, Score)> = list.scored().filter(|(word, _)| self.matches(word)).collect();
        found.sort_by_key(|(_, score)| Reverse(*score));
        found
    }

    /// The pieces between runs are taken as early as they fit, which is never wrong.
    fn matches(&self, mut word: &[Letter]) -> bool {
        let fits = |piece: &[Part], letters: &[Letter]| {
            piece.len() == letters.len()
                && piece
                    .iter()
                    .zip(letters)
                    .all(|(part, letter)| [Part::AnyLetter, Part::Letter(*letter)].contains(part))
        };
        let mut pieces = self.0.split(|part| *part == Part::AnyRun);
        let first = pieces.next().unwrap_or_default();
        let Some(last) = pieces.next_back() else { return fits(first, word) };
        let Some(end) = word.len().checked_sub(last.len()).filter(|end| *end >= first.len()) else {
            return false;
        };
        if !fits(first, &word[..first.len()]) || !fits(last, &word[end..]) {
            return false;
        }
        word = &word[first.len()..end];
        pieces.filter(|piece| !piece.is_empty()).all(|piece| {
            let at = word.windows(piece.len()).position(|letters| fits(piece, letters));
            at.map(|at| word = &word[at + piece.len()..]).is_some()
        })
    }
}
