//! Sharing out the effort between workers and attempts.

use std::thread;

use super::Effort;
use super::anneal::Annealer;
use super::layout::Layout;
use super::lexicon::Lexicon;
use super::refill::Refill;
use crate::arcade::{Dice, Progress};

/// A short list has few layouts, and needs no more steps than this for each pair of its words.
const STEPS_PER_PAIR: usize = 200_000;
/// How many times in a run the workers compare, and both go on from the better layout.
const ROUNDS: usize = 1;

/// When a run has done enough.
#[derive(Clone, Copy)]
pub enum Goal {
    /// Never: it takes all of its steps.
    Densest,
    /// As soon as this many words are placed.
    Words(usize),
}

impl Goal {
    pub fn is_met(self, layout: &Layout) -> bool {
        matches!(self, Self::Words(words) if layout.chosen().len() >= words)
    }
}

/// A budget of steps, spent by two workers whatever the number of cores.
pub struct Search<'a> {
    dice: [Dice; 2],
    progress: &'a Progress,
    spent: usize,
    budget: usize,
}

impl<'a> Search<'a> {
    pub fn new(lexicon: &Lexicon, mut dice: Dice, effort: Effort, progress: &'a Progress) -> Self {
        let budget = effort.steps().min(STEPS_PER_PAIR.saturating_mul(lexicon.count().pow(2)));
        Self { dice: [dice.fork(), dice.fork()], progress, spent: 0, budget }
    }

    /// The best layout that grows from `start` in one of `shares` equal parts of the steps that are left.
    pub fn run<'b>(&mut self, start: &Layout<'b>, goal: Goal, shares: usize) -> Layout<'b> {
        if start.lexicon.choices().is_empty() {
            return start.clone();
        }
        let Self { progress, spent, budget, .. } = *self;
        let total = budget.saturating_sub(spent) / shares;
        let mut leader = (Annealer::new(start), 0);
        for round in 1..=ROUNDS {
            let work = |dice: &Dice, reports: bool| {
                let ((mut annealer, mut done), mut dice) = (leader.clone(), dice.clone());
                let mut refill = Refill::default();
                loop {
                    done += annealer.step(&mut refill, &mut dice, done, total);
                    if reports {
                        progress.report(spent + done, budget);
                    }
                    if done >= total * round / ROUNDS
                        || goal.is_met(&annealer.best)
                        || progress.is_cancelled()
                    {
                        return (annealer, done, dice);
                    }
                }
            };
            let (first, second) = both(|| work(&self.dice[0], true), || work(&self.dice[1], false));
            self.dice = [first.2, second.2];
            let rank = |annealer: &Annealer| (goal.is_met(&annealer.best), annealer.best_score);
            let better = if rank(&second.0) > rank(&first.0) { second.0 } else { first.0 };
            leader = (better, first.1.max(second.1));
            if goal.is_met(&leader.0.best) {
                break;
            }
        }
        self.spent += leader.1;
        leader.0.best
    }
}

/// Does two things at once, or one after the other if there is no thread to be had.
fn both<T: Send>(first: impl FnOnce() -> T, second: impl Fn() -> T + Sync) -> (T, T) {
    thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, &second) {
        Ok(worker) => (first(), worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        Err(_) => (first(), second()),
    })
}
