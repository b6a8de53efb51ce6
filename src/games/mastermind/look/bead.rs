//! One peg or hole: a glossy ball where the terminal can show it, and a lettered tile elsewhere.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use crate::games::mastermind::rules::{Colour, Peg, PegSet};
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Hue, Ink, Shade, Surface};

/// A peg's height in rows; 0 is a single cell. It is always centred on the cell that holds its letter,
/// so an even girth reaches half a row up and half a row down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Girth(pub u16);

impl Girth {
    pub const CELL: Self = Self(0);
    pub const FLAT: Self = Self(1);
    /// The smallest that is round.
    pub const ROUND: Self = Self(2);

    pub fn width(self) -> u16 {
        2 * self.0 + 1
    }

    /// From one peg to the next in a row.
    pub fn stride(self) -> u16 {
        self.width() + 1
    }

    /// The rows that it touches.
    pub fn span(self) -> u16 {
        self.0 | 1
    }

    /// The cells that it touches.
    pub fn around(self, centre: Position) -> Rect {
        let (x, y) = (centre.x.saturating_sub(self.0), centre.y.saturating_sub(self.0 / 2));
        Rect::new(x, y, self.width(), self.span())
    }

    /// The pixel's row within the peg, for a pixel's row within [`Girth::around`].
    fn pixel_row(self, y: u16) -> Option<u16> {
        y.checked_sub(self.span() - self.0).filter(|y| *y < 2 * self.0)
    }
}

/// What is in a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Peg(Hue, char),
    /// A hole that can be filled now.
    Socket,
    /// A hole that stays empty for the moment.
    Dimple,
}

impl Face {
    pub const EXACT: Self = Self::Peg(Hue::Black, '+');
    pub const MISPLACED: Self = Self::Peg(Hue::White, '-');
    pub const HIDDEN: Self = Self::Peg(Hue::Grey, '?');

    pub fn of(peg: Peg, peg_set: PegSet) -> Self {
        let colour = peg_set.colour(peg);
        let hue = match colour {
            Colour::Red => Hue::Red,
            Colour::Green => Hue::Green,
            Colour::Blue => Hue::Blue,
            Colour::Yellow => Hue::Yellow,
            Colour::Orange => Hue::Orange,
            Colour::Pink => Hue::Pink,
            Colour::Purple => Hue::Purple,
            Colour::Cyan => Hue::Cyan,
            Colour::White => Hue::White,
            Colour::Black => Hue::Black,
            Colour::Tan => Hue::Tan,
            Colour::Blank => Hue::Grey,
        };
        Self::Peg(hue, colour.letter())
    }

    /// `under` is the surface that it stands on.
    pub fn draw(self, canvas: &mut Canvas, centre: Position, girth: Girth, under: Surface) {
        let theme = canvas.theme;
        let is_round = girth >= Girth::ROUND && theme.has_art();
        let cell = Girth::CELL.around(centre);
        match self {
            Self::Peg(hue, letter) => {
                let mut label = girth.min(Girth::FLAT).around(centre);
                if is_round {
                    let shades = [Shade::Glint, Shade::Light, Shade::Plain, Shade::Dark];
                    ball(canvas, centre, girth, shades.map(|shade| theme.pigment(hue, shade)), under);
                    label = cell;
                } else if girth > Girth::ROUND {
                    canvas.frame(label.union(Girth::ROUND.around(centre)), "", Ink::Hue(hue));
                }
                canvas.tile(label, letter.encode_utf8(&mut [0; 4]), theme.surface(Surface::Solid(hue)));
            }
            Self::Socket if is_round => {
                ball(canvas, centre, girth, [paper(canvas, Surface::Background); 4], under);
                canvas.text(cell, "·", Ink::Muted);
            }
            Self::Dimple if is_round && girth > Girth::ROUND => {
                ball(canvas, centre, Girth(girth.0 - 1), [paper(canvas, Surface::Tile); 4], under);
            }
            Self::Socket => _ = canvas.text(cell, if theme.has_unicode() { "○" } else { "." }, Ink::Text),
            Self::Dimple => _ = canvas.text(cell, if is_round { "●" } else { "·" }, Ink::Faint),
        }
    }
}

/// Lays a surface under pegs of some girth, in the columns of `area`, whose rows they touch.
pub fn backdrop(canvas: &mut Canvas, area: Rect, girth: Girth, surface: Surface) {
    let has_halves = girth >= Girth::ROUND && girth.span() > girth.0;
    if has_halves && canvas.theme.has_art() {
        let colour = paper(canvas, surface);
        canvas.pixels(area, |_, y| girth.pixel_row(y).map(|_| colour));
    }
    canvas.fill(area.inset(0, has_halves.into()), surface);
}

fn paper(canvas: &Canvas, surface: Surface) -> Color {
    canvas.theme.surface(surface).bg.unwrap_or_default()
}

/// A ball lit from the upper left, in four shades from its glint to its shadow.
fn ball(canvas: &mut Canvas, centre: Position, girth: Girth, shades: [Color; 4], under: Surface) {
    let faded = |share| shades.map(|shade| canvas.theme.blend(paper(canvas, under), shade, share));
    let (fringes, rims) = (faded(0.15), faded(0.6));
    let radius = f32::from(girth.0);
    canvas.pixels(girth.around(centre), |x, y| {
        let across = (f32::from(x) - radius) / (radius + 0.5);
        let down = (f32::from(girth.pixel_row(y)?) + 0.5 - radius) / radius;
        let cover = (1.0 - (across * across + down * down).sqrt()) * radius;
        let from_glint = (across + 0.38).powi(2) + (down + 0.56).powi(2);
        let shade = match 0.5 * across + 0.85 * down {
            _ if from_glint < 0.05 => 0,
            ..-0.42 => 1,
            ..0.48 => 2,
            _ => 3,
        };
        match cover {
            ..-0.22 => None,
            ..-0.04 => Some(fringes[shade]),
            ..0.25 => Some(rims[shade]),
            _ => Some(shades[shade]),
        }
    });
}
