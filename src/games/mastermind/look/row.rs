//! One row of the board: its number, its pegs and its key pegs.

use std::iter::repeat_n;

use ratatui::layout::{Position, Rect};

use super::{Face, Girth, backdrop};
use crate::games::mastermind::rules::{Clue, Code, PegSet};
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink, Surface};

/// The sizes that all rows of a board share.
#[derive(Clone, Copy, Debug)]
pub struct Gauge {
    pub peg: Girth,
    pub key: Girth,
    /// From one key peg to the next.
    pub key_stride: u16,
}

impl Gauge {
    pub const fn new(peg: u16, key: u16, key_stride: u16) -> Self {
        Self { peg: Girth(peg), key: Girth(key), key_stride }
    }

    /// The columns of so many pegs with their key pegs.
    pub fn width(self, holes: usize) -> u16 {
        holes as u16 * (self.peg.stride() + self.key_stride)
    }
}

/// Key pegs, which unlike a [`Clue`] need not make sense yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub exact: usize,
    pub misplaced: usize,
}

impl Marks {
    /// The first few, as they drop in: `share` runs from 0 to 1.
    pub fn dropping(self, share: f32) -> Self {
        let shown = (share * (self.exact + self.misplaced) as f32).ceil() as usize;
        Self { exact: self.exact.min(shown), misplaced: shown.saturating_sub(self.exact) }
    }
}

impl From<Clue> for Marks {
    fn from(clue: Clue) -> Self {
        Self { exact: clue.exact(), misplaced: clue.misplaced() }
    }
}

/// Where a row lies.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The line through its letters, across the whole board.
    pub line: Rect,
    /// The columns before its first peg.
    pub indent: u16,
    /// The columns between its pegs and its key pegs, beyond the usual gap.
    pub aisle: u16,
    pub holes: usize,
    pub gauge: Gauge,
    /// That of the gauge, or less where the row is squeezed.
    pub girth: Girth,
    pub surface: Surface,
}

impl Row {
    /// The cells that the row touches.
    pub fn area(self) -> Rect {
        Rect { x: self.line.x, width: self.line.width, ..self.girth.around(self.hole(0)) }
    }

    pub fn hole(self, hole: usize) -> Position {
        let Gauge { peg, .. } = self.gauge;
        Position::new(self.line.x + self.indent + hole as u16 * peg.stride() + peg.0, self.line.y)
    }

    pub fn hole_area(self, hole: usize) -> Rect {
        self.girth.around(self.hole(hole))
    }

    /// The part of the line that holds the key pegs.
    pub fn key_line(self) -> Rect {
        let mut line = self.line;
        line.cut_left(self.indent + self.holes as u16 * self.gauge.peg.stride() + self.aisle);
        line
    }

    /// The row on a surface of its own.
    pub fn on(self, canvas: &mut Canvas, surface: Surface) -> Self {
        if canvas.theme.has_surfaces() {
            backdrop(canvas, self.area(), self.girth, surface);
        }
        Self { surface, ..self }
    }

    /// Its number, or a sign and its number, before the pegs.
    pub fn label(self, canvas: &mut Canvas, label: &str, ink: Ink) {
        canvas.right({ self.line }.cut_left(self.indent.saturating_sub(1)), label, ink);
    }

    pub fn faces(self, canvas: &mut Canvas, faces: impl IntoIterator<Item = Face>) {
        for (hole, face) in (0..self.holes).zip(faces) {
            face.draw(canvas, self.hole(hole), self.girth, self.surface);
        }
    }

    pub fn code(self, canvas: &mut Canvas, code: Code, peg_set: PegSet) {
        self.faces(canvas, code.pegs().iter().map(|&peg| Face::of(peg, peg_set)));
    }

    /// The key pegs, and `rest` in the holes that they leave.
    pub fn keys(self, canvas: &mut Canvas, marks: Marks, rest: Face) {
        let Gauge { key, key_stride, .. } = self.gauge;
        let faces = repeat_n(Face::EXACT, marks.exact).chain(repeat_n(Face::MISPLACED, marks.misplaced));
        for (place, face) in (0..self.holes as u16).zip(faces.chain(std::iter::repeat(rest))) {
            let centre = Position::new(self.key_line().x + place * key_stride + key.0, self.line.y);
            // On a light theme, a round socket would pass for a white key peg.
            let girth = if face == Face::Socket { Girth::CELL } else { key.min(self.girth) };
            face.draw(canvas, centre, girth, self.surface);
        }
    }

    /// Points at a hole from both sides.
    pub fn point_at(self, canvas: &mut Canvas, hole: usize, ink: Ink) {
        let (centre, reach) = (self.hole(hole), self.gauge.peg.0 + 1);
        canvas.text(Rect::new(centre.x - reach, centre.y, 1, 1), "▸", ink);
        canvas.text(Rect::new(centre.x + reach, centre.y, 1, 1), "◂", ink);
    }
}
