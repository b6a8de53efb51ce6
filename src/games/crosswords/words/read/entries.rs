//! Rule 9, entries: each row gives its words, with their spellings and clues.

use super::columns::ColumnChoice;
use super::layout::{self, Layout};
use super::names::{self, PARTS_OF_SPEECH};
use super::row::Row;
use super::separator::Separator;
use super::{cell, markup};
use crate::games::crosswords::model::Clue;
use crate::games::crosswords::words::ListLayout;
use crate::games::crosswords::words::collector::{Collector, SkipReason, clue};

/// So many other words may follow the first after slashes.
const MOST_ALTERNATIVES: usize = 100;

/// A row's word and clue. A word that still has a mark in it, as in a mixed list, is divided there.
pub fn clued(row: &Row, columns: ColumnChoice, layout: Layout, list: &mut Collector) {
    let (column, clue_cells) = columns.in_row(row);
    let (word, to_end) = (row.cell(column), row.joined(column, usize::MAX));
    let clue_text = clue_cells.map_or("", |(first, last)| row.joined(first, last));
    let is_alone = word == to_end && clue_text.is_empty();
    let own_mark = Separator::first_in(word)
        .filter(|(mark, _)| is_alone || mark.introduces_clue() && *mark != Separator::Bracket);
    let marked = own_mark.and_then(|_| Separator::split_once(to_end)).map(|(_, word, rest)| (word, rest));
    let spaced = word.split_once(' ').filter(|_| layout.is_spaced && layout.taken == ListLayout::Clues);
    let styled = clue_cells.and_then(|(first, _)| row.styled.get(first).cloned());
    let first = list.len();
    match spaced.or(marked) {
        _ if word.is_empty() => list.skip(row.line, row.whole(), SkipReason::NoWord),
        Some((word, rest)) => add(row.line, word, clue(rest.trim()), list),
        None => add(row.line, word, styled.unwrap_or_else(|| clue(clue_text)), list),
    }
    let score = columns.score.filter(|_| !row.is_card).map_or("", |column| row.cell(column));
    match cell::score(score) {
        Some(score) => list.score_from(first, score),
        None if !score.is_empty() && !clue_text.contains(score) => {
            list.leave_out(row.line, score, row.whole());
        }
        None => {}
    }
}

/// Every word of a row. A stray clue is kept, and a label as in `Pets: cat, dog` is skipped.
pub fn words(row: &Row, separator: Separator, layout: Layout, list: &mut Collector) {
    if row.is_one_plain_word() {
        return list.add(row.line, &row.text, &row.text, None);
    }
    let mut cells: Vec<&str> = row.cells().collect();
    match Separator::split_once(row.whole()) {
        Some((Separator::Colon, label, rest)) if layout::is_list(rest) => {
            list.skip(row.line, label, SkipReason::Heading);
            cells = vec![rest];
        }
        Some((mark, word, rest)) if mark.introduces_clue() && mark != separator => {
            return add(row.line, word, clue(rest), list);
        }
        None if !layout.is_spaced && cells.len() == 1 => return add(row.line, row.whole(), None, list),
        _ => {}
    }
    let splits = layout.is_spaced && layout.taken == ListLayout::Words;
    let is_between = |mark| ",;\t|，、،".contains(mark) || splits && mark == ' ';
    let entries = cells.into_iter().flat_map(|cell| cell.split(is_between)).map(str::trim);
    let mut entries: Vec<&str> = entries.map(|entry| markup::unnumbered(entry, false)).collect();
    entries.retain(|entry| !entry.is_empty());
    // The end of `cat, dog and hen` is two words, but `fish and chips` among phrases is one.
    if let [others @ .., last] = &entries[..]
        && !others.is_empty()
    {
        let two = last.split_once(" and ").or(last.split_once(" & ")).map(|(one, other)| vec![one, other]);
        let two = two.filter(|two| !others.iter().chain(two).any(|entry| cell::is_phrase(entry)));
        entries.splice(entries.len() - 1.., two.unwrap_or(vec![last.strip_prefix("and ").unwrap_or(last)]));
    }
    for entry in entries {
        if !cell::is_number(entry) || !cell::is_text(&row.text) {
            add(row.line, entry, None, list);
        } else if !entry.ends_with(['.', ')']) {
            list.leave_out(row.line, entry, row.whole());
        }
    }
}

/// A word, the two of `grey/gray`, or what stands before the ending of `rojo/a` and `accident(ally)`.
fn add(line: usize, cell: &str, clue: Option<Clue>, list: &mut Collector) {
    let is_telling = |note: &&str| !cell::is_number(note) && !names::has(PARTS_OF_SPEECH, note);
    if let Some(note) = cell::bracketed(cell).map(|(_, note)| note).filter(is_telling) {
        list.leave_out(line, note, cell);
    }
    let written = cell::bare(cell);
    let Some((first, others)) = written.split_once('/') else {
        return list.add(line, written, written, clue);
    };
    let length = first.chars().count();
    let is_ending =
        |part: &str| part.starts_with('-') || part.chars().count() < length.min(3.max(length / 2));
    if others.split('/').all(is_ending) {
        list.leave_out(line, others, cell);
        list.add(line, first, written, clue);
    } else if others.split('/').nth(MOST_ALTERNATIVES).is_none()
        && written.split('/').all(|word| cell::is_phrase(word) == cell::is_phrase(first) && word.len() > 1)
    {
        written.split('/').map(str::trim).for_each(|word| list.add(line, word, word, clue.clone()));
    } else {
        list.add(line, written, written, clue);
    }
}
