//! A look back at a finished game.

use super::{Cancelled, engine, next_guess, solve};
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Code, Rules, Turn};

/// How each guess of a game did, and how the computer breaks the same code.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub steps: Vec<Step>,
    /// The computer's own game, ending with the code.
    pub computer: Vec<Turn>,
}

/// How one guess did. A winning guess leaves no code to find, here and in the averages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub turn: Turn,
    /// The codes that were possible before the guess.
    pub before: usize,
    /// The codes still to choose from after its clue.
    pub after: usize,
    /// The codes that this guess leaves on average.
    pub average: f64,
    /// The guess found to leave the fewest on average: the one played, if none beats it.
    pub best: Code,
    /// The codes that `best` leaves on average.
    pub best_average: f64,
}

/// Reviews the guesses that were made at `code`.
pub fn review(rules: Rules, code: Code, guesses: &[Code], progress: &Progress) -> Result<Review, Cancelled> {
    let history: Vec<_> = guesses.iter().map(|&guess| Turn::against(code, guess)).collect();
    let mut steps = Vec::new();
    for (played, &turn) in history.iter().enumerate() {
        let codes = engine::possible(rules, &history[..played]);
        let others = |guess| codes.iter().copied().filter(move |&code| code != guess);
        let average = |guess| {
            let squares = engine::sizes(others(guess), guess).map(|size| size * size);
            squares.iter().sum::<usize>() as f64 / codes.len() as f64
        };
        let rival = next_guess(rules, &history[..played], progress)?;
        let best = rival.filter(|&rival| average(rival) < average(turn.guess)).unwrap_or(turn.guess);
        let after = others(turn.guess).filter(|&code| turn.allows(code)).count();
        let (average, best_average) = (average(turn.guess), average(best));
        steps.push(Step { turn, before: codes.len(), after, average, best, best_average });
    }
    let game = solve(rules, code, progress)?.games.remove(0);
    Ok(Review { steps, computer: game.turns().collect() })
}
