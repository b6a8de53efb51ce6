//! Fields in quotes, as spreadsheets write them, read by the `csv` crate.
//!
//! A typed list has stray quotes too, as in `cat,"Meow" is its cry`. A record counts as CSV only if
//! quoting its fields again gives the same text.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Cursor, SeekFrom};
use std::ops::Range;

use csv::{Position, Reader, ReaderBuilder, StringRecord};

/// The most lines in one record. A quote that stays open for longer is a stray one.
const MOST_LINES: usize = 20;

thread_local! {
    /// A reader for each delimiter. Building one takes far longer than reading a record.
    static READERS: RefCell<BTreeMap<u8, Reader<Cursor<Vec<u8>>>>> = RefCell::default();
}

/// Where each field of the first record lies, if that is valid CSV with a field in quotes.
pub(super) fn field_spans(text: &str, delimiter: u8) -> Option<Vec<Range<usize>>> {
    if !text.contains('"') {
        return None;
    }
    let spans_of = |version: &str| locate(&first_record(version, delimiter)?, text);
    let spans = without_padding(text).and_then(|tight| spans_of(&tight)).or_else(|| spans_of(text))?;
    spans.iter().any(|span| text[span.clone()].trim_start().starts_with('"')).then_some(spans)
}

/// The length of the first line, or of the several lines that a quoted field joins.
pub(super) fn record_length(text: &str) -> usize {
    let first_line = text.split('\n').next().unwrap_or(text);
    let has_open_quote = first_line.bytes().filter(|byte| *byte == b'"').count() % 2 == 1;
    if !has_open_quote || first_line.starts_with('#') {
        return first_line.len();
    }
    let window = &text[..text.split_inclusive('\n').take(MOST_LINES).map(str::len).sum()];
    let ends = b",;\t".iter().filter_map(|delimiter| Some(field_spans(window, *delimiter)?.last()?.end));
    ends.max().unwrap_or(first_line.len())
}

/// The content of a field that is wholly in quotes.
pub(super) fn content(field: &str) -> Option<Cow<'_, str>> {
    let inside = field.strip_prefix('"')?.strip_suffix('"')?;
    if !inside.contains('"') {
        return Some(inside.into());
    }
    let content = first_record(field, b',')?.get(0)?.to_owned();
    (in_quotes(&content) == field).then_some(content.into())
}

fn first_record(text: &str, delimiter: u8) -> Option<StringRecord> {
    READERS.with_borrow_mut(|readers| {
        let reader = readers.entry(delimiter).or_insert_with(|| {
            ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::default())
        });
        text.as_bytes().clone_into(reader.get_mut().get_mut());
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut record = StringRecord::with_capacity(text.len(), 8);
        reader.read_record(&mut record).ok()?.then_some(record)
    })
}

/// Where each field of a record is written in a text, with its quotes and any spaces around them.
fn locate(record: &StringRecord, text: &str) -> Option<Vec<Range<usize>>> {
    let mut start = 0;
    let next_span = |field: &str| {
        let rest = text.get(start..)?;
        let unpadded = rest.trim_start_matches(' ');
        let after = if unpadded.starts_with('"') {
            unpadded.strip_prefix(&in_quotes(field))?.trim_start_matches(' ')
        } else {
            rest.strip_prefix(field)?
        };
        let span = start..text.len() - after.len();
        start = span.end + 1;
        Some(span)
    };
    record.iter().map(next_span).collect()
}

fn in_quotes(content: &str) -> String {
    ["\"", &content.replace('"', "\"\""), "\""].concat()
}

/// The text without the spaces that people type outside its quotes, where CSV allows none.
fn without_padding(text: &str) -> Option<String> {
    let is_padded = text.contains(" \"") || text.contains("\" ");
    let pieces = text.split('"').enumerate();
    let unpadded = pieces.map(|(index, piece)| if index % 2 == 0 { piece.trim_matches(' ') } else { piece });
    is_padded.then(|| unpadded.collect::<Vec<_>>().join("\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fields(text: &str) -> Option<Vec<&str>> {
        Some(field_spans(text, b',')?.into_iter().map(|span| &text[span]).collect())
    }

    #[test]
    fn a_delimiter_in_quotes_does_not_end_a_field() {
        assert_eq!(fields(r#"cat,"Says, ""hi""",,"#).unwrap(), ["cat", r#""Says, ""hi""""#, "", ""]);
        assert_eq!(
            fields(r#""cat" , "Pet, small", easy"#).unwrap(),
            [r#""cat" "#, r#" "Pet, small""#, " easy"]
        );
        assert_eq!(content(r#""Says, ""hi""""#).unwrap(), r#"Says, "hi""#);
    }

    #[test]
    fn stray_quotes_are_not_csv() {
        for line in [r#"cat,"Meow" is its cry"#, r#"dog,"Open quote"#, r#"foot,12" long"#] {
            assert_eq!(fields(line), None, "{line}");
        }
        assert_eq!(content(r#""Meow" or "purr""#), None);
    }

    #[test]
    fn only_a_quote_that_closes_properly_joins_lines() {
        let first = |text: &'static str| &text[..record_length(text)];
        assert_eq!(first("cat;\"Two\nlines\";easy\ndog;Barks"), "cat;\"Two\nlines\";easy");
        assert_eq!(first("dog,\"Open quote\nox,\"Big beast\""), "dog,\"Open quote");
    }
}
