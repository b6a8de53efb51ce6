//! A grid that a text file draws with a line for each row.

use unicode_segmentation::UnicodeSegmentation;

use super::normalize;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::model::Size;

pub struct LetterGrid<'a> {
    pub size: Size,
    /// One written character for each cell, in reading order.
    pub cells: Vec<&'a str>,
}

impl<'a> LetterGrid<'a> {
    /// From numbered lines that are trimmed and not blank.
    pub fn new(lines: impl IntoIterator<Item = (usize, &'a str)>) -> Result<Self, Fault> {
        let lines: Vec<(usize, &str)> = lines.into_iter().collect();
        let &(first, top) = lines.first().ok_or_else(|| Fault::new("the file has no grid"))?;
        let columns = top.graphemes(true).count();
        let size = normalize::size(lines.len(), columns).map_err(|fault| Fault::at(first, fault.cause))?;
        let mut cells = Vec::with_capacity(size.area());
        for (number, line) in lines {
            let length = line.graphemes(true).count();
            if length != columns {
                let length = text::count(length, "cell");
                return Err(Fault::at(
                    number,
                    format!("this row of the grid has {length}, and the first has {columns}"),
                ));
            }
            cells.extend(line.graphemes(true));
        }
        Ok(Self { size, cells })
    }
}
