//! Whole games played by the computer.

use super::engine::Engine;
use super::position::SearchPosition;
use super::{Cancelled, possible};
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Clue, Code, GuessTurn, RuleSet};

/// The most codes that [`solve_all`] accepts.
const MOST_CODES: usize = 60_000;
/// The most pairs of code and guess at which the average is quick to learn. It covers every difficulty.
const QUICK_PAIRS: usize = 1 << 30;

/// How the computer breaks one code. It plays on past the rules' limit on guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolvedGame {
    pub code: Code,
    /// The last one is the code.
    pub guesses: Vec<Code>,
}

impl SolvedGame {
    /// Each guess with its clue.
    pub fn turns(&self) -> impl Iterator<Item = GuessTurn> {
        self.guesses.iter().map(|&guess| GuessTurn::against(self.code, guess))
    }
}

/// How the computer breaks one code, or every code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolvedCodes {
    /// In the order of [`RuleSet::codes`].
    pub games: Vec<SolvedGame>,
    /// Whether the search proved that every guess leads to the fewest guesses over the codes then possible.
    pub optimal: bool,
}

impl SolvedCodes {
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
    #[error("breaking every code is allowed for rules of up to {MOST_CODES} codes, and these have {0}")]
    TooManyCodes(usize),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Breaks one code, with the guesses that [`next_guess`](super::next_guess) and [`solve_all`] make.
pub fn solve(rules: RuleSet, code: Code, progress: &Progress) -> Result<SolvedCodes, Cancelled> {
    let (game, optimal) = play(&Engine::new(rules), code, progress)?;
    Ok(SolvedCodes { games: vec![game], optimal })
}

/// The engine's game against `code`, and whether it proved every guess.
pub(super) fn play(
    engine: &Engine,
    code: Code,
    progress: &Progress,
) -> Result<(SolvedGame, bool), Cancelled> {
    let mut codes = possible::all(engine.rules, &[]);
    let (mut guesses, mut optimal) = (Vec::new(), true);
    while guesses.last() != Some(&code) {
        let decision =
            engine.decide(&SearchPosition::new(engine.rules, &guesses, codes.clone()), progress)?;
        let turn = GuessTurn::against(code, decision.guess);
        codes.retain(|&code| turn.allows(code));
        guesses.push(decision.guess);
        optimal &= decision.proved;
    }
    Ok((SolvedGame { code, guesses }, optimal))
}

/// Breaks every code.
pub fn solve_all(rules: RuleSet, progress: &Progress) -> Result<SolvedCodes, SolveError> {
    if rules.code_count() > MOST_CODES {
        return Err(SolveError::TooManyCodes(rules.code_count()));
    }
    Ok(play_all(rules, progress)?)
}

fn play_all(rules: RuleSet, progress: &Progress) -> Result<SolvedCodes, Cancelled> {
    let engine = Engine::new(rules);
    let (mut games, mut optimal) = (Vec::new(), true);
    let mut open = vec![(Vec::new(), possible::all(rules, &[]))];
    while let Some((mut guesses, mut codes)) = open.pop() {
        let decision =
            engine.decide(&SearchPosition::new(engine.rules, &guesses, codes.clone()), progress)?;
        let guess = decision.guess;
        guesses.push(guess);
        optimal &= decision.proved;
        codes.sort_by_cached_key(|&code| Clue::between(code, guess));
        for part in codes.chunk_by(|&one, &other| GuessTurn::against(one, guess).allows(other)) {
            if part == [guess] {
                games.push(SolvedGame { code: guess, guesses: guesses.clone() });
                progress.report(games.len(), rules.code_count());
            } else {
                open.push((guesses.clone(), part.to_vec()));
            }
        }
    }
    games.sort_by_key(|game| game.code);
    Ok(SolvedCodes { games, optimal })
}

/// The computer's guesses in an average game, or `None` where that takes more than a few seconds to learn.
pub fn average_guesses(rules: RuleSet, progress: &Progress) -> Result<Option<f64>, Cancelled> {
    if rules.code_count().saturating_mul(rules.kinds().pow(rules.length() as u32)) > QUICK_PAIRS {
        return Ok(None);
    }
    Ok(Some(play_all(rules, progress)?.average()))
}
