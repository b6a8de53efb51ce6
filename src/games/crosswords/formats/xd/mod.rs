//! `.xd`, a text format with headers, a grid and lines such as `A1. Pet ~ CAT`. It is read and never written.

mod cells;
mod clue;
mod clues;
mod design;
mod headers;
mod markup;
mod sections;
mod slots;

use self::clue::XdClue;
use self::headers::Headers;
use self::sections::Sections;
use super::markup::MarkupReader;
use super::remarks::Remarks;
use crate::disk::Fault;
use crate::games::crosswords::model::Grid;

/// Whether a text has a clue with its answer, or the headings of a grid and its clues.
pub fn has_puzzle(file: &str) -> bool {
    let has_heading = |name| file.lines().filter_map(sections::heading).any(|heading| heading == name);
    let is_answered = |line: &str| {
        line.starts_with(['A', 'D']) && XdClue::new(0, line).is_some_and(|clue| clue.has_answer())
    };
    let is_markup = file.trim_start().starts_with('<') && !file.trim_start().starts_with("<!--");
    !is_markup
        && (file.lines().map(str::trim).any(is_answered) || has_heading("grid") && has_heading("clues"))
}

/// `unread` collects what the file holds beyond the grid.
pub fn read(file: &str, warnings: &mut Remarks, unread: &mut Remarks) -> Result<Grid, Fault> {
    let (sections, mut markup) = (Sections::new(file, unread)?, MarkupReader::default());
    let headers = Headers::new(&sections.headers, warnings, unread);
    let clues = clue::read_all(&sections.clues, unread)?;
    let mut drawn = cells::read(&sections, &headers, &clues, warnings, unread)?;
    drawn.grid.about = headers.about(&sections.notes, &mut markup);
    let grid = clues::read(drawn, &clues, &headers, &mut markup, warnings)?;
    markup.report(unread);
    Ok(grid)
}

#[cfg(test)]
mod tests;
