//! A page to print: the empty grid with its clues, and the answers on a sheet of their own.

mod list;
mod sizes;
mod svg;

use std::collections::BTreeSet;

use self::list::PrintedList;
use self::sizes::{PageSpace, PrintSizes};
use self::svg::GridSvg;
use super::Format;
use super::feature::GridFeature;
use super::normalize::escaped;
use super::remarks::Remarks;
use crate::arcade::text;
use crate::games::crosswords::model::{About, Grid, Position, Square, Word};

const STYLE: &str = include_str!("page.css");

pub fn write(grid: &Grid, losses: &mut Remarks) -> String {
    GridFeature::Entry.report_loss(grid, Format::Html, losses);
    let unclued = grid.words().iter().filter(|word| word.clue.is_none()).count();
    let is_solved = grid.squares().all(|(_, square)| square.solution.is_some());
    let is_fill_in = is_solved && unclued == grid.words().len();
    if unclued > 0 && !is_fill_in {
        losses.add(format!("there is no clue to print for {}", text::count(unclued, "word")));
    }
    let kind = if is_fill_in { "Fill-in" } else { "Crossword" };
    let title = if grid.about.title.is_empty() { kind } else { &grid.about.title };
    let writer = SheetWriter { drawing: GridSvg::new(grid, !is_fill_in), about: &grid.about, title };

    let mut sheets = if is_fill_in {
        let start = given_word(grid);
        let shown: BTreeSet<&Position> = start.iter().flat_map(|word| &word.cells).collect();
        let notes = format!("Fit every word into the grid. One is in place already.\n{}", grid.about.notes);
        let letters = |position, square: &Square| {
            if shown.contains(&position) { square.solution.clone() } else { square.given.clone() }
        };
        writer.sheet(kind, &notes, &list::by_length(grid, start), letters)
    } else {
        writer.sheet(kind, &grid.about.notes, &list::clues(grid), |_, square| square.given.clone())
    };
    if grid.squares().any(|(_, square)| square.solution.is_some()) {
        // The list only repeats the grid, so it is not worth another page.
        let lists = Some(list::answers(grid))
            .filter(|lists| !is_fill_in && writer.space("").on_one_page(lists).is_some());
        sheets +=
            &writer.sheet("Answers", "", &lists.unwrap_or_default(), |_, square| square.solution.clone());
    } else {
        losses.add("there is no solution to print, so the page has no sheet of answers");
    }
    format!(
        "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{sheets}</body>\n</html>\n",
        escaped(title)
    )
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

/// What the puzzle sheet and the answer sheet share.
struct SheetWriter<'a> {
    drawing: GridSvg<'a>,
    about: &'a About,
    title: &'a str,
}

impl SheetWriter<'_> {
    fn space(&self, notes: &str) -> PageSpace {
        PageSpace::new(self.drawing.size(), self.title, notes)
    }

    fn sheet(
        &self,
        kind: &str,
        notes: &str,
        lists: &[PrintedList],
        letters: impl Fn(Position, &Square) -> Option<String>,
    ) -> String {
        let notes = notes.trim();
        let space = self.space(notes);
        let PrintSizes { cell, points, columns, is_beside } =
            space.on_one_page(lists).unwrap_or_else(|| space.on_two_pages());
        let paragraph = |class: &str, text: &str| match text {
            "" => String::new(),
            _ => format!(
                "<p class=\"{class}\">{}</p>\n",
                text.lines().map(escaped).collect::<Vec<_>>().join("<br>")
            ),
        };
        [
            format!(
                "<section>\n<header>\n<h1 style=\"font-size:{}pt\">{}</h1>\n",
                sizes::title_points(self.title),
                escaped(self.title)
            ),
            paragraph("kind", if kind == self.title { "" } else { kind }),
            "</header>\n<div class=\"credits\">\n".to_owned(),
            paragraph("author", &self.about.author),
            paragraph("copyright", &self.about.copyright),
            "</div>\n".to_owned(),
            paragraph("notes", notes),
            format!("<div class=\"{}\">\n", if is_beside { "beside" } else { "under" }),
            self.drawing.svg(cell, letters),
            format!("<div class=\"lists\" style=\"columns:{columns};font-size:{points}pt\">\n"),
            lists.iter().map(PrintedList::html).collect(),
            "</div>\n</div>\n</section>\n".to_owned(),
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests;
