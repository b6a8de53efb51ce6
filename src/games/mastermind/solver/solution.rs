//! Whole games played by the computer.

use super::{Cancelled, engine, next_guess};
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Clue, Code, Rules, Turn};

/// The most codes that [`solve_all`] takes on.
const MOST_CODES: usize = 60_000;

/// How the computer breaks one code. It plays on past the rules' limit on guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub code: Code,
    /// The last one is the code.
    pub guesses: Vec<Code>,
}

impl Game {
    /// Each guess with its clue.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.guesses.iter().map(|&guess| Turn::against(self.code, guess))
    }
}

/// How the computer breaks one code, or every code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// In the order of [`Rules::codes`].
    pub games: Vec<Game>,
    /// Whether the search proved that no strategy needs fewer guesses over all the codes of these rules.
    pub optimal: bool,
}

impl Solution {
    /// The guesses of all the games together.
    pub fn total(&self) -> usize {
        self.games.iter().map(|game| game.guesses.len()).sum()
    }

    /// The guesses of the longest game.
    pub fn worst(&self) -> usize {
        self.games.iter().map(|game| game.guesses.len()).max().unwrap_or(0)
    }

    /// The guesses of an average game.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.games.len() as f64
    }
}

/// Why not every code was broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error("these rules have {0} codes, and breaking them all is allowed for up to {MOST_CODES}")]
    TooManyCodes(usize),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Breaks one code, with the guesses that [`next_guess`] and [`solve_all`] make.
pub fn solve(rules: Rules, code: Code, progress: &Progress) -> Result<Solution, Cancelled> {
    let mut history: Vec<Turn> = Vec::new();
    while let Some(guess) = next_guess(rules, &history, progress)? {
        history.push(Turn::against(code, guess));
        if guess == code {
            break;
        }
    }
    let guesses = history.iter().map(|turn| turn.guess).collect();
    Ok(Solution { games: vec![Game { code, guesses }], optimal: false })
}

/// Breaks every code.
pub fn solve_all(rules: Rules, progress: &Progress) -> Result<Solution, SolveError> {
    if rules.code_count() > MOST_CODES {
        return Err(SolveError::TooManyCodes(rules.code_count()));
    }
    let mut games = Vec::new();
    let mut open = vec![(Vec::new(), rules.codes().collect::<Vec<_>>())];
    while let Some((mut guesses, mut codes)) = open.pop() {
        let Some(guess) = engine::choose(&codes, progress)? else { continue };
        guesses.push(guess);
        codes.sort_by_key(|&code| Clue::between(code, guess));
        for part in codes.chunk_by(|&one, &other| Turn::against(one, guess).allows(other)) {
            if part == [guess] {
                games.push(Game { code: guess, guesses: guesses.clone() });
            } else {
                open.push((guesses.clone(), part.to_vec()));
            }
        }
    }
    games.sort_by_key(|game| game.code);
    Ok(Solution { games, optimal: false })
}

/// The computer's guesses in an average game, or `None` where that takes over a second or so to learn.
pub fn average_guesses(rules: Rules, progress: &Progress) -> Result<Option<f64>, Cancelled> {
    if rules.code_count() > 2_000 {
        return Ok(None);
    }
    match solve_all(rules, progress) {
        Ok(solution) => Ok(Some(solution.average())),
        Err(SolveError::TooManyCodes(_)) => Ok(None),
        Err(SolveError::Cancelled(cancelled)) => Err(cancelled),
    }
}
