//! The grid that is being built, as it would be printed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use crate::games::crosswords::builder::newspaper::rules::NewspaperDraft;
use crate::games::crosswords::model::{
    About, Answer, Breach, Casing, Cell, EntryMark, Grid, Pattern, PatternCell, Position, ReadingOrder, Slot,
    Square,
};
use crate::games::crosswords::widgets::paper::{
    CellEdges, Highlight, PaperBlock, PaperCell, PaperColours, PaperSquare,
};
use crate::games::crosswords::widgets::{CrosswordGrid, GridLook, GridState};
use crate::ui::Theme;

/// What follows from a pattern, worked out once for each edit.
pub struct PatternView {
    pub slots: Vec<Slot>,
    pub breaches: Vec<Breach>,
    /// With the numbers and the letters.
    grid: Grid,
}

impl PatternView {
    pub fn new(pattern: &Pattern) -> Self {
        let slots = pattern.slots();
        let cell = |position| match pattern.cell(position) {
            PatternCell::Block => Cell::Block,
            open => Cell::Open(Square {
                solution: open.letter().map(String::from),
                label: slots.iter().find(|slot| slot.start == position).map(|slot| slot.number.to_string()),
                ..Square::default()
            }),
        };
        let cells = pattern.size().positions().map(cell).collect();
        let grid = Grid::new(About::default(), pattern.size(), cells).expect("a pattern is a grid");
        Self { slots, breaches: pattern.breaches(), grid }
    }

    /// How much of some room the grid will take.
    pub fn extent(&self, theme: &Theme, room: Size) -> Size {
        GridLook::Paper(&self.grid).extent(theme, self.grid.size(), room)
    }
}

pub struct PatternGrid<'a> {
    pub theme: &'a Theme,
    pub draft: &'a NewspaperDraft,
    pub view: &'a PatternView,
    pub casing: Casing,
    pub order: ReadingOrder,
    pub cursor: Position,
    pub slot: Option<Slot>,
    /// A word that is shown in the slot, in small letters where the grid lacks them.
    pub previewed: Option<&'a Answer>,
    pub unfillable: &'a [Slot],
}

impl PatternGrid<'_> {
    fn highlight(&self, cell: Position, is_hovered: bool, breaches: &[Position]) -> Highlight {
        if cell == self.cursor {
            Highlight::Cursor
        } else if is_hovered {
            Highlight::Hovered
        } else if breaches.contains(&cell) {
            Highlight::Referenced
        } else if self.slot.is_some_and(|slot| slot.contains(cell)) {
            Highlight::Word
        } else {
            Highlight::None
        }
    }

    fn mark(&self, cell: Position) -> EntryMark {
        if self.draft.is_locked(cell) {
            EntryMark::Revealed
        } else if self.unfillable.iter().any(|slot| slot.contains(cell)) {
            EntryMark::Wrong
        } else {
            EntryMark::Pen
        }
    }

    /// The letters of the previewed word that differ from the grid's.
    fn pencilled(&self) -> Vec<(Position, String)> {
        let letters =
            self.slot.zip(self.previewed).into_iter().flat_map(|(slot, word)| slot.cells().zip(word.iter()));
        letters
            .filter(|(cell, letter)| self.draft.pattern().cell(*cell).letter() != Some(**letter))
            .map(|(cell, letter)| (cell, letter.to_string()))
            .collect()
    }
}

impl StatefulWidget for PatternGrid<'_> {
    type State = GridState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut GridState) {
        let (puzzle, colours, pencilled) =
            (&self.view.grid, &PaperColours::new(self.theme), self.pencilled());
        let breaches: Vec<Position> = self.view.breaches.iter().flat_map(Breach::cells).collect();
        let cell = |position: Position, is_hovered| {
            let highlight = self.highlight(position, is_hovered, &breaches);
            let Some(square) = puzzle.square(position) else {
                return PaperCell::Block(PaperBlock { colours, highlight });
            };
            let (entry, mark) = match pencilled.iter().find(|(cell, _)| *cell == position) {
                Some((_, letter)) => (letter.as_str(), EntryMark::Pencil),
                None => (square.solution.as_deref().unwrap_or_default(), self.mark(position)),
            };
            PaperCell::Open(PaperSquare {
                colours,
                casing: self.casing,
                order: self.order,
                square,
                edges: CellEdges::default(),
                entry,
                mark,
                highlight,
                glow: 0.0,
                is_dark: (position.row + position.column) % 2 == 1,
            })
        };
        CrosswordGrid::new(self.theme, puzzle.size(), cell)
            .look(GridLook::Paper(puzzle))
            .with_clickable_blocks()
            .reading_order(self.order)
            .cursor(self.cursor)
            .render(area, buf, state);
    }
}
