//! All that is saved of a game, and the record that it leaves.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Contest, Draft, Mode, Round, Score, Tally};
use crate::arcade::summary::SPREAD_FIGURE;
use crate::arcade::{Choice, GameMeta, Outcome, Placing, Ranking, Record, Seat, TableKey, text};
use crate::games::mastermind::GAME;
use crate::games::mastermind::rules::{Level, PegSet, RuleSet};

/// Help that keeps a game out of the high scores.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Aid {
    Coach,
    Hint,
}

/// What the player decides before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub rules: RuleSet,
    pub peg_set: PegSet,
    pub coach: bool,
}

/// A game with what surrounds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Sitting {
    pub ticket: GameMeta,
    pub contest: Contest,
    pub draft: Draft,
    /// Of the games before this one.
    pub earlier: Tally,
    pub peg_set: PegSet,
    coach: bool,
    aids: BTreeSet<Aid>,
    time_ms: u64,
}

impl Sitting {
    pub fn new(ticket: GameMeta, mode: Mode, options: Options, earlier: Tally) -> Self {
        let mut sitting = Self {
            ticket,
            contest: Contest::new(mode, options.rules, &mut ticket.dice()),
            draft: Draft::new(options.rules),
            earlier,
            peg_set: options.peg_set,
            coach: false,
            aids: BTreeSet::new(),
            time_ms: 0,
        };
        sitting.set_coach(options.coach && mode != Mode::Computer);
        sitting
    }

    pub fn rules(&self) -> RuleSet {
        self.contest.rules()
    }

    pub fn has_coach(&self) -> bool {
        self.coach
    }

    /// A coach that was once on counts as help to the end.
    pub fn set_coach(&mut self, on: bool) {
        self.coach = on;
        self.aids.extend(on.then_some(Aid::Coach));
    }

    pub fn note_aid(&mut self, aid: Aid) {
        self.aids.insert(aid);
    }

    pub fn spend(&mut self, time: Duration) {
        self.time_ms = self.time_ms.saturating_add(time.as_millis() as u64);
    }

    /// With this game, if it has ended.
    pub fn tally(&self) -> Tally {
        self.contest.outcome().map_or(self.earlier, |outcome| self.earlier.after(outcome))
    }

    /// The record of the game. One that has not ended is given up, and so lost.
    pub fn record(&self) -> Record {
        let (contest, rules) = (&self.contest, self.rules());
        let outcome = contest.outcome().unwrap_or(Outcome::Lost);
        let (key, time) = (table(contest.mode(), rules), Duration::from_millis(self.time_ms));
        let mut record = Record::new(&self.ticket, key, &rules, outcome, contest.score().total(), time);
        record.help = self.aids.iter().map(|aid| aid.name().to_owned()).collect();
        match contest.round() {
            Some(round) => record = record.with_figure(SPREAD_FIGURE, round.turns().len() as u32),
            // With no person's seat, the game counts in nobody's statistics.
            None => record.seats.clear(),
        }
        if let Some(pursuit) = contest.pursuit() {
            record.seats.push(computer_seat(pursuit.score(), outcome));
            record = record.with_figure("computer_guesses", pursuit.turns().len() as u32);
        }
        if outcome != Outcome::Won || contest.round().and_then(Round::broken_in).is_none() {
            record.ranking = Ranking::Unranked;
        }
        record
    }
}

fn computer_seat(score: Score, players_outcome: Outcome) -> Seat {
    let placing = match players_outcome {
        Outcome::Won => Placing::Lost,
        Outcome::Drawn => Placing::Shared,
        Outcome::Lost => Placing::Won,
    };
    Seat { name: None, computer: true, score: score.total(), placing }
}

/// The high-score table of some rules: `Normal`, or `5x7, repeats, blanks, 9 guesses`.
pub fn table(mode: Mode, rules: RuleSet) -> TableKey {
    let name = match rules.level() {
        Level::Custom => format!(
            "{}x{}, {}{}{}",
            rules.length(),
            rules.colours(),
            if rules.repeats() { "repeats, " } else { "" },
            if rules.blanks() { "blanks, " } else { "" },
            text::count(rules.guesses(), "guess"),
        ),
        level => level.label(),
    };
    TableKey::new(GAME, mode.name(), name)
}

/// A [`Sitting`] that is not yet checked.
#[derive(Deserialize)]
struct Stored {
    ticket: GameMeta,
    contest: Contest,
    draft: Draft,
    earlier: Tally,
    peg_set: PegSet,
    coach: bool,
    aids: BTreeSet<Aid>,
    time_ms: u64,
}

impl TryFrom<Stored> for Sitting {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { ticket, contest, draft, earlier, peg_set, coach, aids, time_ms } = stored;
        if !draft.fits(contest.rules()) {
            return Err("the unfinished row does not fit the rules");
        }
        let mut sitting = Self { ticket, contest, draft, earlier, peg_set, coach, aids, time_ms };
        sitting.set_coach(coach);
        Ok(sitting)
    }
}
