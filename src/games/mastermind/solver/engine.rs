//! The maximum-entropy rule.

use super::Cancelled;
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Clue, Code, Rules, Turn};

pub fn possible(rules: Rules, history: &[Turn]) -> Vec<Code> {
    rules.codes().filter(|&code| history.iter().all(|turn| turn.allows(code))).collect()
}

/// How many of the codes give each clue.
pub fn sizes(codes: impl Iterator<Item = Code>, guess: Code) -> [usize; 49] {
    let mut sizes = [0; 49];
    for clue in codes.map(|code| Clue::between(code, guess)) {
        sizes[clue.exact() * 7 + clue.misplaced()] += 1;
    }
    sizes
}

pub fn choose(codes: &[Code], progress: &Progress) -> Result<Option<Code>, Cancelled> {
    if progress.is_cancelled() {
        return Err(Cancelled);
    }
    let sample = || codes.iter().copied().step_by(codes.len() / 500 + 1);
    let disorder = |size: usize| size * size.pow(6).max(1).ilog2() as usize;
    Ok(sample().min_by_key(|&guess| sizes(sample(), guess).map(disorder).iter().sum::<usize>()))
}
