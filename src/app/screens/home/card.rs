//! One game's card on the home screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Action;
use super::status::GameStatus;
use crate::games;
use crate::ui::widgets::{Label, Tile, outline};
use crate::ui::{ClickMap, Ink, Surface, Theme};

/// The size of the bracket at each corner of the selected card. Each row costs a cursor key 150 bytes or so.
const CORNER: Size = Size::new(5, 2);

/// A game's title, its picture, the best score and how far the player has come.
pub struct GameCard<'a> {
    pub theme: &'a Theme,
    /// The game's place in [`games::ALL`].
    pub index: usize,
    pub status: &'a GameStatus,
    pub is_selected: bool,
    /// How far its picture has played.
    pub progress: f32,
}

impl StatefulWidget for GameCard<'_> {
    type State = ClickMap<Action>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Action>) {
        use Constraint::{Fill, Length};
        let (theme, game) = (self.theme, games::ALL[self.index]);
        let is_hovered = clicks.add(area, Action::Game(self.index));
        let block = outline(theme, "", if is_hovered { Ink::Text } else { Ink::Faint })
            .style(theme.surface(Surface::Panel));
        let inside = block.inner(area);
        block.render(area, buf);
        if self.is_selected {
            render_corners(area, buf, theme);
        }
        let title_height = if inside.height >= 20 { 3 } else { 1 };
        let [title, picture, best, progress] =
            Layout::vertical([Length(title_height), Fill(1), Length(1), Length(1)]).areas(inside);
        let surface = if self.is_selected { Surface::Solid(game.hue()) } else { Surface::Tint(game.hue()) };
        Tile::new(game.title(), theme.surface(surface).bold()).render(title, buf);
        let margin = Margin::new(0, u16::from(picture.height >= 10));
        game.render_preview(picture.inner(margin), buf, theme, self.progress);
        Label::new(theme.line(&self.status.best, Ink::Text).centered()).render(best, buf);
        Label::new(theme.line(&self.status.progress, Ink::Muted).centered()).render(progress, buf);
    }
}

/// Heavy brackets at a card's corners. A whole frame would send four times the bytes for each key.
fn render_corners(area: Rect, buf: &mut Buffer, theme: &Theme) {
    let mut frame = Buffer::empty(area);
    outline(theme, "", Ink::Accent).render(area, &mut frame);
    for position in area.positions() {
        let from_side = (position.x - area.x).min(area.right() - 1 - position.x);
        let from_end = (position.y - area.y).min(area.bottom() - 1 - position.y);
        if (from_end == 0 && from_side < CORNER.width) || (from_side == 0 && from_end < CORNER.height) {
            buf[position].set_symbol(frame[position].symbol()).set_style(theme.ink(Ink::Accent).not_dim());
        }
    }
}
