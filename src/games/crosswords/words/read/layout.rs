//! Rule 6, layout: whether a row is a word and its clue, several words, or one phrase.

use self::ListLayout::{Clues, Phrases, Words};
use super::cell::{self, Case};
use super::names::{self, LABELS, PARTS_OF_SPEECH, SMALL_WORDS};
use super::row::{JUDGED_CELLS, Row, most, share};
use super::separator::Separator;
use crate::games::crosswords::words::ListLayout;

#[derive(Clone, Copy)]
pub struct Layout {
    pub taken: ListLayout,
    /// Another that is likely too.
    pub other: Option<ListLayout>,
    /// Whether single spaces are all that divides most rows.
    pub is_spaced: bool,
}

impl Layout {
    pub fn sure(taken: ListLayout) -> Self {
        Self { taken, other: None, is_spaced: false }
    }

    pub fn of(rows: &[Row], separator: Separator) -> Self {
        let mut texts: Vec<Vec<&str>> = rows.iter().map(|row| row.texts().collect()).collect();
        texts.retain(|row| row.len() > 1);
        if texts.is_empty() { Self::of_spaces(rows) } else { Self::of_cells(&texts, separator) }
    }

    fn of_cells(rows: &[Vec<&str>], separator: Separator) -> Self {
        let are_pairs = most(rows, |row| row.len() == 2);
        let is_table = are_pairs || rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
        let is_clued = |row: &Vec<&str>| {
            let cases = (Case::of(row[0]), Case::of(row[1]));
            // A list in a sentence starts with a capital too, so that alone shows nothing.
            let changes_case = cases.0 != cases.1 && cases != (Case::Capitalised, Case::Lower);
            let is_tagged = row.len() > 2 && names::has(PARTS_OF_SPEECH, row[1]);
            row[..2].iter().any(|cell| cell::is_prose(cell))
                || changes_case && cell::is_phrase(row[1])
                || is_table
                    && (changes_case
                        || is_tagged
                        || cell::is_phrase(row[1])
                        || row.get(2).is_some_and(|cell| cell::is_prose(cell)))
        };
        let clued = share(rows, is_clued);
        let are_lists = separator == Separator::Colon && most(rows, |row| is_list(row[1]));
        let is_label = |row: &Vec<&str>| row[0].contains(char::is_numeric) || names::has_any(LABELS, row[0]);
        let (taken, other) = match separator {
            _ if most(rows, |row| row[1].starts_with(char::is_numeric) && row[1].contains(". ")) => {
                (Words, None)
            }
            _ if are_lists
                && (rows.len() == 1 && rows[0][1].split(',').count() > 2 || most(rows, is_label)) =>
            {
                (Words, Some(Clues))
            }
            _ if are_lists => (Clues, Some(Words)),
            Separator::Question => (Clues, None),
            _ if clued > if are_pairs { 0.2 } else { 0.49 } => (Clues, None),
            Separator::Comma | Separator::WideComma => (Words, is_table.then_some(Clues)),
            _ if are_pairs || separator == Separator::Colon => (Clues, Some(Words)),
            _ => (Words, is_table.then_some(Clues)),
        };
        Self { taken, other, is_spaced: false }
    }

    /// `cat dog fish`, `polar bear` or `cat A small pet`.
    fn of_spaces(rows: &[Row]) -> Self {
        let words = |row| cell::bare(Row::first_text(row)).split_whitespace().take(JUDGED_CELLS).collect();
        let lines: Vec<Vec<&str>> = rows.iter().map(words).collect();
        let with = |words: usize| lines.iter().filter(|line| line.len() >= words).count();
        let (all, often_long) = (lines.len(), with(3) * 3 > lines.len());
        let is_clued = |line: &Vec<&str>| {
            line.len() > 2 && Case::of(line[0]) != Case::of(line[1])
                || line.iter().skip(1).any(|word| names::has(SMALL_WORDS, word))
        };
        let is_name = |line: &Vec<&str>| line.len() == 2 && Case::of(line[1]) == Case::Capitalised;
        let is_renumbered = |line: &Vec<&str>| {
            line.iter().skip(1).rev().skip(1).any(|word| cell::is_number(word) && word.ends_with(['.', ')']))
        };
        let (taken, other) = if most(&lines, is_renumbered) {
            (Words, None)
        } else if all > 2 && most(&lines, is_name) {
            (Phrases, Some(Words))
        } else if all > 1 && often_long && share(&lines, is_clued) >= 0.5 {
            (Clues, Some(Words))
        } else if often_long || with(2) > 1 && with(2) + usize::from(all > 3) >= all {
            (Words, (with(5) == 0).then_some(Phrases))
        } else if with(2) * 2 > all || with(3) > 0 {
            (Phrases, Some(Words))
        } else {
            return Self::sure(Words);
        };
        Self { taken, other, is_spaced: true }
    }
}

/// Whether a text is words between commas, as after `Pets:`.
pub fn is_list(text: &str) -> bool {
    text.contains(',') && !text.split(',').flat_map(|entry| entry.split(" and ")).any(cell::is_prose)
}
