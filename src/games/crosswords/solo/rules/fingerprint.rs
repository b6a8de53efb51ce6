//! The name by which a puzzle's save and result are found again.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};

use super::Crossword;
use crate::arcade::Seed;
use crate::games::crosswords::model::{Cell, Clue, Enumeration};

impl Crossword {
    /// Names the puzzle by its cells, answers and clues, whatever file holds it and whatever is filled in.
    pub fn fingerprint(&self) -> String {
        self.fingerprint_with(self.grid().words().iter().map(|word| word.clue.as_deref().unwrap_or_default()))
    }

    /// The other fingerprints that earlier releases may have given it. They took a `.puz` file's clues
    /// literally. In other files they raised and lowered only digits, and added lengths to fewer clues.
    pub fn former_fingerprints(&self, literal_clues: Option<&[String]>) -> Vec<String> {
        let words = self.grid().words();
        let level: Vec<String> =
            words.iter().map(|word| word.clue.as_ref().map(with_level_letters).unwrap_or_default()).collect();
        let mut former = match literal_clues {
            Some(clues) => BTreeSet::from([self.fingerprint_with(clues)]),
            None => BTreeSet::from([
                self.fingerprint_with(&level),
                self.fingerprint_with(level.iter().map(|clue| with_former_lengths(clue))),
                self.fingerprint_with(level.iter().map(|clue| without_lengths(clue))),
            ]),
        };
        former.remove(&self.fingerprint());
        former.into_iter().collect()
    }

    /// Its fingerprint if its words had these clues.
    fn fingerprint_with(&self, clues: impl IntoIterator<Item = impl Display>) -> String {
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

/// Lengths were not added after another bracket, nor was a single length.
fn with_former_lengths(clue: &str) -> &str {
    let is_single = |lengths: &str| lengths.bytes().all(|byte| byte.is_ascii_digit());
    match clue.strip_suffix(')').and_then(|clue| clue.rsplit_once(" (")) {
        Some((text, lengths)) if text.ends_with(')') || is_single(lengths) => text,
        _ => clue,
    }
}

/// A clue without the lengths that a phrase's spelling gives it.
fn without_lengths(clue: &str) -> &str {
    Enumeration::ending(clue).and(clue.rsplit_once(" (")).map_or(clue, |(text, _)| text)
}
