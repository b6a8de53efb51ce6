//! A card for each seat, with its name, score and hand.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, StatefulWidget, Widget};

use super::rack::{TileGroup, TileRack, tile_places};
use super::seat_style::SeatStyle;
use crate::arcade::{Choice, text};
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::table::rules::TableGame;
use crate::ui::layout::row;
use crate::ui::widgets::{Label, outline};
use crate::ui::{ClickMap, Clickable, Ink, Surface, Theme, columns};

/// One way to draw the cards.
#[derive(Clone, Copy)]
struct CardLook {
    tile: Size,
    is_framed: bool,
    /// The rows that the cards must leave free below them.
    rows_left: u16,
}

/// Roomiest first. The last is used where none fits.
const CARD_LOOKS: [CardLook; 5] = [
    CardLook { tile: Size::new(6, 3), is_framed: true, rows_left: 11 },
    CardLook { tile: Size::new(4, 2), is_framed: true, rows_left: 5 },
    CardLook { tile: Size::new(4, 1), is_framed: true, rows_left: 5 },
    CardLook { tile: Size::new(4, 1), is_framed: false, rows_left: 4 },
    CardLook { tile: Size::new(3, 1), is_framed: false, rows_left: 0 },
];

/// The least rows that the cards leave free, if they can, where the letters are hidden.
const ROWS_FOR_CLUES: u16 = 10;

impl CardLook {
    /// The columns for tiles in a card of some width. The last tile's gap falls in the margin.
    fn rack_width(self, card_width: u16) -> u16 {
        card_width.saturating_sub(if self.is_framed { 3 } else { 0 })
    }

    /// The rows of a card that holds any of these hands, or `most_groups` plain tiles.
    fn card_height(self, hands: &[Vec<TileGroup>], most_groups: usize, card_width: u16) -> u16 {
        let width = self.rack_width(card_width);
        let reserved = (most_groups as u16).div_ceil((width / self.tile.width).max(1)) * self.tile.height;
        let used =
            hands.iter().filter_map(|hand| tile_places(hand, self.tile, width).pop()).map(Rect::bottom);
        used.fold(reserved, u16::max) + 1 + u16::from(self.is_framed)
    }
}

/// The size that [`HandCardsState::fit`] has chosen for the cards.
#[derive(Clone, Copy)]
pub struct CardSize {
    look: CardLook,
    card_height: u16,
    /// The rows of all the cards together.
    pub total_height: u16,
}

#[derive(Debug, Default)]
pub struct HandCardsState {
    /// The most groups that any hand has had. Each card keeps room for them, so that the cards do not move.
    most_groups: usize,
    clicks: ClickMap<Letter>,
}

impl HandCardsState {
    /// The largest cards that leave some of the room free for the log and the clues.
    pub fn fit(&mut self, game: &TableGame, room: Size) -> CardSize {
        let hands: Vec<_> = (0..game.players().len()).map(|seat| TileGroup::in_hand(game, seat)).collect();
        self.most_groups = hands.iter().map(Vec::len).fold(self.most_groups, usize::max);
        let seats = hands.len() as u16;
        let height = |look: CardLook| look.card_height(&hands, self.most_groups, room.width);
        let [roomier @ .., smallest] = CARD_LOOKS;
        let for_clues = if game.hides_letters() { ROWS_FOR_CLUES } else { 0 };
        let fits = |look: &CardLook| height(*look) * seats + look.rows_left.max(for_clues) <= room.height;
        let look = roomier.into_iter().find(fits).unwrap_or(smallest);
        let card_height = height(look).min(room.height / seats);
        CardSize { look, card_height, total_height: card_height * seats }
    }
}

impl Clickable for HandCardsState {
    type Target = Letter;

    fn clicks(&mut self) -> &mut ClickMap<Letter> {
        &mut self.clicks
    }
}

/// The seats' cards, one below the other. The card of the seat that has the turn stands out.
pub struct HandCards<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
    size: CardSize,
    selected: Option<Letter>,
    lit: &'a [Position],
    remarks: &'a [Option<&'static str>],
}

impl<'a> HandCards<'a> {
    pub fn new(theme: &'a Theme, game: &'a TableGame, size: CardSize) -> Self {
        Self { theme, game, size, selected: None, lit: &[], remarks: &[] }
    }

    /// For each person's seat, a word beside the name, such as `away`.
    pub fn remarks(self, remarks: &'a [Option<&'static str>]) -> Self {
        Self { remarks, ..self }
    }

    /// The selected tile of the current hand.
    pub fn selected(self, selected: Option<Letter>) -> Self {
        Self { selected, ..self }
    }

    /// The cells that are lit as playable. The tiles that they need are lit too.
    pub fn lit(self, lit: &'a [Position]) -> Self {
        Self { lit, ..self }
    }

    fn block(&self, seat: usize) -> Block<'static> {
        let (theme, colour) = (self.theme, SeatStyle::new(self.theme, seat).text());
        let has_turn = seat == self.game.turn().seat;
        let block = match (self.size.look.is_framed, has_turn) {
            (true, true) => outline(theme, "", Ink::Accent).border_style(colour.bold()),
            (true, false) => outline(theme, "", Ink::Faint),
            (false, true) => Block::new()
                .borders(Borders::TOP)
                .border_set(border::THICK)
                .border_style(colour)
                .title("▶")
                .padding(Padding::left(1)),
            (false, false) => Block::new().padding(Padding::new(1, 0, 1, 0)),
        };
        block.style(theme.surface(Surface::Panel))
    }

    /// The name at the left of a card's top row, and the score at its right.
    fn render_heading(&self, seat: usize, area: Rect, buf: &mut Buffer) {
        let seat_style = SeatStyle::new(self.theme, seat);
        let style = |ink| self.theme.ink(ink).not_dim();
        let points = format!(" {} ", text::count(self.game.score(seat) as usize, "point"));
        let width = area.width.saturating_sub(columns(&points));
        let name = format!(" {} ", seat_style.title(self.game));
        let given = self.remarks.get(seat).copied().flatten().map(|remark| format!("{remark} "));
        let remark = given
            .or_else(|| self.computer_remark(seat, width.saturating_sub(columns(&name))))
            .unwrap_or_default();
        let spans = [
            Span::styled(name, style(seat_style.ink()).bold()),
            Span::styled(remark, style(Ink::Muted).not_bold()),
        ];
        Label::new(Line::from_iter(spans)).render(Rect { width, ..area }, buf);
        Line::from(Span::styled(points, style(Ink::Strong))).right_aligned().render(area, buf);
    }

    /// For a computer's seat, the fullest description that fits.
    fn computer_remark(&self, seat: usize, width: u16) -> Option<String> {
        let level = self.game.players()[seat].level()?;
        let remarks = [format!("{} computer ", level.name()), "computer ".to_owned(), "cpu ".to_owned()];
        remarks.into_iter().find(|remark| columns(remark) <= width)
    }
}

impl StatefulWidget for HandCards<'_> {
    type State = HandCardsState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut HandCardsState) {
        let Self { theme, game, size: CardSize { look, card_height, .. }, selected, lit, .. } = self;
        for seat in 0..game.players().len() {
            let card = Rect { y: area.y + seat as u16 * card_height, height: card_height, ..area };
            let block = self.block(seat);
            let inside = block.inner(card);
            block.render(card, buf);
            if !look.is_framed {
                // The rule ends before the score.
                Span::raw(" ").render(Rect { x: card.right() - 1, width: 1, ..row(card, 0) }, buf);
            }
            let margin = Margin::new(if look.is_framed { 2 } else { 1 }, 0);
            self.render_heading(seat, row(card, 0).inner(margin), buf);
            let rack = TileRack { theme, game, seat, tile: look.tile, selected, lit };
            rack.render(Rect { width: look.rack_width(card.width), ..inside }, buf, &mut state.clicks);
        }
    }
}
