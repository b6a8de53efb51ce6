//! The one place that decides whether a result may enter the high scores.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};

use super::{Answers, Archive, GameMeta, Origin, Ranking, Record, SeenAnswers, Sighting};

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
    /// A puzzle that its player may have typed.
    #[strum(to_string = "home-made board")]
    HomeMade,
    #[strum(to_string = "no clock")]
    NoClock,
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
pub(super) fn foreknowledge(
    game: &str,
    meta: &GameMeta,
    answers: &[Answers],
    archive: &dyn Archive,
) -> Option<Exclusion> {
    let (id, seen) = (meta.id, LazyCell::new(|| SeenAnswers::load(archive)));
    let cause = |answers: &Answers| {
        let Answers::Hidden(secret) = *answers else { return None };
        match seen.get(secret)? {
            Sighting::Game(first) if first == id => None,
            Sighting::Games(first) if first == id => Some(Exclusion::TwoAttempts),
            Sighting::Game(_) | Sighting::Games(_) => Some(Exclusion::PlayedBefore),
            Sighting::Shown => Some(Exclusion::AnswersSeen),
        }
    };
    // An earlier release kept its daily challenges in the statistics alone.
    let is_repeat = |day| archive.summary().attempt(game, day).is_some_and(|first| first.id != id);
    answers
        .iter()
        .find_map(cause)
        .or_else(|| meta.day().is_some_and(is_repeat).then_some(Exclusion::PlayedBefore))
}

/// What a game in play is told. The player who chose a seed needs no other reason.
pub(super) fn exclusion(
    origin: Origin,
    foreknowledge: Option<Exclusion>,
    had_help: bool,
) -> Option<Exclusion> {
    let chosen = (origin == Origin::Chosen).then_some(Exclusion::ChosenSeed);
    chosen.or(foreknowledge).or(had_help.then_some(Exclusion::Help))
}

impl Record {
    /// Decides whether the game stays out of the tables, and for which of several causes. A result that was
    /// helped or spoiled says so where it is shared.
    pub(super) fn settle_ranking(&mut self, foreknowledge: Option<Exclusion>, is_over: bool) {
        let known = foreknowledge.filter(|_| self.origin != Origin::Chosen);
        self.excluded = known.or(self.excluded).or((!is_over).then_some(Exclusion::GivenUp));
        if self.excluded.is_some() {
            self.ranking = Ranking::Unranked;
        }
        let remark = match self.exclusion() {
            None | Some(Exclusion::GivenUp) => "",
            Some(Exclusion::Help) => " with help",
            Some(_) => ", unranked",
        };
        if let Some(scorecard) = &mut self.scorecard {
            scorecard.headline += remark;
        }
    }

    /// Why the game stays out of the tables, where the player would wonder.
    pub fn exclusion(&self) -> Option<Exclusion> {
        self.excluded.or(exclusion(self.origin, None, !self.help.is_empty()))
    }

    /// Whether the game may enter a table.
    pub fn competes(&self) -> bool {
        self.ranking != Ranking::Unranked && self.exclusion().is_none() && self.counts()
    }

    /// Whether it had been played or its answers were shown, which makes a daily challenge practice.
    pub fn is_practice(&self) -> bool {
        matches!(self.excluded, Some(Exclusion::PlayedBefore | Exclusion::AnswersSeen))
    }
}
