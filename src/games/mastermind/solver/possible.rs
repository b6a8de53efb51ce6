//! The codes that fit a history.

use std::ops::ControlFlow;

use crate::games::mastermind::rules::{Code, GuessTurn, Peg, RuleSet};

/// Visits every code that fits all the clues, in the order of [`RuleSet::codes`].
pub fn each(rules: RuleSet, history: &[GuessTurn], mut visit: impl FnMut(Code)) {
    _ = try_each(rules, history, |code| {
        visit(code);
        ControlFlow::Continue(())
    });
}

/// Whether exactly one code fits. It stops at the second.
pub fn is_unique(rules: RuleSet, history: &[GuessTurn]) -> bool {
    let mut count = 0;
    _ = try_each(rules, history, |_| {
        count += 1;
        if count > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    count == 1
}

fn try_each(
    rules: RuleSet,
    history: &[GuessTurn],
    visit: impl FnMut(Code) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut builder = CodeBuilder {
        rules,
        history,
        palette: &rules.pegs().collect::<Vec<_>>(),
        row: Vec::new(),
        partial_clues: vec![PartialClue::default(); history.len()],
        visit,
    };
    builder.extend()
}

pub fn all(rules: RuleSet, history: &[GuessTurn]) -> Vec<Code> {
    let mut codes = Vec::new();
    each(rules, history, |code| codes.push(code));
    codes
}

/// The key pegs that a prefix of a code has earned against one guess.
#[derive(Clone, Copy, Default)]
struct PartialClue {
    exact: usize,
    keys: usize,
}

/// Builds codes from the left, and drops a prefix that can no longer earn some clue.
struct CodeBuilder<'a, Visit> {
    rules: RuleSet,
    history: &'a [GuessTurn],
    palette: &'a [Peg],
    row: Vec<Peg>,
    /// For each length of the row so far, an entry for each turn.
    partial_clues: Vec<PartialClue>,
    visit: Visit,
}

impl<Visit: FnMut(Code) -> ControlFlow<()>> CodeBuilder<'_, Visit> {
    fn extend(&mut self) -> ControlFlow<()> {
        let hole = self.row.len();
        if hole == self.rules.length() {
            return (self.visit)(Code::from_fn(hole, |hole| self.row[hole]));
        }
        for &peg in self.palette {
            let copies = self.row.iter().filter(|&&placed| placed == peg).count();
            if (copies == 0 || self.rules.repeats()) && self.score_next_peg(peg, copies) {
                self.row.push(peg);
                self.extend()?;
                self.row.pop();
            }
        }
        ControlFlow::Continue(())
    }

    /// Scores `peg` in the next hole, and says whether every clue is still within reach.
    fn score_next_peg(&mut self, peg: Peg, copies: usize) -> bool {
        let hole = self.row.len();
        let (start, holes_left) = (hole * self.history.len(), self.rules.length() - hole - 1);
        let within_reach = |so_far, wanted| (so_far..=so_far + holes_left).contains(&wanted);
        self.partial_clues.truncate(start + self.history.len());
        self.history.iter().enumerate().all(|(number, GuessTurn { guess, clue })| {
            let PartialClue { mut exact, mut keys } = self.partial_clues[start + number];
            exact += usize::from(guess.pegs()[hole] == peg);
            keys += usize::from(guess.pegs().iter().filter(|&&guessed| guessed == peg).count() > copies);
            self.partial_clues.push(PartialClue { exact, keys });
            within_reach(exact, clue.exact()) && within_reach(keys, clue.exact() + clue.misplaced())
        })
    }
}
