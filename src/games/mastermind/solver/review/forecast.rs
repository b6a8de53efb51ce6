//! The guesses that a position still needs, on average.

use std::collections::{BTreeMap, HashMap};

use super::GuessAmount;
use crate::arcade::Progress;
use crate::games::mastermind::rules::{Clue, Code, GuessTurn, RuleSet};
use crate::games::mastermind::solver::Cancelled;
use crate::games::mastermind::solver::engine::{Engine, GuessDecision};
use crate::games::mastermind::solver::position::SearchPosition;

/// A position is played out for every code if it has at most this many codes, or this many pairs of code
/// and guess. The second covers all of Hard.
const FEW_CODES: usize = 60;
const FEW_PAIRS: usize = 1296 * 1296;
/// What the computer's average guess reveals, as a multiple of what its opening does.
const LATER_GAIN: f64 = 1.04;

/// A guess, and the guesses that are needed on average if the computer plays on after it.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub guess: Code,
    /// With this one.
    pub guesses: GuessAmount,
    /// Whether they were counted, and the play behind them is proved best.
    pub is_proved: bool,
}

/// Plays small positions out, and estimates large ones. It makes each of the computer's decisions once.
pub struct Forecaster<'a> {
    engine: Engine,
    progress: &'a Progress,
    decisions: HashMap<Vec<GuessTurn>, GuessDecision>,
    /// What a good guess reveals under these rules.
    bits_per_guess: f64,
}

impl<'a> Forecaster<'a> {
    /// `codes` are all that the rules allow.
    pub fn new(rules: RuleSet, codes: &[Code], progress: &'a Progress) -> Result<Self, Cancelled> {
        let engine = Engine::new(rules);
        let opening = engine.decide(&SearchPosition::new(rules, &[], codes.to_vec()), progress)?;
        let shares = losing_parts(codes, opening.guess)
            .into_values()
            .map(|part| part.len() as f64 / codes.len() as f64);
        let bits_per_guess = LATER_GAIN * shares.map(|share| -share * share.log2()).sum::<f64>();
        Ok(Self { engine, progress, decisions: HashMap::from([(Vec::new(), opening)]), bits_per_guess })
    }

    /// For the computer's own guess. Here and below, `codes` are those that the history leaves possible.
    pub fn best(&mut self, history: &[GuessTurn], codes: &[Code]) -> Result<Forecast, Cancelled> {
        let decision = self.decide(history, codes)?;
        let forecast = self.after(history, codes, decision.guess)?;
        Ok(Forecast { is_proved: forecast.is_proved && decision.proved, ..forecast })
    }

    /// For any guess. All the guesses of one position are measured by the same method.
    pub fn after(
        &mut self,
        history: &[GuessTurn],
        codes: &[Code],
        guess: Code,
    ) -> Result<Forecast, Cancelled> {
        let rules = self.engine.rules;
        let pairs = codes.len().saturating_mul(rules.kinds().pow(rules.length() as u32));
        let (total, is_proved) = if codes.len() <= FEW_CODES || pairs <= FEW_PAIRS {
            let (total, is_proved) = self.play_out(history, codes, guess)?;
            (total as f64, is_proved)
        } else {
            let later: f64 = losing_parts(codes, guess).values().map(|part| self.estimate(part.len())).sum();
            (codes.len() as f64 + later, false)
        };
        Ok(Forecast { guess, guesses: GuessAmount::nearest(total / codes.len() as f64), is_proved })
    }

    /// The computer's game from the start.
    pub fn game_against(&mut self, code: Code, mut codes: Vec<Code>) -> Result<Vec<GuessTurn>, Cancelled> {
        let mut turns: Vec<GuessTurn> = Vec::new();
        while !turns.last().is_some_and(|turn| turn.wins()) {
            let turn = GuessTurn::against(code, self.decide(&turns, &codes)?.guess);
            codes.retain(|&code| turn.allows(code));
            turns.push(turn);
        }
        Ok(turns)
    }

    /// The guesses that all the codes take together, starting with `guess`, and whether the rest are proved.
    fn play_out(
        &mut self,
        history: &[GuessTurn],
        codes: &[Code],
        guess: Code,
    ) -> Result<(usize, bool), Cancelled> {
        let (mut total, mut is_proved) = (codes.len(), true);
        for (clue, part) in losing_parts(codes, guess) {
            let history = [history, &[GuessTurn { guess, clue }]].concat();
            let decision = self.decide(&history, &part)?;
            let (later, is_later_proved) = self.play_out(&history, &part, decision.guess)?;
            total += later;
            is_proved &= decision.proved && is_later_proved;
        }
        Ok((total, is_proved))
    }

    /// The guesses that so many codes are likely to take together. No n codes take fewer than 2n - 1.
    fn estimate(&self, codes: usize) -> f64 {
        let codes = codes as f64;
        (codes * (1.0 + codes.log2() / self.bits_per_guess)).max(2.0 * codes - 1.0)
    }

    fn decide(&mut self, history: &[GuessTurn], codes: &[Code]) -> Result<GuessDecision, Cancelled> {
        if let Some(&decision) = self.decisions.get(history) {
            return Ok(decision);
        }
        let played: Vec<_> = history.iter().map(|turn| turn.guess).collect();
        let position = SearchPosition::new(self.engine.rules, &played, codes.to_vec());
        let decision = self.engine.decide(&position, self.progress)?;
        self.decisions.insert(history.to_vec(), decision);
        Ok(decision)
    }
}

/// The codes other than the guess, by the clue that they give it.
fn losing_parts(codes: &[Code], guess: Code) -> BTreeMap<Clue, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &code in codes.iter().filter(|&&code| code != guess) {
        parts.entry(Clue::between(code, guess)).or_default().push(code);
    }
    parts
}
