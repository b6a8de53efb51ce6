//! The review of a finished game: a verdict on each guess, and skill apart from luck.
//!
//! Everything is counted in guesses. Par is what the computer needs on average. A choice *costs* what it adds
//! to that average, and *luck* is what the clue that came takes off it.

mod amount;
mod forecast;
#[cfg(test)]
mod tests;
mod verdict;

pub use amount::GuessAmount;
pub use verdict::{GuessFlaw, GuessVerdict};

use self::forecast::{Forecast, Forecaster};
use super::{Cancelled, possible};
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Code, GuessTurn, RuleSet};

/// How each guess of a game did, and how the computer breaks the same code.
///
/// Par + cost - luck = the guesses played + those still to go.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    /// The guesses that the computer needs for an average code.
    pub par: GuessAmount,
    pub steps: Vec<GuessReview>,
    /// After a loss, the guesses that the computer would still need on average.
    pub to_go: GuessAmount,
    /// The computer's own game, ending with the code.
    pub computer: Vec<GuessTurn>,
}

impl GameReview {
    /// What all the choices cost.
    pub fn cost(&self) -> GuessAmount {
        self.steps.iter().map(|step| step.cost).sum()
    }

    /// What all the clues saved, which is below zero in an unlucky game.
    pub fn luck(&self) -> GuessAmount {
        self.steps.iter().map(|step| step.luck).sum()
    }

    /// Par as a percentage of what these choices need with average luck. Only faultless play gets 100.
    pub fn skill(&self) -> u8 {
        self.par.percent_of(self.par + self.cost())
    }

    /// Whether every figure rests on play that is proved best.
    pub fn is_proved(&self) -> bool {
        self.steps.iter().all(|step| step.is_proved)
    }

    /// The index of the guess that cost most, the first if there is a tie.
    pub fn costliest(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&index| self.steps[index].cost)
    }
}

/// How one guess did. A winning guess leaves no code to find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessReview {
    pub turn: GuessTurn,
    pub verdict: GuessVerdict,
    /// Why the guess could not win, if it could not.
    pub flaw: Option<GuessFlaw>,
    /// The codes that were possible before the guess.
    pub before: usize,
    /// The codes still to choose from after its clue.
    pub after: usize,
    /// A better guess, unless this one was as good as any.
    pub better: Option<Code>,
    /// The guesses that the computer needs from here on average, this one included.
    pub outlook: GuessAmount,
    /// What choosing this guess added to the outlook, whichever clue came. It is never below zero.
    pub cost: GuessAmount,
    /// What the clue that came saved, against an average one. It is below zero if the clue was unkind.
    pub luck: GuessAmount,
    /// Whether the rules allowed no guess after it.
    pub is_last_chance: bool,
    /// Whether the outlook and the cost rest on play that is proved best.
    pub is_proved: bool,
}

/// Reviews the guesses that were made at `code`. Only the last of them may be the code.
pub fn review(
    rules: RuleSet,
    code: Code,
    guesses: &[Code],
    progress: &Progress,
) -> Result<GameReview, Cancelled> {
    let turns: Vec<_> = guesses.iter().map(|&guess| GuessTurn::against(code, guess)).collect();
    let mut codes = possible::all(rules, &[]);
    let mut forecaster = Forecaster::new(rules, &codes, progress)?;
    let computer = forecaster.game_against(code, codes.clone())?;
    let mut best = forecaster.best(&[], &codes)?;
    let (par, mut steps) = (best.guesses, Vec::new());
    for (index, &turn) in turns.iter().enumerate() {
        progress.report(index + 1, turns.len() + 1);
        let mut step = judge(rules, &mut forecaster, &turns[..index], &codes, best, turn)?;
        codes.retain(|&code| turn.allows(code));
        if turn.wins() {
            best.guesses = GuessAmount::ZERO;
        } else if step.after < step.before {
            best = forecaster.best(&turns[..=index], &codes)?;
        }
        step.luck = step.outlook + step.cost - (GuessAmount::ONE + best.guesses);
        steps.push(step);
    }
    progress.report(1, 1);
    Ok(GameReview { par, steps, to_go: best.guesses, computer })
}

/// Judges the choice of a guess among `codes`. Its luck is left at zero, as that needs the next outlook.
fn judge(
    rules: RuleSet,
    forecaster: &mut Forecaster,
    history: &[GuessTurn],
    codes: &[Code],
    best: Forecast,
    turn: GuessTurn,
) -> Result<GuessReview, Cancelled> {
    let after = if turn.wins() { 0 } else { codes.iter().filter(|&&code| turn.allows(code)).count() };
    let flaw = GuessFlaw::find(rules, history, turn.guess);
    let is_last_chance = history.len() + 1 == rules.guesses();
    let (cost, is_proved) = if is_last_chance || after == codes.len() {
        // A guess is wasted if it learns nothing, or nothing that there is time to use.
        (if flaw.is_some() { GuessAmount::ONE } else { GuessAmount::ZERO }, true)
    } else {
        let played = forecaster.after(history, codes, turn.guess)?;
        ((played.guesses - best.guesses).max(GuessAmount::ZERO), played.is_proved)
    };
    let verdict = GuessVerdict::new(cost, codes.len());
    let better = if is_last_chance && !codes.contains(&best.guess) { codes[0] } else { best.guess };
    Ok(GuessReview {
        turn,
        verdict,
        flaw,
        before: codes.len(),
        after,
        better: (verdict > GuessVerdict::Best).then_some(better),
        outlook: best.guesses,
        cost,
        luck: GuessAmount::ZERO,
        is_last_chance,
        is_proved: is_proved && best.is_proved,
    })
}
