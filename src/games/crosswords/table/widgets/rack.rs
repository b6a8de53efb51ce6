//! The tiles of one hand.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::seat_style::{SeatStyle, playable_style};
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::widgets::{LetterTile, TileFrame};
use crate::ui::layout::row;
use crate::ui::{ClickMap, Ink, Surface, Theme, columns, fix_in_place};

/// A larger hand is grouped by letter.
const LARGEST_UNGROUPED_HAND: usize = 8;

/// One tile, or all of a hand's tiles of one letter.
#[derive(Clone, Copy)]
pub struct TileGroup {
    letter: Letter,
    count: usize,
}

impl TileGroup {
    pub fn in_hand(game: &TableGame, seat: usize) -> Vec<Self> {
        if game.hand_size() > LARGEST_UNGROUPED_HAND {
            game.hand(seat).groups().map(|(letter, count)| Self { letter, count }).collect()
        } else {
            game.hand(seat).iter().map(|&letter| Self { letter, count: 1 }).collect()
        }
    }

    /// What stands before the letter, such as `3×`, since `E3` would read as a position. A single tile has
    /// nothing, and the narrowest tiles only the number.
    fn multiplier(self, tile: Size) -> String {
        match (self.count, tile.width) {
            (1, _) => String::new(),
            (count, ..4) => count.to_string(),
            (count, _) => format!("{count}×"),
        }
    }

    /// With the gap at its right. A tall tile keeps its letter's full width beside the multiplier.
    fn width(self, tile: Size) -> u16 {
        let multiplier = columns(&self.multiplier(tile));
        match tile.height {
            ..3 => tile.width.max(multiplier + columns(&self.letter.to_string()) + 1),
            _ => tile.width + multiplier,
        }
    }
}

/// Each group's place, from the origin, in rows of some width. A tile widens for a long number.
pub fn tile_places(groups: &[TileGroup], tile: Size, width: u16) -> Vec<Rect> {
    let (mut x, mut y) = (0, 0);
    let place = |group: &TileGroup| {
        let needed = group.width(tile);
        if x > 0 && x + needed > width {
            (x, y) = (0, y + tile.height);
        }
        x += needed;
        Rect::new(x - needed, y, needed, tile.height)
    };
    groups.iter().map(place).collect()
}

/// A seat's tiles in rows. They can be clicked while that seat is a person's and has the turn.
pub struct TileRack<'a> {
    pub theme: &'a Theme,
    pub game: &'a TableGame,
    pub seat: usize,
    /// With the gap at its right and, if it is tall, below.
    pub tile: Size,
    /// The selected tile of the current hand.
    pub selected: Option<Letter>,
    /// The cells that are lit as playable. The tiles that they need are lit too.
    pub lit: &'a [Position],
}

impl TileRack<'_> {
    fn render_group(
        &self,
        group: TileGroup,
        (style, frame): (Style, TileFrame),
        place: Rect,
        buf: &mut Buffer,
    ) {
        let face = if place.height > 1 { place } else { Rect { width: place.width - 1, ..place } };
        LetterTile::new(self.theme, group.letter, style)
            .after(group.multiplier(self.tile))
            .framed(frame)
            .render(face, buf);
        fix_in_place(place, buf);
    }

    fn fits_a_lit_cell(&self, letter: Letter) -> bool {
        self.lit.iter().any(|at| self.game.letter(*at) == Some(letter))
    }
}

impl StatefulWidget for TileRack<'_> {
    type State = ClickMap<Letter>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Letter>) {
        let Self { theme, game, seat, .. } = self;
        let groups = TileGroup::in_hand(game, seat);
        if groups.is_empty() {
            let text = if game.has_quit(seat) { "Has left the table" } else { "No tiles left" };
            return theme.line(text, Ink::Muted).render(area, buf);
        }
        let is_active = seat == game.turn().seat && game.is_played_here(seat);
        let selected = groups.iter().position(|group| is_active && Some(group.letter) == self.selected);
        let places = tile_places(&groups, self.tile, area.width);
        // A hand with more different letters than fit scrolls to the selected tile.
        let scroll = selected.map_or(0, |index| places[index].bottom().saturating_sub(area.height));
        for (index, (group, place)) in groups.into_iter().zip(places).enumerate() {
            let Some(y) = place.y.checked_sub(scroll) else { continue };
            if y >= area.height {
                let last_row = row(area, area.height.saturating_sub(1));
                return theme.line(" … ", Ink::Strong).right_aligned().render(last_row, buf);
            }
            let place = Rect { x: area.x + place.x, y: area.y + y, ..place };
            let is_hovered = is_active && clicks.add(place, group.letter);
            let look = if selected == Some(index) {
                (theme.surface(Surface::Cursor), TileFrame::Solid)
            } else if is_hovered {
                (theme.surface(Surface::Hover).bold(), TileFrame::Filled)
            } else if is_active && self.fits_a_lit_cell(group.letter) {
                (playable_style(theme), TileFrame::Double)
            } else {
                (SeatStyle::new(theme, seat).tinted(), TileFrame::Faint)
            };
            self.render_group(group, look, place, buf);
        }
    }
}
