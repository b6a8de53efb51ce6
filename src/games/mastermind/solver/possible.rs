//! The codes that fit a history.

use crate::games::mastermind::rules::{Code, Peg, RuleSet, Turn};

/// Visits every code that fits all the clues, in the order of [`RuleSet::codes`].
pub fn each(rules: RuleSet, history: &[Turn], visit: impl FnMut(Code)) {
    let mut walk = Walk {
        rules,
        history,
        palette: &rules.pegs().collect::<Vec<_>>(),
        row: Vec::new(),
        earned: vec![Earned::default(); history.len()],
        visit,
    };
    walk.extend();
}

pub fn all(rules: RuleSet, history: &[Turn]) -> Vec<Code> {
    let mut codes = Vec::new();
    each(rules, history, |code| codes.push(code));
    codes
}

/// The key pegs that the start of a code has earned against one guess.
#[derive(Clone, Copy, Default)]
struct Earned {
    exact: usize,
    keys: usize,
}

/// Builds codes from the left, and gives up on a start that can no longer earn some clue.
struct Walk<'a, Visit> {
    rules: RuleSet,
    history: &'a [Turn],
    palette: &'a [Peg],
    row: Vec<Peg>,
    /// For each length of the row so far, an entry for each turn.
    earned: Vec<Earned>,
    visit: Visit,
}

impl<Visit: FnMut(Code)> Walk<'_, Visit> {
    fn extend(&mut self) {
        let hole = self.row.len();
        if hole == self.rules.length() {
            return (self.visit)(Code::from_fn(hole, |hole| self.row[hole]));
        }
        for &peg in self.palette {
            let copies = self.row.iter().filter(|&&placed| placed == peg).count();
            if (copies == 0 || self.rules.repeats()) && self.earn(peg, copies) {
                self.row.push(peg);
                self.extend();
                self.row.pop();
            }
        }
    }

    /// Scores `peg` in the next hole, and says whether every clue is still within reach.
    fn earn(&mut self, peg: Peg, copies: usize) -> bool {
        let hole = self.row.len();
        let (start, holes_left) = (hole * self.history.len(), self.rules.length() - hole - 1);
        let within_reach = |earned, wanted| (earned..=earned + holes_left).contains(&wanted);
        self.earned.truncate(start + self.history.len());
        self.history.iter().enumerate().all(|(number, Turn { guess, clue })| {
            let Earned { mut exact, mut keys } = self.earned[start + number];
            exact += usize::from(guess.pegs()[hole] == peg);
            keys += usize::from(guess.pegs().iter().filter(|&&guessed| guessed == peg).count() > copies);
            self.earned.push(Earned { exact, keys });
            within_reach(exact, clue.exact()) && within_reach(keys, clue.exact() + clue.misplaced())
        })
    }
}
