//! Who is ahead, and who has won.

use super::TableGame;
use crate::arcade::{Placing, text};

/// One seat's line in the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: usize,
    /// From 1, by score alone. Equal scores share a place.
    pub place: usize,
    pub score: u32,
    pub placing: Placing,
}

impl TableGame {
    /// The seats with the greatest score among those that have not quit.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.remaining().map(|seat| self.score(seat)).max();
        self.remaining().filter(|seat| Some(self.score(*seat)) == best).collect()
    }

    /// Every seat, best first, as if the game ended now. A quitter keeps their place, but forfeits.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<Standing> = (0..self.seats.len()).map(|seat| self.standing(seat)).collect();
        standings.sort_by_key(|standing| (standing.place, standing.placing));
        standings
    }

    pub(super) fn standing(&self, seat: usize) -> Standing {
        let score = self.score(seat);
        let place = 1 + (0..self.seats.len()).filter(|other| self.score(*other) > score).count();
        let placing = match self.winners() {
            _ if self.has_quit(seat) => Placing::Forfeit,
            winners if winners == [seat] => Placing::Won,
            winners if winners.contains(&seat) => Placing::Shared,
            _ => Placing::Lost,
        };
        Standing { seat, place, score, placing }
    }

    /// `Player 1 wins`, or `Ada and Player 2 share the win`.
    pub fn verdict(&self) -> String {
        let names: Vec<String> = self.winners().into_iter().map(|seat| self.label(seat)).collect();
        format!("{} {}", text::list(&names, "and"), if names.len() == 1 { "wins" } else { "share the win" })
    }
}
