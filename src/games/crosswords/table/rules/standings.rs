//! Who is ahead, and who has won.

use std::fmt;

use super::TableGame;
use crate::arcade::{Placing, text};

/// One seat's line in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatStanding {
    pub seat: usize,
    /// From 1, by score alone. Equal scores share a place.
    pub place: usize,
    pub score: u32,
    pub placing: Placing,
}

impl SeatStanding {
    pub fn of(game: &TableGame, seat: usize) -> Self {
        let score = game.score(seat);
        let place = 1 + (0..game.players().len()).filter(|other| game.score(*other) > score).count();
        let placing = match game.winners() {
            _ if game.has_quit(seat) => Placing::Forfeit,
            winners if winners == [seat] => Placing::Won,
            winners if winners.contains(&seat) => Placing::Shared,
            _ => Placing::Lost,
        };
        Self { seat, place, score, placing }
    }
}

/// Who has won: `Player 1 wins`, or `Ada and Player 2 share the win`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub names: String,
    /// The words that follow the names.
    pub outcome: &'static str,
}

impl Verdict {
    pub fn of(game: &TableGame) -> Self {
        let names: Vec<String> = game.winners().into_iter().map(|seat| game.label(seat)).collect();
        let outcome = if names.len() == 1 { "wins" } else { "share the win" };
        Self { names: text::list(&names, "and"), outcome }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.names, self.outcome)
    }
}
