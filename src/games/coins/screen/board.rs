//! Drawing the board.

use super::layout::Layout;
use super::{Action, Play};
use crate::games::coins::art::{Brush, Face, Look};
use crate::games::coins::rules::{Cell, Cells, Tile};
use crate::ui::{Ink, Painter};

impl Play {
    pub(super) fn draw_board(&self, painter: &mut Painter<Action>, layout: &Layout) {
        let mut brush = Brush::new(painter.theme, layout.size);
        let glow = self.effects.glow(painter);
        brush.bed(painter, layout.bed, glow);
        let cursor = self.ending.is_none().then(|| self.cursor.cell());
        for cell in Cells::ALL.iter() {
            let place = layout.place(cell);
            let mut look =
                Look::new(self.face(cell), self.game.boards_cleared() as usize * Cell::COUNT + cell.index());
            look.hovered = cursor.is_some() && painter.target(place, Action::Click(cell));
            look.flash = self.effects.flash(painter, cell);
            brush.tile(painter, place, look);
        }
        for cell in (0..Cell::SIDE).filter_map(|index| Cell::new(index, index)) {
            draw_labels(painter, layout, cell, Ink::Muted);
        }
        if let Some(cell) = cursor {
            draw_labels(painter, layout, cell, Ink::Accent);
            brush.cursor(painter, layout.place(cell));
        }
    }

    fn face(&self, cell: Cell) -> Face {
        let is_peeking = self.ending.as_ref().is_some_and(|ending| ending.is_peeking);
        let is_safe = self.game.provably_safe().contains(cell);
        match self.game.revealed(cell).filter(|_| is_peeking).unwrap_or_else(|| self.game.tile(cell)) {
            Tile::Stone | Tile::Flag if is_safe && self.game.is_over() => Face::Safe,
            Tile::Stone if is_safe => Face::Safe,
            Tile::Stone if self.game.start() == Some(cell) => Face::Start,
            tile => tile.into(),
        }
    }
}

fn draw_labels(painter: &mut Painter<Action>, layout: &Layout, cell: Cell, ink: Ink) {
    let style = painter.theme.ink(ink);
    let names = [b'A' + cell.row() as u8, b'0' + cell.column() as u8];
    for (place, name) in layout.labels(cell).into_iter().zip(names) {
        painter.fill_with(place, name.into(), style);
    }
}
