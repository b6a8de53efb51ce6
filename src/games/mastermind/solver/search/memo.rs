//! What the search has learnt about each set of codes that it has met.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// What is known of a set's cost.
#[derive(Clone, Copy)]
pub struct Bound {
    /// No strategy within the search's width costs less.
    pub floor: usize,
    /// Whether some strategy costs just that.
    pub reached: bool,
}

impl Bound {
    pub fn exactly(cost: usize) -> Self {
        Self { floor: cost, reached: true }
    }
}

struct Entry {
    /// From counting parts alone, which holds at any width.
    first: Bound,
    latest: Bound,
}

/// Bounds by set. Nothing depends on the order in which they are kept.
#[derive(Default)]
pub struct Memo(HashMap<Box<[u16]>, Entry, BuildHasherDefault<Mixer>>);

impl Memo {
    pub fn get(&self, set: &[u16]) -> Option<Bound> {
        self.0.get(set).map(|entry| entry.latest)
    }

    pub fn insert(&mut self, set: &[u16], first: Bound) {
        self.0.insert(set.into(), Entry { first, latest: first });
    }

    pub fn tighten(&mut self, set: &[u16], bound: Bound) {
        if let Some(entry) = self.0.get_mut(set) {
            entry.latest = bound;
        }
    }

    /// Forgets whatever depended on the width.
    pub fn widen(&mut self) {
        self.0.values_mut().for_each(|entry| entry.latest = entry.first);
    }
}

/// A quick hash. Sets are compared in full, so its quality affects only speed.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &pair in bytes.as_chunks().0 {
            self.0 = (self.0 ^ u64::from(u16::from_ne_bytes(pair))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}
