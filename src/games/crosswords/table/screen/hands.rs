//! Each seat's name, score and hand.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::entry::Typed;
use super::livery::Livery;
use super::rack::{Pile, RACKS, Rack, piles};
use super::{Action, Input, TableScreen};
use crate::arcade::{Choice, text};
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink, Painter, Surface, columns};

impl TableScreen {
    /// Draws a card for each seat from the top of an area, and returns the rest.
    pub(super) fn draw_hands(&self, painter: &mut Painter<Action>, mut area: Rect) -> Rect {
        let (seats, theme) = (self.game().setup().players.len(), painter.theme);
        let hands: Vec<Vec<Pile>> = (0..seats).map(|seat| piles(self.game(), seat)).collect();
        let height = |rack: Rack| rack.height(&hands, self.racks, area.width);
        let fits = |rack: &Rack| height(*rack) * seats as u16 + rack.spare <= area.height;
        let rack = RACKS.into_iter().find(fits).unwrap_or(RACKS[RACKS.len() - 1]);
        let height = height(rack).min(area.height / seats as u16);
        for (seat, piles) in hands.iter().enumerate() {
            let mut card = area.cut_top(height);
            painter.fill(card, Surface::Panel);
            let (room, livery) = (rack.room(card.width), Livery::of(seat, theme));
            if rack.framed {
                let inside =
                    painter.frame(card, "", if self.is_to_play(seat) { Ink::Accent } else { Ink::Faint });
                if self.is_to_play(seat) {
                    painter.restyle(card, theme.ink(livery.ink()));
                }
                self.draw_nameplate(painter, card.inset(2, 0), seat);
                card = inside;
            } else {
                let mut plate = card.cut_top(1);
                if self.is_to_play(seat) {
                    painter.fill_with(plate, '━', theme.ink(livery.ink()));
                    painter.text(plate, "▶", livery.ink());
                }
                plate.cut_left(1);
                self.draw_nameplate(painter, plate, seat);
                card.cut_left(1);
            }
            self.draw_hand(painter, Rect { width: room, ..card }, seat, piles, rack);
        }
        area
    }

    fn is_to_play(&self, seat: usize) -> bool {
        seat == self.game().turn().seat
    }

    fn draw_nameplate(&self, canvas: &mut Canvas, mut row: Rect, seat: usize) {
        let (game, theme) = (self.game(), canvas.theme);
        let livery = Livery::of(seat, theme);
        let style = |ink| theme.ink(ink).not_dim();
        let points = format!(" {} ", text::count(game.score(seat) as usize, "point"));
        let place = row.cut_right(columns(&points));
        canvas.line(place, Line::styled(points, style(Ink::Strong)));
        let name = format!(" {} {} ", livery.mark, game.label(seat));
        let level = game.setup().players[seat].level().map(|level| format!("{} computer ", level.name()));
        let remarks = level.into_iter().flat_map(|level| [level, "computer ".to_owned(), "cpu ".to_owned()]);
        let remark = remarks.into_iter().find(|remark| columns(&name) + columns(remark) <= row.width);
        let spans = [
            Span::styled(name, style(livery.ink()).bold()),
            Span::styled(remark.unwrap_or_default(), style(Ink::Muted).not_bold()),
        ];
        canvas.line(row, Line::from_iter(spans));
    }

    fn draw_hand(&self, painter: &mut Painter<Action>, area: Rect, seat: usize, piles: &[Pile], rack: Rack) {
        if piles.is_empty() {
            painter.text(
                area,
                if self.game().has_quit(seat) { "Has left the table" } else { "No tiles left" },
                Ink::Muted,
            );
            return;
        }
        let (theme, is_active) =
            (painter.theme, self.is_to_play(seat) && !self.game().player().is_computer());
        let picked = match self.entry.typed() {
            Typed::Tile(tile) if self.entry.swapping || self.hides_letters() => Some(tile),
            Typed::CellAndTile(_, tile) => Some(tile),
            _ => self.tile,
        };
        let selected = piles.iter().position(|pile| is_active && Some(pile.letter) == picked);
        let places = rack.flow(piles, area.width);
        // A hand in an alphabet too large for its card scrolls to the selected tile.
        let scrolled = selected.map_or(0, |index| places[index].bottom().saturating_sub(area.height));
        for (index, (pile, place)) in piles.iter().zip(places).enumerate() {
            let Some(y) = place.y.checked_sub(scrolled) else { continue };
            if y >= area.height {
                painter.right(area.line(area.height.saturating_sub(1)).inset(1, 0), " …", Ink::Strong);
                break;
            }
            let place = Rect { x: area.x + place.x, y: area.y + y, ..place };
            let fits = || self.lit.iter().any(|at| self.game().letter(*at) == Some(pile.letter));
            let style = match is_active && painter.target(place, Input::Tile(pile.letter)) {
                _ if selected == Some(index) => theme.surface(Surface::Cursor),
                true => theme.surface(Surface::Hover).bold(),
                false if is_active && fits() => theme.surface(Surface::Lit).patch(theme.ink(Ink::Accent)),
                false => Livery::of(seat, theme).tinted(theme),
            };
            rack.draw_pile(painter, place, *pile, style);
        }
    }
}
