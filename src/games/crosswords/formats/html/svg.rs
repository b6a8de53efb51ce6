//! The grid as SVG, which prints its blocks even where a browser leaves out backgrounds.

use unicode_width::UnicodeWidthStr;

use crate::games::crosswords::formats::normalize::escaped;
use crate::games::crosswords::model::{Cell, Direction, Grid, Position, Size, Square};

/// A cell's side in the drawing's own units.
const SIDE: u32 = 100;
/// Room for the outline.
const MARGIN: u32 = 5;

pub struct GridSvg<'a> {
    grid: &'a Grid,
    is_numbered: bool,
    /// A sparse board is drawn as its words alone: filling its blocks would take most of the page's ink.
    has_blocks: bool,
    /// The corners of the part that is drawn.
    first: Position,
    last: Position,
}

impl<'a> GridSvg<'a> {
    pub fn new(grid: &'a Grid, is_numbered: bool) -> Self {
        let blocks = grid.size().positions().filter(|position| *grid.cell(*position) == Cell::Block).count();
        let has_blocks = blocks * 5 <= (blocks + grid.squares().count()) * 2;
        let origin = Position::default();
        let drawing = Self { grid, is_numbered, has_blocks, first: origin, last: origin };
        let corner = |pick: fn(u8, u8) -> u8| {
            let both = |one: Position, other: Position| {
                Position::new(pick(one.row, other.row), pick(one.column, other.column))
            };
            drawing.drawn().reduce(both).unwrap_or(origin)
        };
        Self { first: corner(u8::min), last: corner(u8::max), ..drawing }
    }

    pub fn size(&self) -> Size {
        Size::new(self.last.row - self.first.row + 1, self.last.column - self.first.column + 1)
    }

    /// `cell` is in millimetres, and `letters` says what is written in a square.
    pub fn svg(&self, cell: f32, letters: impl Fn(Position, &Square) -> Option<String>) -> String {
        let [width, height] =
            [self.size().columns, self.size().rows].map(|side| u32::from(side) * SIDE + 2 * MARGIN);
        let (mut boxes, mut bars, mut outline, mut marks) =
            (String::new(), String::new(), String::new(), String::new());
        for position in self.drawn() {
            let (x, y) = self.corner(position);
            let square = self.grid.square(position);
            let class = if square.is_some() { "open" } else { "block" };
            boxes += &format!(
                "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\"/>\n"
            );
            let (right, below) = (format!("M{} {y}v{SIDE}", x + SIDE), format!("M{x} {}h{SIDE}", y + SIDE));
            let sides = [
                (Direction::Across, -1, &format!("M{x} {y}v{SIDE}")),
                (Direction::Across, 1, &right),
                (Direction::Down, -1, &format!("M{x} {y}h{SIDE}")),
                (Direction::Down, 1, &below),
            ];
            for (direction, steps, side) in sides {
                if !position.step(direction, steps).is_some_and(|beside| self.is_drawn(beside)) {
                    outline += side;
                }
            }
            if let Some(square) = square {
                bars.extend(
                    [(square.bar_right, right), (square.bar_below, below)]
                        .into_iter()
                        .filter(|bar| bar.0)
                        .map(|bar| bar.1),
                );
                marks += &self.marks(position, square, letters(position, square));
            }
        }
        format!(
            "<svg role=\"img\" aria-label=\"The grid\" viewBox=\"0 0 {width} {height}\" style=\"width:{:.1}mm\">\n\
             {boxes}{marks}<path class=\"rule\" stroke-width=\"5\" d=\"{outline}\"/>\n\
             <path class=\"rule\" stroke-width=\"10\" d=\"{bars}\"/>\n</svg>\n",
            cell * width as f32 / SIDE as f32
        )
    }

    /// A square's circle, number and letters.
    fn marks(&self, position: Position, square: &Square, letters: Option<String>) -> String {
        let (x, y) = self.corner(position);
        let (middle, mut marks) = (x + SIDE / 2, String::new());
        if square.circled {
            marks += &format!("<circle cx=\"{middle}\" cy=\"{}\" r=\"48\"/>\n", y + SIDE / 2);
        }
        if let Some(label) = square.label.as_ref().filter(|_| self.is_numbered) {
            marks += &format!(
                "<text class=\"number\" x=\"{}\" y=\"{}\">{}</text>\n",
                x + 8,
                y + 29,
                escaped(label)
            );
        }
        if let Some(letters) = letters {
            let size = (120 / letters.width().max(1) as u32).clamp(2, 56);
            let base = y + if self.is_numbered { 60 } else { 50 } + size * 36 / 100;
            let letters = escaped(&letters);
            marks += &format!(
                "<text class=\"letter\" x=\"{middle}\" y=\"{base}\" font-size=\"{size}\">{letters}</text>\n"
            );
        }
        marks
    }

    fn corner(&self, position: Position) -> (u32, u32) {
        let place = |cells: u8| u32::from(cells) * SIDE + MARGIN;
        (place(position.column - self.first.column), place(position.row - self.first.row))
    }

    fn is_drawn(&self, position: Position) -> bool {
        match self.grid.cell(position) {
            Cell::Open(_) => true,
            Cell::Block => self.has_blocks,
            Cell::Omitted => false,
        }
    }

    fn drawn(&self) -> impl Iterator<Item = Position> {
        self.grid.size().positions().filter(|position| self.is_drawn(*position))
    }
}
