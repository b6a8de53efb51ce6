//! One peg or hole: a glossy ball where the terminal can show it, and a lettered tile elsewhere.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::key::{KeyImage, KeyMark};
use crate::games::mastermind::rules::{Peg, PegColour, PegSet};
use crate::ui::widgets::{Pixels, outline};
use crate::ui::{Hue, Ink, Shade, Surface, Theme};

/// A peg's height in rows; 0 is a single cell. A peg is centred on the cell that holds its letter, so one
/// of an even height ends in half a row above and below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PegSize(pub u16);

impl PegSize {
    pub const CELL: Self = Self(0);
    pub const FLAT: Self = Self(1);
    /// The smallest that is round.
    pub const ROUND: Self = Self(2);

    pub fn width(self) -> u16 {
        2 * self.0 + 1
    }

    /// The columns from one peg to the next in a row.
    pub fn stride(self) -> u16 {
        self.width() + 1
    }

    /// The rows that it touches, half rows included.
    pub fn rows(self) -> u16 {
        self.0 | 1
    }

    /// Whether its first and last rows are only half filled.
    pub fn has_half_rows(self) -> bool {
        self >= Self::ROUND && self.rows() > self.0
    }

    /// The cells that it touches.
    pub fn around(self, centre: Position) -> Rect {
        let (x, y) = (centre.x.saturating_sub(self.0), centre.y.saturating_sub(self.0 / 2));
        Rect::new(x, y, self.width(), self.rows())
    }

    /// The pixel's row within the peg, for a pixel's row within [`PegSize::around`].
    pub fn pixel_row(self, y: u16) -> Option<u16> {
        y.checked_sub(self.rows() - self.0).filter(|y| *y < 2 * self.0)
    }
}

/// What is in a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegFace {
    Peg(Hue, char),
    /// A peg that stays for the next guess.
    Held(Hue, char),
    /// A peg of a colour that the player has crossed out.
    Crossed(char),
    Key(KeyMark),
    /// A hole that can be filled now.
    OpenHole,
    /// A hole that stays empty for the moment.
    UnusedHole,
}

impl PegFace {
    pub const EXACT: Self = Self::Key(KeyMark::Exact);
    pub const MISPLACED: Self = Self::Key(KeyMark::Misplaced);
    pub const HIDDEN: Self = Self::Peg(Hue::Grey, '?');

    pub fn of(peg: Peg, peg_set: PegSet) -> Self {
        let colour = peg_set.colour(peg);
        let hue = match colour {
            PegColour::Red => Hue::Red,
            PegColour::Green => Hue::Green,
            PegColour::Blue => Hue::Blue,
            PegColour::Yellow => Hue::Yellow,
            PegColour::Orange => Hue::Orange,
            PegColour::Pink => Hue::Pink,
            PegColour::Purple => Hue::Purple,
            PegColour::Cyan => Hue::Cyan,
            PegColour::White => Hue::White,
            PegColour::Black => Hue::Black,
            PegColour::Tan => Hue::Tan,
            PegColour::Blank => Hue::Grey,
        };
        Self::Peg(hue, colour.letter())
    }

    pub fn held_if(self, is_held: bool) -> Self {
        if let (Self::Peg(hue, letter), true) = (self, is_held) { Self::Held(hue, letter) } else { self }
    }

    pub fn crossed_if(self, is_crossed: bool) -> Self {
        if let (Self::Peg(_, letter), true) = (self, is_crossed) { Self::Crossed(letter) } else { self }
    }
}

/// A peg or a hole, in the middle of its area.
pub struct PegImage<'a> {
    theme: &'a Theme,
    face: PegFace,
    size: PegSize,
    surface: Surface,
    is_low: bool,
}

impl<'a> PegImage<'a> {
    pub fn new(theme: &'a Theme, face: PegFace, size: PegSize) -> Self {
        Self { theme, face, size, surface: Surface::Panel, is_low: false }
    }

    /// The surface beneath it, into which its edge is blended. The default is the panel.
    pub fn on(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    /// A low peg is a dome, which leaves a gap above a peg that is only its own height below.
    pub fn low(self, is_low: bool) -> Self {
        Self { is_low, ..self }
    }

    fn render_peg(&self, hue: Hue, label: &str, centre: Position, buf: &mut Buffer) {
        let (theme, size) = (self.theme, self.size);
        if size >= PegSize::ROUND && theme.has_art() {
            let shades = [Shade::Glint, Shade::Light, Shade::Plain, Shade::Dark];
            self.render_ball(centre, size, shades.map(|shade| theme.pigment(hue, shade)), buf);
        } else {
            if size > PegSize::ROUND {
                outline(theme, "", Ink::Hue(hue)).render(PegSize::ROUND.around(centre), buf);
            }
            theme.solid_fill(hue).render(size.min(PegSize::FLAT).around(centre), buf);
        }
        let place = if label.len() > 1 { PegSize::FLAT } else { PegSize::CELL };
        Span::styled(label, theme.surface(Surface::Solid(hue))).render(place.around(centre), buf);
    }

    fn colour_of(&self, surface: Surface) -> Color {
        self.theme.surface(surface).bg.unwrap_or_default()
    }

    /// A ball lit from the upper left, in four shades from its glint to its shadow.
    fn render_ball(&self, centre: Position, size: PegSize, shades: [Color; 4], buf: &mut Buffer) {
        let beneath = self.colour_of(self.surface);
        let blended = |share| shades.map(|shade| self.theme.blend(beneath, shade, share));
        let (outer_edge, inner_edge) = (blended(0.15), blended(0.6));
        let radius = f32::from(size.0);
        let pixels = Pixels::new(self.theme, |x, y| {
            let across = (f32::from(x) - radius) / (radius + 0.5);
            let y = size.pixel_row(y).filter(|y| !self.is_low || y + 1 < 2 * size.0)?;
            let down = (f32::from(y) + 0.5 - radius) / radius;
            let depth_inside = (1.0 - (across * across + down * down).sqrt()) * radius;
            let from_glint = (across + 0.38).powi(2) + (down + 0.56).powi(2);
            let shade = match 0.5 * across + 0.85 * down {
                _ if from_glint < 0.05 => 0,
                ..-0.42 => 1,
                ..0.48 => 2,
                _ => 3,
            };
            match depth_inside {
                ..-0.22 => None,
                ..-0.04 => Some(outer_edge[shade]),
                ..0.25 => Some(inner_edge[shade]),
                _ => Some(shades[shade]),
            }
        });
        pixels.render(size.around(centre), buf);
    }
}

impl Widget for PegImage<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, size) = (self.theme, self.size);
        let centre = Position::new(area.x + area.width.saturating_sub(1) / 2, area.y + area.height / 2);
        let cell = PegSize::CELL.around(centre);
        let is_round = size >= PegSize::ROUND && theme.has_art();
        match self.face {
            PegFace::Peg(hue, letter) => self.render_peg(hue, letter.encode_utf8(&mut [0; 4]), centre, buf),
            PegFace::Held(hue, letter) => self.render_peg(hue, &format!("[{letter}]"), centre, buf),
            PegFace::Crossed(letter) => {
                if is_round {
                    self.render_ball(centre, size, [self.colour_of(Surface::Tile); 4], buf);
                }
                theme.span("× ×", Ink::Faint).render(PegSize::FLAT.around(centre), buf);
                theme.span(letter.to_string(), Ink::Muted).not_dim().render(cell, buf);
            }
            PegFace::Key(mark) => KeyImage { theme, mark, size }.render(centre, buf),
            PegFace::OpenHole if is_round => {
                self.render_ball(centre, size, [self.colour_of(Surface::Background); 4], buf);
                theme.span("·", Ink::Muted).render(cell, buf);
            }
            PegFace::OpenHole => {
                theme.span(if theme.has_unicode() { "○" } else { "." }, Ink::Text).render(cell, buf);
            }
            PegFace::UnusedHole if is_round && size > PegSize::ROUND => {
                self.render_ball(centre, PegSize(size.0 - 1), [self.colour_of(Surface::Tile); 4], buf);
            }
            PegFace::UnusedHole => theme.span(if is_round { "●" } else { "·" }, Ink::Faint).render(cell, buf),
        }
    }
}
