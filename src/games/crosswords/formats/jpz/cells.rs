//! The `grid` element.

use std::collections::BTreeSet;

use roxmltree::Node;

use super::element::Element;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::decoration::{self, Side};
use crate::games::crosswords::formats::normalize;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{About, Cell, Grid, Position, Size, Square};

const BARS: [(&str, Side); 4] = [
    ("left-bar", Side::Left),
    ("right-bar", Side::Right),
    ("top-bar", Side::Top),
    ("bottom-bar", Side::Bottom),
];

/// The grid, without its words. A cell that the file does not list is omitted.
pub fn read(
    crossword: Node,
    about: About,
    warnings: &mut Remarks,
    unread: &mut Remarks,
) -> Result<Grid, Fault> {
    let element = crossword.child("grid").ok_or_else(|| crossword.fault("the crossword has no grid"))?;
    let size = size(element)?;
    let elements = cell_elements(element, size)?;
    let mut cells = vec![Cell::Omitted; size.area()];
    for (element, positions) in &elements {
        let cell = cell(*element).map_err(|fault| element.fault(fault.cause))?;
        for index in positions.iter().filter_map(|position| size.index(*position)) {
            cells[index] = cell.clone();
        }
    }
    let mut grid = Grid::new(about, size, cells).map_err(Fault::new)?;
    let (mut shaded, mut second_numbers, mut pictures) = (Vec::new(), 0, 0);
    for (element, positions) in elements {
        for (_, side) in BARS.into_iter().filter(|(name, _)| element.flag(name)) {
            positions.iter().for_each(|position| decoration::bar(&mut grid, *position, side));
        }
        if element.child("background-picture").is_some() {
            pictures += positions.len();
        }
        if element.value("number").and(element.value("top-right-number")).is_some() {
            second_numbers += positions.len();
        }
        let is_light = *grid.cell(positions[0]) != Cell::Block;
        if element.value("background-color").is_some_and(|colour| decoration::is_tint(colour, is_light)) {
            shaded.extend(positions);
        }
    }
    decoration::shade(&mut grid, shaded, warnings, unread);
    for (what, cells) in [("second number", second_numbers), ("picture", pictures)] {
        if cells > 0 {
            warnings.add(format!("the {what} of {} is not shown", text::count(cells, "cell")));
        }
    }
    Ok(grid)
}

fn size(grid: Node) -> Result<Size, Fault> {
    let side = |name: &str| {
        let side = grid.value(name).and_then(|side| side.parse().ok());
        side.ok_or_else(|| grid.fault(format!("the grid has no number for its {name}")))
    };
    normalize::size(side("height")?, side("width")?).map_err(|fault| grid.fault(fault.cause))
}

/// Each element with its cell, or with the several that its picture covers.
fn cell_elements<'a>(grid: Node<'a, 'a>, size: Size) -> Result<Vec<(Node<'a, 'a>, Vec<Position>)>, Fault> {
    let (mut elements, mut taken) = (Vec::new(), BTreeSet::new());
    for element in grid.children_named("cell") {
        let positions = element.positions(size)?;
        if let Some(position) = positions.iter().find(|position| !taken.insert(**position)) {
            return Err(element.fault(format!("the cell at {position} is given twice")));
        }
        elements.push((element, positions));
    }
    Ok(elements)
}

fn cell(element: Node) -> Result<Cell, Fault> {
    let letters = |name: &str| normalize::name(element.value(name).unwrap_or_default());
    let (solution, written) = (letters("solution")?, letters("solve-state")?);
    // A cell of the type `clue` holds either an arrow word's clues or a letter that is given.
    let is_given = match element.value("type") {
        Some("void") => return Ok(Cell::Omitted),
        Some("block") => return Ok(Cell::Block),
        Some("clue") if solution.is_none() && written.is_none() => return Ok(Cell::Block),
        Some("clue") => true,
        _ => element.flag("hint"),
    };
    let (given, entry) =
        if is_given { (written.or_else(|| solution.clone()), None) } else { (None, written) };
    Ok(Cell::Open(Square {
        label: normalize::name(
            element.value("number").or(element.value("top-right-number")).unwrap_or_default(),
        )?,
        circled: element.value("background-shape").is_some(),
        solution,
        given,
        entry,
        ..Square::default()
    }))
}
