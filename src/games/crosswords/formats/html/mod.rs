//! A page to print: the empty grid with its clues, and the key on a leaf of its own.

mod list;
mod options;
mod section;
mod shape;
mod sizes;
mod svg;

use std::collections::BTreeMap;

pub use self::options::{Pages, SheetOptions};
use self::section::Section;
use self::svg::GridSvg;
use super::Format;
use super::feature::GridFeature;
use super::normalize::escaped;
use super::remarks::Remarks;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::model::{Grid, Position, Square, Word};

const STYLE: &str = include_str!("page.css");
/// Every release starts its pages so, and [`is_page`] relies on it.
const HEAD: &str = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
                    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>";
/// Stands between puzzle and key. Whatever the puzzle's length, they then never share a leaf.
const BLANK_PAGE: &str =
    "<div class=\"blank\"><p>A blank page keeps the key off the back of the puzzle.</p></div>\n";

/// Whether a file is a page that this or an earlier release wrote.
pub fn is_page(file: &str) -> bool {
    let marks = ["</title>\n<style>\n@page { margin: 12mm; }\n", "<svg role=\"img\" aria-label=\"The grid\""];
    file.starts_with(HEAD) && marks.iter().all(|mark| file.contains(mark))
}

pub fn write(grid: &Grid, options: &SheetOptions, losses: &mut Remarks) -> Result<String, Fault> {
    GridFeature::Entry.report_loss(grid, Format::Html, losses);
    let sheet = Sheet::new(grid, options);
    let has_solution = grid.squares().any(|(_, square)| square.solution.is_some());
    match options.pages {
        Pages::Key if !has_solution => return Err(Fault::new("it has no solution to print as a key")),
        Pages::Both if !has_solution => {
            losses.add("there is no solution to print, so the page has no sheet of answers");
        }
        _ => {}
    }
    let mut sections = Vec::new();
    sections.extend(options.pages.has_puzzle().then(|| sheet.puzzle(losses).html()));
    sections.extend((options.pages.has_key() && has_solution).then(|| sheet.key().html()));
    let (title, body) = (escaped(sheet.title()), sections.join(BLANK_PAGE));
    Ok(format!("{HEAD}{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{body}</body>\n</html>\n"))
}

struct Sheet<'a> {
    grid: &'a Grid,
    options: &'a SheetOptions,
    drawing: GridSvg<'a>,
    /// A puzzle without any clue lists its words, to be fitted into the grid.
    is_fill_in: bool,
}

impl<'a> Sheet<'a> {
    fn new(grid: &'a Grid, options: &'a SheetOptions) -> Self {
        let is_fill_in = grid.squares().all(|(_, square)| square.solution.is_some())
            && grid.words().iter().all(|word| word.clue.is_none());
        Self { grid, options, drawing: GridSvg::new(grid, !is_fill_in), is_fill_in }
    }

    fn kind(&self) -> &'static str {
        if self.is_fill_in { "Fill-in" } else { "Crossword" }
    }

    fn title(&self) -> &str {
        match self.options.title.as_deref().unwrap_or(&self.grid.about.title) {
            "" => self.kind(),
            title => title,
        }
    }

    /// A section with only its heading and the grid, in whose squares `letters` says what is written.
    fn section(
        &self,
        kind: &'static str,
        letters: impl Fn(Position, &Square) -> Option<String>,
    ) -> Section<'_> {
        let letters: BTreeMap<Position, String> =
            self.grid.squares().filter_map(|(at, square)| Some((at, letters(at, square)?))).collect();
        Section::new(self.title(), kind, &self.grid.about, &self.drawing, letters)
    }

    fn puzzle(&self, losses: &mut Remarks) -> Section<'_> {
        let (grid, options) = (self.grid, self.options);
        let given = if self.is_fill_in { given_word(grid) } else { None };
        let mut section = self.section(self.kind(), |position, square| {
            let is_given = given.is_some_and(|word| word.cells.contains(&position));
            if is_given { square.solution.clone() } else { square.given.clone() }
        });
        let instructions = match options.instructions.trim() {
            "" if self.is_fill_in => "Fit every word into the grid. One is in place already.",
            instructions => instructions,
        };
        section.notes = format!("{instructions}\n{}", grid.about.notes).trim().to_owned();
        section.has_name_line = options.name_line;
        if self.is_fill_in {
            section.lists = list::by_length(grid, given);
            return section;
        }
        section.lists = list::clues(grid);
        let unclued = grid.words().iter().filter(|word| word.clue.is_none()).count();
        if unclued > 0 {
            losses.add(format!("there is no clue to print for {}", text::count(unclued, "word")));
        }
        if options.word_bank {
            section.word_bank = list::word_bank(grid);
            if section.word_bank.is_empty() {
                losses.add("there is no solution to print, so the page has no word bank");
            }
        }
        section
    }

    fn key(&self) -> Section<'_> {
        let mut section = self.section("Answers", |_, square| square.solution.clone());
        section.lists =
            if self.is_fill_in { list::by_length(self.grid, None) } else { list::answers(self.grid) };
        // Without spellings the list only repeats the grid, so it is not worth another page.
        let has_spellings = self.grid.words().iter().any(|word| word.spelling.is_some());
        if !has_spellings && (self.is_fill_in || !section.fits_one_page()) {
            section.lists.clear();
        }
        section
    }
}

/// The word that a fill-in gives: the one that crosses the most others, and then the longest.
fn given_word(grid: &Grid) -> Option<&Word> {
    let crossings = |word: &Word| {
        let other = word.direction.turned();
        let is_crossed = |cell: &&Position| {
            let before = cell.step(other, -1).and_then(|before| grid.next(before, other));
            before.or(grid.next(**cell, other)).is_some()
        };
        word.cells.iter().filter(is_crossed).count()
    };
    grid.words().iter().rev().max_by_key(|word| (crossings(word), word.cells.len()))
}

#[cfg(test)]
mod tests;
