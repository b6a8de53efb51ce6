//! Judging from a whole list what its lines hold.

use super::columns::{ListColumns, MOST_FIELDS};
use super::field::{self, LetterCase};
use super::lines::{ListLine, strip_marker};
use super::separator::{Separator, last_two};
use super::{heading, majority};
use crate::games::crosswords::words::ListLayout;

/// A long list is judged by this many of its lines, from all over it.
const SAMPLE_LINES: usize = 1000;
/// Words that are common in clues and rare in lists.
const FUNCTION_WORDS: [&str; 12] =
    ["a", "an", "the", "of", "to", "in", "on", "that", "with", "for", "it", "is"];

/// How the lines of a list are to be read.
#[derive(Clone, Copy, Debug)]
pub(super) struct ListStructure {
    pub layout: ListLayout,
    pub alternative: Option<ListLayout>,
    pub separator: Separator,
    pub columns: ListColumns,
}

impl ListStructure {
    /// `header` has the columns that a header row named.
    pub fn of(
        lines: &[ListLine],
        separator: Separator,
        header: Option<ListColumns>,
        given: Option<ListLayout>,
    ) -> Self {
        let mut structure = match header {
            Some(columns) => Self { layout: ListLayout::Clues, alternative: None, separator, columns },
            None if separator == Separator::Space => Self::spaced(&sample(lines, |_| true)),
            None => Self::separated(&sample(lines, |line| separator.find(line).is_some()), separator),
        };
        if let Some(layout) = given {
            (structure.layout, structure.alternative) = (layout, None);
        }
        structure
    }

    /// Lines that nothing but spaces divides: `cat dog fish`, `polar bear` or `cat A small pet`.
    fn spaced(lines: &[&str]) -> Self {
        let rows: Vec<Vec<&str>> = lines
            .iter()
            .map(|line| field::undecorated(line).split_whitespace().take(MOST_FIELDS).collect())
            .collect();
        let rows_of = |word_count: usize| rows.iter().filter(|row| row.len() >= word_count).count();
        let has_function_word =
            |row: &&Vec<&str>| row.iter().skip(1).any(|part| FUNCTION_WORDS.contains(&&*part.to_lowercase()));
        let starts_clue = |row: &Vec<&str>| row.len() > 2 && LetterCase::of(row[0]) != LetterCase::of(row[1]);
        let is_prose =
            rows.iter().filter(has_function_word).count() * 2 >= rows.len() || majority(&rows, starts_clue);
        let (mostly_spaced, often_long) = (rows_of(2) * 2 > rows.len(), rows_of(3) * 3 > rows.len());
        let is_scored =
            majority(&rows, |row| row.len() > 1 && row.last().is_some_and(|last| field::is_number(last)));
        let is_name = |row: &Vec<&str>| {
            row.len() == 2 && row.iter().all(|part| LetterCase::of(part) == LetterCase::Sentence)
        };
        let (layout, alternative) = if is_scored {
            (ListLayout::Words, None)
        } else if rows.len() > 2 && majority(&rows, is_name) {
            (ListLayout::Phrases, Some(ListLayout::Words))
        } else if rows.len() > 1 && often_long && is_prose {
            (ListLayout::Clues, Some(ListLayout::Words))
        } else if often_long || (rows_of(2) > 1 && rows_of(2) + usize::from(rows.len() > 3) >= rows.len()) {
            (ListLayout::Words, (rows_of(5) == 0).then_some(ListLayout::Phrases))
        } else if mostly_spaced || rows_of(3) > 0 {
            (ListLayout::Phrases, Some(ListLayout::Words))
        } else {
            // A plain list, whose occasional space is inside an entry and separates nothing.
            let separator = Separator::Comma;
            return Self {
                layout: ListLayout::Words,
                alternative: None,
                separator,
                columns: ListColumns::PLAIN,
            };
        };
        Self { layout, alternative, separator: Separator::Space, columns: ListColumns::PLAIN }
    }

    fn separated(lines: &[&str], separator: Separator) -> Self {
        let mut rows: Vec<Vec<&str>> = lines
            .iter()
            .map(|line| {
                separator.fields(line).take(MOST_FIELDS).map(|field| strip_marker(field, false).0).collect()
            })
            .collect();
        let is_tagged = |row: &[&str]| row.len() > 2 && field::is_part_of_speech(row[1]);
        let has_tags = rows.len() > 1 && majority(&rows, |row| is_tagged(row));
        if has_tags {
            rows.iter_mut().filter(|row| is_tagged(row)).for_each(|row| row[1] = "");
        }
        let texts =
            rows.iter().map(|row| row.iter().copied().filter(|field| field::is_text(field)).collect());
        let texts: Vec<Vec<&str>> = texts.filter(|row: &Vec<&str>| row.len() > 1).collect();
        // Prose puts a space after its commas, and a spreadsheet does not.
        let is_tight =
            |line: &&str| separator.spans(line).take(MOST_FIELDS).all(|span| !line[span].starts_with(' '));
        let is_even = rows.windows(2).all(|pair| pair[0].len() == pair[1].len());
        let is_table = is_even && lines.iter().all(is_tight) && separator != Separator::Gap;

        let count = |test: fn(&[&str]) -> bool| texts.iter().filter(|row| test(row)).count();
        let (prose, clued, pairs) = (count(has_prose), count(looks_clued), count(|row| row.len() == 2));
        let mostly_pairs = pairs * 2 > texts.len();
        let has_columns =
            is_table && texts.len() > 1 && majority(&texts, |row| field::word_count(row[1]) > 1);
        let is_numbered = |line: &&str| {
            separator
                .fields(line)
                .nth(1)
                .is_some_and(|second| second.starts_with(char::is_numeric) && strip_marker(second, false).1)
        };
        let is_chain = separator == Separator::Dash && prose == 0 && majority(&texts, |row| row.len() > 2);
        let is_clues = separator.introduces_clue()
            || has_columns
            || has_tags
            || (mostly_pairs && prose * 5 >= texts.len())
            || count(|row| field::is_prose(row[1])) * 2 >= texts.len()
            || clued * if mostly_pairs { 3 } else { 2 } >= texts.len() + usize::from(!mostly_pairs)
            || (mostly_pairs && separator != Separator::Comma);
        let has_lists = separator == Separator::Colon && majority(&texts, |row| is_list(row[1]));
        let (layout, alternative) = if texts.is_empty() || is_chain || majority(lines, is_numbered) {
            (ListLayout::Words, None)
        } else if has_lists
            && (lines.len() == 1 && texts[0][1].split(',').count() > 2
                || majority(&texts, |row| heading::is_label(row[0])))
        {
            (ListLayout::Words, Some(ListLayout::Clues))
        } else if is_clues {
            let is_sure = prose > 0 || majority(&texts, |row| changes_case(row));
            (ListLayout::Clues, (!is_sure || has_lists).then_some(ListLayout::Words))
        } else {
            let could_be_clues = mostly_pairs || clued > 0 || (is_even && texts.len() > 1);
            (ListLayout::Words, could_be_clues.then_some(ListLayout::Clues))
        };
        Self { layout, alternative, separator, columns: ListColumns::inferred(&rows, separator, is_table) }
    }
}

/// The separator of most lines. It is a space if few lines have any other.
pub(super) fn main_separator(lines: &[ListLine]) -> Separator {
    let all = sample(lines, |_| true);
    let before_mark = |line: &'_ str| -> usize {
        Separator::of(line).and_then(|mark| mark.find(line)).map_or(line.len(), |mark| mark.start)
    };
    let head = |line: &&str| line[..before_mark(line)].trim().to_owned();
    if majority(all.iter().map(head), |head| field::undecorated(&head).contains("  ")) && all.len() > 1 {
        return Separator::Gap;
    }
    let marked = sample(lines, |line| Separator::of(line).is_some());
    let marks: Vec<_> = marked.iter().filter_map(|line| Separator::of(line)).collect();
    let votes = |mark: &Separator| marks.iter().filter(|other| *other == mark).count();
    let is_rare = !majority(&all, |line| Separator::of(line).is_some());
    let is_spaced = majority(all.iter().map(head), |head| field::word_count(&head) > 2);
    let winner = Separator::MARKS.into_iter().rev().max_by_key(votes).filter(|mark| votes(mark) > 0);
    winner.filter(|_| !(is_rare && is_spaced)).unwrap_or(Separator::Space)
}

/// Whether some text is words between commas, as after `Pets:`.
pub(super) fn is_list(text: &str) -> bool {
    last_two(text).is_some()
        || text.contains(',') && !Separator::Comma.fields(text).take(MOST_FIELDS).any(field::is_prose)
}

fn sample<'a>(lines: &'a [ListLine], is_wanted: impl Fn(&str) -> bool) -> Vec<&'a str> {
    let entries = lines.iter().filter(|line| !line.is_heading);
    let wanted: Vec<&str> = entries.map(|line| &*line.text).filter(|line| is_wanted(line)).collect();
    wanted.iter().copied().step_by(wanted.len().div_ceil(SAMPLE_LINES).max(1)).collect()
}

fn has_prose(row: &[&str]) -> bool {
    row.iter().any(|field| field::is_prose(field))
}

fn changes_case(row: &[&str]) -> bool {
    // A list in a sentence starts with a capital too, so that alone shows nothing.
    let cases = (LetterCase::of(row[0]), LetterCase::of(row[1]));
    cases.0 != cases.1 && cases != (LetterCase::Sentence, LetterCase::Lower)
}

fn looks_clued(row: &[&str]) -> bool {
    match row {
        [_, second] => has_prose(row) || changes_case(row) || field::word_count(second) > 1,
        _ => field::is_prose(row[1]) || (changes_case(row) && field::word_count(row[1]) > 1),
    }
}
