//! What a cell looks like: a word, a phrase, a sentence or a number.

use super::names;
use crate::games::crosswords::model::Score;

/// Without the quotes and emphasis around it, and a full stop.
pub fn unwrapped(cell: &str) -> &str {
    let is_wrapping =
        |mark: char| !mark.is_ascii_alphabetic() && (mark.is_whitespace() || "\"“”„«»*_`[]".contains(mark));
    cell.trim_start_matches(is_wrapping)
        .trim_end_matches(|last| is_wrapping(last) || matches!(last, '.' | '।' | '。'))
}

/// A cell before the brackets that end it, and what they hold: `cat (noun)`, `accident(ally)`.
pub fn bracketed(cell: &str) -> Option<(&str, &str)> {
    cell.strip_suffix(')')?.rsplit_once('(').filter(|(before, _)| !before.is_empty())
}

/// [`unwrapped`], and without such brackets.
pub fn bare(cell: &str) -> &str {
    unwrapped(bracketed(cell).map_or(cell, |(before, _)| before))
}

/// A score, a row's number or a word's length.
pub fn is_number(cell: &str) -> bool {
    let mut digits = cell.chars().filter(|mark| !".,-+%() \"".contains(*mark)).peekable();
    digits.peek().is_some() && digits.all(char::is_numeric)
}

/// A number as a score: without its fraction, and at least 0.
pub fn score(cell: &str) -> Option<Score> {
    is_number(cell)
        .then(|| unwrapped(cell).replace(',', ".").parse::<f64>().ok())?
        .map(|number| Score(number as u32))
}

/// It has a letter.
pub fn is_text(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Counted up to 5, which is a sentence.
pub fn word_count(cell: &str) -> usize {
    bare(cell).split_whitespace().take(5).count()
}

pub fn is_phrase(cell: &str) -> bool {
    word_count(cell) > 1
}

/// Three words or more, or two of which the first is an article.
pub fn is_prose(cell: &str) -> bool {
    let has_article = || bare(cell).split(' ').next().is_some_and(|first| names::has(names::ARTICLES, first));
    word_count(cell) > 2 || is_phrase(cell) && has_article()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Lower,
    Capitalised,
    Upper,
    /// A script without capitals.
    Caseless,
    NoLetters,
}

impl Case {
    pub fn of(cell: &str) -> Self {
        let mut letters = cell.chars().filter(|character| character.is_alphabetic());
        match letters.next() {
            None => Self::NoLetters,
            Some(first) if first.is_lowercase() => Self::Lower,
            Some(first) if !first.is_uppercase() => Self::Caseless,
            Some(_) if letters.any(char::is_lowercase) => Self::Capitalised,
            Some(_) => Self::Upper,
        }
    }
}
