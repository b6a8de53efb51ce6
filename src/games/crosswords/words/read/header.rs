//! Rule 5, header: a first row that is written unlike the rest, or one that has the names of columns.

use super::cell::{self, Case};
use super::headings::{self, TOP_ROWS};
use super::names::{self, CLUES, LANGUAGES, OTHER_COLUMNS, WORDS};
use super::row::{Above, JUDGED_CELLS, Row, most, share};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Header,
    /// An entry with one sign of a header.
    DoubtfulEntry,
    Entry,
}

/// The index of the row that may be a header, and whether it is. Any rows above it are headings.
pub fn find(rows: &[Row]) -> Option<(usize, Verdict)> {
    let (row, below) = rows.split_first()?;
    let names = |row: &Row, known| row.texts().position(|name| rank_as(known, name).is_some());
    let names_both =
        |row: &Row| names(row, WORDS).zip(names(row, CLUES)).is_some_and(|(word, clue)| word != clue);
    // Details such as `Date,2024` may stand above a header, but only ahead of a blank line.
    let starts_table =
        |index: usize| rows[index].above > Above::Nothing || rows[..index].iter().all(Row::has_one_cell);
    let is_named =
        |index: &usize| !rows[*index].is_numbered && names_both(&rows[*index]) && starts_table(*index);
    if row.is_numbered {
        return Some((0, Verdict::Entry));
    }
    let verdict = if row.has_one_cell() { of_one_cell(rows) } else { by_structure(row, below) };
    let verdict = if verdict != Verdict::Header && has_names(row, below) { Verdict::Header } else { verdict };
    Some((0..rows.len().min(TOP_ROWS)).find(is_named).map_or((0, verdict), |index| (index, Verdict::Header)))
}

/// Orders the names that are known, alone or else beside another word as in `Spelling word`, by likelihood.
pub fn rank_as(known: &str, name: &str) -> Option<(bool, usize)> {
    let words = cell::bare(name).split([' ', '_']).take(if cell::is_prose(name) { 0 } else { 3 });
    Some((cell::is_phrase(name), words.filter_map(|word| names::rank(known, word)).min()?))
}

pub fn names_words(row: &Row) -> bool {
    row.texts().any(|name| rank_as(WORDS, name).is_some())
}

fn of_one_cell(rows: &[Row]) -> Verdict {
    if headings::is_title(rows) || names::rank(WORDS, rows[0].first_text()) == Some(0) {
        Verdict::Header
    } else if rows.len() > 2 && !unlike_cells(&rows[0], &rows[1..]).is_empty() {
        Verdict::DoubtfulEntry
    } else {
        Verdict::Entry
    }
}

fn by_structure(row: &Row, below: &[Row]) -> Verdict {
    let [second, third, ..] = below else { return Verdict::Entry };
    let is_underlined = second.above == Above::Rule && third.above != Above::Rule;
    let is_short = row.filled().all(|name| !cell::is_number(name) && cell::word_count(name) <= 3);
    // `Paris` and `Capital of France` are an entry, whatever the rest look like.
    let is_defined = matches!(row.texts().collect::<Vec<_>>()[..], [word, clue] if cell::is_prose(clue) && !cell::is_phrase(word) && !names::has(WORDS, word));
    let tops_numbers =
        |column| cell::is_text(row.cell(column)) && below.iter().all(|row| cell::is_number(row.cell(column)));
    let (unlike, first) = (unlike_cells(row, below), row.first_text());
    // A first word such as `Paris` or `DNA` may stand out by itself, and its clue then does not.
    let stands_out = unlike.iter().any(|name| *name != first)
        || !unlike.is_empty()
            && row.texts().all(|name| !cell::is_phrase(name) && Case::of(name) == Case::of(first));
    if is_underlined || is_short && (stands_out && !is_defined || (0..JUDGED_CELLS).any(tops_numbers)) {
        return Verdict::Header;
    }
    let has_name = row.texts().any(|name| names::has(WORDS, name) || names::has(CLUES, name));
    // In a language that the rules do not know, any row of single words could name the columns.
    let could_name = !row.texts().any(cell::is_phrase)
        && most(below, |other| other.texts().count() == row.texts().count());
    if is_short && (has_name || could_name || !unlike.is_empty()) {
        Verdict::DoubtfulEntry
    } else {
        Verdict::Entry
    }
}

/// The cells with another letter case than three in four of those below them, if none is in small letters.
fn unlike_cells<'a>(row: &'a Row, below: &[Row]) -> Vec<&'a str> {
    let is_unlike = |(column, name): &(usize, &str)| {
        let cells = below.iter().map(|row| row.cell(*column)).filter(|cell| !cell.is_empty());
        cell::is_text(name) && share(cells, |cell| Case::of(cell) != Case::of(name)) >= 0.75
    };
    let has_capitals = row.texts().all(|name| Case::of(name) != Case::Lower);
    let judged = row.cells().take(if has_capitals { JUDGED_CELLS } else { 0 });
    judged.enumerate().filter(is_unlike).map(|(_, name)| name).collect()
}

/// Whether a row has two known names, or one among single words that stand above phrases.
fn has_names(row: &Row, below: &[Row]) -> bool {
    let count = |row: &Row, known| row.texts().filter(|name| names::has(known, cell::bare(name))).count();
    let languages = Some(count(row, LANGUAGES)).filter(|count| *count > 0);
    let languages = languages
        .filter(|_| !below.is_empty() && below.iter().all(|row| count(row, LANGUAGES) == 0))
        .unwrap_or(0);
    let is_telling = count(row, CLUES) > 0 || names::rank(WORDS, row.first_text()) == Some(0);
    let is_shorter = is_telling
        && !row.has_one_cell()
        && !row.texts().any(cell::is_phrase)
        && most(below, |row| row.texts().any(cell::is_phrase));
    languages > 1
        || count(row, WORDS) + count(row, CLUES) > 0
            && (is_shorter || count(row, OTHER_COLUMNS) + languages > 0)
}
