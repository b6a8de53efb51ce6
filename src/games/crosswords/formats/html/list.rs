//! The lists that go with the grid.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::arcade::{Choice, text};
use crate::games::crosswords::formats::markup;
use crate::games::crosswords::formats::normalize::escaped;
use crate::games::crosswords::model::{Clue, Grid, Word};

pub struct PrintedList {
    pub heading: String,
    /// Each a label and a text.
    pub items: Vec<(String, Clue)>,
}

impl PrintedList {
    pub fn html(&self, has_own_column: bool) -> String {
        let item = |(label, text): &(String, Clue)| {
            format!("<li><b>{}</b><span dir=\"auto\">{}</span></li>\n", escaped(label), markup::html(text))
        };
        let items: String = self.items.iter().map(item).collect();
        let class = if has_own_column || self.is_short() { "short" } else { "long" };
        let heading = escaped(&self.heading);
        format!("<div class=\"{class}\">\n<h2><bdi>{heading}</bdi></h2>\n<ul>\n{items}</ul>\n</div>\n")
    }

    /// Whether it is kept whole in one column.
    pub fn is_short(&self) -> bool {
        self.items.len() <= 8
    }
}

pub fn clues(grid: &Grid) -> Vec<PrintedList> {
    by_heading(grid, |word| {
        Some(match (word.clue.clone(), word.enumeration()) {
            (Some(clue), Some(enumeration)) => clue.enumerated(&enumeration),
            (Some(clue), None) => clue,
            (None, Some(enumeration)) => enumeration.to_string().into(),
            (None, None) => format!("({})", text::count(word.cells.len(), "letter")).into(),
        })
    })
}

pub fn answers(grid: &Grid) -> Vec<PrintedList> {
    by_heading(grid, |word| spelled(grid, word).map(Clue::from))
}

/// The answers that are known, in alphabetical order.
pub fn word_bank(grid: &Grid) -> Vec<String> {
    alphabetical(grid).into_iter().map(|(_, spelling)| spelling).collect()
}

/// A fill-in's words, by length and then alphabetically. If one is given, it is ticked and the rest have boxes.
pub fn by_length(grid: &Grid, given: Option<&Word>) -> Vec<PrintedList> {
    let mut lengths = BTreeMap::<usize, Vec<(String, Clue)>>::new();
    for (word, spelling) in alphabetical(grid) {
        let mark = given.map_or("", |given| if word == given { "☑" } else { "☐" });
        lengths.entry(word.cells.len()).or_default().push((mark.to_owned(), spelling.into()));
    }
    let list = |(length, items)| PrintedList { heading: text::count(length, "letter"), items };
    lengths.into_iter().map(list).collect()
}

/// One list for each heading, even where its words run both ways.
fn by_heading(grid: &Grid, text: impl Fn(&Word) -> Option<Clue>) -> Vec<PrintedList> {
    let (mut lists, mut places) = (Vec::new(), BTreeMap::new());
    for word in grid.words() {
        let heading = word.heading.clone().unwrap_or_else(|| word.direction.label());
        let place = *places.entry(heading.clone()).or_insert_with(|| {
            lists.push(PrintedList { heading, items: Vec::new() });
            lists.len() - 1
        });
        lists[place].items.extend(text(word).map(|text| (word.label.clone(), text)));
    }
    lists
}

/// An answer as its list writes it, or else as the grid does.
fn spelled(grid: &Grid, word: &Word) -> Option<String> {
    word.spelling.as_deref().map(str::to_owned).or_else(|| grid.answer(word))
}

/// The words whose answers are known, each with its spelling. An accented letter sorts with its plain one.
fn alphabetical(grid: &Grid) -> Vec<(&Word, String)> {
    let mut words: Vec<_> =
        grid.words().iter().filter_map(|word| Some((word, spelled(grid, word)?))).collect();
    words.sort_by_cached_key(|(word, _)| {
        let answer = grid.answer(word).unwrap_or_default();
        (answer.nfd().filter(|character| character.is_alphanumeric()).collect::<String>(), answer)
    });
    words
}
