//! The cost bounds that the search has found for each set of codes.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// What is known of a set's cost.
#[derive(Clone, Copy)]
pub struct CostBound {
    /// No strategy within the search's width costs less.
    pub floor: usize,
    /// Whether some strategy costs just that.
    pub reached: bool,
}

impl CostBound {
    pub fn exactly(cost: usize) -> Self {
        Self { floor: cost, reached: true }
    }
}

struct KnownBounds {
    /// From counting parts alone, which holds at any width.
    first: CostBound,
    latest: CostBound,
}

/// Bounds by set. Nothing depends on the order in which they are kept.
#[derive(Default)]
pub struct BoundCache(HashMap<Box<[u16]>, KnownBounds, BuildHasherDefault<SetHasher>>);

impl BoundCache {
    pub fn get(&self, set: &[u16]) -> Option<CostBound> {
        self.0.get(set).map(|entry| entry.latest)
    }

    pub fn insert(&mut self, set: &[u16], first: CostBound) {
        self.0.insert(set.into(), KnownBounds { first, latest: first });
    }

    pub fn tighten(&mut self, set: &[u16], bound: CostBound) {
        if let Some(entry) = self.0.get_mut(set) {
            entry.latest = bound;
        }
    }

    /// Drops whatever depended on the width.
    pub fn widen(&mut self) {
        self.0.values_mut().for_each(|entry| entry.latest = entry.first);
    }
}

/// A quick hash. Sets are compared in full, so its quality affects only speed.
#[derive(Default)]
struct SetHasher(u64);

impl Hasher for SetHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &pair in bytes.as_chunks().0 {
            self.0 = (self.0 ^ u64::from(u16::from_ne_bytes(pair))).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}
