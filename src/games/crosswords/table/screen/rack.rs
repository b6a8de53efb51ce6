//! Fitting hands of any size into the room that there is.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::games::crosswords::board_view::Look;
use crate::games::crosswords::model::Letter;
use crate::games::crosswords::table::rules::TableGame;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, columns};

/// A larger hand is grouped by letter.
const LARGEST_LOOSE_HAND: usize = 8;

/// How hands are shown.
#[derive(Clone, Copy)]
pub struct Rack {
    /// With the gap at its right and, if it is tall, below.
    tile: Size,
    pub framed: bool,
    /// The rows that must be left for the log.
    pub spare: u16,
}

/// Roomiest first.
pub const RACKS: [Rack; 5] = [
    Rack { tile: Size::new(6, 3), framed: true, spare: 9 },
    Rack { tile: Size::new(4, 2), framed: true, spare: 5 },
    Rack { tile: Size::new(4, 1), framed: true, spare: 5 },
    Rack { tile: Size::new(4, 1), framed: false, spare: 4 },
    Rack { tile: Size::new(3, 1), framed: false, spare: 0 },
];

/// The most piles that any hand has had, for which each keeps room so that nothing jumps about.
#[derive(Clone, Copy, Debug, Default)]
pub struct Racks(usize);

impl Racks {
    pub fn make_room_for(&mut self, game: &TableGame) {
        let seats = 0..game.setup().players.len();
        self.0 = seats.map(|seat| piles(game, seat).len()).fold(self.0, usize::max);
    }
}

/// One tile, or all those of a letter.
#[derive(Clone, Copy)]
pub struct Pile {
    pub letter: Letter,
    count: usize,
}

impl Pile {
    fn number(self) -> String {
        if self.count > 1 { self.count.to_string() } else { String::new() }
    }

    fn letter_width(self) -> u16 {
        columns(self.letter.char().encode_utf8(&mut [0; 4]))
    }
}

pub fn piles(game: &TableGame, seat: usize) -> Vec<Pile> {
    match game.hand_size() > LARGEST_LOOSE_HAND {
        true => game.hand(seat).groups().map(|(letter, count)| Pile { letter, count }).collect(),
        false => game.hand(seat).iter().map(|&letter| Pile { letter, count: 1 }).collect(),
    }
}

impl Rack {
    /// The columns for tiles in a card of some width. The last gap falls in the margin.
    pub fn room(self, width: u16) -> u16 {
        width.saturating_sub(if self.framed { 3 } else { 0 })
    }

    /// The columns of a tile that come before its letter.
    fn indent(self) -> u16 {
        (self.tile.width - 2) / 2
    }

    /// Each pile's place in rows of some width, from the origin.
    pub fn flow(self, piles: &[Pile], width: u16) -> Vec<Rect> {
        let (mut x, mut y) = (0, 0);
        let place = |pile: &Pile| {
            let needed =
                self.tile.width.max(self.indent() + pile.letter_width() + columns(&pile.number()) + 1);
            if x > 0 && x + needed > width {
                (x, y) = (0, y + self.tile.height);
            }
            x += needed;
            Rect::new(x - needed, y, needed, self.tile.height)
        };
        piles.iter().map(place).collect()
    }

    /// The rows of each card.
    pub fn height(self, hands: &[Vec<Pile>], Racks(most): Racks, width: u16) -> u16 {
        let room = self.room(width);
        let kept = (most as u16).div_ceil((room / self.tile.width).max(1)) * self.tile.height;
        let used = hands.iter().filter_map(|piles| self.flow(piles, room).last().map(|last| last.bottom()));
        used.fold(kept, u16::max) + 1 + u16::from(self.framed)
    }

    pub fn draw_pile(self, canvas: &mut Canvas, mut place: Rect, pile: Pile, style: Style) {
        let mut row = place.line(place.height.saturating_sub(1) / 2);
        if place.height == 1 {
            place.cut_right(1);
        }
        Look::new(' ', style).draw(canvas, place);
        row.cut_left(self.indent());
        row.cut_left(canvas.put(row, &pile.letter.to_string(), style));
        canvas.put(row, &pile.number(), style.not_bold());
    }
}
