//! What a review says of one guess.

use super::GuessAmount;
use crate::games::mastermind::rules::{Code, GuessTurn, RuleSet, first_contradicted};

/// The least cost, in hundredths of a guess, that earns each verdict below `Best`.
const THRESHOLDS: [(i32, GuessVerdict); 4] = [
    (75, GuessVerdict::Blunder),
    (35, GuessVerdict::Mistake),
    (15, GuessVerdict::Inaccuracy),
    (2, GuessVerdict::Good),
];

/// How good the choice of a guess was, whichever clue came. The better sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GuessVerdict {
    /// One code was left, and it was played.
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl GuessVerdict {
    /// For a guess of this cost, when so many codes were possible.
    pub(super) fn new(cost: GuessAmount, codes: usize) -> Self {
        match THRESHOLDS.into_iter().find(|&(least, _)| cost >= GuessAmount::hundredths(least)) {
            Some((_, verdict)) => verdict,
            None if codes == 1 => Self::Forced,
            None => Self::Best,
        }
    }

    /// Whether the guess needs no excuse.
    pub fn is_sound(self) -> bool {
        self <= Self::Good
    }
}

/// Why a guess could not be the code. Such a guess may still be the best, for what its clue tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessFlaw {
    /// It was played before, in this row.
    PlayedBefore { row: usize },
    /// The clue of this row, the first to do so, rules it out.
    AgainstClue { row: usize },
    /// It repeats a colour, and the code may not.
    RepeatedColour,
}

impl GuessFlaw {
    pub(super) fn find(rules: RuleSet, history: &[GuessTurn], guess: Code) -> Option<Self> {
        let played = history.iter().position(|turn| turn.guess == guess);
        played
            .map(|row| Self::PlayedBefore { row })
            .or_else(|| first_contradicted(history, guess).map(|row| Self::AgainstClue { row }))
            .or_else(|| (guess.repeats() && !rules.repeats()).then_some(Self::RepeatedColour))
    }
}
