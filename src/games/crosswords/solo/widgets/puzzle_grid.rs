//! An attempt on the crossword grid.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::games::crosswords::model::{Cell, Direction, Position};
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::games::crosswords::widgets::paper::{
    CellEdges, Highlight, PaperBlock, PaperCell, PaperColours, PaperSquare,
};
use crate::games::crosswords::widgets::{CrosswordGrid, GridLook, GridState};
use crate::ui::{Hue, Theme};

/// A [`CrosswordGrid`] that looks like a printed puzzle, with the entries written in.
pub struct PuzzleGrid<'a> {
    theme: &'a Theme,
    attempt: &'a SoloAttempt,
    shows_cursor: bool,
    friends: &'a [(Position, Hue)],
    filled_word: Option<(usize, f32)>,
    solved_wave: Option<f32>,
}

impl<'a> PuzzleGrid<'a> {
    pub fn new(theme: &'a Theme, attempt: &'a SoloAttempt) -> Self {
        Self { theme, attempt, shows_cursor: true, friends: &[], filled_word: None, solved_wave: None }
    }

    /// Whether the cursor, its word and the words that its clue refers to stand out.
    pub fn shows_cursor(self, shows_cursor: bool) -> Self {
        Self { shows_cursor, ..self }
    }

    /// Other people's cursors, each in its colour.
    pub fn friends(self, friends: &'a [(Position, Hue)]) -> Self {
        Self { friends, ..self }
    }

    /// Lights a word, less as the effect goes on.
    pub fn filled_word(self, word: usize, progress: Option<f32>) -> Self {
        Self { filled_word: progress.map(|progress| (word, progress)), ..self }
    }

    /// Runs a wave of light from the top left corner to the bottom right.
    pub fn solved_wave(self, progress: Option<f32>) -> Self {
        Self { solved_wave: progress, ..self }
    }

    /// The cells that stand out. A clue without cells has no cursor.
    fn highlights(&self) -> BTreeMap<Position, Highlight> {
        let (attempt, crossword) = (self.attempt, self.attempt.crossword());
        let mut highlights = BTreeMap::new();
        for word in
            crossword.references(attempt.word()).into_iter().filter(|_| !attempt.hides_clue(attempt.word()))
        {
            highlights.extend(crossword.word(word).cells.iter().map(|cell| (*cell, Highlight::Referenced)));
        }
        for &cell in &crossword.word(attempt.word()).cells {
            highlights.insert(cell, if cell == attempt.cell() { Highlight::Cursor } else { Highlight::Word });
        }
        highlights
    }

    fn glow(&self, cell: Position) -> f32 {
        let crossword = self.attempt.crossword();
        match (self.solved_wave, self.filled_word) {
            (Some(progress), _) => {
                let size = crossword.grid().size();
                let along = f32::from(cell.row + cell.column) / f32::from(size.rows + size.columns);
                let crest = 2.0 * progress - 0.25;
                (1.0 - 4.0 * (crest - along).abs()).max(0.0)
            }
            (None, Some((word, progress))) if crossword.word(word).cells.contains(&cell) => 1.0 - progress,
            (None, _) => 0.0,
        }
    }
}

impl StatefulWidget for PuzzleGrid<'_> {
    type State = GridState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut GridState) {
        let (puzzle, colours) = (self.attempt.crossword().grid(), &PaperColours::new(self.theme));
        let mut highlights = if self.shows_cursor { self.highlights() } else { BTreeMap::new() };
        for &(cell, hue) in
            self.friends.iter().filter(|(cell, _)| !self.shows_cursor || *cell != self.attempt.cell())
        {
            highlights.insert(cell, Highlight::Friend(hue));
        }
        let cell = |position: Position, is_hovered| match puzzle.cell(position) {
            Cell::Omitted => PaperCell::Omitted,
            Cell::Block => PaperCell::Block(PaperBlock { colours, highlight: Highlight::None }),
            Cell::Open(square) => PaperCell::Open(PaperSquare {
                colours,
                square,
                casing: self.attempt.crossword().casing(),
                order: self.attempt.crossword().reading_order(),
                edges: edges(self.attempt, position),
                entry: self.attempt.entry(position).text(),
                mark: self.attempt.entry(position).mark(),
                highlight: match highlights.get(&position).copied() {
                    Some(Highlight::Cursor) => Highlight::Cursor,
                    _ if is_hovered => Highlight::Hovered,
                    other => other.unwrap_or(Highlight::None),
                },
                glow: self.glow(position),
                is_dark: (position.row + position.column) % 2 == 1,
            }),
        };
        let grid = CrosswordGrid::new(self.theme, puzzle.size(), cell)
            .look(GridLook::Paper(puzzle))
            .reading_order(self.attempt.crossword().reading_order())
            .cursor(self.attempt.cell());
        StatefulWidget::render(grid, area, buf, state);
    }
}

/// Breaks are part of a clue, so those of a hidden one are left out.
fn edges(attempt: &SoloAttempt, cell: Position) -> CellEdges {
    use Direction::{Across, Down};
    let crossword = attempt.crossword();
    let after = |cell: Option<Position>, direction| {
        let word_break = crossword.break_after(cell?, direction)?;
        let is_hidden = crossword.word_along(cell?, direction).is_some_and(|word| attempt.hides_clue(word));
        (!is_hidden).then_some(word_break)
    };
    // The cells that each side comes after, in the order of reading.
    let [left, right] = crossword.reading_order().arranged([cell.step(Across, -1), Some(cell)]);
    CellEdges {
        bar_right: right
            .and_then(|cell| crossword.grid().square(cell))
            .is_some_and(|square| square.bar_right),
        left: after(left, Across),
        right: after(right, Across),
        above: after(cell.step(Down, -1), Down),
        below: after(Some(cell), Down),
    }
}
