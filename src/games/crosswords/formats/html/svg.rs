//! The grid as SVG, which prints its blocks even where a browser leaves out backgrounds.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::shape::{self, CellFill};
use crate::games::crosswords::formats::normalize::escaped;
use crate::games::crosswords::model::{Direction, Grid, Position, ReadingOrder, Size, Square};

/// A cell's side in the drawing's own units.
const SIDE: u32 = 100;
/// Room for the outline.
const MARGIN: u32 = 5;

pub struct GridSvg<'a> {
    grid: &'a Grid,
    is_numbered: bool,
    order: ReadingOrder,
    cells: BTreeMap<Position, CellFill>,
    /// The corners of the part that is drawn.
    first: Position,
    last: Position,
}

impl<'a> GridSvg<'a> {
    pub fn new(grid: &'a Grid, is_numbered: bool) -> Self {
        let cells: BTreeMap<Position, CellFill> = shape::printed_cells(grid).collect();
        let [first, last] = [u8::min, u8::max].map(|pick| {
            let both = |one: Position, other: Position| {
                Position::new(pick(one.row, other.row), pick(one.column, other.column))
            };
            cells.keys().copied().reduce(both).unwrap_or_default()
        });
        Self { grid, is_numbered, order: grid.reading_order(), cells, first, last }
    }

    pub fn size(&self) -> Size {
        Size::new(self.last.row - self.first.row + 1, self.last.column - self.first.column + 1)
    }

    pub fn reading_order(&self) -> ReadingOrder {
        self.order
    }

    /// `cell` is in millimetres, and `letters` is what is written in the squares.
    pub fn svg(&self, cell: f32, letters: &BTreeMap<Position, String>) -> String {
        let [width, height] =
            [self.size().columns, self.size().rows].map(|side| u32::from(side) * SIDE + 2 * MARGIN);
        let [mut boxes, mut bars, mut outline, mut marks]: [String; 4] = Default::default();
        for (&position, fill) in &self.cells {
            let ((x, y), class) = (self.corner(position), fill.class());
            boxes += &format!(
                "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\"/>\n"
            );
            for direction in [Direction::Across, Direction::Down] {
                for steps in [-1, 1] {
                    if !position.step(direction, steps).is_some_and(|beside| self.cells.contains_key(&beside))
                    {
                        outline += &self.side(position, direction, steps);
                    }
                }
            }
            let Some(square) = self.grid.square(position) else { continue };
            bars.extend(square.bar_right.then(|| self.side(position, Direction::Across, 1)));
            bars.extend(square.bar_below.then(|| self.side(position, Direction::Down, 1)));
            marks += &self.marks(position, square, letters.get(&position));
        }
        format!(
            "<svg role=\"img\" aria-label=\"The grid\" viewBox=\"0 0 {width} {height}\" style=\"width:{:.1}mm\">\n\
             {boxes}{marks}<path class=\"rule\" stroke-width=\"5\" d=\"{outline}\"/>\n\
             <path class=\"rule\" stroke-width=\"10\" d=\"{bars}\"/>\n</svg>\n",
            cell * width as f32 / SIDE as f32
        )
    }

    /// The path of the side that a cell shares with the one a step on or back.
    fn side(&self, position: Position, direction: Direction, steps: isize) -> String {
        let (x, y) = self.corner(position);
        let is_right = (steps > 0) == (self.order == ReadingOrder::LeftToRight);
        match direction {
            Direction::Across => format!("M{} {y}v{SIDE}", if is_right { x + SIDE } else { x }),
            Direction::Down => format!("M{x} {}h{SIDE}", if steps > 0 { y + SIDE } else { y }),
        }
    }

    /// A square's circle, number and letters.
    fn marks(&self, position: Position, square: &Square, letters: Option<&String>) -> String {
        let (x, y) = self.corner(position);
        let (middle, mut marks) = (x + SIDE / 2, String::new());
        if square.circled {
            marks += &format!("<circle cx=\"{middle}\" cy=\"{}\" r=\"48\"/>\n", y + SIDE / 2);
        }
        if let Some(label) = square.label.as_ref().filter(|_| self.is_numbered) {
            // The drawing inherits the lists' direction, so the number starts at `x` and runs inwards.
            let x = if self.order == ReadingOrder::LeftToRight { x + 8 } else { x + SIDE - 8 };
            marks +=
                &format!("<text class=\"number\" x=\"{x}\" y=\"{}\">{}</text>\n", y + 29, escaped(label));
        }
        if let Some(letters) = letters {
            let size = (120 / letters.width().max(1) as u32).clamp(2, 56);
            let base = y + if self.is_numbered { 60 } else { 50 } + size * 36 / 100;
            let letters = escaped(letters);
            marks += &format!(
                "<text class=\"letter\" x=\"{middle}\" y=\"{base}\" font-size=\"{size}\">{letters}</text>\n"
            );
        }
        marks
    }

    fn corner(&self, position: Position) -> (u32, u32) {
        let column = self.order.place(position.column - self.first.column, self.size().columns);
        let place = |cells: u8| u32::from(cells) * SIDE + MARGIN;
        (place(column), place(position.row - self.first.row))
    }
}
