//! What a grid can have beyond blocks, letters and clues, and so what a format can lose.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::Format;
use super::remarks::Remarks;
use crate::arcade::text;
use crate::games::crosswords::model::{Cell, Grid, ReadingOrder, Square, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridFeature {
    Rebus,
    Circle,
    Bar,
    Omitted,
    Given,
    Entry,
    /// An answer that is not one straight run.
    Linked,
    Heading,
}

impl GridFeature {
    pub const ALL: [Self; 8] = [
        Self::Rebus,
        Self::Circle,
        Self::Bar,
        Self::Omitted,
        Self::Given,
        Self::Entry,
        Self::Linked,
        Self::Heading,
    ];

    /// `3 circles`, if the grid has any.
    pub fn counted(self, grid: &Grid) -> Option<String> {
        let squares = |has: fn(&Square) -> bool| grid.squares().filter(|(_, square)| has(square)).count();
        let (number, noun) = match self {
            Self::Rebus => (
                squares(|square| square.solution.as_ref().is_some_and(|all| all.graphemes(true).count() > 1)),
                "rebus cell",
            ),
            Self::Circle => (squares(|square| square.circled), "circle"),
            Self::Bar => (squares(|square| square.bar_right) + squares(|square| square.bar_below), "bar"),
            Self::Omitted => (
                grid.size().positions().filter(|at| *grid.cell(*at) == Cell::Omitted).count(),
                "omitted cell",
            ),
            Self::Given => (squares(|square| square.given.is_some()), "given letter"),
            Self::Entry => (squares(|square| square.entry.is_some()), "saved letter"),
            Self::Linked => {
                (grid.words().iter().filter(|word| is_linked(grid, word)).count(), "linked answer")
            }
            Self::Heading => {
                let headings: BTreeSet<_> =
                    grid.words().iter().filter_map(|word| word.heading.as_ref()).collect();
                (headings.len(), "clue heading")
            }
        };
        (number > 0).then(|| text::count(number, noun))
    }

    /// Reports the feature as lost, if the grid has it.
    pub fn report_loss(self, grid: &Grid, format: Format, losses: &mut Remarks) {
        let outcome = match self {
            Self::Bar => "words with only a bar between them run together, and so do their clues",
            Self::Omitted => "shown as blocks",
            Self::Given if format == Format::Puz => "written as saved progress",
            Self::Linked => "a clue stays with its first part",
            _ => "left out",
        };
        if let Some(counted) = self.counted(grid) {
            losses.add(format!("{} cannot hold {counted}: {outcome}", format.noun()));
        }
    }
}

/// Neither puzzle format can say which way a grid runs.
pub fn report_reading_order(grid: &Grid, losses: &mut Remarks) {
    if grid.reading_order() == ReadingOrder::RightToLeft {
        losses.add(
            "other programs will show this right-to-left grid mirrored, with its first column on the left",
        );
    }
}

/// Whether a word's cells are other than the run from its first.
pub fn is_linked(grid: &Grid, word: &Word) -> bool {
    word.cells.first().is_some_and(|start| grid.run(*start, word.direction) != word.cells)
}

/// Reports how the words differ in a format that numbers the grid itself and clues only its runs.
pub fn report_word_losses(before: &Grid, after: &Grid, format: Format, losses: &mut Remarks) {
    let number = |grid: &Grid, at| grid.square(at).and_then(|square| square.label.clone());
    if before.squares().any(|(at, square)| square.label.is_some() && square.label != number(after, at)) {
        losses.add(format!("{} cannot hold this numbering: the grid is numbered afresh", format.noun()));
    }
    let mut kept = vec![[None; 2]; before.size().area()];
    let index = |at| before.size().index(at);
    for word in after.words() {
        for cell in word.cells.iter().copied().filter_map(index) {
            kept[cell][word.direction as usize] = word.clue.as_deref();
        }
    }
    for word in before.words() {
        let Some(clue) = word.clue.as_deref() else { continue };
        let there = word.cells.first().and_then(|start| kept[index(*start)?][word.direction as usize]);
        // A .puz file joins all the clues that start in a run.
        if !there.is_some_and(|there| there == clue || format == Format::Puz) {
            let (noun, clue) = (format.noun(), text::excerpt(clue));
            losses.add(format!("{noun} has no place for the clue {clue}: left out"));
        }
    }
}
