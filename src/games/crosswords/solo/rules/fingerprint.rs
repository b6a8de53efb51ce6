//! The name by which a puzzle's save and result are found again.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};

use super::Crossword;
use crate::arcade::Seed;
use crate::games::crosswords::model::{Clue, Enumeration, Grid, Square};

impl Crossword {
    /// Names the puzzle by its cells, answers and clues, whatever file holds it and whatever is filled in.
    pub fn fingerprint(&self) -> String {
        let clues = self.grid().words().iter().map(|word| word.clue.as_deref().unwrap_or_default());
        hash(&cells_text(self.grid(), |square| square.circled), &self.words_text(clues))
    }

    /// The other fingerprints that earlier releases may have given it. They took a `.puz` file's clues
    /// literally. In other files they raised and lowered only digits, added lengths to fewer clues, and made
    /// fewer shaded cells circles.
    pub fn former_fingerprints(&self, literal_clues: Option<&[String]>) -> Vec<String> {
        let grid = self.grid();
        let level: Vec<String> = grid
            .words()
            .iter()
            .map(|word| word.clue.as_ref().map(with_level_letters).unwrap_or_default())
            .collect();
        let mut cells = BTreeSet::from([cells_text(grid, |square| square.circled)]);
        let words = match literal_clues {
            Some(clues) => BTreeSet::from([self.words_text(clues)]),
            None => BTreeSet::from([
                self.words_text(&level),
                self.words_text(level.iter().map(|clue| with_former_lengths(clue))),
                self.words_text(level.iter().map(|clue| without_lengths(clue))),
            ]),
        };
        cells.extend(literal_clues.is_none().then(|| cells_text(grid, |_| false)));
        let (current, mut former) = (self.fingerprint(), Vec::new());
        for cells in &cells {
            former.extend(words.iter().map(|words| hash(cells, words)).filter(|other| *other != current));
        }
        former
    }

    /// Whether another puzzle has the same answers in the same cells.
    pub fn has_same_answers(&self, other: &Self) -> bool {
        cells_text(self.grid(), |_| false) == cells_text(other.grid(), |_| false)
    }

    fn words_text(&self, clues: impl IntoIterator<Item = impl Display>) -> String {
        let mut text = String::new();
        for (word, clue) in self.grid().words().iter().zip(clues) {
            _ = write!(text, "\n{} {clue}", word.cells.len());
        }
        text
    }
}

fn hash(cells: &str, words: &str) -> String {
    format!("{:016x}", Seed::of(&[cells, words].concat()).0)
}

fn cells_text(grid: &Grid, is_circled: fn(&Square) -> bool) -> String {
    let mut text = grid.size().to_string();
    for cell in grid.size().positions() {
        text.push('\n');
        if let Some(square) = grid.square(cell) {
            text.push_str(square.solution.as_deref().unwrap_or("?"));
            let signs = [
                (square.given.is_some(), '='),
                (is_circled(square), 'o'),
                (square.bar_right, '|'),
                (square.bar_below, '_'),
            ];
            text.extend(signs.into_iter().filter_map(|(is_set, sign)| is_set.then_some(sign)));
        }
    }
    text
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
