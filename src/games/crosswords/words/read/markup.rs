//! Rule 1, markup: comments, numbers, bullets, rules and Markdown are no part of any entry.

use std::borrow::Cow;

use super::row::{Above, Row, most};
use super::separator::Separator;
use crate::arcade::text;

/// Without control sequences and Markdown's bold, and with plain spaces.
pub fn cleaned(list: &str) -> Cow<'_, str> {
    let is_odd =
        |mark| !matches!(mark, '\t' | '\n' | ' '..='~') && (text::is_unsafe(mark) || mark == '\u{a0}');
    let is_simple = list.bytes().all(|byte| matches!(byte, b'\t' | b'\n' | b' '..=b')' | b'+'..=b'~'));
    if is_simple || !list.contains(is_odd) && !list.contains("**") {
        return list.into();
    }
    let clean = |line: &str| line.split('\t').map(text::clean).collect::<Vec<_>>().join("\t") + "\n";
    list.lines().map(clean).collect::<String>().replace('\u{a0}', " ").replace("**", "").into()
}

/// A comment, a Markdown heading or fence, or the `sep=;` that tells a spreadsheet the separator.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let names_a_column = line.strip_prefix('#').is_some_and(|rest| rest.starts_with([',', ';', '\t']));
    ["#", "//", "```", "~~~"].iter().any(|start| line.starts_with(start)) && !names_a_column
        || line.len() <= 5 && line.starts_with("sep=")
}

/// `1 cat` is numbered only where most lines are so: `7 dwarfs` among plain words is not DWARFS.
pub fn has_bare_numbers(list: &str) -> bool {
    let lines = list.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    most(lines.take(200), |line| line.starts_with(char::is_numeric))
}

/// The rows that have content, without their numbers and bullets. A row without cells is a comment.
pub fn strip(rows: impl Iterator<Item = Row>, has_bare_numbers: bool) -> impl Iterator<Item = Row> {
    let (mut next_line, mut above) = (1, Above::Nothing);
    rows.filter_map(move |mut row| {
        if row.line > next_line {
            above = above.max(Above::Blank);
        }
        next_line = row.line + 1 + row.text.bytes().filter(|byte| *byte == b'\n').count();
        let span = row.spans.first()?.clone();
        if row.is_one_plain_word() {
            return Some(Row { above: std::mem::take(&mut above), ..row });
        }
        if row.text.chars().all(is_decoration) {
            let is_rule = row.text.contains("---") || row.text.contains("===");
            above = above.max(if is_rule { Above::Rule } else { Above::Blank });
            return None;
        }
        let first = row.text[span.clone()].trim_start();
        let entry = unnumbered(first, has_bare_numbers);
        (row.is_numbered, row.is_indented) = (entry.len() < first.len(), row.text.starts_with([' ', '\t']));
        row.spans[0].start = span.end - entry.len();
        if let Some(comment) = comment_start(entry) {
            row.spans.truncate(1);
            row.spans[0].end = row.spans[0].start + comment;
        }
        Some(Row { above: std::mem::take(&mut above), ..row })
    })
}

fn is_decoration(mark: char) -> bool {
    mark.is_ascii_punctuation() || mark.is_whitespace() || matches!(mark, '‐'..='‧' | '─'..='◿')
}

/// Where `cat # check this` has its comment. A `#` in a clue starts none.
fn comment_start(entry: &str) -> Option<usize> {
    let (before, after) = entry.split_once('#')?;
    let is_comment = before.ends_with(' ') && !after.starts_with(char::is_numeric);
    (is_comment && Separator::first_in(before).is_none()).then_some(before.len())
}

/// The text after its numbers and bullets.
pub fn unnumbered(mut text: &str, mut may_be_bare: bool) -> &str {
    while let Some(rest) = after_bullet(text).or_else(|| after_number(text, may_be_bare)) {
        (text, may_be_bare) = (rest.trim_start(), false);
    }
    text
}

fn after_bullet(text: &str) -> Option<&str> {
    let is_bullet = |first| {
        matches!(first, '-' | '*' | '+' | '>' | '–' | '—' | '•' | '‣' | '⁃' | '·' | '∙' | '→')
            || matches!(first, '■'..='◿' | '★' | '☐'..='☒' | '✓' | '✔' | '➢' | '➤' | '\u{f000}'..='\u{f0ff}')
    };
    // A word processor's hollow bullet is pasted as an `o` and a tab.
    let written = || ["[ ]", "[x]", "[X]", "o\t"].iter().find_map(|bullet| text.strip_prefix(bullet));
    text.strip_prefix(is_bullet).or_else(written)
}

/// What follows `1.`, `1)`, `(1)`, `[1]`, `1:`, `1 -`, `a)`, `a. ` or `iv. `.
fn after_number(text: &str, may_be_bare: bool) -> Option<&str> {
    const ROMAN: [char; 6] = ['i', 'v', 'x', 'I', 'V', 'X'];
    let label = text.strip_prefix(['(', '[']).unwrap_or(text);
    let rest = label.trim_start_matches(char::is_numeric);
    if rest.len() == label.len() {
        let rest = label.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
        let rest = if label.starts_with(ROMAN) { rest.trim_start_matches(ROMAN) } else { rest };
        return [")", ". ", ".\t"].iter().find_map(|end| rest.strip_prefix(end));
    }
    let marked = [".)", ".", ")", "]", ":", " - ", "- "].iter().find_map(|end| rest.strip_prefix(end));
    let bare = rest.strip_prefix([' ', '-']).filter(|rest| may_be_bare && !rest.starts_with(['|', ',', ';']));
    marked.or(bare).filter(|rest| !rest.is_empty())
}
