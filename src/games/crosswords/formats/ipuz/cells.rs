//! The `puzzle`, `solution` and `saved` fields, with their styles.

use serde_json::Value;

use super::{items, scalar, whole_number};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::normalize;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{About, Cell, Direction, Grid, Position, Size, Square};

/// The grid, without its words.
pub fn read(root: &Value, about: About, warnings: &mut Remarks) -> Result<Grid, Fault> {
    let size = size(root)?;
    let layers = CellLayers::new(root);
    let cells = size.positions().map(|position| layers.cell(position)).collect::<Result<_, _>>()?;
    let mut grid = Grid::new(about, size, cells).map_err(Fault::new)?;
    let mut shaded = Vec::new();
    for position in size.positions() {
        let style = layers.style(position);
        for side in style["barred"].as_str().unwrap_or_default().chars().take(8) {
            bar(&mut grid, position, side);
        }
        let Some(square) = grid.square_mut(position) else { continue };
        square.circled = style["shapebg"].is_string();
        let colour = style["color"].as_str().map(|colour| colour.trim_start_matches('#'));
        if style["highlight"] == true || colour.is_some_and(|colour| !colour.eq_ignore_ascii_case("ffffff")) {
            shaded.push(position);
        }
    }
    if !shaded.is_empty() {
        let is_free =
            shaded.len() < grid.squares().count() && grid.squares().all(|(_, square)| !square.circled);
        let outcome = if is_free { "shown as circles" } else { "not shown" };
        warnings.add(format!("the shading of {} is {outcome}", text::count(shaded.len(), "cell")));
        for position in shaded {
            grid.square_mut(position).into_iter().for_each(|square| square.circled |= is_free);
        }
    }
    let ambiguous = grid.squares().filter(|(at, _)| has_alternatives(layers.at("solution", *at))).count();
    if ambiguous > 0 {
        warnings.add(format!(
            "only the first of several solutions is kept for {}",
            text::count(ambiguous, "cell")
        ));
    }
    Ok(grid)
}

fn size(root: &Value) -> Result<Size, Fault> {
    let rows = items(&root["puzzle"]);
    let side = |name: &str, found: usize| whole_number(&root["dimensions"][name]).unwrap_or(found);
    let widths = || rows.iter().map(|row| items(row).len());
    if rows.is_empty() && root["dimensions"].is_null() {
        return Err(Fault::new("the file has no grid"));
    }
    let size = normalize::size(side("height", rows.len()), side("width", widths().max().unwrap_or(0)))?;
    if rows.len() != usize::from(size.rows) {
        return Err(Fault::new(format!(
            "the grid is said to be {size}, but has {}",
            text::count(rows.len(), "row")
        )));
    }
    match (1..).zip(widths()).find(|(_, width)| *width != usize::from(size.columns)) {
        Some((row, width)) => Err(Fault::new(format!(
            "the grid is said to be {size}, but row {row} has {}",
            text::count(width, "cell")
        ))),
        None => Ok(size),
    }
}

/// Puts a bar on one side of a cell, if it separates two open cells.
fn bar(grid: &mut Grid, position: Position, side: char) {
    let (direction, steps) = match side.to_ascii_uppercase() {
        'L' => (Direction::Across, -1),
        'R' => (Direction::Across, 0),
        'T' => (Direction::Down, -1),
        'B' => (Direction::Down, 0),
        _ => return,
    };
    let before = position.step(direction, steps).filter(|before| grid.next(*before, direction).is_some());
    match (before.and_then(|before| grid.square_mut(before)), direction) {
        (Some(square), Direction::Across) => square.bar_right = true,
        (Some(square), Direction::Down) => square.bar_below = true,
        (None, _) => {}
    }
}

/// The file's grids, and the marks that it uses in them.
struct CellLayers<'a> {
    root: &'a Value,
    block: String,
    empty: String,
    /// Where the solution has other digits, `"0"` is a digit too, and not an empty cell.
    has_digits: bool,
}

impl<'a> CellLayers<'a> {
    fn new(root: &'a Value) -> Self {
        let mark = |name: &str, usual: &str| scalar(&root[name]).unwrap_or_else(|| usual.to_owned());
        let solution = items(&root["solution"]).iter().flat_map(items).filter_map(content);
        let has_digits = solution.filter_map(|text| text.parse::<u8>().ok()).any(|digit| digit > 0);
        Self { root, block: mark("block", "#"), empty: mark("empty", "0"), has_digits }
    }

    fn at(&self, layer: &str, position: Position) -> &'a Value {
        &self.root[layer][usize::from(position.row)][usize::from(position.column)]
    }

    /// A cell's own style, or the one that it names.
    fn style(&self, position: Position) -> &'a Value {
        let style = &self.at("puzzle", position)["style"];
        style.as_str().map_or(style, |name| &self.root["styles"][name])
    }

    fn letters(&self, value: &Value) -> Result<Option<String>, Fault> {
        let is_mark =
            |text: &String| *text == self.block || *text == self.empty && !(self.has_digits && text == "0");
        content(value).filter(|text| !is_mark(text)).map_or(Ok(None), |text| normalize::letters(&text))
    }

    fn cell(&self, position: Position) -> Result<Cell, Fault> {
        let (shown, solved) = (self.at("puzzle", position), self.at("solution", position));
        let puzzle_cell = if shown.is_object() { shown.get("cell") } else { Some(shown) };
        let (label, solution) = (puzzle_cell.and_then(scalar), self.letters(solved)?);
        if puzzle_cell.is_some_and(Value::is_null) && solution.is_none() {
            return Ok(Cell::Omitted);
        }
        // A diagramless puzzle has its blocks only in the solution.
        if [&label, &content(solved)].into_iter().flatten().any(|text| *text == self.block) {
            return Ok(Cell::Block);
        }
        let label = label.filter(|label| *label != self.empty && label != "0");
        Ok(Cell::Open(Square {
            solution,
            label: normalize::name(&label.unwrap_or_default())?,
            given: self.letters(&shown["value"])?,
            entry: self.letters(self.at("saved", position))?,
            ..Square::default()
        }))
    }
}

/// What a cell of `solution` or `saved` holds. Where it may be one of several things, the first.
fn content(value: &Value) -> Option<String> {
    choices(value).into_iter().next()
}

fn has_alternatives(value: &Value) -> bool {
    choices(value).windows(2).any(|pair| pair[0].to_uppercase() != pair[1].to_uppercase())
}

fn choices(value: &Value) -> Vec<String> {
    match value {
        Value::Array(values) => values.iter().flat_map(choices).collect(),
        Value::Object(_) => ["value", "Across", "Down"].iter().flat_map(|key| choices(&value[key])).collect(),
        _ => scalar(value).into_iter().collect(),
    }
}
