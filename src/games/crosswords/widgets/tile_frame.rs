//! The outline of a tall tile, for terminals whose backgrounds cannot set tiles apart.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Fill, Widget};

use crate::ui::{Ink, Theme};

/// From the lightest to the heaviest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileFrame {
    Faint,
    /// It stands in for the underline of a lit tile.
    Double,
    /// A thin line round a reversed letter.
    Filled,
    /// One block, for a tile whose style is reversed or has a background.
    Solid,
}

impl TileFrame {
    pub const HEIGHT: u16 = 3;

    /// Draws the frame of a tile in `style`. Returns the area inside it, and the style to write in there.
    pub(super) fn render(self, theme: &Theme, style: Style, area: Rect, buf: &mut Buffer) -> (Rect, Style) {
        let colour = style.bg.filter(|_| self == Self::Solid).filter(|colour| *colour != Default::default());
        let line = Style::reset().fg(colour.or(style.fg).unwrap_or_default());
        let (set, line, inside) = match self {
            Self::Faint => (border::ROUNDED, theme.ink(Ink::Faint), style),
            Self::Double => (border::DOUBLE, line, style.remove_modifier(Modifier::UNDERLINED)),
            Self::Filled => (border::ROUNDED, line, style.reversed()),
            Self::Solid if theme.has_all_glyphs() => (border::QUADRANT_INSIDE, line, style),
            Self::Solid => (border::ROUNDED, style, style),
        };
        let block = Block::bordered().border_set(set).border_style(line);
        let face = block.inner(area);
        block.render(area, buf);
        Fill::new(" ").style(inside).render(face, buf);
        (face, inside)
    }
}
