//! The lists under the grid.

use std::collections::BTreeMap;

use crate::arcade::{Choice, text};
use crate::games::crosswords::formats::normalize::escaped;
use crate::games::crosswords::model::{Grid, Word};

pub struct PrintedList {
    pub heading: String,
    /// Each a label and a text.
    pub items: Vec<(String, String)>,
}

impl PrintedList {
    pub fn html(&self) -> String {
        let item = |(label, text): &(String, String)| {
            format!("<li><b>{}</b><span dir=\"auto\">{}</span></li>\n", escaped(label), escaped(text))
        };
        let items: String = self.items.iter().map(item).collect();
        let class = if self.is_short() { "short" } else { "long" };
        format!("<div class=\"{class}\">\n<h2>{}</h2>\n<ul>\n{items}</ul>\n</div>\n", escaped(&self.heading))
    }

    /// Whether it is kept whole in one column.
    pub fn is_short(&self) -> bool {
        self.items.len() <= 8
    }
}

pub fn clues(grid: &Grid) -> Vec<PrintedList> {
    let length = |word: &Word| format!("({})", text::count(word.cells.len(), "letter"));
    by_heading(grid, |word| Some(word.clue.as_deref().map_or_else(|| length(word), str::to_owned)))
}

pub fn answers(grid: &Grid) -> Vec<PrintedList> {
    by_heading(grid, |word| grid.answer(word))
}

fn by_heading(grid: &Grid, text: impl Fn(&Word) -> Option<String>) -> Vec<PrintedList> {
    let heading = |word: &Word| word.heading.clone().unwrap_or_else(|| word.direction.label());
    let list = |words: &[Word]| PrintedList {
        heading: heading(&words[0]),
        items: words.iter().filter_map(|word| Some((word.label.clone(), text(word)?))).collect(),
    };
    grid.words().chunk_by(|one, next| heading(one) == heading(next)).map(list).collect()
}

/// A fill-in's words, in order of length and then of the alphabet, with the given one ticked.
pub fn by_length(grid: &Grid, given: Option<&Word>) -> Vec<PrintedList> {
    let mut lengths = BTreeMap::<usize, Vec<(String, String)>>::new();
    for word in grid.words() {
        let mark = if Some(word) == given { "☑" } else { "☐" };
        lengths
            .entry(word.cells.len())
            .or_default()
            .extend(grid.answer(word).map(|answer| (mark.to_owned(), answer)));
    }
    let list = |(length, mut items): (usize, Vec<(String, String)>)| {
        items.sort_by(|one, other| one.1.cmp(&other.1));
        PrintedList { heading: text::count(length, "letter"), items }
    };
    lengths.into_iter().map(list).collect()
}
