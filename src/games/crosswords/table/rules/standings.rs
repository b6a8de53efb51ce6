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

/// Who has won: `Player 1 wins`, `Ada and Player 2 share the win`, or `No winner`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub names: String,
    /// The words that follow the names.
    pub outcome: &'static str,
    /// What that means for the only person at a table of computers.
    pub for_you: Option<&'static str>,
}

impl Verdict {
    pub fn of(game: &TableGame) -> Self {
        let names: Vec<String> = game.winners().into_iter().map(|seat| game.label(seat)).collect();
        let outcome = match names.len() {
            0 => "No winner",
            1 => "wins",
            _ => "share the win",
        };
        let for_you = |seat| match (SeatStanding::of(game, seat).placing, game.players().len()) {
            (Placing::Won, 2) => "You beat the computer!",
            (Placing::Won, _) => "You beat the computers!",
            (Placing::Shared, _) => "You drew level",
            (Placing::Lost, 2) => "The computer beat you",
            (Placing::Lost, _) => "A computer beat you",
            (Placing::Forfeit, _) => "You gave up your seat",
        };
        let for_you =
            game.lone_person().filter(|seat| game.you() == Some(*seat) && !names.is_empty()).map(for_you);
        Self { names: text::list(&names, "and"), outcome, for_you }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(format!("{} {}", self.names, self.outcome).trim_start())
    }
}
