//! The wait before each of a computer's plays.

use std::time::Duration;

use crate::games::crosswords::table::rules::TableGame;
use crate::ui::PAUSE_BEFORE_COMPUTER;

/// The pause once the player has skipped, until a person has the turn.
const SKIPPED: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, Default)]
pub struct ComputerPause {
    waited: Duration,
    is_skipped: bool,
}

impl ComputerPause {
    pub fn remaining(self) -> Duration {
        if self.is_skipped { SKIPPED } else { PAUSE_BEFORE_COMPUTER }.saturating_sub(self.waited)
    }

    /// Lets time pass. Returns whether the pause is over.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.waited += elapsed;
        self.remaining().is_zero()
    }

    pub fn skip(&mut self) {
        self.is_skipped = true;
    }

    /// Starts again after a play.
    pub fn restart(&mut self, game: &TableGame) {
        *self = Self { waited: Duration::ZERO, is_skipped: self.is_skipped && game.is_computers_turn() };
    }
}
