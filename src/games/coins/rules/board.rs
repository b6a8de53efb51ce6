//! One board: what it hides and what has been done to it.

use serde::{Deserialize, Serialize};

use super::{CoinMode, RuleSet, Square, SquareSet};

/// What a player sees on a square. `near` counts the neighbouring pits, and is `None` in Classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareView {
    Stone,
    /// A stone with a flag on it.
    Flag,
    Dirt {
        near: Option<u8>,
    },
    Coin {
        near: Option<u8>,
    },
    Pit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoneBoard {
    pub pits: SquareSet,
    /// The coins not yet picked, face up or not.
    pub coins: SquareSet,
    /// The stone from which a Prospector board needs no guess.
    pub start: Option<Square>,
    pub turned: SquareSet,
    pub flags: SquareSet,
    /// The stones that could be proved safe when that was last worked out.
    pub provable: SquareSet,
}

impl StoneBoard {
    pub fn new(pits: SquareSet, coins: SquareSet, start: Option<Square>) -> Self {
        Self {
            pits,
            coins,
            start,
            turned: SquareSet::NONE,
            flags: SquareSet::NONE,
            provable: SquareSet::NONE,
        }
    }

    /// What lies on a square, under its stone if it has one.
    pub fn content(&self, square: Square, mode: CoinMode) -> SquareView {
        let near = mode.has_numbers().then(|| self.pits_near(square) as u8);
        if self.pits.contains(square) {
            SquareView::Pit
        } else if self.coins.contains(square) {
            SquareView::Coin { near }
        } else {
            SquareView::Dirt { near }
        }
    }

    pub fn pits_near(&self, square: Square) -> usize {
        (square.neighbours() & self.pits).len()
    }

    /// Turns a stone and, in Prospector, the area that opens with it. Returns what was turned.
    pub fn turn(&mut self, square: Square, mode: CoinMode) -> SquareSet {
        let area = if mode.has_numbers() { opened_area(square.into(), self.pits) } else { square.into() };
        let newly_turned = area - self.turned;
        self.turned |= newly_turned;
        self.flags = self.flags - newly_turned;
        newly_turned
    }

    /// The flags, and the open pits that count as flags.
    pub fn marked(&self) -> SquareSet {
        self.flags | self.open_pits()
    }

    pub fn open_pits(&self) -> SquareSet {
        self.pits & self.turned
    }

    pub fn face_up_coins(&self) -> SquareSet {
        self.coins & self.turned
    }

    /// The stones without a flag.
    pub fn stones(&self) -> SquareSet {
        !(self.turned | self.flags)
    }

    /// The stones that hide no pit, flagged or not.
    pub fn safe_stones(&self) -> SquareSet {
        !(self.turned | self.pits)
    }

    /// Whether no stone is left that has to be turned. Coins may still lie face up.
    pub fn is_done(&self, mode: CoinMode) -> bool {
        if mode.has_numbers() { self.safe_stones().is_empty() } else { self.turned == SquareSet::ALL }
    }

    /// Whether play by these rules could have led here.
    pub fn fits(&self, rules: RuleSet) -> bool {
        let fits_mode = match (rules.mode().has_numbers(), self.start) {
            (false, None) => (self.flags | self.provable).is_empty(),
            (true, Some(start)) => !self.pits.with_neighbours().contains(start),
            _ => false,
        };
        fits_mode
            && rules.numbers().pits.counts().contains(&self.pits.len())
            && self.coins.len() <= rules.numbers().coins.most() as usize
            && !self.pits.intersects(self.coins | self.provable)
            && !self.flags.intersects(self.turned)
    }
}

/// These squares, and all that open by themselves because a square next to them has no pit near it.
pub(super) fn opened_area(mut area: SquareSet, pits: SquareSet) -> SquareSet {
    let no_pit_near = !pits.with_neighbours();
    loop {
        let wider = area | (area & no_pit_near).with_neighbours();
        if wider == area {
            return area;
        }
        area = wider;
    }
}
