//! The board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::tiles::{EarthGlow, StoneSize, TileFace, TileFlash, TilePatch, TilePicture};
use crate::games::coins::rules::{CoinGame, Square, SquareSet, SquareView};
use crate::ui::layout::centered;
use crate::ui::{ClickMap, Hue, Ink, Theme};

const TILES: Size = Size::new(Square::SIDE as u16, Square::SIDE as u16);
/// The room for the rows' letters at the left and the columns' digits above.
const LABELS: Size = Size::new(2, 1);
const LAST_CALL_GLOW: EarthGlow = EarthGlow { hue: Hue::Purple, strength: 0.45 };

/// What flashes on each square, in reading order.
pub type SquareFlashes = [Option<TileFlash>; Square::COUNT];

/// A game's board in the largest tiles that fit, with its letters and digits. Its state receives a click
/// target for each square while the game goes on.
pub struct StoneGrid<'a> {
    theme: &'a Theme,
    game: &'a CoinGame,
    cursor: Option<Square>,
    is_uncovered: bool,
    flashes: SquareFlashes,
    glow: Option<EarthGlow>,
}

impl<'a> StoneGrid<'a> {
    pub fn new(theme: &'a Theme, game: &'a CoinGame) -> Self {
        Self { theme, game, cursor: None, is_uncovered: false, flashes: [None; Square::COUNT], glow: None }
    }

    pub fn cursor(self, cursor: Option<Square>) -> Self {
        Self { cursor, ..self }
    }

    /// Shows what the stones hide, if the game is over.
    pub fn uncovered(self, is_uncovered: bool) -> Self {
        Self { is_uncovered, ..self }
    }

    pub fn flashes(self, flashes: SquareFlashes) -> Self {
        Self { flashes, ..self }
    }

    pub fn glow(self, glow: Option<EarthGlow>) -> Self {
        Self { glow, ..self }
    }

    /// The room that the grid needs for tiles of a size.
    pub fn size_with(size: StoneSize) -> Size {
        let patch = size.patch(TILES);
        Size::new(LABELS.width + patch.width, LABELS.height + patch.height)
    }

    /// The largest tiles that fit in an area, if any do, and the area of their patch.
    fn fit(area: Rect) -> Option<(StoneSize, Rect)> {
        let fits = |size| {
            let needed = Self::size_with(size);
            needed.width <= area.width && needed.height <= area.height
        };
        let size = Some(StoneSize::largest(fits)).filter(|size| fits(*size))?;
        let whole = centered(area, Self::size_with(size).width, Self::size_with(size).height);
        let corner = whole.as_position() + Offset::new(LABELS.width.into(), LABELS.height.into());
        Some((size, Rect::from((corner, size.patch(TILES)))))
    }

    fn face(&self, square: Square) -> TileFace {
        let game = self.game;
        let is_safe = game.provably_safe().contains(square);
        match game.revealed(square).filter(|_| self.is_uncovered).unwrap_or_else(|| game.view(square)) {
            SquareView::Stone if is_safe => TileFace::Safe,
            SquareView::Stone if game.start() == Some(square) => TileFace::Start,
            SquareView::Stone => TileFace::Stone,
            SquareView::Flag if is_safe && game.outcome().is_some() => TileFace::Safe,
            SquareView::Flag => TileFace::Flag,
            SquareView::Dirt { near } => TileFace::Dirt(near.unwrap_or(0)),
            SquareView::Coin { near } => near.map_or(TileFace::Coin, TileFace::SmallCoin),
            SquareView::Pit => TileFace::Pit,
        }
    }

    /// On a board with numbers, what the next move cannot depend on: stones that touch no open ground, and
    /// numbers that touch no stone without a flag.
    fn dimmed_squares(&self) -> SquareSet {
        let (stones, ground) = (self.game.stones(), self.game.open_ground());
        if !self.game.rules().mode().has_numbers() || ground.is_empty() || self.is_uncovered {
            return SquareSet::NONE;
        }
        (stones - ground.with_neighbours()) | (ground - stones.with_neighbours())
    }

    /// Writes a square's letter to the left of the patch, and its digit above it.
    fn render_labels(&self, square: Square, centre: Rect, patch: Rect, buf: &mut Buffer) {
        if square.column() == 0 {
            let is_current = self.cursor.is_some_and(|cursor| cursor.row() == square.row());
            let letter = self.theme.span(square.row_letter().to_string(), label_ink(is_current));
            letter.render(Rect { x: patch.x - LABELS.width, ..centre }, buf);
        }
        if square.row() == 0 {
            let is_current = self.cursor.is_some_and(|cursor| cursor.column() == square.column());
            let digit = self.theme.span(square.column().to_string(), label_ink(is_current));
            digit.render(Rect { y: patch.y - LABELS.height, ..centre }, buf);
        }
    }
}

impl StatefulWidget for StoneGrid<'_> {
    type State = ClickMap<Square>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Square>) {
        let Some((size, patch)) = Self::fit(area) else { return };
        let places = size.places(patch.as_position(), TILES);
        let dimmed = self.dimmed_squares();
        let mut pictures = Vec::with_capacity(Square::COUNT);
        for (square, (_, _, place)) in SquareSet::ALL.iter().zip(places.tiles()) {
            let number = self.game.boards_cleared() as usize * Square::COUNT + square.index();
            let is_hovered = self.game.outcome().is_none() && clicks.add(place, square);
            let picture = TilePicture::new(self.face(square), number).dimmed(dimmed.contains(square));
            pictures.push(picture.hovered(is_hovered).flash(self.flashes[square.index()]));
            self.render_labels(square, size.centre(place), patch, buf);
        }
        let cursor = self.cursor.map(|square| (square.row(), square.column()));
        let glow = self.glow.or(self.game.last_call().map(|_| LAST_CALL_GLOW));
        TilePatch { theme: self.theme, size, tiles: TILES, pictures: &pictures, cursor, glow }
            .render(patch, buf);
    }
}

fn label_ink(is_current: bool) -> Ink {
    if is_current { Ink::Accent } else { Ink::Muted }
}
