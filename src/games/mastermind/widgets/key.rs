//! One mark of a clue. A `+` is the brightest thing in its row on any theme, and a `-` is quieter.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::PegSize;
use crate::ui::widgets::{Pixels, Tile};
use crate::ui::{Ink, Surface, Theme};

/// From this size a mark is drawn as a large sign, and below it as a tile that carries one.
const SIGN_SIZE: PegSize = PegSize(3);
/// How far the tile of a `-` is from the panel's colour towards the text's.
const QUIET_TILE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyMark {
    Exact,
    Misplaced,
}

pub struct KeyImage<'a> {
    pub theme: &'a Theme,
    pub mark: KeyMark,
    pub size: PegSize,
}

impl KeyImage<'_> {
    pub fn render(&self, centre: Position, buf: &mut Buffer) {
        let (theme, is_exact) = (self.theme, self.mark == KeyMark::Exact);
        if self.size >= SIGN_SIZE && theme.has_art() {
            let colour = theme.ink(if is_exact { Ink::Strong } else { Ink::Muted }).fg;
            let is_inked = |x, y| x < 6 && ((2..4).contains(&y) || is_exact && (2..4).contains(&x));
            let sign = Pixels::new(theme, |x, y| colour.filter(|_| is_inked(x, y)));
            return sign.render(SIGN_SIZE.around(centre), buf);
        }
        let widest = if theme.has_art() { PegSize::ROUND } else { PegSize::FLAT };
        let area = Rect { y: centre.y, height: 1, ..self.size.min(widest).around(centre) };
        let (style, sign) = (self.style(), if is_exact { "+" } else { "-" });
        if area.width == 1 || !theme.has_art() {
            let sign = if is_exact || area.width == 1 || theme.has_surfaces() { sign } else { "(-)" };
            return Tile::new(sign, style).render(area, buf);
        }
        // Half blocks at the sides keep neighbours apart.
        let side = Style::new().fg(style.bg.unwrap_or_default());
        Span::styled("▐", side).render(area, buf);
        Tile::new(sign, style).render(Rect { x: area.x + 1, width: area.width - 2, ..area }, buf);
        Span::styled("▌", side).render(Rect { x: area.right() - 1, width: 1, ..area }, buf);
    }

    fn style(&self) -> Style {
        let panel = self.theme.surface(Surface::Panel).patch(self.theme.ink(Ink::Strong));
        let (text, beneath) = (panel.fg.unwrap_or_default(), panel.bg.unwrap_or_default());
        match (self.mark, self.theme.has_surfaces()) {
            (KeyMark::Exact, true) => panel.fg(beneath).bg(text),
            (KeyMark::Exact, false) => panel.reversed(),
            (KeyMark::Misplaced, true) => panel.bg(self.theme.blend(beneath, text, QUIET_TILE)),
            (KeyMark::Misplaced, false) => panel,
        }
    }
}
