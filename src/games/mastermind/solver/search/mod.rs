//! Branch and bound for the guess with the lowest [`cost`] over a position's codes.

mod cache;
mod parts;
mod splitter;
#[cfg(test)]
mod tests;

pub use parts::GuessIndex;

use self::cache::{BoundCache, CostBound};
use self::splitter::Splitter;
use super::cost;
use super::engine::GuessDecision;
use super::position::SearchPosition;
use super::symmetry::{self, Symmetry};
use crate::arcade::Progress;
use crate::games::mastermind::rules::Code;

/// The width at which every guess is tried.
pub const FULL_WIDTH: usize = usize::MAX;
/// More than any set costs.
const UNLIMITED: usize = usize::MAX / 2;
/// Up to this size, a set's own codes often decide its cost.
const SMALL_SET: usize = 8;
/// From this many codes to a part, even parts matter more than one more part.
const LARGE_PART: usize = 4;

/// The limits of one search.
#[derive(Clone, Copy)]
pub struct SearchEffort {
    /// When to stop, in the steps that the [`Splitter`] counts.
    pub steps: usize,
    /// For each pass, how many guesses to try on each set.
    pub widths: &'static [usize],
}

/// Searches until it has a proof, has used its steps or is cancelled, and gives the best guess found.
pub fn best_guess(
    position: &SearchPosition,
    guesses: &GuessIndex,
    effort: SearchEffort,
    progress: &Progress,
) -> GuessDecision {
    let codes = position.codes();
    let as_guess: Vec<_> =
        codes.iter().map(|code| guesses.list().partition_point(|guess| guess < code)).collect();
    let mut search = GuessSearch {
        position,
        progress,
        most_steps: effort.steps,
        splitter: Splitter::new(position, guesses),
        estimates: (0..=codes.len()).map(cost::estimate).collect(),
        cache: BoundCache::default(),
        played: position.played().to_vec(),
        width: 0,
        narrowed: false,
        best: BestSoFar { guess: as_guess[0], cost: UNLIMITED },
        as_guess,
    };
    let proved = search.run(effort.widths).unwrap_or(false);
    GuessDecision { guess: position.real(search.splitter.guess(search.best.guess)), proved }
}

/// The search has used up its steps, or was cancelled.
struct SearchStopped;

/// The best guess so far for the whole position.
struct BestSoFar {
    guess: usize,
    cost: usize,
}

/// A set whose guesses are being tried.
struct SearchNode<'a> {
    set: &'a [u16],
    symmetry: Symmetry,
    /// The least that a part costs, by its size.
    floors: Vec<usize>,
    /// The set is known to cost at least this.
    floor: usize,
    /// A guess is of use only if it costs less.
    limit: usize,
}

/// A guess worth trying on some set. The most promising sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CandidateGuess {
    estimate: u64,
    guess: usize,
    floor: usize,
}

struct GuessSearch<'a> {
    position: &'a SearchPosition,
    progress: &'a Progress,
    most_steps: usize,
    splitter: Splitter<'a>,
    /// The number that each code has as a guess.
    as_guess: Vec<usize>,
    /// [`cost::estimate`] by size.
    estimates: Vec<u64>,
    cache: BoundCache,
    /// The guesses that lead to the current set.
    played: Vec<Code>,
    width: usize,
    /// Whether this pass has left out a guess that no bound ruled out.
    narrowed: bool,
    best: BestSoFar,
}

impl GuessSearch<'_> {
    /// Makes the passes, and says whether one proved the best guess found.
    fn run(&mut self, widths: &[usize]) -> Result<bool, SearchStopped> {
        let set: Vec<_> = (0..self.as_guess.len() as u16).collect();
        for &width in widths {
            (self.width, self.narrowed) = (width, false);
            self.cache.widen();
            self.expand(&set, 0, self.best.cost)?;
            if !self.narrowed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds the cost of a set, known to be at least `floor`, or else that it is not below `limit`.
    fn expand(&mut self, set: &[u16], floor: usize, limit: usize) -> Result<CostBound, SearchStopped> {
        let (size, position) = (set.len(), self.position);
        self.splitter.steps += 1000 + 10 * (size + symmetry::order_count(position.length()));
        let counts = self.splitter.count_all(set).clone();
        let branching = counts.most();
        let codes = set.iter().map(|&code| position.codes()[usize::from(code)]);
        let symmetry = Symmetry::new(position.length(), position.kinds(), &self.played, codes);
        let floors = (0..=size).map(|size| cost::floor(size, 1, branching)).collect();
        let mut node = SearchNode { set, symmetry, floors, floor, limit };
        let fewest_parts = |limit| {
            let enough = |&parts: &usize| size + cost::floor(size, parts, branching) < limit;
            (2..=branching).find(enough).unwrap_or(branching + 1)
        };

        // Guesses that might win, or make the most parts, go first and lower the limit for the many others.
        let many_parts = branching - usize::from(size > LARGE_PART * branching);
        let mut guesses: Vec<_> = set.iter().map(|&code| self.as_guess[usize::from(code)]).collect();
        guesses.retain(|&guess| size + cost::floor(size - 1, counts.of(guess), branching) < limit);
        counts.within(fewest_parts(limit).max(many_parts)..branching + 1, &mut guesses);
        self.try_guesses(&mut node, &guesses)?;

        let other_parts = fewest_parts(node.limit)..many_parts;
        if node.limit > floor && !other_parts.is_empty() {
            if self.width == FULL_WIDTH {
                guesses.clear();
                counts.within(other_parts, &mut guesses);
                self.try_guesses(&mut node, &guesses)?;
            } else {
                self.narrowed = true;
            }
        }
        Ok(CostBound { floor: node.limit, reached: node.limit < limit })
    }

    /// Lowers the node's limit to the cost of the best of these guesses.
    fn try_guesses(&mut self, node: &mut SearchNode, guesses: &[usize]) -> Result<(), SearchStopped> {
        let is_root = node.set.len() == self.as_guess.len();
        let mut tried = 0;
        for candidate in self.rank(node, guesses) {
            if candidate.floor.max(node.floor) >= node.limit {
                continue;
            }
            if tried == self.width {
                self.narrowed = true;
                break;
            }
            tried += 1;
            if is_root && self.best.cost == UNLIMITED {
                self.best.guess = candidate.guess;
            }
            if let Some(cost) = self.try_guess(node, &candidate)? {
                node.limit = cost;
                if is_root {
                    self.best = BestSoFar { guess: candidate.guess, cost };
                }
            }
        }
        Ok(())
    }

    /// One guess of each kind, among those whose parts' sizes allow a cost below the limit.
    fn rank(&mut self, node: &SearchNode, guesses: &[usize]) -> Vec<CandidateGuess> {
        let mut candidates = Vec::new();
        for &guess in guesses {
            if node.symmetry.is_first(self.splitter.guess(guess)) {
                let (mut estimate, mut floor) = (0, node.set.len());
                self.splitter.each_size(node.set, guess, |size| {
                    estimate += self.estimates[size];
                    floor += node.floors[size];
                });
                if floor < node.limit {
                    candidates.push(CandidateGuess { estimate, guess, floor });
                }
            }
        }
        self.splitter.steps += 10 * guesses.len() + 30 * candidates.len();
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }

    /// The cost of the node with this guess next, if that is below its limit. Every part gets a cheap
    /// bound before any is searched, which is enough to dismiss most guesses.
    fn try_guess(
        &mut self,
        node: &SearchNode,
        candidate: &CandidateGuess,
    ) -> Result<Option<usize>, SearchStopped> {
        if self.splitter.steps > self.most_steps || self.progress.is_cancelled() {
            return Err(SearchStopped);
        }
        let (sorted, parts) = self.splitter.split(node.set, candidate.guess);
        let mut total = candidate.floor;
        let mut unresolved = Vec::new();
        for part in parts.into_iter().map(|part| &sorted[part]) {
            let bound = self.bound(part);
            total = total - node.floors[part.len()] + bound.floor;
            if total >= node.limit {
                return Ok(None);
            }
            if !bound.reached {
                unresolved.push((part, bound.floor));
            }
        }
        self.played.push(self.splitter.guess(candidate.guess));
        while total < node.limit
            && let Some((part, floor)) = unresolved.pop()
        {
            let others = total - floor;
            let bound = self.expand(part, floor, node.limit - others)?;
            self.cache.tighten(part, bound);
            total = others + bound.floor;
        }
        self.played.pop();
        Ok((total < node.limit).then_some(total))
    }

    /// What is known of a set's cost without trying any guess in depth.
    fn bound(&mut self, set: &[u16]) -> CostBound {
        self.splitter.steps += 40;
        if let Some(bound) = self.cache.get(set).or_else(|| self.exact_cost_of_small_set(set)) {
            return bound;
        }
        self.splitter.steps += 200;
        let (size, counts) = (set.len(), self.splitter.count_all(set));
        let branching = counts.most();
        let own = set.iter().map(|&code| counts.of(self.as_guess[usize::from(code)])).max().unwrap_or(0);
        let floor = size + cost::floor(size - 1, own, branching).min(cost::floor(size, branching, branching));
        // So low a floor means parts of one or two codes, whose cost is certain.
        let bound = CostBound { floor, reached: floor <= 2 * size };
        self.cache.insert(set, bound);
        bound
    }

    /// A set of n codes costs 2n - 1 if one of them tells them all apart. Failing that it costs at least 2n,
    /// which one that confuses only a pair achieves.
    fn exact_cost_of_small_set(&mut self, set: &[u16]) -> Option<CostBound> {
        if set.len() > SMALL_SET {
            return None;
        }
        let mut bound = None;
        for &code in set {
            match set.len() - self.splitter.count(set, self.as_guess[usize::from(code)]) {
                0 => return Some(CostBound::exactly(2 * set.len() - 1)),
                1 => bound = Some(CostBound::exactly(2 * set.len())),
                _ => {}
            }
        }
        bound
    }
}
