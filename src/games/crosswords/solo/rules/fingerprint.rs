//! The name by which a puzzle's save and result are found again.

use std::fmt::{Display, Write};

use super::Crossword;
use crate::arcade::Seed;
use crate::games::crosswords::model::{Cell, Clue};

impl Crossword {
    /// Names the puzzle by its cells, answers and clues, whatever file holds it and whatever is filled in.
    pub fn fingerprint(&self) -> String {
        self.fingerprint_with(self.grid().words().iter().map(|word| word.clue.as_deref().unwrap_or_default()))
    }

    /// The fingerprints that earlier releases may have given it. They raised and lowered only digits, and put
    /// no lengths after a clue that ended in a bracket.
    pub fn former_fingerprints(&self) -> Vec<String> {
        let clues = || {
            self.grid()
                .words()
                .iter()
                .map(|word| word.clue.as_ref().map(with_level_letters).unwrap_or_default())
        };
        let mut former =
            vec![self.fingerprint_with(clues()), self.fingerprint_with(clues().map(without_second_bracket))];
        let current = self.fingerprint();
        former.retain(|fingerprint| *fingerprint != current);
        former.dedup();
        former
    }

    /// Its fingerprint if its words had these clues.
    pub fn fingerprint_with(&self, clues: impl IntoIterator<Item = impl Display>) -> String {
        let mut content = self.grid().size().to_string();
        for cell in self.grid().size().positions() {
            content.push('\n');
            if let Cell::Open(square) = self.grid().cell(cell) {
                content.push_str(square.solution.as_deref().unwrap_or("?"));
                let signs = [
                    (square.given.is_some(), '='),
                    (square.circled, 'o'),
                    (square.bar_right, '|'),
                    (square.bar_below, '_'),
                ];
                content.extend(signs.into_iter().filter_map(|(is_set, sign)| is_set.then_some(sign)));
            }
        }
        for (word, clue) in self.grid().words().iter().zip(clues) {
            _ = write!(content, "\n{} {clue}", word.cells.len());
        }
        format!("{:016x}", Seed::of(&content).0)
    }
}

/// A clue in which only digits are subscripts and superscripts.
fn with_level_letters(clue: &Clue) -> String {
    let written: String = clue.runs().into_iter().map(|run| run.text).collect();
    written
        .chars()
        .zip(clue.chars())
        .map(|(level, shifted)| if level.is_ascii_digit() { shifted } else { level })
        .collect()
}

/// `Fan (slang)` for `Fan (slang) (1,2)`.
fn without_second_bracket(mut clue: String) -> String {
    if let Some(start) = clue.rfind(") (").filter(|_| clue.ends_with(')')) {
        clue.truncate(start + 1);
    }
    clue
}
