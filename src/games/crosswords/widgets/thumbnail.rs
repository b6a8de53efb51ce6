//! A small picture of a board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{CrosswordGrid, GridLook, LetterTile, TileFrame, can_grow};
use crate::games::crosswords::model::Board;
use crate::ui::{Surface, Theme};

/// A board without labels, as large as fits.
pub struct BoardThumbnail<'a> {
    theme: &'a Theme,
    board: &'a Board,
    shows_letters: bool,
    grows: bool,
}

impl<'a> BoardThumbnail<'a> {
    pub fn new(theme: &'a Theme, board: &'a Board) -> Self {
        Self { theme, board, shows_letters: true, grows: false }
    }

    /// Without its letters, the picture shows only the board's shape.
    pub fn with_letters(self, shows_letters: bool) -> Self {
        Self { shows_letters, ..self }
    }

    /// Lets the letters grow with the tiles.
    pub fn growing(self) -> Self {
        Self { grows: can_grow(self.board), ..self }
    }
}

impl Widget for BoardThumbnail<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, board, shows_letters, grows } = self;
        let (style, hidden) = (theme.surface(Surface::Tile), if theme.has_surfaces() { ' ' } else { '□' });
        let tile = |position, _| match board.letter(position) {
            Some(letter) if shows_letters => {
                LetterTile::new(theme, letter, style).grows(grows).framed(TileFrame::Faint)
            }
            Some(_) => LetterTile::new(theme, hidden, style).framed(TileFrame::Faint),
            None => LetterTile::empty(theme),
        };
        CrosswordGrid::new(theme, board.size(), tile)
            .look(GridLook::Bare)
            .reading_order(board.reading_order())
            .render(area, buf);
    }
}
