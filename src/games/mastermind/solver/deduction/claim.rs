//! Statements about the code that are true or false, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use crate::games::mastermind::rules::{Code, Peg, RuleSet};

const LONGEST: usize = *RuleSet::LENGTHS.end();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The code has this many pegs of a colour, or more. `copies` is at least 1.
    Has {
        peg: Peg,
        copies: usize,
    },
    At {
        peg: Peg,
        hole: usize,
    },
}

/// A set of claims, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claims {
    has: u128,
    at: u128,
}

impl Claims {
    pub const NONE: Self = Self { has: 0, at: 0 };

    /// That the code has a first peg of a colour, a second, and so on up to `copies`.
    pub fn copies(peg: Peg, copies: usize) -> Self {
        Self { has: first_bits(peg, copies), at: 0 }
    }

    /// That a colour is in each of so many holes.
    pub fn places(peg: Peg, holes: usize) -> Self {
        Self { has: 0, at: first_bits(peg, holes) }
    }

    /// That each peg of a row is somewhere in the code. As many are true as the row earns marks.
    pub fn pegs_of(row: Code) -> Self {
        let copies = |&peg: &Peg| Self::copies(peg, row.pegs().iter().filter(|&&other| other == peg).count());
        row.pegs().iter().map(copies).collect()
    }

    /// That each peg of a row is in its right hole. As many are true as the row earns `+`.
    pub fn places_of(row: Code) -> Self {
        row.pegs().iter().enumerate().map(|(hole, &peg)| Claim::At { peg, hole }).collect()
    }

    pub fn len(self) -> usize {
        (self.has.count_ones() + self.at.count_ones()) as usize
    }

    pub fn is_empty(self) -> bool {
        self.has | self.at == 0
    }

    pub fn contains(self, claim: Claim) -> bool {
        !(self & claim.into()).is_empty()
    }

    /// Those about colours first, and each kind in the order of the palette.
    pub fn iter(self) -> impl Iterator<Item = Claim> {
        let has = bits(self.has).map(|(peg, index)| Claim::Has { peg, copies: index + 1 });
        has.chain(bits(self.at).map(|(peg, hole)| Claim::At { peg, hole }))
    }
}

fn first_bits(peg: Peg, count: usize) -> u128 {
    ((1 << count) - 1) << (peg.index() * LONGEST)
}

/// The colour of each bit that is set, and its place among that colour's bits.
fn bits(mut set: u128) -> impl Iterator<Item = (Peg, usize)> {
    std::iter::from_fn(move || {
        let bit = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some((Peg::all().nth(bit / LONGEST)?, bit % LONGEST))
    })
}

impl From<Claim> for Claims {
    fn from(claim: Claim) -> Self {
        match claim {
            Claim::Has { peg, copies } => Self { has: first_bits(peg, 1) << (copies - 1), at: 0 },
            Claim::At { peg, hole } => Self { has: 0, at: first_bits(peg, 1) << hole },
        }
    }
}

impl<T: Into<Claims>> FromIterator<T> for Claims {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl BitOr for Claims {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { has: self.has | other.has, at: self.at | other.at }
    }
}

impl BitAnd for Claims {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { has: self.has & other.has, at: self.at & other.at }
    }
}

impl Sub for Claims {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { has: self.has & !other.has, at: self.at & !other.at }
    }
}

/// The claims that are known to be true, and those known to be false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub yes: Claims,
    pub no: Claims,
}

impl Facts {
    pub fn yes(yes: Claims) -> Self {
        Self { yes, no: Claims::NONE }
    }

    pub fn no(no: Claims) -> Self {
        Self { yes: Claims::NONE, no }
    }

    pub fn is_empty(self) -> bool {
        self.yes.is_empty() && self.no.is_empty()
    }

    pub fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    /// Each fact by itself.
    pub fn each(self) -> impl Iterator<Item = Self> {
        let yes = self.yes.iter().map(|claim| Self::yes(claim.into()));
        yes.chain(self.no.iter().map(|claim| Self::no(claim.into())))
    }

    pub fn without(self, other: Self) -> Self {
        Self { yes: self.yes - other.yes, no: self.no - other.no }
    }

    /// Those of some claims that these facts leave undecided.
    pub fn open(self, claims: Claims) -> Claims {
        claims - self.yes - self.no
    }
}
