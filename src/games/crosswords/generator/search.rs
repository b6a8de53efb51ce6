//! Dividing the effort between workers and attempts.

use std::thread;

use super::Effort;
use super::anneal::Annealer;
use super::arrangement::Arrangement;
use super::lexicon::Lexicon;
use crate::arcade::{Dice, Progress};

/// A short list has few arrangements, and needs no more steps than this for each pair of its words.
const STEPS_PER_PAIR: usize = 200_000;
/// How many changes a worker tries between checks for cancellation.
const BATCH: usize = 32;

/// When a run has done enough.
#[derive(Clone, Copy)]
pub enum SearchGoal {
    /// Never: with every word placed, it goes on to cross them more.
    Densest,
    /// As soon as this many words are placed.
    Words(usize),
}

/// A budget of steps, spent by two workers whatever the number of cores.
pub struct ParallelSearch<'a> {
    dice: Dice,
    progress: &'a Progress,
    spent: usize,
    budget: usize,
}

impl<'a> ParallelSearch<'a> {
    pub fn new(lexicon: &Lexicon, dice: Dice, effort: Effort, progress: &'a Progress) -> Self {
        let budget = effort.steps().min(STEPS_PER_PAIR.saturating_mul(lexicon.count().pow(2)));
        Self { dice, progress, spent: 0, budget }
    }

    /// The best arrangement that grows from `start` in one of `shares` equal parts of the remaining steps.
    pub fn run<'b>(&mut self, start: &Arrangement<'b>, goal: SearchGoal, shares: usize) -> Arrangement<'b> {
        let (wanted, stops_early) = match goal {
            SearchGoal::Densest => (start.lexicon.choices().len(), false),
            SearchGoal::Words(words) => (words, true),
        };
        if wanted == 0 {
            return start.clone();
        }
        let total = self.budget.saturating_sub(self.spent) / shares;
        let dice = [self.dice.fork(), self.dice.fork()];
        let work = |worker: usize| {
            let mut annealer = Annealer::new(start, wanted, dice[worker].clone());
            let is_over =
                |annealer: &Annealer| annealer.steps >= total || (stops_early && annealer.rank.is_complete);
            while !is_over(&annealer) && !self.progress.is_cancelled() {
                (0..BATCH).for_each(|_| annealer.advance(total));
                if worker == 0 {
                    self.progress.report(self.spent + annealer.steps, self.budget);
                }
            }
            annealer.finish();
            annealer
        };
        let (first, second) = run_both(|| work(0), || work(1));
        self.spent += first.steps.max(second.steps);
        if second.rank > first.rank { second.best } else { first.best }
    }
}

/// Does two things at once, or one after the other if no thread can be started.
fn run_both<T: Send>(first: impl FnOnce() -> T, second: impl Fn() -> T + Sync) -> (T, T) {
    thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, &second) {
        Ok(worker) => (first(), worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        Err(_) => (first(), second()),
    })
}
