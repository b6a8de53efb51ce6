//! Rule 2, separator: the mark that the most lines have, and have first, divides them all into cells.

use std::ops::Range;

use strum::VariantArray;

use self::Separator::{
    Bar, Bracket, Colon, Comma, Dash, Equals, Gap, Hyphen, Question, Semicolon, Tab, WideComma,
};
use super::row::{Row, most};
use super::{cell, names};

/// Of two that are as common, the earlier is taken.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Separator {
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
    /// The comma or semicolon of Arabic, Chinese or Japanese.
    WideComma,
    /// Two spaces or more. This and those below count only if most lines have them.
    Gap,
    /// The space in `What purrs? cat`.
    Question,
    /// The hyphen in `cat-a small pet`.
    Hyphen,
}

impl Separator {
    /// The separator of some lines, if they have any but single spaces.
    pub fn of_list(lines: &[&str]) -> Option<Self> {
        let places =
            |line: &&str| Self::VARIANTS.iter().map(|mark| mark.find(line).map(|at| at.start)).collect();
        let places: Vec<Vec<Option<usize>>> = lines.iter().map(places).collect();
        let votes = |mark: Self| {
            let having = places.iter().filter(|line| line[mark as usize].is_some());
            let is_first =
                |line: &&Vec<Option<usize>>| line[mark as usize] == line.iter().flatten().min().copied();
            (having.clone().count(), having.filter(|line| mark == Tab || is_first(line)).count())
        };
        let are_sentences =
            most(lines, |line| cell::word_count(Self::split_once(line).map_or(line, |cut| cut.1)) > 2);
        let counts = |mark: &Self| match votes(*mark).0 {
            0 => false,
            having if having * 2 > lines.len() => mark.is_mark() || lines.len() > 1,
            _ => mark.is_mark() && !are_sentences,
        };
        Self::VARIANTS.iter().copied().rev().filter(counts).max_by_key(|mark| votes(*mark).0 + votes(*mark).1)
    }

    /// The delimiter, if a list with this separator is CSV.
    pub fn delimiter(self) -> Option<u8> {
        [(Tab, b'\t'), (Bar, b'|'), (Semicolon, b';'), (Comma, b',')]
            .iter()
            .find(|pair| pair.0 == self)
            .map(|pair| pair.1)
    }

    /// Whether it introduces a clue, where the others may also stand between the words of a list.
    pub fn introduces_clue(self) -> bool {
        matches!(self, Colon | Equals | Dash | Bracket | Question | Hyphen)
    }

    /// Whether it is a separator even on a single line.
    fn is_mark(self) -> bool {
        !matches!(self, Gap | Question | Hyphen)
    }

    /// The first mark in a text, with its place.
    pub fn first_in(text: &str) -> Option<(Self, Range<usize>)> {
        marks(text).next()
    }

    /// That mark, with the text before and after it.
    pub fn split_once(text: &str) -> Option<(Self, &str, &str)> {
        let (mark, at) = Self::first_in(text)?;
        Some((mark, text[..at.start].trim(), text[at.end..text.len() - usize::from(mark == Bracket)].trim()))
    }

    /// Its first place in a text.
    pub fn find(self, text: &str) -> Option<Range<usize>> {
        let only_commas = |text: &str| marks(text).all(|(mark, _)| matches!(mark, Comma | Bracket));
        match self {
            Gap => {
                let start = text.find("  ")?;
                let next = text[start..].trim_start();
                (!next.starts_with(['-', '–', '—', '|', '=', ':'])).then_some(start..text.len() - next.len())
            }
            Question => {
                let (question, word) = text.rsplit_once("? ")?;
                let is_answer = word.trim().starts_with(char::is_alphabetic) && !cell::is_prose(word);
                (is_answer && cell::is_phrase(question) && only_commas(question))
                    .then_some(question.len() + 1..question.len() + 2)
            }
            Hyphen => {
                let (at, hyphen) = text.split(' ').next()?.rmatch_indices(['-', '–']).next()?;
                let clue = text[at + hyphen.len()..].split(',').next()?;
                (cell::is_phrase(clue) && only_commas(text)).then_some(at..at + hyphen.len())
            }
            _ => marks(text).find(|(mark, _)| *mark == self).map(|(_, at)| at),
        }
    }

    /// Divides a row of one cell.
    pub fn split(self, mut row: Row) -> Row {
        while let Some(last) = row.spans.last().cloned()
            && let Some(at) = self.find(row.text[last.clone()].trim_end())
        {
            let end = last.start + row.text[last.clone()].trim_end().len() - usize::from(self == Bracket);
            row.spans.pop();
            row.spans.extend([last.start..last.start + at.start, last.start + at.end..end]);
            if matches!(self, Bracket | Question | Hyphen) {
                break;
            }
        }
        row
    }
}

/// Every mark in a text with its place, after the quotation that the text may start with.
fn marks(text: &str) -> impl Iterator<Item = (Separator, Range<usize>)> {
    let quotation = text.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
    let others =
        text.char_indices().filter(move |(at, mark)| !mark.is_ascii_alphabetic() && *at >= quotation);
    others.filter_map(|(at, character)| {
        let end = at + character.len_utf8();
        let (before, after) = (&text[..at], &text[end..]);
        let mark = match character {
            '\t' => Tab,
            '|' => Bar,
            ';' => Semicolon,
            ':' | '：' => Colon,
            ',' if !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)) => Comma,
            '，' | '、' | '；' | '،' | '؛' => WideComma,
            '=' => return Some((Equals, at..end + usize::from(after.starts_with('>')))),
            '(' if before.ends_with(' ') && after.strip_suffix(')').is_some_and(is_clue) => Bracket,
            '/' | '•' | '·' if before.ends_with(' ') && after.starts_with(' ') => Dash,
            _ if is_dash(character) && !before.ends_with(is_dash) => return Some((Dash, dash(text, at)?)),
            _ => return None,
        };
        Some((mark, at..end))
    })
}

/// Whether brackets hold more than a word's length or its part of speech.
fn is_clue(bracketed: &str) -> bool {
    bracketed.len() > 20 || !cell::is_number(bracketed) && !names::has(names::PARTS_OF_SPEECH, bracketed)
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−' | '→')
}

/// The run of dashes that starts here, unless it is a hyphen inside a word.
fn dash(text: &str, start: usize) -> Option<Range<usize>> {
    let after = text[start..].trim_start_matches(is_dash);
    let after = after.strip_prefix('>').unwrap_or(after);
    let run = &text[start..text.len() - after.len()];
    let is_long = run.chars().count() > 1 || run.contains(['—', '―', '→']);
    (is_long || text[..start].ends_with(' ') || after.starts_with(' ')).then_some(start..start + run.len())
}
