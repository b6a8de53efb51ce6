//! What follows from the numbers on a Prospector board. Flags prove nothing, as they may be wrong.

use super::board::opening;
use super::{Cell, Cells};

/// How many suppositions may be spent on one stone before it is left as unproved.
const EFFORT: u32 = 1_000;

/// Exactly `pits` of `cells` are pits.
#[derive(Clone, Copy)]
struct Clue {
    cells: Cells,
    pits: usize,
}

/// The cells that are known, or supposed, to be one thing or the other.
#[derive(Clone, Copy, PartialEq)]
struct Known {
    safe: Cells,
    pits: Cells,
}

impl Known {
    fn undecided(self) -> Cells {
        !(self.safe | self.pits)
    }

    /// What a clue says of the undecided cells, or `None` if it can no longer be met.
    fn rest(self, clue: Clue) -> Option<Clue> {
        let cells = clue.cells & self.undecided();
        let pits = clue.pits.checked_sub((clue.cells & self.pits).len())?;
        (pits <= cells.len()).then_some(Clue { cells, pits })
    }

    /// Adds all that follows from the clues one at a time, or gives `None` if one cannot be met.
    fn settled(mut self, clues: &[Clue]) -> Option<Self> {
        loop {
            let before = self;
            for clue in clues {
                match self.rest(*clue)? {
                    Clue { cells, pits: 0 } => self.safe |= cells,
                    Clue { cells, pits } if pits == cells.len() => self.pits |= cells,
                    _ => {}
                }
            }
            if self == before {
                return Some(self);
            }
        }
    }

    /// Adds what follows from two clues together: when one needs so many more pits than the other
    /// that they fill the cells it has to itself, the cells that the other has to itself are safe.
    fn compared(mut self, clues: &[Clue]) -> Self {
        let clues: Vec<Clue> = clues.iter().filter_map(|clue| self.rest(*clue)).collect();
        for more in &clues {
            for fewer in clues.iter().filter(|fewer| fewer.cells.meets(more.cells)) {
                let own = more.cells - fewer.cells;
                if more.pits == fewer.pits + own.len() {
                    self.pits |= own;
                    self.safe |= fewer.cells - more.cells;
                }
            }
        }
        self
    }
}

/// What the numbers on the `shown` cells say about `stones`, and last the count of all pits.
fn clues(pits: Cells, shown: Cells, stones: Cells) -> Vec<Clue> {
    let areas = (shown & stones.grown()).iter().map(|cell| cell.neighbours() & stones).chain([stones]);
    areas.map(|cells| Clue { cells, pits: (cells & pits).len() }).collect()
}

/// Whether a board can be cleared from `start` by reading at most two numbers at a time, which is
/// what a person can do against the clock.
pub(super) fn needs_no_guess(pits: Cells, start: Cell) -> bool {
    let mut known = Known { safe: start.into(), pits: Cells::NONE };
    loop {
        known.safe = opening(known.safe, pits);
        if known.safe == !pits {
            return true;
        }
        let clues = clues(pits, known.safe, known.undecided());
        let fresh = Known { pits: Cells::NONE, ..known };
        let simple = fresh.settled(&clues).filter(|next| *next != fresh);
        let next = simple.unwrap_or_else(|| fresh.compared(&clues));
        if next == fresh {
            return false;
        }
        known = Known { safe: next.safe, pits: known.pits | next.pits };
    }
}

/// The stones that are safe in every layout that agrees with what the player sees.
pub(super) fn provably_safe(pits: Cells, turned: Cells) -> Cells {
    let clues = clues(pits, turned - pits, !turned);
    let mut known = Known { safe: turned, pits: Cells::NONE };
    let mut doubtful = pits;
    for stone in (!turned).iter() {
        if doubtful.contains(stone) {
            continue;
        }
        let supposed = Known { pits: stone.into(), ..known };
        match (Search { clues: &clues, effort: EFFORT }).complete(supposed, stone.into()) {
            Some(possible) => doubtful |= possible,
            None => known.safe |= stone.into(),
        }
    }
    known.safe - turned
}

/// A search for a layout that meets every clue.
struct Search<'a> {
    clues: &'a [Clue],
    effort: u32,
}

impl Search<'_> {
    /// Cells that may be pits, or `None` if no layout agrees with `known`. It works outwards from
    /// the `tried` cells, where a contradiction is most likely.
    fn complete(&mut self, known: Known, tried: Cells) -> Option<Cells> {
        let settled = known.settled(self.clues)?;
        let tried = tried | (known.undecided() - settled.undecided());
        let (_count, numbers) = self.clues.split_last()?;
        let open = || numbers.iter().filter(|clue| clue.cells.meets(settled.undecided()));
        let clue = open().find(|clue| clue.cells.meets(tried)).or_else(|| open().next());
        let Some(cell) = clue.and_then(|clue| (clue.cells & settled.undecided()).first()) else {
            // Only the count is left, and its remaining pits may lie under any undecided stone.
            return Some(settled.pits | settled.undecided());
        };
        let Some(effort) = self.effort.checked_sub(1) else { return Some(Cells::NONE) };
        self.effort = effort;
        let cell = Cells::from(cell);
        self.complete(Known { safe: settled.safe | cell, ..settled }, tried | cell)
            .or_else(|| self.complete(Known { pits: settled.pits | cell, ..settled }, tried | cell))
    }
}
