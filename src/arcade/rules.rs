//! What a game must supply to be played in a [`Session`].

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{
    Answers, Archive, Caption, GameResult, Progress, SaveError, SaveKind, SavedSession, Seed, Session,
};

/// How a game's time is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// No clock is shown. Idle time beyond five minutes is not counted as play.
    Untimed,
    /// Counts up, once the game [has begun](Rules::has_begun).
    Stopwatch,
    /// Counts down from this limit, once the game [has begun](Rules::has_begun).
    Countdown(Duration),
    /// Stands still for now, and no time is counted.
    Stopped,
}

/// Help that keeps a game out of the high scores.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Aid {
    Coach,
    Hint,
    Check,
    Reveal,
}

/// The search for a computer's move, which may run on another thread. `None` if it was cancelled.
pub type MoveSearch<M> = Box<dyn FnOnce(&Progress) -> Option<M> + Send>;

/// A game as a state machine: a move goes in, and an event or a refusal comes out.
///
/// The state is checked as it is deserialised, so a damaged save is an error and never a later panic.
pub trait Rules: Serialize + DeserializeOwned {
    type Move;
    /// What came of a move.
    type Event;
    /// Why a move was not made, in words for the player.
    type Refusal: std::error::Error;

    const SAVE: SaveKind;

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, play: Self::Move) -> Result<Self::Event, Self::Refusal>;

    fn is_over(&self) -> bool;

    /// How menus list the saved game. A daily challenge's tag is filled in by the session.
    fn caption(session: &Session<Self>) -> Caption;

    /// How the game ended. One that is not over is being given up.
    fn result(session: &Session<Self>) -> GameResult;

    /// Whether there is anything to save yet.
    fn has_begun(&self) -> bool {
        true
    }

    /// Whether giving up the game, which is not over, is recorded.
    fn is_at_stake(&self) -> bool {
        self.has_begun()
    }

    /// Its answers, if another game, a file or a preview can have the same ones. The session itself sees to
    /// those that follow from a chosen or a daily seed.
    fn answers(&self) -> Option<Answers> {
        None
    }

    fn clock(&self) -> Clock {
        Clock::Untimed
    }

    /// Tells the game the whole time played so far, which may end it.
    fn set_time(&mut self, _elapsed: Duration) -> Option<Self::Event> {
        None
    }

    /// The help that a move turned out to be.
    fn aid_in(_event: &Self::Event) -> Option<Aid> {
        None
    }

    /// The help that the game gives unasked, as it now stands.
    fn standing_aid(&self) -> Option<Aid> {
        None
    }

    /// The seed that deals this game again, for a game whose moves can change that.
    fn current_seed(&self) -> Option<Seed> {
        None
    }

    /// The search for the next move, if that is a computer's.
    fn computer_search(&self) -> Option<MoveSearch<Self::Move>> {
        None
    }

    /// Whether the game's own history, if it keeps one, has an earlier attempt at the same answers.
    fn is_in_history(&self, _archive: &dyn Archive) -> bool {
        false
    }

    /// Notes a game that has ended or been given up in that history.
    fn add_to_history(_session: &Session<Self>, _archive: &mut dyn Archive) {}

    /// Reads the state of a save of an earlier version, which is at least 1 and below [`Rules::SAVE`]'s.
    fn upgrade(version: u32, _json: &str) -> Result<SavedSession<Self>, SaveError> {
        Err(SaveError::no_such_version(version))
    }
}
