//! Text as rows: CSV records, or plain lines.

use std::io::Cursor;
use std::iter;

use csv::{Position, ReaderBuilder, StringRecord};

use super::markup;
use super::row::Row;

/// Each line as a row of one cell. A comment has none.
pub fn lines(text: &str) -> impl Iterator<Item = Row> {
    text.lines()
        .zip(1..)
        .map(|(text, line)| Row::new(line, (!markup::is_comment(text)).then_some(text), '\t'))
}

/// The text of those lines that do not start inside a quoted field.
pub fn outside_quotes(lines: &[Row]) -> Vec<&str> {
    let mut is_open = false;
    let starts_outside = |line: &&str| {
        let was_open = is_open;
        is_open ^= line.matches('"').count() % 2 == 1;
        !was_open
    };
    lines.iter().map(Row::whole).filter(starts_outside).collect()
}

/// Each record as a row. A comment has no cells, and a line with a stray quote keeps its quotes as text.
pub fn csv(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = move |quoting| {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).quoting(quoting).has_headers(false).flexible(true);
        builder.from_reader(Cursor::new(text))
    };
    let (mut records, mut record, mut reread) = (reader(true), StringRecord::new(), 0);
    iter::from_fn(move || {
        let from = records.position().clone();
        records.read_record(&mut record).ok().filter(|is_read| *is_read)?;
        let (start, end) = (from.byte() as usize, records.position().byte() as usize);
        let written = text[start..end].trim_start_matches('\n');
        let line = from.line() as usize + (end - start - written.len());
        let is_comment = markup::is_comment(written);
        if !is_comment && (reread > text.len() || is_well_quoted(written, &record)) {
            return Some(Row::new(line, &record, delimiter.into()));
        }
        let first = written.split_inclusive('\n').next()?;
        if first.len() < written.len() {
            // A stray quote has swallowed the next lines. So that reading stays linear, too many end all quoting.
            reread += written.len() - first.len();
            if reread > text.len() {
                records = reader(false);
            }
            let mut next = Position::new();
            next.set_byte((end - written.len() + first.len()) as u64).set_line(line as u64 + 1);
            records.seek(next).ok()?;
        }
        let cells = first.trim_end_matches('\n').split(char::from(delimiter)).filter(|_| !is_comment);
        Some(Row::new(line, cells, delimiter.into()))
    })
}

/// Whether each field that starts with a quote ends with one. The `csv` crate forgives those that do not.
fn is_well_quoted(mut written: &str, record: &StringRecord) -> bool {
    record.iter().all(|field| {
        let is_quoted = written.starts_with('"');
        let quotes = if is_quoted { 2 + field.bytes().filter(|byte| *byte == b'"').count() } else { 0 };
        let Some((own, rest)) = written.split_at_checked(field.len() + quotes) else { return false };
        written = rest.get(1..).unwrap_or("");
        !is_quoted || own.ends_with('"')
    })
}
