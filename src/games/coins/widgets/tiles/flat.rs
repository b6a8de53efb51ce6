//! Tiles for terminals with few colours, none, or only ASCII. They differ in shape.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Borders, Fill, Widget};

use super::{FlashKind, StoneSize, TileFace, TileFlash, TilePicture};
use crate::ui::layout::row;
use crate::ui::widgets::outline;
use crate::ui::{Hue, Ink, Surface, Theme};

pub struct FlatTile<'a> {
    pub theme: &'a Theme,
    pub size: StoneSize,
    pub picture: TilePicture,
}

impl FlatTile<'_> {
    fn ink(&self) -> Style {
        self.theme.ink(Ink::Hue(self.picture.face.hue()))
    }

    fn solid(&self) -> Style {
        self.theme.surface(Surface::Solid(self.picture.face.hue()))
    }

    /// A disc between brackets. `top` is the tile without its last row.
    fn render_coin(&self, top: Rect, last_row: Rect, buf: &mut Buffer) {
        let mut disc = top;
        // Half blocks round it off. Their ASCII stand-ins would look like litter among the console's blocks.
        let is_rounded = self.theme.has_all_glyphs() || !self.theme.has_unicode();
        if is_rounded && !self.size.is_smallest() {
            let corners = Margin::new(1, 0);
            Fill::new("▄").style(self.ink()).render(row(top, 0).inner(corners), buf);
            Fill::new("▀").style(self.ink()).render(last_row.inner(corners), buf);
            disc = Rect { y: top.y + 1, height: top.height - 1, ..top };
        }
        buf.set_style(disc, self.solid());
        render_sides(["(", ")"], self.solid(), row(top, top.height / 2), buf);
    }

    /// Spikes between walls. The smallest tile has room for spikes alone.
    fn render_pit(&self, body: Rect, buf: &mut Buffer) {
        let walls = Block::new().borders(Borders::ALL - Borders::TOP).border_type(BorderType::Rounded);
        walls.border_style(self.ink()).render(body, buf);
        let margin = Margin::new(u16::from(!self.size.is_smallest()), 0);
        Fill::new("▲").style(self.ink().bold()).render(row(body, body.height - 2).inner(margin), buf);
    }

    /// The flash and the hover, which mostly show in the last row.
    fn render_effects(&self, body: Rect, last_row: Rect, buf: &mut Buffer) {
        let (theme, accent) = (self.theme, self.theme.ink(Ink::Accent));
        match self.picture.flash.map(|TileFlash { kind, progress }| (kind, progress)) {
            Some((FlashKind::CoinPicked, _)) => {
                theme.line("+1", Ink::Hue(Hue::Yellow)).centered().render(last_row, buf);
            }
            Some((FlashKind::PitHit, ..0.5)) => buf.set_style(body, self.solid()),
            Some((FlashKind::Turned, ..0.5) | (FlashKind::Dealt, _)) => {
                Fill::new("░").style(accent).render(last_row, buf);
            }
            _ => {}
        }
        if self.picture.is_hovered {
            Fill::new("═").style(accent).render(last_row, buf);
        }
    }
}

impl Widget for FlatTile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, face) = (self.theme, self.picture.face);
        let (body, centre) = (self.size.without_gap(area), self.size.centre(area));
        let (top, last_row) = (Rect { height: body.height - 1, ..body }, row(body, body.height - 1));
        match face {
            TileFace::Stone => {
                let [near, far] = if theme.has_unicode() { ["▒", "░"] } else { ["#", ":"] };
                let (symbol, style) =
                    if self.picture.is_dimmed { (far, theme.ink(Ink::Faint)) } else { (near, self.ink()) };
                Fill::new(symbol).style(style).render(top, buf);
            }
            TileFace::Flag | TileFace::Start | TileFace::Safe => buf.set_style(top, self.solid()),
            TileFace::Dirt(0) => theme.span("·", Ink::Muted).render(centre, buf),
            TileFace::Dirt(_) => {}
            TileFace::Coin => self.render_coin(top, last_row, buf),
            TileFace::SmallCoin(near) => {
                let corner = Rect { x: top.right() - 1, y: top.bottom() - 1, ..centre };
                theme.span("●", Ink::Hue(Hue::Yellow)).render(if near == 0 { centre } else { corner }, buf);
            }
            TileFace::Pit => self.render_pit(body, buf),
        }
        if let Some(mark) = face.mark() {
            let style = match face.number() {
                Some(_) if self.picture.is_dimmed => theme.ink(Ink::Muted).dim(),
                Some(_) => self.ink().bold(),
                None => self.solid(),
            };
            Span::styled(mark.to_string(), style).render(centre, buf);
        }
        self.render_effects(body, last_row, buf);
    }
}

/// A frame in the gaps around the tile whose area it is given.
pub struct FlatCursor<'a> {
    pub theme: &'a Theme,
    pub size: StoneSize,
}

impl Widget for FlatCursor<'_> {
    fn render(self, tile: Rect, buf: &mut Buffer) {
        let frame = Rect::new(tile.x - 1, tile.y - 1, self.size.without_gap(tile).width + 2, tile.height + 1);
        outline(self.theme, "", Ink::Accent).render(frame, buf);
        if !self.theme.has_unicode() {
            // An ASCII frame is too like the stones to be found at a glance.
            let style = self.theme.surface(Surface::Cursor);
            render_sides([">", "<"], style, frame.inner(Margin::new(0, 1)), buf);
        }
    }
}

/// Fills the first and the last column of an area.
fn render_sides([left, right]: [&str; 2], style: Style, area: Rect, buf: &mut Buffer) {
    Fill::new(left).style(style).render(Rect { width: 1, ..area }, buf);
    Fill::new(right).style(style).render(Rect { x: area.right() - 1, width: 1, ..area }, buf);
}
