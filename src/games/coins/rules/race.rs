//! Several people play the same boards against one clock.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{CoinGame, CoinMode, Event, Move, Refusal, RuleSet};
use crate::arcade::{Name, Origin, Placing, Rules, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceMove {
    Play { seat: usize, play: Move },
    Retire { seat: usize },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Racer {
    name: Name,
    game: CoinGame,
    has_retired: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<Racer>", into = "Vec<Racer>")]
pub struct CoinRace {
    racers: Vec<Racer>,
    /// The time since the deal, as it was last told.
    elapsed: Duration,
}

impl CoinRace {
    /// From the deal to the first stone.
    pub const LEAD_IN: Duration = Duration::from_secs(3);

    /// The seed counts as chosen, which fixes where each board starts, so that all get the same boards.
    pub fn new(rules: RuleSet, names: &[Name], seed: Seed) -> Self {
        let game = CoinGame::new(rules, seed, Origin::Chosen);
        let racer = |name: &Name| Racer { name: name.clone(), game: game.clone(), has_retired: false };
        Self { racers: names.iter().map(racer).collect(), elapsed: Duration::ZERO }
    }

    pub fn rules(&self) -> RuleSet {
        self.racers[0].game.rules()
    }

    pub fn names(&self) -> Vec<Name> {
        self.racers.iter().map(|racer| racer.name.clone()).collect()
    }

    pub fn game(&self, seat: usize) -> &CoinGame {
        &self.racers[seat].game
    }

    pub fn has_retired(&self, seat: usize) -> bool {
        self.racers[seat].has_retired
    }

    /// Whether a seat can still collect coins.
    pub fn is_racing(&self, seat: usize) -> bool {
        !self.has_retired(seat) && self.game(seat).outcome().is_none()
    }

    pub fn is_over(&self) -> bool {
        !(0..self.racers.len()).any(|seat| self.is_racing(seat))
    }

    /// The time of play, without the lead-in.
    pub fn time_limit(&self) -> Duration {
        self.racers[0].game.time_limit()
    }

    /// The seconds until the first stone, rounded up, while there are any.
    pub fn seconds_to_start(&self) -> Option<u64> {
        Self::LEAD_IN.as_secs().checked_sub(self.elapsed.as_secs()).filter(|seconds| *seconds > 0)
    }

    /// Rounded up, so 0 is shown only when time is out.
    pub fn seconds_left(&self) -> u32 {
        self.time_limit().as_secs().saturating_sub(self.elapsed.saturating_sub(Self::LEAD_IN).as_secs())
            as u32
    }

    /// Makes a move, and gives what happened to its seat. A refused move changes nothing.
    pub fn apply(&mut self, made: RaceMove) -> Result<(usize, Vec<Event>), Refusal> {
        match made {
            RaceMove::Play { .. } if self.seconds_to_start().is_some() => Err(Refusal::TooSoon),
            RaceMove::Play { seat, .. } if !self.is_racing(seat) => Err(Refusal::Over),
            RaceMove::Play { play: Move::DropClock, .. } => Err(Refusal::HasClock),
            RaceMove::Play { seat, play } => Ok((seat, self.racers[seat].game.play(play)?)),
            RaceMove::Retire { seat } => {
                self.racers[seat].has_retired = true;
                Ok((seat, Vec::new()))
            }
        }
    }

    /// Tells every board the time. Gives the seats to which something happened.
    pub fn pass_time_to(&mut self, elapsed: Duration) -> Vec<(usize, Vec<Event>)> {
        self.elapsed = elapsed;
        let events = self
            .racers
            .iter_mut()
            .map(|racer| racer.game.pass_time_to(elapsed.saturating_sub(Self::LEAD_IN)));
        events.enumerate().filter(|(_, events)| !events.is_empty()).collect()
    }

    /// The seats, most coins first.
    pub fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.racers.len()).collect();
        seats.sort_by_key(|seat| (self.has_retired(*seat), Reverse(self.game(*seat).coins())));
        seats
    }

    /// Those with the most coins among the seats that have stayed. Nobody wins with none.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.game(self.standings()[0]).coins().max(1);
        (0..self.racers.len())
            .filter(|seat| !self.has_retired(*seat) && self.game(*seat).coins() == most)
            .collect()
    }

    pub fn placing(&self, seat: usize) -> Placing {
        match self.leaders() {
            _ if self.has_retired(seat) || !self.is_over() => Placing::Forfeit,
            leaders if leaders == [seat] => Placing::Won,
            leaders if leaders.contains(&seat) => Placing::Shared,
            _ => Placing::Lost,
        }
    }
}

impl From<CoinRace> for Vec<Racer> {
    fn from(race: CoinRace) -> Self {
        race.racers
    }
}

impl TryFrom<Vec<Racer>> for CoinRace {
    type Error = &'static str;

    fn try_from(racers: Vec<Racer>) -> Result<Self, Self::Error> {
        let rules = racers.first().ok_or("a race needs players")?.game.rules();
        if rules.mode() == CoinMode::Expedition || racers.iter().any(|racer| racer.game.rules() != rules) {
            return Err("its rules are not those of a race");
        }
        Ok(Self { racers, elapsed: Duration::ZERO })
    }
}
