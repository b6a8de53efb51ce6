//! What is kept of a finished table game.

use std::time::Duration;

use serde::Serialize;

use super::{Player, Setup, TableGame};
use crate::arcade::{Choice, Difficulty, GameMeta, Outcome, Ranking, Record, Seat, TableKey, text};
use crate::games::crosswords::GAME;
use crate::games::crosswords::model::Size;

/// The rules as a record states them.
#[derive(Serialize)]
struct Rules {
    rows: u8,
    columns: u8,
    words: usize,
    letters: usize,
    /// `person` or a computer's level, in the order of play.
    seats: Vec<&'static str>,
    hand: usize,
    must_insert: bool,
}

impl Setup {
    /// The high-score table for a size of board, such as `12x12, 1 person and 1 normal computer`.
    pub fn table_key(&self, size: Size) -> TableKey {
        let group = |level: Option<Difficulty>| {
            let count = self.players.iter().filter(|player| player.level() == level).count();
            match (count, level) {
                (0, _) => None,
                (1, None) => Some("1 person".to_owned()),
                (_, None) => Some(format!("{count} people")),
                (1, Some(level)) => Some(format!("1 {} computer", level.name())),
                (_, Some(level)) => Some(format!("{count} {} computers", level.name())),
            }
        };
        let levels = [None].into_iter().chain(Difficulty::ALL.iter().copied().map(Some));
        let groups: Vec<String> = levels.filter_map(group).collect();
        TableKey::new(GAME, self.mode.name(), format!("{size}, {}", text::list(&groups, "and")))
    }
}

impl TableGame {
    /// The record of a game that is over.
    ///
    /// Its score is the table's highest, so it is ranked only if a person who stayed made that score.
    pub fn record(&self, ticket: &GameMeta, duration: Duration) -> Record {
        let players = &self.setup.players;
        let seat = |(seat, player): (usize, &Player)| {
            let standing = self.standing(seat);
            let (name, computer) = (player.name().cloned(), player.is_computer());
            Seat { name, computer, score: standing.score, placing: standing.placing }
        };
        let seats: Vec<Seat> = players.iter().enumerate().map(seat).collect();
        let score = seats.iter().map(|seat| seat.score).max().unwrap_or_default();
        let winning_person = self.winners().into_iter().find(|seat| !players[*seat].is_computer());
        let outcome = if winning_person.is_some() { Outcome::Won } else { Outcome::Lost };
        let ranked = winning_person.is_some_and(|seat| self.score(seat) == score);
        let key = self.setup.table_key(self.board().size());
        Record {
            seats,
            ranking: if ranked { Ranking::HighestScore } else { Ranking::Unranked },
            ..Record::new(ticket, key, &self.rules(), outcome, score, duration)
                .with_figure("plays", self.plays)
        }
    }

    fn rules(&self) -> Rules {
        let board = self.board();
        let kind = |player: &Player| player.level().map_or("person", Choice::name);
        Rules {
            rows: board.size().rows,
            columns: board.size().columns,
            words: board.words().len(),
            letters: board.letters().count(),
            seats: self.setup.players.iter().map(kind).collect(),
            hand: self.hand_size,
            must_insert: self.setup.must_insert,
        }
    }
}
