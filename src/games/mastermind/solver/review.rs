//! The review of a finished game.

use super::engine::Engine;
use super::features::LONGEST;
use super::position::SearchPosition;
use super::{Cancelled, greedy, possible, solution};
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Clue, Code, GuessTurn, RuleSet};

/// How each guess of a game did, and how the computer breaks the same code.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    pub steps: Vec<GuessReview>,
    /// The computer's own game, ending with the code.
    pub computer: Vec<GuessTurn>,
}

/// How one guess did. A winning guess leaves no code to find, here and in the averages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessReview {
    pub turn: GuessTurn,
    /// The codes that were possible before the guess.
    pub before: usize,
    /// The codes still to choose from after its clue.
    pub after: usize,
    /// The codes that this guess leaves on average.
    pub average: f64,
    /// The guess that leaves the fewest on average, or at large rules the best of a sample. It is the one
    /// played if none beats that.
    pub best: Code,
    /// The codes that `best` leaves on average.
    pub best_average: f64,
}

/// Reviews the guesses that were made at `code`.
pub fn review(
    rules: RuleSet,
    code: Code,
    guesses: &[Code],
    progress: &Progress,
) -> Result<GameReview, Cancelled> {
    let engine = Engine::new(rules);
    let computer = solution::play(&engine, code, progress)?.0.turns().collect();
    let mut codes = possible::all(rules, &[]);
    let mut steps = Vec::new();
    for (played, &guess) in guesses.iter().enumerate() {
        progress.report(played + 1, guesses.len() + 1);
        let alternative = greedy::cheapest_guess(
            &SearchPosition::new(rules, &guesses[..played], codes.clone()),
            square,
            progress,
        )?;
        let (average, alternative_average) = (average_left(&codes, guess), average_left(&codes, alternative));
        let (best, best_average) =
            if alternative_average < average { (alternative, alternative_average) } else { (guess, average) };
        let (turn, before) = (GuessTurn::against(code, guess), codes.len());
        codes.retain(|&code| turn.allows(code));
        let after = if turn.wins() { 0 } else { codes.len() };
        steps.push(GuessReview { turn, before, after, average, best, best_average });
    }
    progress.report(1, 1);
    Ok(GameReview { steps, computer })
}

/// A part of n codes is reached by n codes, and leaves n each time.
fn square(size: usize) -> u64 {
    (size as u64).pow(2)
}

fn average_left(codes: &[Code], guess: Code) -> f64 {
    let mut sizes = [[0; LONGEST + 1]; LONGEST];
    for clue in codes.iter().filter(|&&code| code != guess).map(|&code| Clue::between(code, guess)) {
        sizes[clue.exact()][clue.misplaced()] += 1;
    }
    sizes.into_iter().flatten().map(square).sum::<u64>() as f64 / codes.len() as f64
}
