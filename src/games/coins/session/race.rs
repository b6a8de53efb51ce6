//! A race on the same boards in a lobby.

use std::time::Duration;

use crate::arcade::{
    Caption, Choice, Clock, GameResult, Name, Outcome, Ranking, Rules, SaveKind, Seat, Session, TableKey,
    text,
};
use crate::games::coins::rules::{CoinRace, Event, GAME, Move, Phase, RaceMove, Refusal};
use crate::lobby::SharedRules;

const MODE: &str = "race";

impl Rules for CoinRace {
    type Move = RaceMove;
    /// For each seat to which something happened, all of that in order.
    type Event = Vec<(usize, Vec<Event>)>;
    type Refusal = Refusal;

    const SAVE: SaveKind = SaveKind { game: GAME, name: MODE, version: 1 };

    fn play(&mut self, made: RaceMove) -> Result<Self::Event, Refusal> {
        Ok(vec![self.apply(made)?])
    }

    fn is_over(&self) -> bool {
        CoinRace::is_over(self)
    }

    fn is_at_stake(&self) -> bool {
        self.standings().into_iter().any(|seat| self.game(seat).has_turned_a_stone())
    }

    fn clock(&self) -> Clock {
        Clock::Countdown(Self::LEAD_IN + self.time_limit())
    }

    fn set_time(&mut self, elapsed: Duration) -> Option<Self::Event> {
        Some(self.pass_time_to(elapsed)).filter(|events| !events.is_empty())
    }

    fn caption(session: &Session<Self>) -> Caption {
        Caption { title: "Coin Collector race".to_owned(), progress: session.game().status(), tag: None }
    }

    fn result(session: &Session<Self>) -> GameResult {
        let (race, rules) = (session.game(), session.game().rules());
        let seat = |(seat, name)| Seat {
            name: Some(name),
            computer: false,
            score: race.game(seat).coins(),
            placing: race.placing(seat),
        };
        let seats: Vec<Seat> = CoinRace::names(race).into_iter().enumerate().map(seat).collect();
        let score = seats.iter().map(|seat| seat.score).max().unwrap_or_default();
        let outcome = if race.is_over() && !race.leaders().is_empty() { Outcome::Won } else { Outcome::Lost };
        let table = TableKey::new(GAME, MODE, format!("{}, {}", rules.mode().label(), rules.label()));
        GameResult { seats, ranking: Ranking::Unranked, ..GameResult::new(table, &rules, outcome, score) }
    }
}

impl SharedRules for CoinRace {
    type Input = Move;

    fn move_of(seat: usize, play: Move) -> RaceMove {
        RaceMove::Play { seat, play }
    }

    fn names(&self) -> Vec<Name> {
        CoinRace::names(self)
    }

    fn status(&self) -> String {
        let names = CoinRace::names(self);
        let leaders: Vec<&str> = self.leaders().into_iter().map(|seat| names[seat].as_str()).collect();
        let coins = text::count(self.game(self.standings()[0]).coins() as usize, "coin");
        match leaders[..] {
            _ if !CoinRace::is_over(self) => "the race is on".to_owned(),
            [] => "Nobody collected a coin".to_owned(),
            [name] => format!("{name} wins with {coins}"),
            _ => format!("{} share the win", text::list(&leaders, "and")),
        }
    }

    fn keeps(&self, seat: usize) -> bool {
        !self.has_retired(seat)
    }

    fn leave(seat: usize) -> RaceMove {
        RaceMove::Retire { seat }
    }

    fn next_change(&self) -> Option<Duration> {
        let calls = self.standings().into_iter().filter_map(|seat| self.game(seat).last_call());
        calls.min().map(|left| left.min(Phase::LAST_CALL_STEP))
    }
}
