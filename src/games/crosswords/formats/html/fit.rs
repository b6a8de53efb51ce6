//! Choosing the sizes of cells and type, so that a sheet fits on one page where it legibly can.

use unicode_width::UnicodeWidthStr;

use super::list::List;
use crate::games::crosswords::model::Size;

/// The millimetres inside the margins that A4, the narrower, and Letter, the shorter, both have.
const WIDTH: f32 = 186.0;
const HEIGHT: f32 = 253.0;
const COLUMN_GAP: f32 = 4.0;
const MILLIMETRES_IN_A_POINT: f32 = 0.3528;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// A cell's side, in millimetres.
    pub cell: f32,
    /// The size of the lists' type.
    pub points: f32,
    pub columns: u8,
}

impl Fit {
    /// From the most generous down: type, columns, and the smallest cell that is worth such type.
    const STEPS: [(f32, u8, f32); 7] = [
        (11.0, 3, 9.5),
        (10.0, 3, 9.0),
        (9.5, 4, 8.5),
        (9.0, 4, 8.0),
        (8.5, 4, 7.5),
        (8.0, 5, 7.0),
        (7.5, 5, 6.0),
    ];
    const LARGEST_CELL: f32 = 13.0;

    pub fn new(size: Size, title: &str, notes: &str, lists: &[List]) -> Self {
        let heading = 16.0 + 8.0 * lines(title, 19.0, WIDTH - 35.0);
        let room = HEIGHT - heading - notes.lines().map(|line| 4.4 * lines(line, 9.5, WIDTH)).sum::<f32>();
        let cell = |height: f32| {
            let side = (height / f32::from(size.rows)).min((WIDTH - 1.0) / f32::from(size.columns));
            (side.min(Self::LARGEST_CELL) * 10.0).floor() / 10.0
        };
        let on_one_page = Self::STEPS.into_iter().find_map(|(points, columns, smallest)| {
            let fit = Self { cell: cell(room - height(lists, points, columns)), points, columns };
            (fit.cell >= cell(room).min(smallest) && fit.cell > 0.0).then_some(fit)
        });
        // The clues go on overleaf, so there is no reason to be mean with the grid.
        on_one_page.unwrap_or(Self { cell: cell(room.max(HEIGHT / 2.0)), points: 9.5, columns: 4 })
    }
}

/// An estimate of the lists' height in millimetres.
fn height(lists: &[List], points: f32, columns: u8) -> f32 {
    let em = points * MILLIMETRES_IN_A_POINT;
    let width = (WIDTH + COLUMN_GAP) / f32::from(columns) - COLUMN_GAP - 2.2 * em;
    let items =
        lists.iter().flat_map(|list| &list.items).map(|(_, text)| 1.2 * lines(text, points, width) + 0.2);
    // Columns never balance exactly, as an item is not broken.
    em * ((items.sum::<f32>() + 3.0 * lists.len() as f32) / f32::from(columns) + 2.0)
}

/// An estimate of the lines that a text wraps to.
fn lines(text: &str, points: f32, width: f32) -> f32 {
    let room = width / (points * MILLIMETRES_IN_A_POINT);
    let (mut lines, mut used) = (1.0, 0.0);
    for word in text.split(' ') {
        let ems = 0.5 * word.width() as f32 + 0.2 * word.matches(char::is_uppercase).count() as f32;
        if used > 0.0 && used + ems > room {
            (lines, used) = (lines + 1.0, 0.0);
        }
        lines += (ems / room).floor();
        used += ems % room + 0.28;
    }
    lines
}
