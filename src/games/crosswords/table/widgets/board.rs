//! The board in its frame, and how each of its cells looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::seat_style::{SeatStyle, nearly_done_style, playable_style};
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::table::rules::{PlayResult, TableGame};
use crate::games::crosswords::widgets::{
    CrosswordGrid, GridLook, GridState, LetterTile, TileFrame, can_grow,
};
use crate::ui::widgets::panel;
use crate::ui::{Ink, Surface, Theme};

/// What the frame and its padding add to the grid.
const FRAME: Size = Size::new(4, 2);
/// How many cells to either side of its crest the wave along a finished word reaches.
const WAVE_REACH: f32 = 2.0;
/// On the uncovered cells of a word that is one tile from done, and two.
const NEARLY_DONE_MARKS: [char; 2] = ['¹', '²'];
/// On the tiles that computers have just laid, in place of their seat's mark.
const JUST_LAID_MARK: char = '«';
/// In place of a hidden letter that can be tried now.
const HIDDEN_AND_LIT: char = '?';

/// In place of any other hidden letter.
fn hidden_sign(theme: &Theme) -> char {
    if theme.has_unicode() { '□' } else { '_' }
}

/// Explains the signs that stand for hidden letters while the playable cells are lit.
pub fn hidden_legend(theme: &Theme) -> String {
    format!("{HIDDEN_AND_LIT} try now  {} later", hidden_sign(theme))
}

/// Explains the marks that are on a game's board, if it has any.
pub fn marks_legend(game: &TableGame) -> Option<String> {
    let [one, two] = NEARLY_DONE_MARKS;
    let is_nearly_done = game.board().letters().any(|(at, _)| game.tiles_to_finish(at).is_some());
    let nearly_done = is_nearly_done.then(|| format!("{one} {two} tiles to finish a word"));
    let just_laid = game.latest_inserts_by_others().next().map(|_| format!("{JUST_LAID_MARK} just laid"));
    nearly_done.into_iter().chain(just_laid).reduce(|first, second| format!("{first}   {second}"))
}

/// A [`CrosswordGrid`] of a game's cells. It has a frame where the largest grid that fits leaves room.
pub struct TableBoard<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
    cursor: Position,
    lit: &'a [Position],
    selected_tile: Option<Letter>,
    flash: Option<f32>,
    just_laid: Vec<Position>,
}

impl<'a> TableBoard<'a> {
    pub fn new(theme: &'a Theme, game: &'a TableGame) -> Self {
        let just_laid = game.latest_inserts_by_others().collect();
        Self {
            theme,
            game,
            cursor: Position::default(),
            lit: &[],
            selected_tile: None,
            flash: None,
            just_laid,
        }
    }

    /// The cell to keep in view. It is highlighted while a person is to move.
    pub fn cursor(self, cursor: Position) -> Self {
        Self { cursor, ..self }
    }

    /// The cells to light as playable, in reading order. With a tile selected, only those that it may suit.
    pub fn lit(self, lit: &'a [Position], selected_tile: Option<Letter>) -> Self {
        Self { lit, selected_tile, ..self }
    }

    /// The progress of the latest insert's effect: a flash on its tile, or a wave along the words it finished.
    pub fn flash(self, flash: Option<f32>) -> Self {
        Self { flash, ..self }
    }

    /// How much of the room that is offered it will take.
    pub fn extent(&self, room: Size) -> Size {
        let framed = self.framed_extent(room);
        Size::new(framed.width.min(room.width), framed.height.min(room.height))
    }

    fn framed_extent(&self, room: Size) -> Size {
        let board = self.game.board();
        let grid = GridLook::labelled(board).extent(self.theme, board.size(), room);
        Size::new(grid.width + FRAME.width, grid.height + FRAME.height)
    }

    fn block(&self, room: Size) -> Block<'a> {
        if self.framed_extent(room) != self.extent(room) {
            return Block::new().style(self.theme.surface(Surface::Panel));
        }
        let progress = self.theme.line(format!(" {} ", self.game.progress()), Ink::Muted);
        panel(self.theme, "").title_bottom(progress.style(Style::new().not_dim()).centered())
    }

    fn tile(&self, at: Position) -> LetterTile<'a> {
        if self.game.board().letter(at).is_none() {
            return LetterTile::empty(self.theme);
        }
        match self.game.laid_by(at).zip(self.game.letter(at)) {
            Some((seat, letter)) => self.covered_tile(at, letter, seat),
            None => self.uncovered_tile(at),
        }
    }

    fn covered_tile(&self, at: Position, letter: Letter, laid_by: usize) -> LetterTile<'a> {
        let winners = self.game.board().words_at(at).filter_map(|word| self.game.won_by(word));
        // Where the words of two winners cross, the cell stays with the one who laid it.
        let winner = winners.max_by_key(|seat| *seat == laid_by);
        let seat = SeatStyle::new(self.theme, winner.unwrap_or(laid_by));
        let (style, frame) = if winner.is_some() {
            (seat.solid(), TileFrame::Solid)
        } else {
            (seat.laid(), TileFrame::Filled)
        };
        let style = self.flash_strength(at).map_or(style, |strength| seat.flashed(style, strength));
        let mark = if self.just_laid.contains(&at) { JUST_LAID_MARK } else { seat.mark };
        LetterTile::new(self.theme, letter, style).marked(mark).framed(frame)
    }

    fn uncovered_tile(&self, at: Position) -> LetterTile<'a> {
        let (theme, letter) = (self.theme, self.game.letter(at));
        let suits_tile = letter.zip(self.selected_tile).is_none_or(|(letter, tile)| letter == tile);
        let (if_hidden, style, frame) = if suits_tile && self.lit.binary_search(&at).is_ok() {
            (HIDDEN_AND_LIT, playable_style(theme), TileFrame::Double)
        } else {
            (hidden_sign(theme), theme.surface(Surface::Tile).patch(theme.ink(Ink::Muted)), TileFrame::Faint)
        };
        let tile = LetterTile::new(theme, letter.map_or(if_hidden.into(), String::from), style).framed(frame);
        match self.game.tiles_to_finish(at) {
            Some(tiles) => tile.style(nearly_done_style(theme, style)).marked(NEARLY_DONE_MARKS[tiles - 1]),
            None => tile,
        }
    }

    /// How bright a cell is just now, from 0 to 1.
    fn flash_strength(&self, at: Position) -> Option<f32> {
        let (progress, board, play) = (self.flash?, self.game.board(), self.game.log().next_back()?);
        if let Some(word) = board.words_at(at).find(|word| play.completed.contains(word)) {
            let word = &board.words()[word];
            let along = word.cells().position(|cell| cell == at)? as f32;
            let last = word.answer.len() as f32 - 1.0;
            let crest = progress * (last + 2.0 * WAVE_REACH) - WAVE_REACH;
            return Some((1.0 - (crest - along).abs() / WAVE_REACH).max(0.0));
        }
        matches!(play.result, PlayResult::Inserted { at: laid, .. } if laid == at).then_some(1.0 - progress)
    }
}

impl StatefulWidget for TableBoard<'_> {
    type State = GridState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut GridState) {
        let (theme, game) = (self.theme, self.game);
        let (shows_cursor, shows_hover) = (game.person_to_move().is_some(), !game.is_over());
        let grows = can_grow(game.board());
        let tile = |at, is_hovered| match self.tile(at).grows(grows) {
            tile if shows_cursor && at == self.cursor => tile
                .style(theme.surface(Surface::Cursor))
                .bracketed(!theme.has_surfaces())
                .framed(TileFrame::Solid),
            tile if shows_hover && is_hovered => {
                let style = tile.style.patch(theme.surface(Surface::Hover)).bold();
                tile.style(style)
            }
            tile => tile,
        };
        let block = self.block(area.as_size());
        let inside = block.inner(area);
        block.render(area, buf);
        let grid = CrosswordGrid::new(theme, game.board().size(), tile)
            .look(GridLook::labelled(game.board()))
            .reading_order(game.board().reading_order())
            .cursor(self.cursor);
        StatefulWidget::render(grid, inside, buf, state);
    }
}
