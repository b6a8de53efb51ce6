//! Choosing the sizes of cells and type, so that a sheet fits on one page where it legibly can.

use unicode_width::UnicodeWidthStr;

use super::list::PrintedList;
use crate::games::crosswords::model::{Clue, Size};

/// The millimetres inside the margins that A4, the narrower, and Letter, the shorter, both have.
const WIDTH: f32 = 186.0;
const HEIGHT: f32 = 253.0;
const COLUMN_GAP: f32 = 4.0;
const MILLIMETRES_IN_A_POINT: f32 = 0.3528;
const NAME_LINE: f32 = 12.0;
const LARGEST_CELL: f32 = 15.0;

/// From the largest down: type, columns, and the smallest cell that is worth such type.
const STEPS: [(f32, u8, f32); 8] = [
    (11.0, 3, 9.5),
    (10.0, 3, 9.0),
    (9.5, 4, 8.5),
    (9.0, 4, 8.0),
    (8.5, 4, 7.5),
    (8.0, 5, 7.0),
    (7.5, 5, 6.5),
    (7.0, 5, 6.0),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintSizes {
    /// A cell's side, in millimetres.
    pub cell: f32,
    /// The size of the lists' type.
    pub points: f32,
    pub columns: u8,
    pub arrangement: Arrangement,
}

/// Where the lists stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Across and Down under the grid, each whole in a column.
    ColumnEach,
    /// Under the grid, running on from one column into the next.
    Flowing,
    /// Beside a tall grid.
    Beside,
}

/// The part of a page that the title, the notes and the word bank leave for a grid and its lists.
pub struct PageSpace {
    size: Size,
    height: f32,
}

/// The size of a title's type. Some titles are whole instructions.
pub fn title_points(title: &str) -> f32 {
    if title.width() > 36 { 12.0 } else { 19.0 }
}

impl PageSpace {
    pub fn new(size: Size, title: &str, notes: &str) -> Self {
        let points = title_points(title);
        let title = 1.2 * points * MILLIMETRES_IN_A_POINT * lines(title, points, WIDTH - 45.0);
        let notes: f32 = notes.lines().map(|line| 4.4 * lines(line, 9.5, WIDTH)).sum();
        Self { size, height: HEIGHT - 17.0 - title - notes }
    }

    pub fn minus_name_line(self, has_one: bool) -> Self {
        Self { height: self.height - if has_one { NAME_LINE } else { 0.0 }, ..self }
    }

    pub fn minus_word_bank(self, words: &[String]) -> Self {
        if words.is_empty() {
            return self;
        }
        // The gap between two words is as wide as about three letters, and no phrase is broken.
        let spaced: Vec<String> = words.iter().map(|word| word.replace(' ', "_") + "___").collect();
        Self { height: self.height - 11.0 - 5.4 * lines(&spaced.join(" "), 10.5, WIDTH - 8.0), ..self }
    }

    /// The largest sizes that keep everything on one page, if any are legible.
    pub fn on_one_page(&self, lists: &[PrintedList]) -> Option<PrintSizes> {
        let largest = self.cell(self.height);
        let fits = STEPS.into_iter().find_map(|(points, columns, smallest)| {
            let cell = self.cell(self.height - height(lists, points, columns, WIDTH));
            let smallest = largest.min(smallest);
            if cell >= smallest {
                Some(PrintSizes { cell, points, columns, arrangement: Arrangement::Flowing })
            } else {
                let beside = WIDTH - 2.0 * COLUMN_GAP - smallest * f32::from(self.size.columns);
                let narrow = (f32::from(columns) * beside / WIDTH + 0.3) as u8;
                let fits = narrow > 0 && height(lists, points, narrow, beside) <= self.height;
                fits.then_some(PrintSizes {
                    cell: smallest,
                    points,
                    columns: narrow,
                    arrangement: Arrangement::Beside,
                })
            }
        });
        self.with_a_column_each(lists).or(fits).filter(|sizes| sizes.cell >= 1.0)
    }

    /// For two lists that leave room for large cells.
    fn with_a_column_each(&self, lists: &[PrintedList]) -> Option<PrintSizes> {
        let [one, other] = lists else { return None };
        STEPS[..3].iter().find_map(|&(points, _, smallest)| {
            let [one, other] = [one, other].map(|list| list_height(list, points, 2, WIDTH));
            let cell = self.cell(self.height - one.max(other));
            let sizes = PrintSizes { cell, points, columns: 2, arrangement: Arrangement::ColumnEach };
            (cell >= smallest.min(self.cell(self.height))).then_some(sizes)
        })
    }

    /// The lists continue on a second page, so the grid keeps its full size.
    pub fn on_two_pages(&self) -> PrintSizes {
        PrintSizes {
            cell: self.cell(self.height.max(HEIGHT / 2.0)),
            points: 9.5,
            columns: 4,
            arrangement: Arrangement::Flowing,
        }
    }

    /// The largest cell with which the grid is no higher than this.
    fn cell(&self, height: f32) -> f32 {
        let side = (height / f32::from(self.size.rows)).min((WIDTH - 2.0) / f32::from(self.size.columns));
        (side.min(LARGEST_CELL) * 10.0).floor() / 10.0
    }
}

/// An estimate of the lists' height in millimetres.
fn height(lists: &[PrintedList], points: f32, columns: u8, width: f32) -> f32 {
    let whole = |list| list_height(list, points, columns, width);
    let least = 4.0 * points * MILLIMETRES_IN_A_POINT;
    // Columns never balance exactly, as neither an item nor a short list is broken.
    let unbroken = lists.iter().filter(|list| list.is_short()).map(whole).fold(least, f32::max);
    unbroken.max(lists.iter().map(whole).sum::<f32>() / f32::from(columns) + unbroken / 2.0)
}

/// The same for one list, were it all in one of the columns.
fn list_height(list: &PrintedList, points: f32, columns: u8, width: f32) -> f32 {
    let em = points * MILLIMETRES_IN_A_POINT;
    let width = (width + COLUMN_GAP) / f32::from(columns) - COLUMN_GAP - 2.2 * em;
    let item = |(_, text): &(String, Clue)| 1.2 * lines(text, points, width) + 0.2;
    em * (3.0 + list.items.iter().map(item).sum::<f32>())
}

/// An estimate of the lines that a text wraps to, in the widest of the usual fonts.
fn lines(text: &str, points: f32, width: f32) -> f32 {
    let line_ems = width / (points * MILLIMETRES_IN_A_POINT);
    let (mut lines, mut used) = (1.0, 0.0);
    for word in text.split(' ') {
        let ems = 0.56 * word.width() as f32 + 0.12 * word.matches(char::is_uppercase).count() as f32;
        if used > 0.0 && used + ems > line_ems {
            (lines, used) = (lines + 1.0, 0.0);
        }
        lines += (ems / line_ems).floor();
        used += ems % line_ems + 0.32;
    }
    lines
}
