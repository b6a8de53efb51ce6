//! What follows from the numbers on a Prospector board. Flags prove nothing, as they may be wrong.

use super::board::opened_area;
use super::{Square, SquareSet};

/// How many steps the search may take for one stone before it is left as unproved.
const MOST_STEPS: u32 = 1_000;

/// Exactly `pits` of `squares` are pits.
#[derive(Clone, Copy)]
struct PitCount {
    squares: SquareSet,
    pits: usize,
}

/// The squares that are known, or supposed, to be one thing or the other.
#[derive(Clone, Copy, PartialEq)]
struct Deductions {
    safe: SquareSet,
    pits: SquareSet,
}

impl Deductions {
    fn undecided(self) -> SquareSet {
        !(self.safe | self.pits)
    }

    /// What a count says of the undecided squares, or `None` if it can no longer be met.
    fn remainder(self, count: PitCount) -> Option<PitCount> {
        let squares = count.squares & self.undecided();
        let pits = count.pits.checked_sub((count.squares & self.pits).len())?;
        (pits <= squares.len()).then_some(PitCount { squares, pits })
    }

    /// Adds all that follows from the counts one at a time, or gives `None` if one cannot be met.
    fn propagated(mut self, counts: &[PitCount]) -> Option<Self> {
        loop {
            let before = self;
            for count in counts {
                match self.remainder(*count)? {
                    PitCount { squares, pits: 0 } => self.safe |= squares,
                    PitCount { squares, pits } if pits == squares.len() => self.pits |= squares,
                    _ => {}
                }
            }
            if self == before {
                return Some(self);
            }
        }
    }

    /// Adds what follows from two counts together: when one needs so many more pits than the other
    /// that they fill the squares it has to itself, the squares that the other has to itself are safe.
    fn compared(mut self, counts: &[PitCount]) -> Self {
        let counts: Vec<PitCount> = counts.iter().filter_map(|count| self.remainder(*count)).collect();
        for more in &counts {
            for fewer in counts.iter().filter(|fewer| fewer.squares.intersects(more.squares)) {
                let own = more.squares - fewer.squares;
                if more.pits == fewer.pits + own.len() {
                    self.pits |= own;
                    self.safe |= fewer.squares - more.squares;
                }
            }
        }
        self
    }
}

/// What the numbers on the `shown` squares say about `stones`, and last the count of all pits.
fn pit_counts(pits: SquareSet, shown: SquareSet, stones: SquareSet) -> Vec<PitCount> {
    let areas =
        (shown & stones.with_neighbours()).iter().map(|square| square.neighbours() & stones).chain([stones]);
    areas.map(|squares| PitCount { squares, pits: (squares & pits).len() }).collect()
}

/// Whether a board can be cleared from `start` by reading at most two numbers at a time, which is
/// what a person can do against the clock.
pub(super) fn needs_no_guess(pits: SquareSet, start: Square) -> bool {
    let mut known = Deductions { safe: start.into(), pits: SquareSet::NONE };
    loop {
        known.safe = opened_area(known.safe, pits);
        if known.safe == !pits {
            return true;
        }
        let counts = pit_counts(pits, known.safe, known.undecided());
        let before = Deductions { pits: SquareSet::NONE, ..known };
        let simple = before.propagated(&counts).filter(|next| *next != before);
        let next = simple.unwrap_or_else(|| before.compared(&counts));
        if next == before {
            return false;
        }
        known = Deductions { safe: next.safe, pits: known.pits | next.pits };
    }
}

/// The stones that are safe in every layout that agrees with what the player sees.
pub(super) fn provably_safe(pits: SquareSet, turned: SquareSet) -> SquareSet {
    let counts = pit_counts(pits, turned - pits, !turned);
    let mut known = Deductions { safe: turned, pits: SquareSet::NONE };
    let mut possible_pits = pits;
    for stone in (!turned).iter() {
        if possible_pits.contains(stone) {
            continue;
        }
        let supposed = Deductions { pits: stone.into(), ..known };
        match (PitSearch { counts: &counts, steps_left: MOST_STEPS }).complete(supposed, stone.into()) {
            Some(possible) => possible_pits |= possible,
            None => known.safe |= stone.into(),
        }
    }
    known.safe - turned
}

/// A search for a layout that meets every count.
struct PitSearch<'a> {
    counts: &'a [PitCount],
    steps_left: u32,
}

impl PitSearch<'_> {
    /// Squares that may be pits, or `None` if no layout agrees with `known`. It works outwards from
    /// the `tried` squares, where a contradiction is most likely.
    fn complete(&mut self, known: Deductions, tried: SquareSet) -> Option<SquareSet> {
        let deduced = known.propagated(self.counts)?;
        let tried = tried | (known.undecided() - deduced.undecided());
        let (_all_pits, numbers) = self.counts.split_last()?;
        let open = || numbers.iter().filter(|count| count.squares.intersects(deduced.undecided()));
        let count = open().find(|count| count.squares.intersects(tried)).or_else(|| open().next());
        let Some(square) = count.and_then(|count| (count.squares & deduced.undecided()).first()) else {
            // Only the count of all pits is left, and its remaining pits may lie under any undecided stone.
            return Some(deduced.pits | deduced.undecided());
        };
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return Some(SquareSet::NONE) };
        self.steps_left = steps_left;
        let square = SquareSet::from(square);
        self.complete(Deductions { safe: deduced.safe | square, ..deduced }, tried | square)
            .or_else(|| self.complete(Deductions { pits: deduced.pits | square, ..deduced }, tried | square))
    }
}
