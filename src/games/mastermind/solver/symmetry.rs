//! Guesses that are bound to do equally well, so that only the first of them need be tried.
//!
//! Colours that no possible code has are *ruled out*, and all alike. Other colours that no guess has had
//! are *unplayed*, and can be swapped. Holes can be reordered if renaming colours then restores every guess.

use std::sync::LazyLock;

use super::features::LONGEST;
use super::position::colours;
use crate::games::mastermind::rules::{Code, Peg};

/// An order of the holes.
type HoleOrder = [u8; LONGEST];

/// Every order of the holes. Those that move only the first n holes are the first n! of them.
static ORDERS: LazyLock<Vec<HoleOrder>> = LazyLock::new(|| {
    let mut orders = vec![std::array::from_fn(|hole| hole as u8)];
    for hole in 1..LONGEST {
        for known in 0..orders.len() {
            for other in 0..hole {
                let mut order: HoleOrder = orders[known];
                order.swap(hole, other);
                orders.push(order);
            }
        }
    }
    orders
});

/// How many orders `length` holes have.
pub fn order_count(length: usize) -> usize {
    (1..=length).product()
}

/// A reordering and renaming that leaves the possible codes as they are. Unplayed colours have no new name.
struct Relabelling {
    order: HoleOrder,
    names: [Option<Peg>; Peg::KINDS],
}

impl Relabelling {
    /// Whether the image of the guess, with unplayed colours named in order, sorts no earlier than it.
    fn image_is_no_earlier(&self, guess: Code, unplayed: &[Peg]) -> bool {
        let (mut names, mut unplayed) = (self.names, unplayed.iter());
        for (&peg, &source) in guess.pegs().iter().zip(&self.order) {
            let name = &mut names[guess.pegs()[usize::from(source)].index()];
            *name = name.or_else(|| unplayed.next().copied());
            if *name != Some(peg) {
                return *name > Some(peg);
            }
        }
        true
    }
}

/// The symmetries that are left after some guesses.
pub struct Symmetry {
    length: usize,
    relabellings: Vec<Relabelling>,
    unplayed: Vec<Peg>,
    /// The possible colours that have been played, and one that is ruled out.
    known: Vec<Peg>,
    /// Whether no two colours are alike.
    all_distinct: bool,
}

impl Symmetry {
    /// Guesses take the first `kinds` pegs, and `codes` are all that the clues to `played` leave possible.
    pub fn new(length: usize, kinds: usize, played: &[Code], codes: impl Iterator<Item = Code>) -> Self {
        let (possible, guessed) = (colours(codes), colours(played.iter().copied()));
        let among = |set: u16| Peg::all().take(kinds).filter(move |peg| set >> peg.index() & 1 == 1);
        let first_ruled_out = among(!possible).next();
        let mut ruled_out_names = [None; Peg::KINDS];
        among(!possible).for_each(|peg| ruled_out_names[peg.index()] = first_ruled_out);

        let relabelling = |&order: &HoleOrder| {
            let mut names = ruled_out_names;
            for guess in played {
                for (&peg, &source) in guess.pegs().iter().zip(&order) {
                    let name = ruled_out_names[peg.index()].unwrap_or(peg);
                    if *names[guess.pegs()[usize::from(source)].index()].get_or_insert(name) != name {
                        return None;
                    }
                }
            }
            Some(Relabelling { order, names })
        };
        Self {
            length,
            relabellings: ORDERS[..order_count(length)].iter().filter_map(relabelling).collect(),
            unplayed: among(possible & !guessed).collect(),
            known: among(possible & guessed).chain(first_ruled_out).collect(),
            all_distinct: among(!possible).count() < 2 && among(possible & !guessed).count() < 2,
        }
    }

    /// Whether no guess that is like this one comes before it.
    pub fn is_first(&self, guess: Code) -> bool {
        let unique = self.relabellings.len() == 1 && self.all_distinct;
        unique || self.relabellings.iter().all(|each| each.image_is_no_earlier(guess, &self.unplayed))
    }

    /// Visits the first guess of each kind. Taking unplayed colours in order skips most others.
    pub fn each_first(&self, mut visit: impl FnMut(Code)) {
        self.extend(&mut [Peg::BLANK; LONGEST], 0, 0, &mut visit);
    }

    fn extend(
        &self,
        row: &mut [Peg; LONGEST],
        hole: usize,
        unplayed_used: usize,
        visit: &mut impl FnMut(Code),
    ) {
        if hole == self.length {
            let guess = Code::from_fn(hole, |hole| row[hole]);
            if self.relabellings.len() == 1 || self.is_first(guess) {
                visit(guess);
            }
            return;
        }
        let known = self.known.iter().map(|&peg| (peg, 0));
        for (peg, used) in known.chain(self.unplayed.iter().copied().zip(1..=unplayed_used + 1)) {
            row[hole] = peg;
            self.extend(row, hole + 1, unplayed_used.max(used), visit);
        }
    }
}
