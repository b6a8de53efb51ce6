//! Rule 7, columns: which cell of a row is its word, which its clue and which its score.

use std::collections::HashSet;

use super::cell;
use super::header::rank_as;
use super::names::{self, CLUES, OTHER_COLUMNS, PARTS_OF_SPEECH, SCORES, WORDS};
use super::row::{JUDGED_CELLS, Row, Table, most, share};
use super::separator::Separator;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::words::ReadOptions;

pub struct Column<'a> {
    /// Counted from 0.
    pub index: usize,
    /// It is empty without a header.
    pub name: &'a str,
    /// Those that are not empty.
    pub cells: Vec<&'a str>,
}

impl<'a> Column<'a> {
    pub fn all(table: &'a Table, header: Option<&'a Row>) -> Vec<Self> {
        let rows = || table.top.iter().filter(|row| !row.is_card);
        let count = rows().chain(header).map(|row| row.spans.len()).max().unwrap_or(0);
        let column = |index| Self {
            index,
            name: header.map_or("", |header| header.cell(index)),
            cells: rows().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect(),
        };
        (0..count.min(JUDGED_CELLS)).map(column).collect()
    }

    pub fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        most(self.cells.iter().copied(), test)
    }

    /// Whether it holds codes, parts of speech or, beside two other columns, a few repeated labels.
    fn has_labels(&self, columns: usize) -> bool {
        let is_code = |cell: &str| cell.len() == 1 || !cell.contains(' ') && cell.contains(char::is_numeric);
        columns > 2 && self.cells.iter().collect::<HashSet<_>>().len() * 2 <= self.cells.len()
            || self.is_mostly(|cell| is_code(cell) || names::has(PARTS_OF_SPEECH, cell))
    }

    fn has_clues_for(&self, other: &Self) -> bool {
        let is_longer = |(one, other): (&&str, &&str)| cell::word_count(one) > cell::word_count(other);
        let is_clue = |cell: &&str| cell::is_prose(cell) || cell.ends_with('?') && !cell.starts_with('¿');
        share(&self.cells, is_clue) >= 0.25 && most(self.cells.iter().zip(&other.cells), is_longer)
    }
}

#[derive(Clone, Copy)]
pub struct ColumnChoice {
    pub word: usize,
    pub clue: Option<usize>,
    pub score: Option<usize>,
    /// A row with more cells than this has the separator in its clue.
    pub width: usize,
}

impl ColumnChoice {
    /// The columns that the user gives, or else those that the header names, or else those that look so.
    pub fn new(columns: &[Column], width: usize, options: &ReadOptions) -> Result<Self, Fault> {
        let find = |name: Option<&str>| name.map(|name| find(columns, name)).transpose();
        let has_no_clues = options.clue_column.as_deref() == Some(ReadOptions::NO_COLUMN);
        let word = find(options.word_column.as_deref())?;
        let clue = find(options.clue_column.as_deref().filter(|_| !has_no_clues))?;
        let free = |taken: Option<usize>| columns.iter().filter(move |column| Some(column.index) != taken);
        let named = |known, taken| {
            free(taken).filter_map(|column| Some((rank_as(known, column.name)?, column.index))).min()
        };
        let texts = |taken| {
            let is_text =
                |column: &&Column| column.is_mostly(cell::is_text) && !names::has(OTHER_COLUMNS, column.name);
            let mut texts: Vec<&Column> = free(taken).filter(is_text).collect();
            texts.sort_by_cached_key(|column| column.has_labels(columns.len()));
            texts
        };
        let word = word.or(named(WORDS, clue).map(|(_, index)| index));
        let clue = clue.or(named(CLUES, word).map(|(_, index)| index));
        let word = word.unwrap_or_else(|| match texts(clue)[..] {
            [first, second, ..] if first.has_clues_for(second) => second.index,
            [first, ..] => first.index,
            [] => 0,
        });
        let has_prose =
            |column: &&Column| column.name.is_empty() && column.cells.iter().any(|cell| cell::is_prose(cell));
        let mut others = texts(Some(word));
        // Clues follow their words, unless they are prose.
        others.sort_by_cached_key(|column| {
            (column.has_labels(columns.len()), column.index < word && !column.is_mostly(cell::is_prose))
        });
        let other = others.first().copied().or_else(|| free(Some(word)).find(has_prose));
        let clue = clue.or(other.map(|column| column.index)).filter(|_| !has_no_clues);
        let is_unnamed_score = |column: &&Column| {
            column.name.is_empty()
                && (column.index == word + 1 || (word, column.index) == (0, 2))
                && column.is_mostly(cell::is_number)
        };
        let score = columns.iter().find(|column| rank_as(SCORES, column.name).is_some());
        let score = score.or_else(|| columns.iter().find(is_unnamed_score)).map(|column| column.index);
        Ok(Self { word, clue, score, width: width.max(word.max(clue.unwrap_or(0)) + 1) })
    }

    /// Where a row has its word, and the first and last cell of its clue.
    pub fn in_row(self, row: &Row) -> (usize, Option<(usize, usize)>) {
        let Self { word, clue, width, .. } =
            if row.is_card { Self { word: 0, clue: Some(1), score: None, width: 2 } } else { self };
        let length = row.cells().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let extra = length.saturating_sub(width);
        let shift = if clue.is_some_and(|clue| clue < word) { extra } else { 0 };
        (word + shift, clue.map(|clue| (clue, clue + extra)))
    }
}

/// That of the header, or else of the middle row. Prose puts a space after a comma, and CSV does not.
pub fn width(table: &Table, header: Option<&Row>) -> usize {
    let is_even = table.top.is_sorted_by(|one, other| one.spans.len() == other.spans.len());
    let is_field = |cell: &str| !cell.starts_with(' ') && (is_even || !cell.is_empty());
    let fields = |row: &Row| row.spans.iter().filter(|span| is_field(&row.text[(*span).clone()])).count();
    let mut widths: Vec<usize> = table.top.iter().filter(|row| row.spans.len() > 1).map(fields).collect();
    widths.sort_unstable();
    match (table.separator, header) {
        (Separator::Tab | Separator::Bar, _) => usize::MAX,
        (_, Some(header)) => header.spans.len(),
        (Separator::Comma | Separator::Semicolon, _) if !widths.is_empty() => widths[(widths.len() - 1) / 2],
        _ => 0,
    }
}

/// The column with a name, or else with a number or a letter.
fn find(columns: &[Column], name: &str) -> Result<usize, Fault> {
    let named = columns.iter().position(|column| column.name.to_lowercase() == name.to_lowercase());
    let lettered = ('A'..='Z').position(|letter| name.to_uppercase().parse() == Ok(letter));
    let index = named.or(lettered).or(name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)));
    let (name, count) = (text::excerpt(name), text::count(columns.len(), "column"));
    index
        .filter(|index| *index < columns.len())
        .ok_or(Fault::new(format!("there is no column {name}; the list has {count}")))
}
