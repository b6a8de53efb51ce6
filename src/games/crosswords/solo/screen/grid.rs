//! Drawing the grid.

use std::collections::BTreeMap;

use ratatui::layout::{Rect, Size};

use super::Solver;
use super::action::{Action, Move};
use super::cell::Face;
use super::layout::closing_rule;
use super::paper::{Light, Paper};
use crate::games::crosswords::model::{Cell, Grid, Position};
use crate::ui::legacy::Cut;
use crate::ui::legacy::Lattice;
use crate::ui::{Canvas, Ink, Painter};

impl Solver {
    pub(super) fn draw_grid(&self, painter: &mut Painter<Action>, mut area: Rect, tile: Size) {
        let (attempt, theme) = (self.attempt(), painter.theme);
        let (crossword, cursor) = (attempt.crossword(), attempt.cell());
        let (grid, paper, edge) = (crossword.grid(), Paper::new(theme), closing_rule(tile, theme));
        let tiles = Size::new(grid.size().columns.into(), grid.size().rows.into());
        area.cut_right(edge);
        area.cut_bottom(edge);
        let lattice = self.viewport.bare(area, tiles, tile, (cursor.row.into(), cursor.column.into()));
        if edge > 0 {
            draw_rules(painter, &lattice, grid);
        }
        let lights = if self.is_reading() { self.lights() } else { BTreeMap::new() };
        let glow = painter.progress(self.glow.1).map(|age| (&crossword.word(self.glow.0).cells, 1.0 - age));
        let wave = self.close.as_ref().and_then(|close| painter.progress(close.cheer));
        for (row, column, mut place) in lattice.tiles() {
            let cell = Position::new(row as u8, column as u8);
            let square = match grid.cell(cell) {
                Cell::Omitted => continue,
                Cell::Open(square) => square,
                Cell::Block => {
                    place.cut_left(edge);
                    place.cut_top(edge);
                    let (character, style) = paper.block();
                    painter.fill_with(place, character, style);
                    continue;
                }
            };
            let light = match (painter.target(place, Move::Point(cell)), lights.get(&cell).copied()) {
                (true, light) if light != Some(Light::Cursor) => Light::Hovered,
                (_, light) => light.unwrap_or(Light::Plain),
            };
            // The wave of a solved puzzle runs from the top left corner to the bottom right.
            let along = (row + column) as f32 / f32::from(tiles.width + tiles.height);
            let crest = wave.map(|age| 1.0 - 4.0 * (2.0 * age - 0.25 - along).abs());
            let glow =
                crest.or(glow.filter(|(cells, _)| cells.contains(&cell)).map(|(_, strength)| strength));
            let is_shaded = tile.height == 1 && (row + column) % 2 == 1;
            let ground = paper.ground(light, square.circled, is_shaded, glow.unwrap_or(0.0));
            let face = Face { paper: &paper, square, entry: attempt.entry(cell), light, ground };
            match (tile.height, edge) {
                (1, _) => face.draw_compact(painter, place),
                (_, 0) => face.draw_tile(painter, place),
                _ => face.draw_inside(painter, place),
            }
        }
        draw_arrows(painter, &lattice, tiles);
    }

    /// The cells that stand out. A clue without cells has no cursor.
    fn lights(&self) -> BTreeMap<Position, Light> {
        let (attempt, crossword) = (self.attempt(), self.attempt().crossword());
        let cells = |word| crossword.word(word).cells.iter().copied();
        let named =
            crossword.references(attempt.word()).into_iter().flat_map(cells).map(|cell| (cell, Light::Named));
        let light = |cell| (cell, if cell == attempt.cell() { Light::Cursor } else { Light::Word });
        let mut lights = BTreeMap::new();
        lights.extend(named.chain(cells(attempt.word()).map(light)));
        lights
    }
}

/// Lines between the cells, heavy for bars, and none outside the puzzle's shape.
fn draw_rules(canvas: &mut Canvas, lattice: &Lattice, grid: &Grid) {
    // By which of its arms a joint has: up 1, down 2, left 4, right 8.
    const JOINTS: [char; 16] =
        [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];
    let (thin, heavy) = (canvas.theme.ink(Ink::Faint), canvas.theme.ink(Ink::Strong).not_dim());
    let [across, down] = if canvas.theme.has_unicode() { ['━', '┃'] } else { ['=', 'H'] };
    let cell = |row: usize, column: usize| grid.cell(Position::new(row as u8, column as u8));
    // The row or column before the first wraps round to one far off the grid.
    let exists = |row, column| *cell(row, column) != Cell::Omitted;
    let joint = |row: usize, column: usize| {
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let [a, b, c, d] =
            [exists(above, before), exists(above, column), exists(row, before), exists(row, column)];
        JOINTS
            [usize::from(a | b) | usize::from(c | d) << 1 | usize::from(a | c) << 2 | usize::from(b | d) << 3]
    };
    let shown = || lattice.tiles().filter(|(row, column, _)| exists(*row, *column));
    for (row, column, place) in shown() {
        for (x, y, further_rows, further_columns) in [
            (place.x, place.y, 0, 0),
            (place.right(), place.y, 0, 1),
            (place.x, place.bottom(), 1, 0),
            (place.right(), place.bottom(), 1, 1),
        ] {
            canvas.fill_with(
                Rect::new(x, y, 1, 1),
                joint(row + further_rows, column + further_columns),
                thin,
            );
        }
        let (floor, wall) = far_sides(place);
        canvas.fill_with(Rect { y: place.y, ..floor }, '─', thin);
        canvas.fill_with(floor, '─', thin);
        canvas.fill_with(Rect { x: place.x, ..wall }, '│', thin);
        canvas.fill_with(wall, '│', thin);
    }
    for (row, column, place) in shown() {
        let Cell::Open(square) = cell(row, column) else { continue };
        let (floor, wall) = far_sides(place);
        for (_, side, line) in [(square.bar_below, floor, across), (square.bar_right, wall, down)]
            .into_iter()
            .filter(|bar| bar.0)
        {
            canvas.fill_with(side, line, heavy);
        }
    }
}

/// The rules below a cell and to its right, without their ends.
fn far_sides(place: Rect) -> (Rect, Rect) {
    (
        Rect::new(place.x + 1, place.bottom(), place.width - 1, 1),
        Rect::new(place.right(), place.y + 1, 1, place.height - 1),
    )
}

/// Arrows beside a grid, towards what is scrolled out of view.
fn draw_arrows(canvas: &mut Canvas, lattice: &Lattice, tiles: Size) {
    let (Some(first), Some(last)) = (lattice.tiles().next(), lattice.tiles().last()) else { return };
    let area = lattice.area;
    let (left, middle) = (area.x.saturating_sub(1), area.y + area.height / 2);
    let arrows = [
        (first.0 > 0, area.right(), area.y, "▲"),
        (last.0 + 1 < tiles.height.into(), area.right(), area.bottom() - 1, "▼"),
        (first.1 > 0, left, middle, "◀"),
        (last.1 + 1 < tiles.width.into(), area.right(), middle, "▶"),
    ];
    for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
        canvas.text(Rect::new(x, y, 1, 1), arrow, Ink::Accent);
    }
}
