//! A board on the screen, with its row and column labels. The table game, the builder and the previews
//! say how each cell looks; this lays the cells out.

use ratatui::layout::{self, Rect};
use ratatui::style::Style;

use super::model::{Board, Direction, Position, Size};
use crate::ui::legacy::Cut;
use crate::ui::legacy::{Lattice, Viewport};
use crate::ui::{Canvas, Ink, Key, Surface, Theme};

/// Cell sizes, largest first. Those of two rows or more include a seam at the right and below.
const TILES: [layout::Size; 5] = [
    layout::Size::new(8, 4),
    layout::Size::new(6, 3),
    layout::Size::new(4, 2),
    layout::Size::new(3, 1),
    layout::Size::new(2, 1),
];

/// How one cell looks.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub letter: char,
    /// A small sign beside the letter, such as its owner's.
    pub mark: Option<char>,
    pub style: Style,
}

impl Look {
    pub fn new(letter: char, style: Style) -> Self {
        Self { letter, mark: None, style }
    }

    /// A cell with no letter.
    pub fn empty(theme: &Theme) -> Self {
        Self::new('·', theme.ink(Ink::Faint))
    }

    pub fn marked(self, mark: char) -> Self {
        Self { mark: Some(mark), ..self }
    }

    /// Draws it in a cell's place.
    pub fn draw(self, canvas: &mut Canvas, mut place: Rect) {
        if place.height > 1 {
            place.cut_right(1);
            let seam = place.cut_bottom(1);
            // Half of the seam's row is tile, so that the gaps are as wide across as down.
            if let Some(colour) = self.style.bg.filter(|_| canvas.theme.has_art()) {
                canvas.pixels(seam, |_, y| (y == 0).then_some(colour));
            }
        }
        canvas.fill_with(place, ' ', self.style);
        let mut row = place.line(place.height / 2);
        row.cut_left((row.width.saturating_sub(1)) / 2);
        row.cut_left(canvas.put(row, self.letter.encode_utf8(&mut [0; 4]), self.style));
        if let Some(mark) = self.mark {
            canvas.put(row, mark.encode_utf8(&mut [0; 4]), self.style);
        }
    }
}

/// How far a board is scrolled.
#[derive(Clone, Debug, Default)]
pub struct BoardView(Viewport);

impl BoardView {
    /// The room that a board and its labels will take of what is offered.
    pub fn extent(room: layout::Size, size: Size) -> layout::Size {
        let whole = Viewport::extent(tiles_of(size), Viewport::tile_for(room, tiles_of(size), &TILES));
        layout::Size::new(whole.width.min(room.width), whole.height.min(room.height))
    }

    /// Centres a board in an area, as large as fits or else scrolled to the cursor, and draws its labels.
    /// Returns the position and place of each cell in view.
    pub fn lay_out(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        size: Size,
        cursor: Position,
    ) -> Vec<(Position, Rect)> {
        let tile = Viewport::tile_for(area.as_size(), tiles_of(size), &TILES);
        let cursor = (cursor.row.into(), cursor.column.into());
        let lattice = self.0.labelled(area, tiles_of(size), tile, cursor);
        lattice.draw_labels(
            canvas,
            Some(cursor),
            |row| Position::row_label(row as u8),
            |column| Position::column_label(column as u8),
        );
        cells_of(&lattice)
    }
}

/// [`BoardView::lay_out`] for a picture of a board, with no labels. One that is too large is cut off.
pub fn lay_out_bare(area: Rect, size: Size) -> Vec<(Position, Rect)> {
    let with_labels = Viewport::extent(layout::Size::new(1, 1), area.as_size());
    let tiles = [&TILES[..], &[layout::Size::new(1, 1)]].concat();
    let tile = Viewport::tile_for(with_labels, tiles_of(size), &tiles);
    cells_of(&Viewport::default().bare(area, tiles_of(size), tile, (0, 0)))
}

/// A small picture of a board, with its letters or only its shape.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, board: &Board, with_letters: bool) {
    let theme = canvas.theme;
    let hidden = if theme.has_surfaces() { ' ' } else { '□' };
    for (position, place) in lay_out_bare(area, board.size()) {
        let tile =
            |letter| Look::new(if with_letters { letter } else { hidden }, theme.surface(Surface::Tile));
        board.letter(position).map_or(Look::empty(theme), |letter| tile(letter.char())).draw(canvas, place);
    }
}

/// Where a key takes the cursor: arrows by one, Home and End along the row, the page keys along the column.
pub fn moved(cursor: Position, key: Key, size: Size) -> Option<Position> {
    Some(match (key, key.arrow()) {
        (_, Some((0, steps))) => size.step(cursor, Direction::Across, steps).unwrap_or(cursor),
        (_, Some((steps, _))) => size.step(cursor, Direction::Down, steps).unwrap_or(cursor),
        (Key::Home, _) => Position { column: 0, ..cursor },
        (Key::End, _) => Position { column: size.columns - 1, ..cursor },
        (Key::PageUp, _) => Position { row: 0, ..cursor },
        (Key::PageDown, _) => Position { row: size.rows - 1, ..cursor },
        _ => return None,
    })
}

fn tiles_of(size: Size) -> layout::Size {
    layout::Size::new(size.columns.into(), size.rows.into())
}

fn cells_of(lattice: &Lattice) -> Vec<(Position, Rect)> {
    lattice.tiles().map(|(row, column, place)| (Position::new(row as u8, column as u8), place)).collect()
}
