//! The one place that decides whether a result may enter the high scores.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};

use super::{Answers, Archive, Origin, PlayId, Ranking, Record, SeenAnswers, Sighting};

/// Why a result stays out of the high scores. It is shown after `Not ranked: `.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Exclusion {
    #[strum(to_string = "given up")]
    GivenUp,
    /// A table game that was stopped as it stood.
    #[strum(to_string = "ended early")]
    EndedEarly,
    /// The puzzle's file has no answers to check against.
    #[strum(to_string = "no solution")]
    NoSolution,
    /// The puzzle's file came with letters filled in.
    #[strum(to_string = "begun elsewhere")]
    BegunElsewhere,
    /// A board file is plain text that its player may have typed.
    #[strum(to_string = "home-made board")]
    HomeMade,
    #[strum(to_string = "chosen seed")]
    ChosenSeed,
    #[strum(to_string = "answers seen")]
    AnswersSeen,
    #[strum(to_string = "played before")]
    PlayedBefore,
    /// Another attempt was begun while this one was open.
    #[strum(to_string = "two attempts")]
    TwoAttempts,
    #[strum(to_string = "played with help")]
    Help,
}

/// Why the answers that a game hid may have been known to its player.
pub(super) fn foreknowledge(id: PlayId, answers: &[Answers], archive: &dyn Archive) -> Option<Exclusion> {
    let seen = LazyCell::new(|| SeenAnswers::load(archive));
    let cause = |answers: &Answers| {
        let Answers::Hidden(secret) = *answers else { return None };
        match seen.get(secret)? {
            Sighting::Game(first) if first == id => None,
            Sighting::Games(first) if first == id => Some(Exclusion::TwoAttempts),
            Sighting::Game(_) | Sighting::Games(_) => Some(Exclusion::PlayedBefore),
            Sighting::Shown => Some(Exclusion::AnswersSeen),
        }
    };
    answers.iter().find_map(cause)
}

impl Record {
    /// Keeps the game out of the tables. The first cause is the one that is told.
    pub(super) fn exclude(&mut self, cause: Exclusion) {
        self.ranking = Ranking::Unranked;
        self.excluded.get_or_insert(cause);
    }

    /// Why the game stays out of the tables, where the player would wonder.
    pub fn exclusion(&self) -> Option<Exclusion> {
        let chosen = (self.origin == Origin::Chosen).then_some(Exclusion::ChosenSeed);
        self.excluded.or(chosen).or((!self.help.is_empty()).then_some(Exclusion::Help))
    }

    /// Whether the game may enter a table.
    pub fn competes(&self) -> bool {
        self.ranking != Ranking::Unranked && self.exclusion().is_none() && self.counts()
    }

    /// Whether its deal was known before it began, so that it is no first attempt at a daily challenge.
    pub fn is_practice(&self) -> bool {
        matches!(self.excluded, Some(Exclusion::PlayedBefore | Exclusion::AnswersSeen))
    }
}
