//! The kinds of input that a game passes through.

use crate::arcade::Rules;
use crate::games::mastermind::rules::{Awaiting, MastermindGame, PlayerRound};

/// What the game wants of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputPhase {
    Guessing,
    /// Between the two rounds of a duel.
    BetweenRounds,
    /// Giving clues to the computer's guesses.
    Answering,
    /// Entering the code that the computer is after.
    EnteringCode,
    /// The code is known, so the clues are given automatically.
    Watching,
    Over,
}

impl InputPhase {
    pub fn of(game: &MastermindGame, is_entering_code: bool) -> Self {
        match game.computer_round() {
            _ if game.is_over() => Self::Over,
            None if game.player_round().is_some_and(PlayerRound::is_over) => Self::BetweenRounds,
            None => Self::Guessing,
            Some(_) if is_entering_code => Self::EnteringCode,
            Some(round) if round.code().is_none() => Self::Answering,
            Some(round) if matches!(round.awaiting(), Awaiting::Correction { .. }) => Self::Answering,
            Some(_) => Self::Watching,
        }
    }

    /// Whether the input goes to a row of pegs.
    pub fn edits_row(self) -> bool {
        matches!(self, Self::Guessing | Self::EnteringCode)
    }
}
