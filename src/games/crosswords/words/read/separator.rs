//! What stands between the fields of a line.

use std::iter;
use std::ops::Range;

use super::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Bar,
    Semicolon,
    Colon,
    Equals,
    /// A dash with a space beside it, a long one, an arrow, or a slash or bullet between spaces.
    Dash,
    /// The opening of `cat (a pet)`.
    Bracket,
    Comma,
    /// Two spaces or more, as between aligned columns.
    Gap,
    Space,
}

use Separator::{Bar, Bracket, Colon, Comma, Dash, Equals, Gap, Semicolon, Space, Tab};

impl Separator {
    /// The separators that are never part of a word.
    pub const MARKS: [Self; 8] = [Tab, Bar, Semicolon, Colon, Equals, Dash, Bracket, Comma];

    /// A line's tab, or else the first mark after its first field.
    pub fn of(line: &str) -> Option<Self> {
        let line = line.trim();
        let line = after_quotation(line);
        let (mark, at) = marks(line).next()?;
        let is_comment = line[..at.start].contains('#') && line[..at.start].contains(" #");
        (!is_comment).then_some(if line[at.start..].contains('\t') { Tab } else { mark })
    }

    /// Whether it comes before another in a line, or that other is missing.
    pub fn precedes(self, other: Self, line: &str) -> bool {
        let line = after_quotation(line);
        other.find(line).is_none_or(|at| self.find(line).is_some_and(|own| own.start < at.start))
    }

    /// Whether it introduces a clue, where the others may also separate the words of a list.
    pub fn introduces_clue(self) -> bool {
        matches!(self, Colon | Equals | Dash | Bracket)
    }

    /// Whether it may also stand inside a clue that has no quotes.
    pub fn can_occur_in_clue(self) -> bool {
        !matches!(self, Tab | Bar)
    }

    /// Its first place in some text.
    pub fn find(self, text: &str) -> Option<Range<usize>> {
        let spaces = |at: usize| at..text.len() - text[at..].trim_start().len();
        match self {
            Gap => text.find("  ").map(spaces),
            Space => text.find(' ').map(spaces),
            _ => marks(text).find(|(mark, _)| *mark == self).map(|(_, at)| at),
        }
    }

    /// Where each field lies, with its quotes and the spaces around it.
    pub fn spans(self, line: &str) -> impl Iterator<Item = Range<usize>> + Clone {
        let csv_spans = self.csv_spans(line);
        let mut next = csv_spans.is_none().then_some(0);
        let typed_spans = iter::from_fn(move || {
            let start = next?;
            let from = if start == 0 { line.len() - after_quotation(line).len() } else { start };
            let mark = self.find(&line[from..]);
            next = mark.as_ref().map(|mark| from + mark.end);
            Some(start..mark.map_or(line.len(), |mark| from + mark.start))
        });
        csv_spans.into_iter().flatten().chain(typed_spans)
    }

    /// The spans of a line that is CSV with this delimiter and has a field in quotes.
    fn csv_spans(self, line: &str) -> Option<Vec<Range<usize>>> {
        let delimiter = match self {
            Tab => b'\t',
            Bar => b'|',
            Semicolon => b';',
            Colon => b':',
            Comma => b',',
            Equals | Dash | Bracket | Gap | Space => return None,
        };
        quoted::field_spans(line, delimiter)
    }

    /// The fields, trimmed but still in their quotes.
    pub fn fields(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        self.spans(line).map(|span| line[span].trim())
    }
}

/// The end of `cat, dog, hen and pig`, whole and as its two words. `fish and chips` among phrases is one.
pub(super) fn last_two(list: &str) -> Option<(&str, [&str; 2])> {
    let (others, last) = list.rsplit_once(',')?;
    let last = last.trim();
    let (one, other) = last.split_once(" and ").or_else(|| last.split_once(" & "))?;
    let is_single = |entry: &str| !entry.trim().contains(' ');
    others.split(',').chain([one, other]).all(is_single).then_some((last, [one, other]))
}

/// A line without the quotation that it may start with, as in `"Woof, woof" - dog`.
fn after_quotation(line: &str) -> &str {
    let mut is_open = false;
    let rest = line.trim_start_matches(|character| {
        is_open ^= character == '"';
        is_open || character == '"'
    });
    if is_open { line } else { rest }
}

/// Every mark in some text, with its place.
fn marks(text: &str) -> impl Iterator<Item = (Separator, Range<usize>)> {
    let others = text.char_indices().filter(|(_, character)| !character.is_ascii_alphabetic());
    others.filter_map(|(at, character)| {
        let mark = match character {
            '\t' => Tab,
            '|' => Bar,
            ';' | '；' => Semicolon,
            ':' | '：' => Colon,
            ',' | '，' | '、' => Comma,
            '=' if text[at..].starts_with("=>") => return Some((Equals, at..at + 2)),
            '=' => Equals,
            '(' if text.ends_with(')') && text[..at].ends_with(' ') => Bracket,
            '/' | '•' | '·'
                if text[..at].ends_with(' ') && text[at + character.len_utf8()..].starts_with(' ') =>
            {
                Dash
            }
            _ if is_dash(character) => return dash(text, at).map(|run| (Dash, run)),
            _ => return None,
        };
        Some((mark, at..at + character.len_utf8()))
    })
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−' | '→')
}

/// The run of dashes that starts here, unless it is a hyphen inside a word.
fn dash(text: &str, start: usize) -> Option<Range<usize>> {
    if text[..start].ends_with(is_dash) {
        return None;
    }
    let after = text[start..].trim_start_matches(is_dash);
    let after = after.strip_prefix('>').unwrap_or(after);
    let run = &text[start..text.len() - after.len()];
    let is_long = run.chars().count() > 1 || run.contains(['—', '―', '→']);
    (is_long || text[..start].ends_with(' ') || after.starts_with(' ')).then_some(start..start + run.len())
}
