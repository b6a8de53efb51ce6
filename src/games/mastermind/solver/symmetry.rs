//! Guesses that are bound to do equally well, so that only the first of them need be tried.
//!
//! Colours that no possible code has are *dead*, and all alike. Live colours that no guess has had are
//! *fresh*, and can be swapped. Holes can be reordered if renaming colours then restores every guess.

use std::sync::LazyLock;

use super::features::LONGEST;
use super::position::colours;
use crate::games::mastermind::rules::{Code, Peg};

/// An order of the holes.
type Order = [u8; LONGEST];

/// Every order of the holes. Those that move only the first n holes are the first n! of them.
static ORDERS: LazyLock<Vec<Order>> = LazyLock::new(|| {
    let mut orders = vec![std::array::from_fn(|hole| hole as u8)];
    for hole in 1..LONGEST {
        for known in 0..orders.len() {
            for other in 0..hole {
                let mut order: Order = orders[known];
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

/// A reordering and renaming that leaves the possible codes as they are. Fresh colours have no new name.
struct Mirror {
    order: Order,
    names: [Option<Peg>; Peg::KINDS],
}

impl Mirror {
    /// Whether the image of the guess, with fresh colours named in order, comes no earlier than the guess.
    fn keeps_or_delays(&self, guess: Code, fresh: &[Peg]) -> bool {
        let (mut names, mut fresh) = (self.names, fresh.iter());
        for (&peg, &source) in guess.pegs().iter().zip(&self.order) {
            let name = &mut names[guess.pegs()[usize::from(source)].index()];
            *name = name.or_else(|| fresh.next().copied());
            if *name != Some(peg) {
                return *name > Some(peg);
            }
        }
        true
    }
}

/// All the likenesses that are left after some guesses.
pub struct Symmetry {
    length: usize,
    mirrors: Vec<Mirror>,
    fresh: Vec<Peg>,
    /// The live colours that are not fresh, and one dead colour.
    known: Vec<Peg>,
    /// Whether no two colours are alike.
    all_distinct: bool,
}

impl Symmetry {
    /// Guesses take the first `kinds` pegs, and `codes` are all that the clues to `played` leave possible.
    pub fn new(length: usize, kinds: usize, played: &[Code], codes: impl Iterator<Item = Code>) -> Self {
        let (live, guessed) = (colours(codes), colours(played.iter().copied()));
        let among = |set: u16| Peg::all().take(kinds).filter(move |peg| set >> peg.index() & 1 == 1);
        let first_dead = among(!live).next();
        let mut dead_names = [None; Peg::KINDS];
        among(!live).for_each(|peg| dead_names[peg.index()] = first_dead);

        let mirror = |&order: &Order| {
            let mut names = dead_names;
            for guess in played {
                for (&peg, &source) in guess.pegs().iter().zip(&order) {
                    let name = dead_names[peg.index()].unwrap_or(peg);
                    if *names[guess.pegs()[usize::from(source)].index()].get_or_insert(name) != name {
                        return None;
                    }
                }
            }
            Some(Mirror { order, names })
        };
        Self {
            length,
            mirrors: ORDERS[..order_count(length)].iter().filter_map(mirror).collect(),
            fresh: among(live & !guessed).collect(),
            known: among(live & guessed).chain(first_dead).collect(),
            all_distinct: among(!live).count() < 2 && among(live & !guessed).count() < 2,
        }
    }

    /// Whether no guess that is like this one comes before it.
    pub fn is_first(&self, guess: Code) -> bool {
        let unique = self.mirrors.len() == 1 && self.all_distinct;
        unique || self.mirrors.iter().all(|mirror| mirror.keeps_or_delays(guess, &self.fresh))
    }

    /// Visits the first guess of each kind. Building rows with fresh colours in order skips most others.
    pub fn each_first(&self, mut visit: impl FnMut(Code)) {
        self.extend(&mut [Peg::BLANK; LONGEST], 0, 0, &mut visit);
    }

    fn extend(&self, row: &mut [Peg; LONGEST], hole: usize, fresh_used: usize, visit: &mut impl FnMut(Code)) {
        if hole == self.length {
            let guess = Code::from_fn(hole, |hole| row[hole]);
            if self.mirrors.len() == 1 || self.is_first(guess) {
                visit(guess);
            }
            return;
        }
        let known = self.known.iter().map(|&peg| (peg, 0));
        for (peg, used) in known.chain(self.fresh.iter().copied().zip(1..=fresh_used + 1)) {
            row[hole] = peg;
            self.extend(row, hole + 1, fresh_used.max(used), visit);
        }
    }
}
