//! What the rules work on: rows of cells, from a text or a workbook.

use std::ops::Range;

use super::cell;
use super::separator::Separator;
use crate::games::crosswords::model::Clue;

/// The rules judge a list by this many rows at its top, and by this many cells of each.
pub const JUDGED_ROWS: usize = 5000;
pub const JUDGED_CELLS: usize = 64;

/// A list whose first rows are at hand to be judged, while the rest are read one by one.
pub struct Table<'a> {
    pub top: Vec<Row>,
    pub rest: Box<dyn Iterator<Item = Row> + 'a>,
    pub separator: Separator,
    /// About how many rows there are.
    pub length: usize,
}

impl<'a> Table<'a> {
    pub fn new(mut rows: impl Iterator<Item = Row> + 'a, separator: Separator, length: usize) -> Self {
        Self { top: rows.by_ref().take(JUDGED_ROWS).collect(), rest: Box::new(rows), separator, length }
    }
}

/// What stands between a row and the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Above {
    #[default]
    Nothing,
    Blank,
    Rule,
}

#[derive(Clone, Default)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// The cells without their quotes, and with the separators between them.
    pub text: String,
    /// Where each cell lies in the text, with the spaces around it.
    pub spans: Vec<Range<usize>>,
    /// Each cell with its italics and the like, if the source has any.
    pub styled: Vec<Option<Clue>>,
    pub above: Above,
    /// It had a number or a bullet.
    pub is_numbered: bool,
    pub is_indented: bool,
    /// It is a word and its clue, whichever columns the other rows have them in.
    pub is_card: bool,
}

impl Row {
    pub fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>, separator: char) -> Self {
        let mut row = Self { line, ..Self::default() };
        for cell in cells {
            row.text.extend((!row.spans.is_empty()).then_some(separator));
            let start = row.text.len();
            row.text.push_str(cell.as_ref());
            row.spans.push(start..row.text.len());
        }
        row
    }

    /// A word and its clue in this row's place.
    pub fn card(&self, word: &str, clue: &str) -> Self {
        let Self { line, above, is_numbered, .. } = *self;
        Self { above, is_numbered, ..Self::new(line, [word, clue], '\t') }
    }

    /// Adds to the last cell.
    pub fn extend(&mut self, joint: char, more: &str) {
        if let Some(last) = self.spans.last_mut() {
            self.text.truncate(last.end);
            self.text.push(joint);
            self.text.push_str(more);
            last.end = self.text.len();
        }
    }

    /// The text from one cell to another. Cells that the row lacks are empty.
    pub fn joined(&self, first: usize, last: usize) -> &str {
        let end = self.spans.get(last).or(self.spans.last()).map_or(0, |span| span.end);
        self.spans.get(first).map_or("", |span| self.text[span.start..end].trim())
    }

    pub fn whole(&self) -> &str {
        self.joined(0, usize::MAX)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.joined(column, column)
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        (0..self.spans.len()).map(|column| self.cell(column))
    }

    /// The cells that are judged and are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().take(JUDGED_CELLS).filter(|cell| !cell.is_empty())
    }

    /// Those of them that are not numbers.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.filled().filter(|cell| cell::is_text(cell))
    }

    pub fn first_text(&self) -> &str {
        self.texts().next().unwrap_or("")
    }

    /// Nothing but ASCII letters, as most rows of a long list are. The rules pass over it quickly.
    pub fn is_one_plain_word(&self) -> bool {
        !self.text.is_empty() && self.text.bytes().all(|byte| byte.is_ascii_alphabetic())
    }

    pub fn has_one_cell(&self) -> bool {
        self.filled().nth(1).is_none()
    }
}

/// Whether more than half pass a test.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// The share of the items that pass a test, from 0 to 1.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let count = |(passed, all), item| (passed + u32::from(test(item)), all + 1_u32);
    let (passed, all) = items.into_iter().fold((0, 0), count);
    passed as f32 / all.max(1) as f32
}
