//! The lines of a list that have content, without their numbers and bullets.

use std::borrow::Cow;

use super::quoted;
use crate::arcade::text;

/// One line, or several that a quoted field joins.
#[derive(Clone)]
pub(super) struct ListLine<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Keeps its leading tabs, which may be empty columns.
    pub text: Cow<'a, str>,
    /// It had a number or a bullet.
    pub has_marker: bool,
    /// It is indented, directly below a line that is not.
    pub is_hanging: bool,
    pub is_indented: bool,
    /// It names the entries below it.
    pub is_heading: bool,
    pub is_before_blank: bool,
    pub is_underlined: bool,
}

/// The digits of a small Roman number.
const ROMAN: [char; 6] = ['i', 'v', 'x', 'I', 'V', 'X'];

pub(super) fn lines(text: &str) -> Vec<ListLine<'_>> {
    let has_bare_numbers = has_bare_numbers(text);
    let mut lines: Vec<ListLine> = Vec::new();
    let (mut rest, mut number, mut above) = (text, 1, "");
    while !rest.is_empty() {
        let (raw, after) = rest.split_at(quoted::record_length(rest));
        let content = raw.trim();
        if !is_comment(content) && !is_decoration(content) {
            let (text, has_marker) = match cleaned(raw) {
                Cow::Borrowed(text) => {
                    let (text, has_marker) = strip_marker(text, has_bare_numbers);
                    (Cow::Borrowed(text), has_marker)
                }
                Cow::Owned(text) => {
                    let (text, has_marker) = strip_marker(&text, has_bare_numbers);
                    (Cow::Owned(text.to_owned()), has_marker)
                }
            };
            if !is_decoration(&text) {
                let is_hanging =
                    raw.starts_with("  ") && !has_marker && above.starts_with(char::is_alphanumeric);
                lines.push(ListLine {
                    number,
                    text,
                    has_marker,
                    is_hanging,
                    is_indented: raw.starts_with([' ', '\t']),
                    is_heading: false,
                    is_before_blank: false,
                    is_underlined: false,
                });
            }
        } else if let [.., above] = &mut lines[..]
            && !is_comment(content)
        {
            let is_rule = content.contains("---") || content.contains("===");
            above.is_underlined |= is_rule && above.number + 1 == number;
            above.is_before_blank |= !is_rule;
        }
        number += 1 + raw.bytes().filter(|byte| *byte == b'\n').count();
        (rest, above) = (after.get(1..).unwrap_or(""), raw);
    }
    lines
}

/// A comment, a Markdown heading or fence, or the `sep=;` that tells a spreadsheet the separator.
fn is_comment(line: &str) -> bool {
    ["#", "//", "```", "~~~"].iter().any(|start| line.starts_with(start))
        || (line.len() <= 5 && line.starts_with("sep="))
}

/// Nothing but spaces and punctuation: a blank line, a rule or an empty row.
fn is_decoration(line: &str) -> bool {
    line.chars().all(|character| {
        character.is_ascii_punctuation()
            || character.is_whitespace()
            || matches!(character, '‐'..='‧' | '─'..='◿')
    })
}

/// Without control sequences and Markdown's bold, and with plain spaces.
fn cleaned(line: &str) -> Cow<'_, str> {
    let is_odd = |character| character != '\t' && (text::is_unsafe(character) || character == '\u{a0}');
    let is_simple = line.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b')' | b'+'..=b'~'));
    if is_simple || !(line.contains(is_odd) || line.contains("**")) {
        return Cow::Borrowed(line);
    }
    let columns: Vec<_> = line.split('\t').map(text::clean).collect();
    Cow::Owned(columns.join("\t").replace('\u{a0}', " ").replace("**", ""))
}

/// `1 cat` is numbered only where most lines are so: `7 dwarfs` among plain words is not DWARFS.
fn has_bare_numbers(text: &str) -> bool {
    let content =
        || text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line)).take(200);
    content().filter(|line| line.starts_with(|first: char| first.is_ascii_digit())).count() * 2
        > content().count()
}

/// A line without its numbers, bullets and table borders, and whether it had a number or bullet.
pub(super) fn strip_marker(line: &str, has_bare_numbers: bool) -> (&str, bool) {
    let mut text = line.trim();
    if let Some(row) = text.strip_prefix('|') {
        return (row.strip_suffix('|').unwrap_or(row).trim(), false);
    }
    let mut has_marker = false;
    // Most lines start with a word, and no marker but a Roman number starts with two letters.
    let starts_plainly =
        text.bytes().take(2).all(|byte| byte.is_ascii_alphabetic()) && !text.starts_with(ROMAN);
    while !starts_plainly
        && let Some(rest) = after_bullet(text).or_else(|| after_number(text, has_bare_numbers && !has_marker))
    {
        (text, has_marker) = (rest.trim_start(), true);
    }
    (if has_marker { text } else { line.trim_start_matches(' ').trim_end() }, has_marker)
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
    let label = text.strip_prefix(['(', '[']).unwrap_or(text);
    let rest = label.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if rest.len() == label.len() {
        let rest = label.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
        let rest = if label.starts_with(ROMAN) { rest.trim_start_matches(ROMAN) } else { rest };
        return [")", ". ", ".\t"].iter().find_map(|end| rest.strip_prefix(end));
    }
    let after_space = rest.strip_prefix([' ', '-']).filter(|_| may_be_bare);
    let after_dash = || rest.strip_prefix(" - ").or_else(|| rest.strip_prefix("- "));
    rest.strip_prefix(".)")
        .or_else(|| rest.strip_prefix(['.', ')', ']', ':']))
        .or_else(after_dash)
        .or(after_space.filter(|rest| !rest.starts_with(['|', ',', ';'])))
        .filter(|rest| !rest.is_empty())
}
