//! The board that is being built, with the word that is about to be placed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::arrow;
use crate::games::crosswords::builder::rules::{BuilderCursor, Script};
use crate::games::crosswords::model::{Board, Placement, Position};
use crate::games::crosswords::widgets::{CrosswordGrid, GridLook, GridState, LetterTile};
use crate::ui::{Hue, Ink, Surface, Theme};

/// The share of the new cells that the sweeping highlight covers at once.
const SWEEP_WIDTH: f32 = 0.3;

/// A word that is shown on the board but not placed.
#[derive(Clone, Copy)]
pub enum PreviewedWord<'a> {
    Fits(&'a Placement),
    /// It may be the start of a word that fits.
    Incomplete(&'a Placement),
    /// It cannot be placed, because of these cells if there are any.
    Refused(&'a Placement, &'a [Position]),
}

/// A [`CrosswordGrid`] of the board's letters.
pub struct DraftGrid<'a> {
    pub theme: &'a Theme,
    pub board: &'a Board,
    pub script: Script,
    pub cursor: BuilderCursor,
    /// The index of the word to highlight.
    pub current_word: Option<usize>,
    /// It is shown in place of the cursor and the current word.
    pub previewed: Option<PreviewedWord<'a>>,
    /// The cells in which words touch by accident.
    pub touching_cells: &'a [Position],
    /// The cells of the words that were placed last, in reading order.
    pub new_cells: &'a [Position],
    /// How far a highlight has swept over the new cells.
    pub sweep: Option<f32>,
}

impl StatefulWidget for DraftGrid<'_> {
    type State = GridState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut GridState) {
        CrosswordGrid::new(self.theme, self.board.size(), |cell, is_hovered| self.tile(cell, is_hovered))
            .look(GridLook::labelled(self.board))
            .reading_order(self.script.order)
            .cursor(self.cursor.position)
            .render(area, buf, state);
    }
}

impl<'a> DraftGrid<'a> {
    fn tile(&self, cell: Position, is_hovered: bool) -> LetterTile<'a> {
        let theme = self.theme;
        let mut tile = self.board_tile(cell);
        if self.is_swept(cell) {
            tile.style = theme.surface(Surface::Solid(Hue::Green));
        }
        if is_hovered {
            tile.style = tile.style.patch(theme.surface(Surface::Hover));
        }
        if cell == self.cursor.position && self.previewed.is_none() {
            tile = tile
                .style(theme.surface(Surface::Cursor))
                .marked(arrow(self.cursor.direction, self.script.order));
        } else if self.touching_cells.contains(&cell) {
            tile = tile.style(theme.surface(Surface::Tint(Hue::Red))).marked('!');
        }
        self.previewed.and_then(|previewed| self.previewed_tile(previewed, cell)).unwrap_or(tile)
    }

    /// An empty cell is a tile too, since a word may go there.
    fn board_tile(&self, cell: Position) -> LetterTile<'a> {
        let theme = self.theme;
        let Some(letter) = self.board.letter(cell) else {
            let empty = LetterTile::empty(theme);
            let style = theme.surface(Surface::Panel).patch(empty.style);
            return empty.style(style);
        };
        let is_current =
            self.previewed.is_none() && self.board.words_at(cell).any(|word| Some(word) == self.current_word);
        let style = match (is_current, theme.has_surfaces()) {
            (true, true) => theme.surface(Surface::Solid(Hue::Cyan)),
            (true, false) => theme.surface(Surface::Lit).bold(),
            (false, true) => theme.surface(Surface::Solid(Hue::Tan)),
            (false, false) => theme.ink(Ink::Strong),
        };
        LetterTile::new(theme, letter, style)
    }

    fn is_swept(&self, cell: Position) -> bool {
        let Some(progress) = self.sweep else { return false };
        let Ok(index) = self.new_cells.binary_search(&cell) else { return false };
        let share = index as f32 / self.new_cells.len() as f32;
        (share..share + SWEEP_WIDTH).contains(&(progress * (1.0 + SWEEP_WIDTH)))
    }

    /// New letters are in lower case, so that they differ from placed ones without colour.
    fn previewed_tile(&self, previewed: PreviewedWord, cell: Position) -> Option<LetterTile<'a>> {
        let theme = self.theme;
        let (word, hue, cells_at_fault) = match previewed {
            PreviewedWord::Fits(word) => (word, Hue::Green, &[][..]),
            PreviewedWord::Incomplete(word) => (word, Hue::Cyan, &[][..]),
            PreviewedWord::Refused(word, cells) => (word, Hue::Red, cells),
        };
        let is_at_fault = cells_at_fault.contains(&cell);
        let typed = word.letters().find(|(position, _)| *position == cell).map(|(_, letter)| letter);
        if typed.is_none() && !is_at_fault {
            return None;
        }
        let (letter, style) = match self.board.letter(cell) {
            Some(placed) => (placed.to_string(), theme.surface(Surface::Solid(hue))),
            None => {
                let style = theme.surface(Surface::Tint(hue)).patch(theme.ink(Ink::Hue(hue))).bold();
                (self.script.casing.small(typed?), style)
            }
        };
        let tile = LetterTile::new(theme, letter, style);
        Some(if is_at_fault { tile.style(theme.surface(Surface::Solid(Hue::Red))).marked('!') } else { tile })
    }
}
