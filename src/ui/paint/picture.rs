//! One frame, as plain data.
//!
//! ratatui's own buffer keeps a string in each cell. Clearing and comparing those is most of the time
//! between a key and its answer, so frames are kept in cells that are `Copy`.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

/// A cell's colours and attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub ink: Color,
    pub paper: Color,
    pub modifier: Modifier,
}

impl Pen {
    /// With a style laid over it. A new background starts afresh, without the old attributes.
    pub fn styled(self, style: Style) -> Self {
        let kept = if style.bg.is_some() { Modifier::empty() } else { self.modifier };
        Self {
            ink: style.fg.unwrap_or(self.ink),
            paper: style.bg.unwrap_or(self.paper),
            modifier: (kept | style.add_modifier) - style.sub_modifier,
        }
    }
}

/// One cell of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// A character and up to two combining marks, padded with `\0`.
    glyph: [char; 3],
    pub pen: Pen,
}

impl Spot {
    /// Stands in the cell that the right half of a wide character covers.
    pub(super) const COVERED: char = '\0';

    pub fn new(character: char, pen: Pen) -> Self {
        Self { glyph: [character, '\0', '\0'], pen }
    }

    pub fn with_pen(self, pen: Pen) -> Self {
        Self { pen, ..self }
    }

    pub fn is_covered(&self) -> bool {
        self.glyph[0] == Self::COVERED
    }

    pub fn is_blank(&self) -> bool {
        self.glyph == [' ', '\0', '\0']
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.glyph.into_iter().take_while(|character| *character != '\0')
    }

    pub(super) fn add_mark(&mut self, mark: char) {
        if let Some(free) = self.glyph[1..].iter_mut().find(|slot| **slot == '\0') {
            *free = mark;
        }
    }
}

/// The cells of a whole screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    spots: Vec<Spot>,
}

impl Picture {
    /// Makes the picture blank, at this size.
    pub fn reset(&mut self, size: Size, pen: Pen) {
        self.size = size;
        self.spots.clear();
        self.spots.resize(usize::from(size.width) * usize::from(size.height), Spot::new(' ', pen));
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.width, self.size.height)
    }

    pub fn row(&self, y: u16) -> &[Spot] {
        let width = usize::from(self.size.width);
        &self.spots[usize::from(y) * width..][..width]
    }

    pub fn row_mut(&mut self, y: u16) -> &mut [Spot] {
        let width = usize::from(self.size.width);
        &mut self.spots[usize::from(y) * width..][..width]
    }

    /// Some cells of a row, about to be overwritten. A wide character across either end is blanked.
    pub(super) fn overwrite(&mut self, y: u16, from: u16, to: u16) -> &mut [Spot] {
        let row = self.row_mut(y);
        for edge in [from, to].map(usize::from) {
            if edge > 0 && row.get(edge).is_some_and(Spot::is_covered) {
                row[edge - 1..=edge].iter_mut().for_each(|spot| *spot = Spot::new(' ', spot.pen));
            }
        }
        &mut row[usize::from(from)..usize::from(to)]
    }

    /// Copies the cells of an area to a place that does not overlap it.
    pub(super) fn copy(&mut self, from: Rect, to: Position) {
        let width = usize::from(self.size.width);
        let index = |x: u16, y: u16| usize::from(y) * width + usize::from(x);
        for row in 0..from.height {
            let start = index(from.x, from.y + row);
            self.spots.copy_within(start..start + usize::from(from.width), index(to.x, to.y + row));
        }
    }

    /// The characters alone, a line for each row.
    pub fn text(&self) -> String {
        let line =
            |y| self.row(y).iter().flat_map(Spot::characters).collect::<String>().trim_end().to_owned();
        (0..self.size.height).map(line).collect::<Vec<_>>().join("\n")
    }
}
