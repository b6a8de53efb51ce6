//! Reading a word list by the rules that `docs/word-lists.md` states, in their order and under their names.

mod cards;
mod casing;
pub(super) mod cell;
mod columns;
mod entries;
mod header;
mod headings;
mod layout;
mod markup;
pub(super) mod names;
pub(super) mod records;
mod row;
mod separator;

pub(super) use self::columns::{Column, ColumnChoice};
pub(super) use self::header::Verdict;
pub(super) use self::layout::Layout;
use self::row::{JUDGED_ROWS, most};
pub(super) use self::row::{Row, Table};
pub(super) use self::separator::Separator;
use super::collector::{Collector, SkipReason};
use super::{Import, ImportReport, ListLayout, ReadOptions};
use crate::disk::Fault;

/// Rules 1 to 3 make rows of a text that has about so many lines.
pub(super) fn text(text: &str, length: usize, options: &ReadOptions) -> Result<Import, Fault> {
    let mut text = markup::cleaned(text);
    // CSV has no space between its fields, but a list typed as `"cat", "A pet"` has.
    if most(text.lines().take(JUDGED_ROWS), |line| line.starts_with('"') && line.contains("\", \"")) {
        text = text.replace("\", \"", "\",\"").into();
    }
    let has_bare_numbers = markup::has_bare_numbers(&text);
    let lines = || markup::strip(records::lines(&text), has_bare_numbers);
    let top: Vec<Row> = lines().take(JUDGED_ROWS).collect();
    let separator = Separator::of_list(&records::outside_quotes(&top));
    let cards = cards::on_one_line(&top).filter(|_| top.len() < JUDGED_ROWS);
    let table = match (cards, separator, separator.and_then(Separator::delimiter)) {
        (Some(cards), ..) => Table::new(cards.into_iter(), Separator::Tab, length),
        (_, Some(separator), Some(delimiter)) => {
            Table::new(markup::strip(records::csv(&text, delimiter), has_bare_numbers), separator, length)
        }
        (_, Some(separator), None) => {
            Table::new(lines().map(move |row| separator.split(row)), separator, length)
        }
        (_, None, _) => Table::new(lines(), Separator::Tab, length),
    };
    rows(table, options)
}

/// A sheet has its cells already, and so needs no separator.
pub(super) fn sheet(sheet: &[Row], options: &ReadOptions) -> Result<Import, Fault> {
    rows(Table::new(markup::strip(sheet.iter().cloned(), false), Separator::Tab, sheet.len()), options)
}

/// Whether a sheet has several rows, and most have a cell that could be a word.
pub(super) fn looks_like_list(sheet: &[Row]) -> bool {
    sheet.len() > 1 && most(sheet.iter().take(JUDGED_ROWS), |row| !row.texts().all(cell::is_prose))
}

/// Whether one of a sheet's first rows names a column of words.
pub(super) fn has_named_words(sheet: &[Row]) -> bool {
    sheet.iter().take(headings::TOP_ROWS).any(|row| !row.has_one_cell() && header::names_words(row))
}

/// Rules 3 to 5 find the entries among the rows.
fn rows(mut table: Table, options: &ReadOptions) -> Result<Import, Fault> {
    if table.top.len() < JUDGED_ROWS {
        cards::join_pairs(&mut table);
    }
    let (rows, mut report) = (&mut table.top, ImportReport::default());
    let mut headings = headings::take(rows);
    let mut header = None;
    if let Some((index, verdict)) = header::find(rows) {
        report.explain_header(&rows[index], verdict, options.header);
        if options.header.unwrap_or(verdict == Verdict::Header) {
            headings.extend(rows.drain(..index));
            header = Some(rows.remove(0)).filter(|header| !header.has_one_cell());
        }
    }
    headings.iter().for_each(|row| report.skipped.add(row.line, row.whole(), SkipReason::Heading));
    let is_table = header.is_some() || options.word_column.is_some() || options.clue_column.is_some();
    entries(table, header.as_ref(), is_table, options, report)
}

/// Rules 6 to 9 take the words and clues from the rows. Those of a table need no layout to be judged.
pub(super) fn entries(
    mut table: Table,
    header: Option<&Row>,
    is_table: bool,
    options: &ReadOptions,
    mut report: ImportReport,
) -> Result<Import, Fault> {
    let mut layout =
        if is_table { Layout::sure(ListLayout::Clues) } else { Layout::of(&table.top, table.separator) };
    if let Some(given) = options.layout {
        (layout.taken, layout.other) = (given, None);
    }
    // A header such as `Week 1, Week 2` may stand above several columns of words.
    let has_word_column = options.word_column.is_some()
        || options.clue_column.is_some()
        || header.map_or(is_table, header::names_words);
    if !has_word_column || options.layout.is_some() {
        report.explain_layout(layout);
    }
    let has_clues = layout.taken == ListLayout::Clues;
    let has_scores = !layout.is_spaced
        && table.top.iter().all(|row| row.texts().nth(1).is_none())
        && most(&table.top, |row| !row.has_one_cell());
    let mut choice = None;
    if has_clues || has_word_column || has_scores {
        cards::join_wrapped(&mut table.top);
        let columns = Column::all(&table, header);
        let found = ColumnChoice::new(&columns, columns::width(&table, header), options)?;
        let clue = found.clue.filter(|_| has_clues || options.clue_column.is_some());
        report.explain_columns(&columns, *choice.insert(ColumnChoice { clue, ..found }), options);
        // Numbers may be lengths or ranks, unless a header or the usual form `WORD;50` says what they are.
        let unsure = found.score.filter(|_| header.is_none() && table.separator != Separator::Semicolon);
        report.notes.extend(unsure.map(|column| format!("column {} was read as scores", column + 1)));
    }
    let words: Vec<&str> = match choice {
        Some(choice) => table.top.iter().map(|row| row.cell(choice.in_row(row).0)).collect(),
        None => table.top.iter().flat_map(Row::texts).flat_map(str::split_whitespace).collect(),
    };
    let casing = options.casing.or_else(|| casing::of(&words, &table.top));
    casing.into_iter().for_each(|casing| report.explain_casing(casing, options.casing.is_some()));
    let mut list = Collector::new(table.length, casing.unwrap_or_default(), report);
    for row in table.top.into_iter().chain(table.rest) {
        match choice {
            _ if header.is_some_and(|header| header.text == row.text) => {
                list.skip(row.line, row.whole(), SkipReason::Heading);
            }
            Some(choice) => entries::clued(&row, choice, layout, &mut list),
            None => entries::words(&row, table.separator, layout, &mut list),
        }
    }
    list.finish()
}

#[cfg(test)]
mod tests;
