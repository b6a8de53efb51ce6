//! The `puzzle`, `solution` and `saved` fields, with their styles.

use serde_json::Value;

use super::{items, kind_names, scalar, whole_number};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::decoration::{self, Side};
use crate::games::crosswords::formats::remarks::{self, Remarks};
use crate::games::crosswords::formats::{normalize, solution, words};
use crate::games::crosswords::model::{About, Cell, Grid, Position, Size, Square};

/// The grid, without its words.
pub fn read(root: &Value, about: About, warnings: &mut Remarks, unread: &mut Remarks) -> Result<Grid, Fault> {
    let size = size(root)?;
    let layers = CellLayers::new(root);
    let cells = size.positions().map(|position| layers.cell(position)).collect::<Result<_, _>>()?;
    let mut grid = Grid::new(about, size, cells).map_err(Fault::new)?;
    let mut shaded = Vec::new();
    for position in size.positions() {
        let style = layers.style(position);
        for side in style["barred"].as_str().unwrap_or_default().chars().take(8).filter_map(side) {
            decoration::bar(&mut grid, position, side);
        }
        // A colour is a number from the file's own range, or hexadecimal digits.
        let is_light = *grid.cell(position) != Cell::Block;
        if style["highlight"] == true
            || scalar(&style["color"]).is_some_and(|colour| decoration::is_tint(&colour, is_light))
        {
            shaded.push(position);
        }
        grid.square_mut(position)
            .into_iter()
            .for_each(|square| square.circled = style["shapebg"].is_string());
    }
    decoration::shade(&mut grid, shaded, warnings, unread);
    let ambiguous = grid.squares().filter(|(at, _)| has_alternatives(layers.at("solution", *at))).count();
    solution::report_alternatives(ambiguous, warnings);
    if !layers.hides_blocks {
        return Ok(grid);
    }
    // The numbers that the solver sees must not give the blocks away, so they need not be those of the clues.
    warnings.add(remarks::DIAGRAMLESS);
    words::numbered(grid)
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

fn side(letter: char) -> Option<Side> {
    match letter.to_ascii_uppercase() {
        'L' => Some(Side::Left),
        'R' => Some(Side::Right),
        'T' => Some(Side::Top),
        'B' => Some(Side::Bottom),
        _ => None,
    }
}

/// The file's grids, and the marks that it uses in them.
struct CellLayers<'a> {
    root: &'a Value,
    block: String,
    empty: String,
    /// Where the solution has other digits, `"0"` is a digit too, and not an empty cell.
    has_digits: bool,
    /// A diagramless puzzle has its blocks only in the solution, as marks or as cells without a letter.
    hides_blocks: bool,
}

impl<'a> CellLayers<'a> {
    fn new(root: &'a Value) -> Self {
        let mark = |name: &str, usual: &str| scalar(&root[name]).unwrap_or_else(|| usual.to_owned());
        let solution = || items(&root["solution"]).iter().flat_map(items).filter_map(content);
        let has_digits = solution().filter_map(|text| text.parse::<u8>().ok()).any(|digit| digit > 0);
        let (block, empty) = (mark("block", "#"), mark("empty", "0"));
        let is_diagramless = kind_names(root).any(|kind| kind.eq_ignore_ascii_case("diagramless"));
        let hides_blocks = is_diagramless && solution().any(|text| text != empty && !text.is_empty());
        Self { root, block, empty, has_digits, hides_blocks }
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
        content(value).filter(|text| !is_mark(text)).map_or(Ok(None), |text| normalize::name(&text))
    }

    fn cell(&self, position: Position) -> Result<Cell, Fault> {
        let (shown, solved) = (self.at("puzzle", position), self.at("solution", position));
        let puzzle_cell = if shown.is_object() { shown.get("cell") } else { Some(shown) };
        let (label, solution) = (puzzle_cell.and_then(scalar), self.letters(solved)?);
        if puzzle_cell.is_some_and(Value::is_null) && solution.is_none() {
            return Ok(Cell::Omitted);
        }
        let is_marked = [&label, &content(solved)].into_iter().flatten().any(|text| *text == self.block);
        if is_marked || self.hides_blocks && solution.is_none() {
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
