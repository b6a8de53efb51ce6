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
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::model::Grid;

/// Whether a text has a clue with its answer, headers and clues both across and down, or the headings of a grid and
/// its clues.
pub fn has_puzzle(file: &str) -> bool {
    let file = tidied(file);
    let lines = || file.lines().map(str::trim).filter(|line| !line.is_empty());
    let clues = |group: char| {
        lines().filter(move |line| line.starts_with(group)).filter_map(|line| XdClue::new(0, line))
    };
    let has_heading = |name| lines().filter_map(sections::heading).any(|heading| heading == name);
    let first = lines().next().unwrap_or_default();
    (!first.starts_with('<') || first.starts_with("<!--"))
        && (clues('A').chain(clues('D')).any(|clue| clue.has_answer())
            || headers::split(first).is_some() && clues('A').next().and(clues('D').next()).is_some()
            || has_heading("grid") && has_heading("clues"))
}

/// `unread` collects what the file holds beyond the grid.
pub fn read(file: &str, warnings: &mut Remarks, unread: &mut Remarks) -> Result<Grid, Fault> {
    let file = tidied(file);
    let (sections, mut markup) = (Sections::new(&file, unread)?, MarkupReader::default());
    let headers = Headers::new(&sections.headers, warnings, unread);
    let clues = clue::read_all(&sections.clues, unread)?;
    let mut drawn = cells::read(&sections, &headers, &clues, warnings, unread)?;
    drawn.grid.about = headers.about(&sections.notes, &mut markup);
    let grid = clues::read(drawn, &clues, &headers, &mut markup, warnings)?;
    markup.report(unread);
    Ok(grid)
}

/// Safe lines, with plain spaces where text from a web page has no-break ones around a tilde.
fn tidied(file: &str) -> String {
    text::clean_lines(file).replace("\u{a0}~", " ~").replace("~\u{a0}", "~ ")
}

#[cfg(test)]
mod tests;
