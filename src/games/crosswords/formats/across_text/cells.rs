//! The `<SIZE>`, `<GRID>` and `<REBUS>` sections.

use std::collections::HashMap;

use super::sections::{Section, Sections};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::letter_grid::LetterGrid;
use crate::games::crosswords::formats::normalize;
use crate::games::crosswords::formats::remarks::{self, Remarks};
use crate::games::crosswords::model::{About, Cell, Grid, Size, Square};

const BLOCK: &str = ".";
/// A block in a diagramless puzzle.
const HIDDEN_BLOCK: &str = ":";

/// The grid, without its words.
pub fn read(
    sections: &Sections,
    about: About,
    warnings: &mut Remarks,
    unread: &mut Remarks,
) -> Result<Grid, Fault> {
    let section = sections.required("GRID")?;
    let letters = LetterGrid::new(section.filled_lines())?;
    if let Some(stated) = sections.get("SIZE") {
        check_size(stated, letters.size)?;
    }
    let rebuses =
        sections.get("REBUS").map(|section| Rebuses::new(section, unread)).transpose()?.unwrap_or_default();
    if letters.cells.contains(&HIDDEN_BLOCK) {
        warnings.add(remarks::DIAGRAMLESS);
    }
    let cell = |written: &&str| {
        if [BLOCK, HIDDEN_BLOCK].contains(written) {
            return Ok(Cell::Block);
        }
        let rebus = rebuses.by_key.get(written).cloned();
        Ok(Cell::Open(Square {
            solution: rebus.or(normalize::name(written)?),
            circled: rebuses.marks_small_letters && written.starts_with(char::is_lowercase),
            ..Square::default()
        }))
    };
    Grid::new(about, letters.size, letters.cells.iter().map(cell).collect::<Result<_, Fault>>()?)
        .map_err(Fault::new)
}

/// The size is columns x rows, but some writers turn it round.
fn check_size(section: &Section, found: Size) -> Result<(), Fault> {
    let (line, stated) = section.filled_lines().next().unwrap_or((section.line, ""));
    let sides: Vec<Option<u8>> = stated.split(['x', 'X', '×']).map(|side| side.trim().parse().ok()).collect();
    let (rows, columns) = (Some(found.rows), Some(found.columns));
    if sides == [columns, rows] || sides == [rows, columns] {
        return Ok(());
    }
    let (columns, rows) =
        (text::count(found.columns.into(), "column"), text::count(found.rows.into(), "row"));
    Err(Fault::at(
        line,
        format!("the size is given as {}, but the grid has {columns} and {rows}", text::excerpt(stated)),
    ))
}

#[derive(Default)]
struct Rebuses<'a> {
    by_key: HashMap<&'a str, String>,
    /// The flag `MARK;`, by which a small letter stands for a circle.
    marks_small_letters: bool,
}

impl<'a> Rebuses<'a> {
    /// From lines such as `1:STAR:S`: the key in the grid, the rebus, and its one-letter form.
    fn new(section: &Section<'a>, unread: &mut Remarks) -> Result<Self, Fault> {
        let mut rebuses = Self::default();
        for (number, line) in section.filled_lines() {
            let (key, mut letters, short) = match line.split(':').map(str::trim).take(4).collect::<Vec<_>>()[..]
            {
                [flag] if flag.trim_end_matches(';').eq_ignore_ascii_case("MARK") => {
                    rebuses.marks_small_letters = true;
                    continue;
                }
                [key, letters] => (key, letters, letters),
                [key, letters, short] => (key, letters, short),
                _ => {
                    return Err(Fault::at(
                        number,
                        format!("{} is not a rebus, such as 1:STAR:S", text::excerpt(line)),
                    ));
                }
            };
            // `[72]` is a picture from the Webdings font.
            if letters.starts_with('[') {
                unread.add(Fault::at(number, "the picture in a cell is left out, and its letter kept"));
                letters = short;
            }
            let letters = normalize::name(letters).map_err(|fault| Fault::at(number, fault.cause))?;
            rebuses.by_key.extend(letters.map(|letters| (key, letters)));
        }
        Ok(rebuses)
    }
}
