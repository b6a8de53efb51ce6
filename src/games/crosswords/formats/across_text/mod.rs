//! Across Lite's text format, versions 1 and 2: sections under tags such as `<GRID>`. It is read and never written.

mod cells;
mod sections;

use self::sections::{Section, Sections};
use super::markup::{self, MarkupReader};
use super::remarks::Remarks;
use super::{limits, normalize, solution, words};
use crate::arcade::{Choice, text};
use crate::disk::Fault;
use crate::games::crosswords::model::{About, Direction, Grid, Word};

pub fn has_header(file: &str) -> bool {
    const HEADER: &str = "<ACROSS PUZZLE";
    file.trim_start().get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// `unread` collects what the file holds beyond the grid.
pub fn read(file: &str, warnings: &mut Remarks, unread: &mut Remarks) -> Result<Grid, Fault> {
    let (sections, mut markup) = (Sections::new(file, unread)?, MarkupReader::default());
    let mut field = |tag: &str| {
        let text = sections.get(tag).map(Section::text).unwrap_or_default();
        normalize::lines(&markup.plain(&markup::html_of(&text)))
    };
    let [title, author, copyright] = ["TITLE", "AUTHOR", "COPYRIGHT"].map(|tag| normalize::line(&field(tag)));
    let about = About { title, author, copyright, notes: field("NOTEPAD") };
    let mut grid = words::numbered(cells::read(&sections, about, warnings, unread)?)?;
    if solution::is_placeholder(&grid) {
        solution::remove(&mut grid);
    }
    let mut all = clued_words(&grid, Direction::Across, sections.required("ACROSS")?, &mut markup, warnings)?;
    all.extend(clued_words(&grid, Direction::Down, sections.required("DOWN")?, &mut markup, warnings)?);
    limits::check_clues(all.len())?;
    markup.report(unread);
    grid.with_words(all).map_err(Fault::new)
}

/// The clues come in the order of the words, with nothing else to tie them to the grid.
fn clued_words(
    grid: &Grid,
    direction: Direction,
    section: &Section,
    markup: &mut MarkupReader,
    warnings: &mut Remarks,
) -> Result<Vec<Word>, Fault> {
    let mut words: Vec<Word> =
        grid.words().iter().filter(|word| word.direction == direction).cloned().collect();
    let mut clues: Vec<&str> = section.filled_lines().map(|(_, clue)| clue).collect();
    limits::check_clues(clues.len())?;
    // A blank line is an empty clue only where a word would otherwise have none.
    if clues.len() < words.len() && section.lines.len() == words.len() {
        clues = section.lines.iter().map(|(_, clue)| *clue).collect();
    }
    if clues.len() != words.len() {
        let (clues, words) = (text::count(clues.len(), "clue"), text::count(words.len(), "word"));
        let cause =
            format!("the file has {clues} for {words} {}, so clues may be out of place", direction.name());
        warnings.add(Fault::at(section.line, cause));
    }
    words::clue_in_order(
        &mut words,
        clues.into_iter().map(|clue| markup.clue(&markup::html_of(clue))),
        direction,
    );
    Ok(words)
}

#[cfg(test)]
mod tests;
