//! What a tile shows, whatever its size and the terminal.

use crate::ui::Hue;

/// How many different stones, and pieces of bare dirt, there are.
const VARIETIES: u32 = 5;

/// What a tile is. The numbers count the pits nearby, and 0 is not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileFace {
    Stone,
    Flag,
    /// The stone to turn first.
    Start,
    /// A stone that could be proved safe.
    Safe,
    Dirt(u8),
    Coin,
    /// Dirt with a coin beside its number, which is written as on any other dirt.
    SmallCoin(u8),
    Pit,
}

impl TileFace {
    /// The character at the tile's centre, where that is written as text.
    pub(super) fn mark(self) -> Option<char> {
        match self {
            Self::Stone | Self::Pit | Self::Dirt(0) | Self::SmallCoin(0) => None,
            Self::Flag => Some('!'),
            Self::Start => Some('★'),
            Self::Safe => Some('✓'),
            Self::Coin => Some('$'),
            Self::Dirt(near) | Self::SmallCoin(near) => char::from_digit(near.into(), 10),
        }
    }

    /// The number on dirt, with a coin or without.
    pub(super) fn number(self) -> Option<u8> {
        if let Self::Dirt(near) | Self::SmallCoin(near) = self { Some(near) } else { None }
    }

    /// The hue of the tile or, on dirt, of its number.
    pub(super) fn hue(self) -> Hue {
        match self {
            Self::Stone => Hue::Grey,
            Self::Flag => Hue::Blue,
            Self::Start | Self::Safe => Hue::Green,
            Self::Coin => Hue::Yellow,
            Self::Pit => Hue::Red,
            // No number is near gold in hue.
            Self::Dirt(near) | Self::SmallCoin(near) => match near {
                0 => Hue::Brown,
                1 => Hue::Cyan,
                2 => Hue::Green,
                3 => Hue::Pink,
                4 => Hue::Purple,
                _ => Hue::White,
            },
        }
    }
}

/// Why a tile flashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlashKind {
    /// Dirt fades from grey, and a glint crosses a coin.
    Turned,
    CoinPicked,
    PitHit,
    /// A new board lights up from corner to corner.
    Dealt,
}

/// A passing effect on one tile. It never hides what the tile is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileFlash {
    pub kind: FlashKind,
    /// From 0 to 1.
    pub progress: f32,
}

/// One tile at one moment. Equal pictures are drawn alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TilePicture {
    pub(super) face: TileFace,
    /// Picks the cracks of a stone and the grit of dirt.
    pub(super) variety: u32,
    /// It recedes, so that other tiles are read first.
    pub(super) is_dimmed: bool,
    pub(super) is_hovered: bool,
    pub(super) flash: Option<TileFlash>,
}

impl TilePicture {
    /// `number` is any that tells the tile from its neighbours, so that they look unalike.
    pub fn new(face: TileFace, number: usize) -> Self {
        let has_varieties = matches!(face, TileFace::Stone | TileFace::Dirt(0));
        let variety = if has_varieties { hash(number as u32) % VARIETIES } else { 0 };
        Self { face, variety, is_dimmed: false, is_hovered: false, flash: None }
    }

    /// Only plain stones and numbers can be dimmed.
    pub fn dimmed(self, is_dimmed: bool) -> Self {
        let can_dim = self.face == TileFace::Stone || self.face.number().is_some_and(|near| near > 0);
        Self { is_dimmed: is_dimmed && can_dim, ..self }
    }

    pub fn hovered(self, is_hovered: bool) -> Self {
        Self { is_hovered, ..self }
    }

    pub fn flash(self, flash: Option<TileFlash>) -> Self {
        Self { flash, ..self }
    }

    /// How far the tile's flash has run, if it is of this kind.
    pub(super) fn progress_of(self, kind: FlashKind) -> Option<f32> {
        self.flash.filter(|flash| flash.kind == kind).map(|flash| flash.progress)
    }

    /// Each piece of dirt shows some of its sprite's grit, and none that would blur a number.
    pub(super) fn has_grit_at(self, x: u16, y: u16) -> bool {
        matches!(self.face, TileFace::Dirt(0) | TileFace::Pit)
            && !hash(self.variety * 31 + u32::from(x * 11 + y)).is_multiple_of(3)
    }
}

/// A number that looks unrelated to those of its neighbours.
fn hash(number: u32) -> u32 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b1);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16
}
