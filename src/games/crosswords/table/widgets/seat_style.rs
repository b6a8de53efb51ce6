//! Each seat's colour, and the mark that says the same without colour.

use ratatui::style::Style;

use crate::games::crosswords::table::rules::TableGame;
use crate::ui::{Hue, Ink, Shade, Surface, Theme};

/// From this strength on, a flash changes the style of the text as well as its background.
const BRIGHT_FLASH: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct SeatStyle<'a> {
    theme: &'a Theme,
    seat: usize,
    hue: Hue,
    pub mark: char,
}

impl<'a> SeatStyle<'a> {
    pub fn new(theme: &'a Theme, seat: usize) -> Self {
        let marks = if theme.has_unicode() { ['•', '▴', '▪', '♦'] } else { ['*', '^', '#', '+'] };
        let hue = match Hue::of_seat(seat) {
            // Among 16 colours, orange is the yellow of the lit cells.
            Hue::Orange if !theme.has_surfaces() => Hue::Red,
            hue => hue,
        };
        Self { theme, seat, hue, mark: marks[seat] }
    }

    /// The seat's mark and name, such as `• Player 1 (you)`.
    pub fn title(self, game: &TableGame) -> String {
        let you = if game.you() == Some(self.seat) { " (you)" } else { "" };
        format!("{} {}{you}", self.mark, game.label(self.seat))
    }

    pub fn ink(self) -> Ink {
        Ink::Hue(self.hue)
    }

    /// For the seat's name.
    pub fn text(self) -> Style {
        self.theme.ink(self.ink())
    }

    /// For a word that the seat has won, and for its banner.
    pub fn solid(self) -> Style {
        self.theme.surface(Surface::Solid(self.hue))
    }

    /// For a tile that the seat has laid. It must stand out from the lit cells around it.
    pub fn laid(self) -> Style {
        let tint = self.theme.surface(Surface::Tint(self.hue)).bold();
        match tint.bg.zip(self.solid().bg).filter(|_| self.theme.has_true_colour()) {
            Some((pale, solid)) => tint.bg(self.theme.blend(pale, solid, 0.25)),
            None => self.tinted(),
        }
    }

    /// For the tiles in the seat's hand.
    pub fn tinted(self) -> Style {
        self.theme.surface(Surface::Tint(self.hue)).patch(self.text()).bold()
    }

    /// Brightens a style by a strength from 0 to 1.
    pub fn flashed(self, style: Style, strength: f32) -> Style {
        let theme = self.theme;
        match style.bg.filter(|_| theme.has_surfaces()) {
            Some(background) => {
                let bright = theme.blend(background, theme.pigment(self.hue, Shade::Glint), strength);
                if strength > BRIGHT_FLASH { self.solid().bg(bright) } else { style.bg(bright) }
            }
            None if strength > BRIGHT_FLASH => style.underlined(),
            None => style,
        }
    }
}

/// For a cell that the current hand can cover, and for the tile that covers it.
pub fn playable_style(theme: &Theme) -> Style {
    theme.surface(Surface::Lit).patch(theme.ink(Ink::Accent))
}

/// Makes an uncovered cell, lit or not, stand out as one of the last that its word needs.
pub fn nearly_done_style(theme: &Theme, cell: Style) -> Style {
    match cell.bg.zip(cell.fg).filter(|_| theme.has_surfaces()) {
        Some((paper, ink)) => cell.bg(theme.blend(paper, ink, 0.35)).patch(theme.ink(Ink::Strong)),
        None => cell.bold(),
    }
}
