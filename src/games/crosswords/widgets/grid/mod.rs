//! The grid of every crossword screen.

mod look;
mod margins;
mod ruling;
#[cfg(test)]
mod tests;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use ratatui::widgets::{Block, StatefulWidget, Widget};

pub use self::look::GridLook;
use self::margins::{Labels, ScrollArrows};
use self::ruling::Ruling;
use self::view::View;
use crate::games::crosswords::model::{Position, ReadingOrder, Size};
use crate::ui::widgets::GridScroll;
use crate::ui::{ClickMap, Clickable, Theme, fix_in_place};

/// What a click on a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridTarget {
    Cell(Position),
    /// The label of a row or column, with the cursor's position once moved to that row or column.
    Label(Position),
}

impl GridTarget {
    pub fn position(self) -> Position {
        let (Self::Cell(position) | Self::Label(position)) = self;
        position
    }
}

/// How far a [`CrosswordGrid`] is scrolled, and what it drew where.
#[derive(Clone, Debug, Default)]
pub struct GridState {
    scroll: GridScroll,
    clicks: ClickMap<GridTarget>,
}

impl Clickable for GridState {
    type Target = GridTarget;

    fn clicks(&mut self) -> &mut ClickMap<GridTarget> {
        &mut self.clicks
    }
}

/// A grid in the middle of its area, with cells as large as fit, or else scrolled to the cursor.
///
/// The caller says how each cell looks, with a function from its position, and whether the mouse is over
/// it, to a widget such as a [`LetterTile`](super::LetterTile). The function is called for the cells in
/// view, row by row.
///
/// ```ignore
/// let tile = |position, is_hovered| LetterTile::new(theme, letter_at(position), style_for(is_hovered));
/// let grid = CrosswordGrid::new(theme, board.size(), tile).cursor(self.cursor);
/// context.render_clickable(grid, area, buf, &mut self.grid, Action::Grid);
/// ```
///
/// As a plain [`Widget`] it is a picture, which takes no clicks.
pub struct CrosswordGrid<'a, F> {
    theme: &'a Theme,
    size: Size,
    look: GridLook<'a>,
    order: ReadingOrder,
    cursor: Position,
    has_clickable_blocks: bool,
    cell: F,
}

impl<'a, W: Widget, F: FnMut(Position, bool) -> W> CrosswordGrid<'a, F> {
    /// A grid in the [`GridLook::Labelled`] look.
    pub fn new(theme: &'a Theme, size: Size, cell: F) -> Self {
        let (look, order) = (GridLook::Labelled { letter_width: 1 }, ReadingOrder::LeftToRight);
        Self { theme, size, look, order, cursor: Position::default(), has_clickable_blocks: false, cell }
    }

    pub fn look(self, look: GridLook<'a>) -> Self {
        Self { look, ..self }
    }

    /// From right to left, the first column is drawn at the right, and a bar after a cell at its left.
    pub fn reading_order(self, order: ReadingOrder) -> Self {
        Self { order, ..self }
    }

    /// The cell to keep in view, whose labels stand out.
    pub fn cursor(self, cursor: Position) -> Self {
        Self { cursor, ..self }
    }

    /// Lets the blocks of a [`GridLook::Paper`] take clicks too.
    pub fn with_clickable_blocks(self) -> Self {
        Self { has_clickable_blocks: true, ..self }
    }

    fn lay_out(&self, area: Rect, scroll: &mut GridScroll) -> View {
        let cell = self.look.cell_size(self.theme, self.size, area.as_size());
        let inner = Block::new().padding(self.look.margins(self.theme, cell)).inner(area);
        let count = layout::Size::new(self.size.columns.into(), self.size.rows.into());
        let from_left = self.order.place(self.cursor.column, self.size.columns);
        let tiles = scroll.lay_out(inner, count, cell, (self.cursor.row.into(), from_left.into()));
        View { tiles, size: self.size, order: self.order }
    }
}

impl<W: Widget, F: FnMut(Position, bool) -> W> StatefulWidget for CrosswordGrid<'_, F> {
    type State = GridState;

    fn render(mut self, area: Rect, buf: &mut Buffer, state: &mut GridState) {
        let (theme, area) = (self.theme, area.intersection(buf.area));
        state.clicks.reset(state.clicks.pointer());
        let view = &self.lay_out(area, &mut state.scroll);
        if view.tiles.area.is_empty() {
            return;
        }
        match self.look {
            GridLook::Bare => {}
            GridLook::Labelled { .. } => {
                Labels { theme, view, cursor: self.cursor }.render(buf, &mut state.clicks);
                ScrollArrows { theme, view }.render_among_labels(buf);
            }
            GridLook::Paper(puzzle) => {
                let is_ruled = GridLook::is_ruled(theme, view.tiles.tile);
                if is_ruled {
                    Ruling { theme, view, puzzle }.render(buf);
                }
                ScrollArrows { theme, view }.render_at_sides(is_ruled.into(), buf);
            }
        }
        for (position, place) in view.cells() {
            let is_hovered = (self.has_clickable_blocks || self.look.is_clickable(position))
                && state.clicks.add(place, GridTarget::Cell(position));
            (self.cell)(position, is_hovered).render(place, buf);
        }
        fix_in_place(view.tiles.area, buf);
    }
}

impl<W: Widget, F: FnMut(Position, bool) -> W> Widget for CrosswordGrid<'_, F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        StatefulWidget::render(self, area, buf, &mut GridState::default());
    }
}
