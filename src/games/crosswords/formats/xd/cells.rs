//! The grid, whose marks depend on the headers and the clues.

use std::collections::{BTreeSet, HashMap};

use super::clue::XdClue;
use super::design::Design;
use super::headers::{Headers, Rebus};
use super::sections::Sections;
use super::slots::SlotFinder;
use crate::disk::Fault;
use crate::games::crosswords::formats::letter_grid::LetterGrid;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::formats::{decoration, mirror, normalize, solution, words};
use crate::games::crosswords::model::{About, Cell, Grid, Position, ReadingOrder, Square};

/// A numbered grid whose words are its runs.
pub struct DrawnGrid<'a> {
    pub grid: Grid,
    /// The cells that have several solutions.
    pub ambiguous: BTreeSet<Position>,
    pub rebuses: HashMap<&'a str, Rebus>,
}

pub fn read<'a>(
    sections: &Sections,
    headers: &Headers<'a>,
    clues: &[XdClue],
    warnings: &mut Remarks,
    unread: &mut Remarks,
) -> Result<DrawnGrid<'a>, Fault> {
    let letters = LetterGrid::new(sections.grid.iter().copied())?;
    let (size, rebuses) = (letters.size, headers.rebuses()?);
    let design = Design::new(&sections.design, headers.get("design"), size, warnings, unread);
    let draw = |dot: &Cell| {
        let cells =
            letters.cells.iter().map(|written| cell(written, dot, &rebuses)).collect::<Result<_, _>>()?;
        let mut grid = Grid::new(About::default(), size, cells).map_err(Fault::new)?;
        design.draw_bars_and_circles(&mut grid);
        words::numbered(grid)
    };
    // A dot is a block to some writers. To those whose block is `#`, it is a gap or a letter that is not known.
    let fit = |grid: &Grid| SlotFinder::new(grid).fitting(clues);
    let mut grid = if letters.cells.contains(&"#") || letters.cells.iter().all(|written| *written == ".") {
        let (closed, open) = (draw(&Cell::Omitted)?, draw(&Cell::Open(Square::default()))?);
        if fit(&open) > fit(&closed) || closed.words().is_empty() { open } else { closed }
    } else {
        draw(&Cell::Block)?
    };

    let cells = || size.positions().zip(letters.cells.iter().copied());
    let mut shaded = design.shaded();
    let has_capitals = letters.cells.iter().any(|written| written.starts_with(char::is_uppercase));
    let special = headers.get("special").or(has_capitals.then_some("circle"));
    for (position, _) in cells().filter(|(_, written)| written.starts_with(char::is_lowercase)) {
        match (special, grid.square_mut(position)) {
            (Some(special), _) if special.to_lowercase().starts_with("shade") => shaded.push(position),
            (Some(_), Some(square)) => square.circled = true,
            _ => {}
        }
    }
    decoration::shade(&mut grid, shaded, warnings, unread);
    give_letters(&mut grid, sections, &rebuses)?;
    let is_ambiguous =
        |written: &str| rebuses.get(written).map_or(written == "*", |rebus| rebus.has_alternatives);
    let mut ambiguous: BTreeSet<_> =
        cells().filter(|(_, written)| is_ambiguous(written)).map(|(at, _)| at).collect();
    solution::report_alternatives(ambiguous.len(), warnings);
    if grid.reading_order() == ReadingOrder::RightToLeft {
        let mirrored = words::numbered(mirror::mirrored(&grid))?;
        if fit(&mirrored) > fit(&grid) {
            grid = mirrored;
            ambiguous = ambiguous.into_iter().map(|position| mirror::opposite(size, position)).collect();
        }
    }
    Ok(DrawnGrid { grid, ambiguous, rebuses })
}

fn cell(written: &str, dot: &Cell, rebuses: &HashMap<&str, Rebus>) -> Result<Cell, Fault> {
    let letters = match (rebuses.get(written), written) {
        (Some(rebus), _) => &rebus.letters,
        (None, "#" | "█" | "■") => return Ok(Cell::Block),
        (None, "_" | " ") => return Ok(Cell::Omitted),
        (None, ".") => return Ok(dot.clone()),
        // The answers may say what these hold.
        (None, "?" | "*") => "",
        (None, _) => written,
    };
    Ok(Cell::Open(Square { solution: normalize::name(letters)?, ..Square::default() }))
}

/// The section `Start` draws the grid again, with the letters that are given.
fn give_letters(grid: &mut Grid, sections: &Sections, rebuses: &HashMap<&str, Rebus>) -> Result<(), Fault> {
    if sections.start.is_empty() {
        return Ok(());
    }
    let start = LetterGrid::new(sections.start.iter().copied())?;
    for (position, written) in start.size.positions().zip(start.cells) {
        if let (Cell::Open(given), Some(square)) =
            (cell(written, &Cell::Block, rebuses)?, grid.square_mut(position))
        {
            square.given = given.solution;
        }
    }
    Ok(())
}
