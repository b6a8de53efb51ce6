//! What stands between the fields of a line.

use std::iter;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Bar,
    Semicolon,
    Colon,
    Equals,
    /// A dash with a space beside it, a long one, or an arrow.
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
    /// Those that are never part of a word.
    pub const MARKS: [Self; 8] = [Tab, Bar, Semicolon, Colon, Equals, Dash, Bracket, Comma];

    /// A line's tab, or else the first mark after its first field.
    pub fn of(line: &str) -> Option<Self> {
        let line = line.trim();
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        let line = &line[closing_quote(line).unwrap_or(0)..];
        let marks = Self::MARKS.into_iter().filter_map(|mark| Some((mark, mark.find(line)?.start)));
        let (mark, at) = marks.min_by_key(|&(mark, at)| (mark != Tab, at))?;
        (!line[..at].contains(" #")).then_some(mark)
    }

    /// Whether it introduces a clue, where the others may also part the words of a list.
    pub fn introduces(self) -> bool {
        matches!(self, Colon | Equals | Dash | Bracket)
    }

    /// Whether it may also stand inside a clue that has no quotes.
    pub fn is_in_prose(self) -> bool {
        !matches!(self, Tab | Bar)
    }

    /// Its first place in some text.
    pub fn find(self, text: &str) -> Option<Range<usize>> {
        let any = |marks: &[char]| text.match_indices(marks).next().map(|(at, mark)| at..at + mark.len());
        match self {
            Tab => any(&['\t']),
            Bar => any(&['|']),
            Semicolon => any(&[';', '；']),
            Colon => any(&[':', '：']),
            Equals => any(&['=']).map(|at| at.start..at.end + usize::from(text[at.end..].starts_with('>'))),
            Comma => any(&[',', '，', '、']),
            Bracket => any(&['(']).filter(|at| text.ends_with(')') && text[..at.start].ends_with(' ')),
            Dash => dash(text),
            Gap => text.find("  ").map(|at| at..text.len() - text[at..].trim_start().len()),
            Space => any(&[' ']).map(|at| at.start..text.len() - text[at.end..].trim_start().len()),
        }
    }

    /// Where each field lies, with its quotes and the spaces around it.
    pub fn spans(self, line: &str) -> impl Iterator<Item = Range<usize>> + Clone {
        let mut next = Some(0);
        iter::from_fn(move || {
            let start = next?;
            let opening = line.len() - line[start..].trim_start_matches(' ').len();
            let from = closing_quote(&line[opening..]).map_or(start, |length| opening + length);
            let mark = self.find(&line[from..]);
            next = mark.as_ref().map(|mark| from + mark.end);
            Some(start..mark.map_or(line.len(), |mark| from + mark.start))
        })
    }

    /// The fields, trimmed but still in their quotes.
    pub fn fields(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        self.spans(line).map(|span| line[span].trim())
    }
}

fn dash(text: &str) -> Option<Range<usize>> {
    let is_dash = |character| matches!(character, '-' | '‐'..='―' | '−' | '→');
    let mut from = 0;
    loop {
        let start = from + text[from..].find(is_dash)?;
        let after = text[start..].trim_start_matches(is_dash);
        let after = after.strip_prefix('>').unwrap_or(after);
        from = text.len() - after.len();
        let run = &text[start..from];
        let is_long = run.chars().count() > 1 || run.contains(['—', '―', '→']);
        if is_long || text[..start].ends_with(' ') || after.starts_with(' ') {
            return Some(start..from);
        }
    }
}

/// The length of the quoted text that starts here, with its quotes. A doubled quote does not end it.
pub(super) fn closing_quote(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after) => rest = after,
            None => return Some(text.len() - rest.len()),
        }
    }
}
