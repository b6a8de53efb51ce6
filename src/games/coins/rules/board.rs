//! One board: what it hides and what has been done to it.

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, Mode, RuleSet};

/// What a player sees at a cell. `near` counts the neighbouring pits, and is `None` in Classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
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
pub(super) struct Board {
    pub pits: Cells,
    /// The coins not yet picked, face up or not.
    pub coins: Cells,
    /// The stone from which a Prospector board needs no guess.
    pub start: Option<Cell>,
    pub turned: Cells,
    pub flags: Cells,
    /// The stones that could be proved safe when that was last worked out.
    pub provable: Cells,
}

impl Board {
    pub fn new(pits: Cells, coins: Cells, start: Option<Cell>) -> Self {
        Self { pits, coins, start, turned: Cells::NONE, flags: Cells::NONE, provable: Cells::NONE }
    }

    /// What lies at a cell, under its stone if it has one.
    pub fn ground(&self, cell: Cell, mode: Mode) -> Tile {
        let near = (mode == Mode::Prospector).then(|| (cell.neighbours() & self.pits).len() as u8);
        if self.pits.contains(cell) {
            Tile::Pit
        } else if self.coins.contains(cell) {
            Tile::Coin { near }
        } else {
            Tile::Dirt { near }
        }
    }

    /// Turns a stone and, in Prospector, the area that opens with it. Returns what was turned.
    pub fn turn(&mut self, cell: Cell, mode: Mode) -> Cells {
        let area = match mode {
            Mode::Classic => cell.into(),
            Mode::Prospector => opening(cell.into(), self.pits),
        };
        let fresh = area - self.turned;
        self.turned |= fresh;
        self.flags = self.flags - fresh;
        fresh
    }

    /// The flags, and the open pits that count as flags.
    pub fn marked(&self) -> Cells {
        self.flags | (self.pits & self.turned)
    }

    pub fn is_cleared(&self, mode: Mode) -> bool {
        let done = match mode {
            Mode::Classic => self.turned,
            Mode::Prospector => self.turned | self.pits,
        };
        done == Cells::ALL && self.coins.is_empty()
    }

    /// Whether play by these rules could have led here.
    pub fn fits(&self, rules: RuleSet) -> bool {
        let fits_mode = match (rules.mode(), self.start) {
            (Mode::Classic, None) => (self.flags | self.provable).is_empty(),
            (Mode::Prospector, Some(start)) => !self.pits.grown().contains(start),
            _ => false,
        };
        fits_mode
            && rules.odds().pits.counts().contains(&self.pits.len())
            && self.coins.len() <= rules.odds().coins.most() as usize
            && !self.pits.meets(self.coins | self.provable)
            && !self.flags.meets(self.turned)
    }
}

/// These cells, and all that open by themselves because a cell next to them has no pit near it.
pub(super) fn opening(mut area: Cells, pits: Cells) -> Cells {
    let calm = !pits.grown();
    loop {
        let wider = area | (area & calm).grown();
        if wider == area {
            return area;
        }
        area = wider;
    }
}
