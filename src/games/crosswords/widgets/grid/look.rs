//! The kinds of grid, and the room that each takes.

use ratatui::layout::Size;
use ratatui::widgets::Padding;
use unicode_segmentation::UnicodeSegmentation;

use super::margins::LABEL_WIDTH;
use crate::games::crosswords::model::{self, Board, Grid, Position};
use crate::ui::{Theme, columns};

/// The sizes of a cell, largest first.
const CELL_SIZES: [Size; 5] =
    [Size::new(8, 4), Size::new(6, 3), Size::new(4, 2), Size::new(3, 1), Size::new(2, 1)];

/// What a grid draws around and between its cells.
#[derive(Clone, Copy, Debug)]
pub enum GridLook<'a> {
    /// A letter beside each row and above each column. Its cells have room for letters of this many columns.
    Labelled { letter_width: u16 },
    /// Nothing, for a picture. Its cells shrink to one character, and what still does not fit is cut off.
    Bare,
    /// The lines and bars of this puzzle, where backgrounds cannot set its cells apart.
    Paper(&'a Grid),
}

impl GridLook<'_> {
    /// The labelled look for the letters of a board.
    pub fn labelled(board: &Board) -> Self {
        let widths = board.letters().filter(|(_, letter)| !letter.base().is_ascii());
        let widths = widths.map(|(_, letter)| columns(&letter.to_string()));
        Self::Labelled { letter_width: widths.max().unwrap_or(1) }
    }

    /// How much of the room that is offered a grid of this size will take, with its margins.
    pub fn extent(self, theme: &Theme, size: model::Size, room: Size) -> Size {
        let whole = self.whole_extent(theme, size, self.cell_size(theme, size, room));
        Size::new(whole.width.min(room.width), whole.height.min(room.height))
    }

    /// Whether the first row and column of each cell of a paper grid hold the grid's lines.
    pub fn is_ruled(theme: &Theme, cell: Size) -> bool {
        cell.height > 1 && !theme.has_surfaces()
    }

    /// The largest cell with which the grid fits, or else the smallest.
    pub(super) fn cell_size(self, theme: &Theme, size: model::Size, room: Size) -> Size {
        let fits = |cell: &Size| {
            let whole = self.whole_extent(theme, size, *cell);
            // Where the rows of a puzzle scroll anyway, wide cells are easier to read.
            let may_scroll = matches!(self, Self::Paper(_)) && cell.height == 1;
            whole.width <= room.width && (whole.height <= room.height || may_scroll)
        };
        let letter_width = self.letter_width();
        // A letter has room for a sign beside it and, in a tall cell, for the gap to the next.
        let widened = |cell: Size| Size { width: cell.width.max(letter_width + cell.height.min(2)), ..cell };
        let smallest = if matches!(self, Self::Bare) { Size::new(1, 1) } else { widened(Size::new(2, 1)) };
        // A tile without a background has a frame, in which only three rows have a middle one.
        let too_tall = usize::from(!theme.has_surfaces() && !matches!(self, Self::Paper(_)));
        CELL_SIZES.into_iter().skip(too_tall).map(widened).find(fits).unwrap_or(smallest)
    }

    /// The columns of the widest letter. A rebus counts as its letters.
    fn letter_width(self) -> u16 {
        match self {
            Self::Labelled { letter_width } => letter_width,
            Self::Bare => 1,
            Self::Paper(puzzle) => {
                let solutions = puzzle.squares().filter_map(|(_, square)| square.solution.as_deref());
                let letters = solutions.filter(|text| !text.is_ascii()).flat_map(|text| text.graphemes(true));
                letters.map(columns).max().unwrap_or(1)
            }
        }
    }

    /// The room around the cells for labels, scroll arrows and the last lines of a ruled grid.
    pub(super) fn margins(self, theme: &Theme, cell: Size) -> Padding {
        match self {
            Self::Labelled { .. } => Padding::new(LABEL_WIDTH, 0, 1, 0),
            Self::Bare => Padding::ZERO,
            Self::Paper(_) if Self::is_ruled(theme, cell) => Padding::new(1, 2, 0, 1),
            Self::Paper(_) => Padding::horizontal(1),
        }
    }

    pub(super) fn is_clickable(self, position: Position) -> bool {
        match self {
            Self::Labelled { .. } | Self::Bare => true,
            Self::Paper(puzzle) => puzzle.square(position).is_some(),
        }
    }

    fn whole_extent(self, theme: &Theme, size: model::Size, cell: Size) -> Size {
        let Padding { left, right, top, bottom } = self.margins(theme, cell);
        Size::new(
            left + u16::from(size.columns) * cell.width + right,
            top + u16::from(size.rows) * cell.height + bottom,
        )
    }
}
