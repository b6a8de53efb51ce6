//! Each seat's colour, and the mark that says the same without colour.

use ratatui::style::Style;

use crate::ui::{Hue, Ink, Shade, Surface, Theme};

#[derive(Clone, Copy, Debug)]
pub struct Livery {
    pub hue: Hue,
    pub mark: char,
}

impl Livery {
    pub fn of(seat: usize, theme: &Theme) -> Self {
        let marks = if theme.has_unicode() { ['•', '▴', '▪', '♦'] } else { ['*', '^', '#', '+'] };
        // Among 16 colours, orange is the yellow of the lit cells.
        let last = if theme.has_surfaces() { Hue::Orange } else { Hue::Red };
        Self { hue: [Hue::Cyan, Hue::Pink, Hue::Green, last][seat], mark: marks[seat] }
    }

    pub fn ink(self) -> Ink {
        Ink::Hue(self.hue)
    }

    /// For a word that the seat has won, and for the banner while it is to play.
    pub fn solid(self, theme: &Theme) -> Style {
        theme.surface(Surface::Solid(self.hue))
    }

    /// For a tile that the seat has laid. It must stand out from the lit cells around it.
    pub fn laid(self, theme: &Theme) -> Style {
        let tint = theme.surface(Surface::Tint(self.hue)).bold();
        match tint.bg.zip(self.solid(theme).bg).filter(|_| theme.has_true_colour()) {
            Some((pale, solid)) => tint.bg(theme.blend(pale, solid, 0.25)),
            None => self.tinted(theme),
        }
    }

    /// For the tiles in its hand.
    pub fn tinted(self, theme: &Theme) -> Style {
        theme.surface(Surface::Tint(self.hue)).patch(theme.ink(self.ink())).bold()
    }

    /// A style with a light falling on it, of a strength from 0 to 1.
    pub fn glinting(self, style: Style, strength: f32, theme: &Theme) -> Style {
        match style.bg.filter(|_| theme.has_surfaces()) {
            Some(paper) => {
                let lit = theme.blend(paper, theme.pigment(self.hue, Shade::Glint), strength);
                if strength > 0.3 { self.solid(theme).bg(lit) } else { style.bg(lit) }
            }
            None if strength > 0.3 => style.underlined(),
            None => style,
        }
    }
}
