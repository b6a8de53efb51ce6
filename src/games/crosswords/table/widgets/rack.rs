//! The tiles of one hand.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::seat_style::{SeatStyle, playable_style};
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::widgets::LetterTile;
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

    /// The number after the letter, which a single tile does not have.
    fn number(self) -> String {
        if self.count > 1 { self.count.to_string() } else { String::new() }
    }

    fn text_width(self) -> u16 {
        columns(&self.letter.to_string()) + columns(&self.number())
    }
}

/// The columns of a tile that come before its letter.
fn indent(tile: Size) -> u16 {
    (tile.width - 2) / 2
}

/// Each group's place, from the origin, in rows of some width. A tile widens for a long number.
pub fn tile_places(groups: &[TileGroup], tile: Size, width: u16) -> Vec<Rect> {
    let (mut x, mut y) = (0, 0);
    let place = |group: &TileGroup| {
        let needed = tile.width.max(indent(tile) + group.text_width() + 1);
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
    fn render_group(&self, group: TileGroup, style: Style, place: Rect, buf: &mut Buffer) {
        let without_gap = Rect { width: place.width - 1, ..place };
        LetterTile::new(self.theme, ' ', style)
            .render(if place.height > 1 { place } else { without_gap }, buf);
        let line = row(without_gap, (place.height - 1) / 2);
        let from = |x: u16| line.offset(Offset::new(x.into(), 0));
        let (letter, indent) = (group.letter.to_string(), indent(self.tile));
        Span::raw(&letter).render(from(indent), buf);
        Span::styled(group.number(), style.not_bold()).render(from(indent + columns(&letter)), buf);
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
        let is_active = seat == game.turn().seat && !game.player().is_computer();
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
            let style = if selected == Some(index) {
                theme.surface(Surface::Cursor)
            } else if is_hovered {
                theme.surface(Surface::Hover).bold()
            } else if is_active && self.fits_a_lit_cell(group.letter) {
                playable_style(theme)
            } else {
                SeatStyle::new(theme, seat).tinted()
            };
            self.render_group(group, style, place, buf);
        }
    }
}
