//! Which field of a line is its word, and which its clue.

use std::ops::Range;

use super::field::{self, LetterCase};
use super::lines::ListLine;
use super::separator::Separator;
use super::{majority, quoted};

/// Fields past this many play no part in judging a line.
pub(super) const MOST_FIELDS: usize = 64;

const WORD_NAMES: [&str; 14] = [
    "word",
    "answer",
    "term",
    "entry",
    "solution",
    "vocabulary",
    "keyword",
    "front",
    "mot",
    "wort",
    "palabra",
    "palavra",
    "parola",
    "слово",
];
const CLUE_NAMES: [&str; 16] = [
    "clue",
    "definition",
    "description",
    "meaning",
    "hint",
    "question",
    "translation",
    "back",
    "définition",
    "hinweis",
    "pista",
    "definición",
    "dica",
    "подсказка",
    "sentence",
    "note",
];
/// The first of [`CLUE_NAMES`], which make a header whatever the column of words is called.
const SURE_CLUE_NAMES: usize = 3;
/// What may stand before a name, as in `Spelling word`.
const QUALIFIERS: [&str; 8] =
    ["spelling ", "vocabulary ", "vocab ", "key ", "crossword ", "student ", "my ", "example "];
const OTHER_NAMES: [&str; 14] = [
    "",
    "id",
    "no",
    "number",
    "score",
    "length",
    "count",
    "frequency",
    "rank",
    "level",
    "difficulty",
    "category",
    "theme",
    "topic",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ListColumns {
    pub word: usize,
    pub clue: Option<usize>,
    /// How many fields a line has if its clue has no separator in it.
    width: usize,
    /// A number where the clue should be is a score.
    has_scores: bool,
}

impl ListColumns {
    /// A word, and then its clue to the end of the line.
    pub const PLAIN: Self = Self { word: 0, clue: Some(1), width: 2, has_scores: false };

    /// The columns that a line names, if it is a header.
    pub fn named(
        header: &ListLine,
        separator: Separator,
        is_first: bool,
        have_markers: bool,
    ) -> Option<Self> {
        let names = separator.fields(&header.text).take(MOST_FIELDS);
        let unqualified = |name: String| {
            QUALIFIERS.iter().find_map(|start| name.strip_prefix(start)).map(str::to_owned).unwrap_or(name)
        };
        let mut names: Vec<String> =
            names.map(|name| unqualified(field::undecorated(name).to_lowercase())).collect();
        let is_among = |name: &str, known: &[&str]| known.contains(&name.strip_suffix('s').unwrap_or(name));
        // The numbers under such a name were stripped as list markers.
        if have_markers && (is_among(&names[0], &OTHER_NAMES[..4]) || names[0] == "#") {
            names.remove(0);
        }
        let find = |known: &[&str]| {
            known.iter().find_map(|known| names.iter().position(|name| is_among(name, &[known])))
        };
        let (word, clue) = (find(&WORD_NAMES), find(&CLUE_NAMES));
        let unknown = (0..names.len())
            .find(|&at| ![word, clue].contains(&Some(at)) && !is_among(&names[at], &OTHER_NAMES));
        let word = match (word, clue) {
            (Some(word), Some(_)) => word,
            (Some(word), None) if is_first && unknown.is_none() && names.len() > 1 => word,
            (None, Some(_)) if is_first && find(&CLUE_NAMES[..SURE_CLUE_NAMES]).is_some() => unknown?,
            _ => return None,
        };
        Some(Self { word, clue, width: names.len(), has_scores: false })
    }

    /// The columns that rows without a header seem to have.
    pub fn inferred(rows: &[Vec<&str>], separator: Separator, is_table: bool) -> Self {
        let holds_text = |column: &usize| {
            let filled = rows.iter().filter_map(|row| row.get(*column)).filter(|field| !field.is_empty());
            let texts = filled.clone().filter(|field| field::is_text(field)).count();
            texts * 2 > filled.count()
        };
        let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut texts = (0..widest).filter(holds_text);
        let first = texts.next().unwrap_or(0);
        let Some(second) = texts.next() else {
            return Self { word: first, clue: Some(first + 1), width: first + 2, has_scores: true };
        };
        let pairs = || rows.iter().filter_map(|row| row.get(first).zip(row.get(second)));
        let prose = pairs().filter(|(one, _)| field::is_prose(one)).count();
        let is_clue_first = prose > 0
            && majority(pairs(), |(one, other)| field::word_count(one) > field::word_count(other))
            && (prose * 3 >= pairs().count()
                || majority(pairs(), |(one, other)| {
                    LetterCase::of(one) == LetterCase::Sentence
                        && LetterCase::of(other) != LetterCase::Sentence
                }));
        let (word, clue) = if is_clue_first { (second, first) } else { (first, second) };
        let width = if is_table { widest } else { second + 1 };
        Self { word, clue: Some(clue), width, has_scores: separator == Separator::Semicolon }
    }

    /// A line's word and clue. Either may be empty.
    pub fn pick(self, line: &str, separator: Separator) -> (&str, &str) {
        let mut spans: Vec<Range<usize>> = separator.spans(line).take(MOST_FIELDS * 4).collect();
        while spans.len() > self.width
            && spans.last().is_some_and(|last| line[last.clone()].trim().is_empty())
        {
            spans.pop();
        }
        let at = |index: usize| spans.get(index).map_or("", |span| line[span.clone()].trim());
        let Some(mut clue) = self.clue else { return (at(self.word), "") };
        let surplus = if separator.can_occur_in_clue() { spans.len().saturating_sub(self.width) } else { 0 };
        let word = at(if self.word > clue { self.word + surplus } else { self.word });
        let mut last = (clue + surplus).min(spans.len() - 1);
        if self.has_scores && self.word < clue && field::is_number(at(clue)) {
            (clue, last) = (clue + 1, last.max(clue + 1));
        } else if self.has_scores && last > clue && field::is_number(at(last)) {
            last -= 1;
        }
        if last <= clue || quoted::content(at(clue)).is_some() {
            return (word, at(clue));
        }
        (word, &line[spans[clue].start..spans[last].end])
    }
}
