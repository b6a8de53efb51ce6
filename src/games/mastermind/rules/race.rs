//! Several people guess at one code, which is dealt or set by the first of them.

use serde::{Deserialize, Serialize};

use super::{Code, PlayerRound, Refusal, RuleSet};
use crate::arcade::{Dice, Name, Placing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RacePlay {
    SetCode(Code),
    Guess(Code),
    /// Leaves the race. If that is the setter's first move, the dealt code stands.
    Retire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceMove {
    pub seat: usize,
    pub play: RacePlay,
}

/// What a seat is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceRole {
    Setting,
    HasSet,
    AwaitingCode,
    Guessing,
    /// It has broken the code, or used its last guess.
    Finished,
    Retired,
}

/// All that decides a race.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct RaceLog {
    rules: RuleSet,
    names: Vec<Name>,
    has_setter: bool,
    dealt: Code,
    moves: Vec<RaceMove>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "RaceLog", into = "RaceLog")]
pub struct CodeRace {
    log: RaceLog,
    /// One for each seat. A setter's stays empty.
    rounds: Vec<PlayerRound>,
}

impl CodeRace {
    pub fn new(rules: RuleSet, names: &[Name], has_setter: bool, dice: &mut Dice) -> Self {
        let dealt = rules.random_code(dice);
        Self::unplayed(RaceLog { rules, names: names.to_vec(), has_setter, dealt, moves: Vec::new() })
    }

    fn unplayed(log: RaceLog) -> Self {
        Self { rounds: vec![PlayerRound::against(log.rules, log.dealt); log.names.len()], log }
    }

    pub fn rules(&self) -> RuleSet {
        self.log.rules
    }

    pub fn names(&self) -> &[Name] {
        &self.log.names
    }

    pub fn setter(&self) -> Option<usize> {
        self.log.has_setter.then_some(0)
    }

    /// The seats that guess.
    pub fn racers(&self) -> impl Iterator<Item = usize> + use<> {
        usize::from(self.log.has_setter)..self.rounds.len()
    }

    pub fn round(&self, seat: usize) -> &PlayerRound {
        &self.rounds[seat]
    }

    pub fn role(&self, seat: usize) -> RaceRole {
        let is_set = !self.log.has_setter || self.log.moves.iter().any(|made| made.seat == 0);
        match (self.setter() == Some(seat), is_set) {
            _ if self.log.moves.contains(&RaceMove { seat, play: RacePlay::Retire }) => RaceRole::Retired,
            (true, false) => RaceRole::Setting,
            (true, true) => RaceRole::HasSet,
            (false, false) => RaceRole::AwaitingCode,
            (false, true) if self.rounds[seat].is_over() => RaceRole::Finished,
            (false, true) => RaceRole::Guessing,
        }
    }

    pub fn is_over(&self) -> bool {
        self.racers().all(|seat| matches!(self.role(seat), RaceRole::Finished | RaceRole::Retired))
    }

    /// The code, if a seat or a watcher may see it.
    pub fn code_for(&self, viewer: Option<usize>) -> Option<Code> {
        let knows = |seat| self.role(seat) == RaceRole::HasSet || self.rounds[seat].broken_in().is_some();
        (self.is_over() || viewer.is_some_and(knows)).then(|| self.rounds[0].code())
    }

    /// Whether a seat or a watcher may see the pegs of a racer's guesses.
    pub fn shows_guesses(&self, racer: usize, viewer: Option<usize>) -> bool {
        self.is_over() || viewer.is_some_and(|seat| seat == racer || self.role(seat) == RaceRole::HasSet)
    }

    /// Makes a move. A refused move changes nothing.
    pub fn apply(&mut self, made: RaceMove) -> Result<(), Refusal> {
        let role = (made.seat < self.rounds.len() && !self.is_over()).then(|| self.role(made.seat));
        match (made.play, role.ok_or(Refusal::OutOfTurn)?) {
            (RacePlay::SetCode(code), RaceRole::Setting) => {
                self.rounds.fill(PlayerRound::against(self.log.rules, self.log.rules.code(code.pegs())?));
            }
            (RacePlay::Guess(guess), RaceRole::Guessing) => _ = self.rounds[made.seat].guess(guess)?,
            (RacePlay::Retire, role) if role != RaceRole::Retired => {}
            _ => return Err(Refusal::OutOfTurn),
        }
        self.log.moves.push(made);
        Ok(())
    }

    /// The guesses in which a racer broke the code, unless they have retired since.
    pub fn broken_in(&self, seat: usize) -> Option<usize> {
        self.rounds[seat].broken_in().filter(|_| self.role(seat) != RaceRole::Retired)
    }

    /// The racers, best first: by the fewest guesses that broke the code, and then by who was first.
    pub fn standings(&self) -> Vec<usize> {
        let finished_at = |seat| self.log.moves.iter().rposition(|made| made.seat == seat);
        let mut seats: Vec<usize> = self.racers().collect();
        seats.sort_by_key(|&seat| {
            self.broken_in(seat).map_or((usize::MAX, None), |used| (used, finished_at(seat)))
        });
        seats
    }

    /// The best racer or, if all have failed, a setter who has stayed.
    pub fn winner(&self) -> Option<usize> {
        let best = self.standings().into_iter().find(|seat| self.broken_in(*seat).is_some());
        best.or(self.setter().filter(|seat| self.role(*seat) == RaceRole::HasSet)).filter(|_| self.is_over())
    }

    pub fn placing(&self, seat: usize) -> Placing {
        match self.role(seat) {
            _ if self.winner() == Some(seat) => Placing::Won,
            RaceRole::Finished | RaceRole::HasSet if self.is_over() => Placing::Lost,
            _ => Placing::Forfeit,
        }
    }
}

impl From<CodeRace> for RaceLog {
    fn from(race: CodeRace) -> Self {
        race.log
    }
}

/// The moves are made again on loading, so they cannot break a rule.
impl TryFrom<RaceLog> for CodeRace {
    type Error = &'static str;

    fn try_from(mut log: RaceLog) -> Result<Self, Self::Error> {
        if log.names.len() < 2 || log.rules.code(log.dealt.pegs()).is_err() {
            return Err("its players or its code do not fit the rules");
        }
        let moves = std::mem::take(&mut log.moves);
        let mut race = Self::unplayed(log);
        moves
            .into_iter()
            .try_for_each(|made| race.apply(made))
            .map_err(|_| "a move does not fit the rules")?;
        Ok(race)
    }
}
