//! What a grid draws beside its cells. [`GridLook`](super::GridLook) keeps the room for it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{GridTarget, View};
use crate::games::crosswords::model::Position;
use crate::ui::layout::centered;
use crate::ui::widgets::TileGrid;
use crate::ui::{ClickMap, Ink, Theme};

/// The columns left of a labelled grid: one for a row's letter and one for a scroll arrow.
pub const LABEL_WIDTH: u16 = 2;

/// The letters of the rows and columns in view.
pub struct Labels<'a> {
    pub theme: &'a Theme,
    pub view: &'a View,
    pub cursor: Position,
}

impl Labels<'_> {
    pub fn render(self, buf: &mut Buffer, clicks: &mut ClickMap<GridTarget>) {
        let Self { theme, view, cursor } = self;
        let (left, top) = (view.tiles.area.x - LABEL_WIDTH, view.tiles.area.y - 1);
        let mut write = |area: Rect, letter: char, is_cursors: bool| {
            let ink = if is_cursors { Ink::Accent } else { Ink::Muted };
            buf[centered(area, 1, 1)].set_char(letter).set_style(theme.ink(ink));
        };
        for (Position { row, column }, place) in view.cells() {
            if place.x == view.tiles.area.x {
                let label = Rect { x: left, width: LABEL_WIDTH, ..place };
                write(label, Position::row_label(row), row == cursor.row);
                clicks.add(label, GridTarget::Label(Position { row, ..cursor }));
            }
            if place.y == view.tiles.area.y {
                let label = Rect { y: top, height: 1, ..place };
                write(label, Position::column_label(column), column == cursor.column);
                // The first label also takes the corner, where the arrow to the left is.
                let x = if place.x == view.tiles.area.x { left } else { place.x };
                clicks
                    .add(label.union(Rect { x, ..label }), GridTarget::Label(Position { column, ..cursor }));
            }
        }
    }
}

/// Arrows towards the rows and columns that are scrolled out of view.
pub struct ScrollArrows<'a> {
    pub theme: &'a Theme,
    pub view: &'a View,
}

impl ScrollArrows<'_> {
    pub fn render_among_labels(self, buf: &mut Buffer) {
        let area = self.view.tiles.area;
        let (left, top) = (area.x - 1, area.y - 1);
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        self.render([('▴', left, area.y), ('▾', left, bottom), ('◂', left, top), ('▸', right, top)], buf);
    }

    /// `border` is the width of the line that closes the grid at its right.
    pub fn render_at_sides(self, border: u16, buf: &mut Buffer) {
        let area = self.view.tiles.area;
        let (left, right) = (area.x - 1, area.right() + border);
        let (middle, bottom) = (area.y + area.height / 2, area.bottom() - 1);
        self.render(
            [('▲', right, area.y), ('▼', right, bottom), ('◀', left, middle), ('▶', right, middle)],
            buf,
        );
    }

    /// `arrows` are the signs for up, down, left and right, each with its place.
    fn render(self, arrows: [(char, u16, u16); 4], buf: &mut Buffer) {
        let TileGrid { rows, columns, .. } = &self.view.tiles;
        let has_more = [
            rows.start > 0,
            rows.end < self.view.size.rows.into(),
            columns.start > 0,
            columns.end < self.view.size.columns.into(),
        ];
        for ((arrow, x, y), _) in arrows.into_iter().zip(has_more).filter(|(_, has_more)| *has_more) {
            buf[(x, y)].set_char(arrow).set_style(self.theme.ink(Ink::Accent));
        }
    }
}
