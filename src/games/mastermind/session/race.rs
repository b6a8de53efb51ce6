//! A race for one code in a lobby.

use std::time::Duration;

use crate::arcade::{
    Caption, Choice, GameResult, MoveSearch, Name, Outcome, Ranking, Rules, SaveKind, Seat, Session,
    TableKey, text,
};
use crate::games::mastermind::GAME;
use crate::games::mastermind::rules::{CodeRace, RaceMove, RacePlay, RaceRole, Refusal};
use crate::lobby::SharedRules;

const MODE: &str = "race";

impl Rules for CodeRace {
    type Move = RaceMove;
    type Event = RaceMove;
    type Refusal = Refusal;

    const SAVE: SaveKind = SaveKind { game: GAME, name: MODE, version: 1 };

    fn play(&mut self, made: RaceMove) -> Result<RaceMove, Refusal> {
        self.apply(made).map(|()| made)
    }

    fn is_over(&self) -> bool {
        CodeRace::is_over(self)
    }

    fn is_at_stake(&self) -> bool {
        self.racers().any(|seat| !self.round(seat).turns().is_empty())
    }

    fn caption(session: &Session<Self>) -> Caption {
        Caption { title: "Mastermind race".to_owned(), progress: session.game().status(), tag: None }
    }

    /// A racer who broke the code has the usual score, and any other seat none.
    fn result(session: &Session<Self>) -> GameResult {
        let race = session.game();
        let seat = |(seat, name): (usize, &Name)| Seat {
            name: Some(name.clone()),
            computer: false,
            score: race.broken_in(seat).map_or(0, |_| race.round(seat).score().total()),
            placing: race.placing(seat),
        };
        let seats: Vec<Seat> = CodeRace::names(race).iter().enumerate().map(seat).collect();
        let score = seats.iter().map(|seat| seat.score).max().unwrap_or_default();
        let outcome = if race.winner().is_some() { Outcome::Won } else { Outcome::Lost };
        let table = TableKey::new(GAME, MODE, race.rules().level().label());
        GameResult {
            seats,
            ranking: Ranking::Unranked,
            ..GameResult::new(table, &race.rules(), outcome, score)
        }
    }
}

impl SharedRules for CodeRace {
    type Input = RacePlay;

    fn move_of(seat: usize, play: RacePlay) -> RaceMove {
        RaceMove { seat, play }
    }

    fn leave(seat: usize) -> RaceMove {
        RaceMove { seat, play: RacePlay::Retire }
    }

    /// To go on without someone ends their race, so they get time to come back or to think.
    fn patience(is_here: bool) -> Option<Duration> {
        Some(Duration::from_secs(if is_here { 300 } else { 120 }))
    }

    fn names(&self) -> Vec<Name> {
        CodeRace::names(self).to_vec()
    }

    fn status(&self) -> String {
        let guessing = self.racers().filter(|seat| self.role(*seat) == RaceRole::Guessing).count();
        let Some(winner) = self.winner() else {
            return match guessing {
                _ if self.is_over() => "Nobody broke the code".to_owned(),
                0 => "the code is being set".to_owned(),
                _ => format!("{guessing} still guessing"),
            };
        };
        let name = &CodeRace::names(self)[winner];
        match self.round(winner).broken_in() {
            Some(used) => format!("{name} wins in {}", text::count(used, "guess")),
            None => format!("{name} wins: nobody broke the code"),
        }
    }

    fn keeps(&self, seat: usize) -> bool {
        self.role(seat) != RaceRole::Retired
    }

    fn awaits(&self, seat: usize) -> bool {
        matches!(self.role(seat), RaceRole::Setting | RaceRole::Guessing) && !self.is_over()
    }

    fn move_for_absent(&self, seat: usize) -> Option<MoveSearch<RaceMove>> {
        self.awaits(seat).then(|| Box::new(move |_: &_| Some(Self::leave(seat))) as _)
    }
}
