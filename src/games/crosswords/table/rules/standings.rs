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

/// Who has won: `Player 1 wins`, or `Ada and Player 2 share the win`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub names: String,
    /// The words that follow the names.
    pub outcome: &'static str,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.names, self.outcome)
    }
}

impl TableGame {
    /// The seats with the greatest score among those that have not quit.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.remaining().map(|seat| self.score(seat)).max();
        self.remaining().filter(|seat| Some(self.score(*seat)) == best).collect()
    }

    /// Every seat, best first, as if the game ended now. A quitter keeps their place, but forfeits.
    pub fn standings(&self) -> Vec<SeatStanding> {
        let mut standings: Vec<SeatStanding> =
            (0..self.seats.len()).map(|seat| self.standing(seat)).collect();
        standings.sort_by_key(|standing| (standing.place, standing.placing));
        standings
    }

    pub fn standing(&self, seat: usize) -> SeatStanding {
        let score = self.score(seat);
        let place = 1 + (0..self.seats.len()).filter(|other| self.score(*other) > score).count();
        let placing = match self.winners() {
            _ if self.has_quit(seat) => Placing::Forfeit,
            winners if winners == [seat] => Placing::Won,
            winners if winners.contains(&seat) => Placing::Shared,
            _ => Placing::Lost,
        };
        SeatStanding { seat, place, score, placing }
    }

    pub fn verdict(&self) -> Verdict {
        let names: Vec<String> = self.winners().into_iter().map(|seat| self.label(seat)).collect();
        let outcome = if names.len() == 1 { "wins" } else { "share the win" };
        Verdict { names: text::list(&names, "and"), outcome }
    }
}
