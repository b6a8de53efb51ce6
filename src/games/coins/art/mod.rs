//! How stones, dirt, pits and coins look: shaded pixel art where the terminal can show it, and
//! plain shapes elsewhere.

mod icons;
mod plain;
mod ramp;
mod shaded;
mod size;
mod sprites;

use ratatui::layout::Rect;

pub use self::icons::{coin, hearts};
use self::shaded::Paints;
pub use self::size::TileSize;
use super::rules::Tile;
use crate::ui::{Canvas, Hue, Theme};

/// How many different stones, and pieces of bare dirt, there are.
const VARIETIES: u32 = 5;

/// What a tile shows. The numbers count the pits nearby, and 0 is not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Stone,
    Flag,
    /// The stone to turn first.
    Start,
    /// A stone that could be proved safe.
    Safe,
    Dirt(u8),
    Coin(u8),
    Pit,
}

impl Face {
    /// The character at the tile's centre, where that is written as text.
    fn mark(self) -> Option<char> {
        match self {
            Self::Stone | Self::Pit | Self::Dirt(0) => None,
            Self::Flag => Some('!'),
            Self::Start => Some('★'),
            Self::Safe => Some('✓'),
            Self::Coin(0) => Some('$'),
            Self::Dirt(near) | Self::Coin(near) => char::from_digit(near.into(), 10),
        }
    }

    fn hue(self) -> Hue {
        match self {
            Self::Stone => Hue::Grey,
            Self::Flag => Hue::Blue,
            Self::Start | Self::Safe => Hue::Green,
            Self::Dirt(_) => Hue::Brown,
            Self::Coin(_) => Hue::Yellow,
            Self::Pit => Hue::Red,
        }
    }
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Stone => Self::Stone,
            Tile::Flag => Self::Flag,
            Tile::Dirt { near } => Self::Dirt(near.unwrap_or(0)),
            Tile::Coin { near } => Self::Coin(near.unwrap_or(0)),
            Tile::Pit => Self::Pit,
        }
    }
}

/// The colour of a neighbour count on dirt.
fn hue_of_count(near: u8) -> Hue {
    match near {
        1 => Hue::Cyan,
        2 => Hue::Green,
        3 => Hue::Orange,
        4 => Hue::Pink,
        _ => Hue::White,
    }
}

/// A passing effect on one tile. None of them hides what the tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flash {
    /// Dust settles on dirt, and a glint crosses a coin.
    Turned,
    /// A coin was taken from here.
    Picked,
    Hurt,
    /// The shine that crosses a new board.
    Dealt,
}

/// A number that looks unrelated to those of its neighbours.
fn scatter(number: u32) -> u32 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b1);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16
}

/// One tile at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub face: Face,
    /// Picks the cracks of a stone and the grit of dirt.
    variety: u32,
    pub hovered: bool,
    /// With how far it has run, from 0 to 1.
    pub flash: Option<(Flash, f32)>,
}

impl Look {
    /// A tile at rest. `number` is any that tells it from its neighbours, so that they look unalike.
    pub fn new(face: Face, number: usize) -> Self {
        let variety =
            if matches!(face, Face::Stone | Face::Dirt(0)) { scatter(number as u32) % VARIETIES } else { 0 };
        Self { face, variety, hovered: false, flash: None }
    }
}

/// Draws one frame's tiles, all of one size and on one surface.
pub struct Brush {
    size: TileSize,
    paints: Option<Paints>,
    /// A board has few different tiles, so each is painted once and then copied.
    painted: Vec<(Look, Rect)>,
}

impl Brush {
    pub fn new(theme: &Theme, size: TileSize) -> Self {
        Self { size, paints: theme.has_art().then(|| Paints::new(theme)), painted: Vec::new() }
    }

    /// The earth that the tiles lie in, which may glow in a hue with a strength from 0 to 1.
    pub fn bed(&self, canvas: &mut Canvas, area: Rect, glow: Option<(Hue, f32)>) {
        if let Some(paints) = &self.paints {
            paints.bed(canvas, area, self.size, glow);
        }
    }

    /// A tile in its place, whose right and bottom edges are the gap to the next.
    pub fn tile(&mut self, canvas: &mut Canvas, place: Rect, look: Look) {
        if let Some((_, twin)) = self.painted.iter().find(|(painted, _)| *painted == look) {
            return canvas.copy(*twin, place.as_position());
        }
        self.painted.push((look, place));
        match &self.paints {
            Some(paints) => paints.tile(canvas, place, self.size, look),
            None => plain::tile(canvas, place, self.size, look),
        }
    }

    /// Marks a tile in the gaps around it, once its neighbours are drawn.
    pub fn cursor(&self, canvas: &mut Canvas, place: Rect) {
        match &self.paints {
            Some(_) => shaded::cursor(canvas, place, self.size),
            None => plain::cursor(canvas, place, self.size),
        }
    }
}
