//! The table game in a lobby.

use crate::arcade::{Difficulty, MoveSearch, Name};
use crate::games::crosswords::table::bots;
use crate::games::crosswords::table::rules::{ComputerView, Move, Play, TableGame, TablePlayer, Verdict};
use crate::lobby::{AgreedEnd, SharedRules};

/// The computer that sits in for a missing person.
const STAND_IN: Difficulty = Difficulty::Normal;

impl SharedRules for TableGame {
    /// `None` ends the game as it stands.
    type Input = Option<Play>;

    const GO_ON_WITHOUT: &'static str = "Computer for";

    fn move_of(seat: usize, play: Option<Play>) -> Move {
        play.map_or(Move::EndAsItStands { seat }, |play| Move::Play { seat, play })
    }

    fn leave(seat: usize) -> Move {
        Move::Leave { seat }
    }

    fn agreed_end() -> Option<AgreedEnd<Option<Play>>> {
        Some(AgreedEnd { label: "end as it stands", needs_absent: true, input: None })
    }

    fn names(&self) -> Vec<Name> {
        self.players().iter().map_while(TablePlayer::name).cloned().collect()
    }

    fn status(&self) -> String {
        if self.is_over() { Verdict::of(self).to_string() } else { self.progress() }
    }

    fn keeps(&self, seat: usize) -> bool {
        !self.has_quit(seat)
    }

    fn awaits(&self, seat: usize) -> bool {
        self.person_to_move() == Some(seat)
    }

    fn move_for_absent(&self, seat: usize) -> Option<MoveSearch<Move>> {
        let view = self.awaits(seat).then(|| ComputerView::at_level(self, STAND_IN))??;
        Some(Box::new(move |_| Some(Move::Play { seat, play: bots::choose(&view) })))
    }
}
