//! A game in play, with all that surrounds its rules. It knows no screen.

mod computer;
mod finished;
mod result;
mod saved;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

pub use self::computer::{ComputerMove, ComputerTurn};
pub use self::finished::{FinishedGame, Rank};
pub use self::result::GameResult;
pub use self::saved::SavedSession;
use super::{
    Aid, Answers, Archive, Caption, Clock, Exclusion, GameMeta, MoveSearch, Origin, Rules, Save, SaveError,
    Secret, SeenAnswers, ranking,
};

/// In an untimed game, idle time beyond this is not counted as play.
const LONGEST_IDLE: Duration = Duration::from_secs(300);

/// One game: its identity and seed, its clock, the help used, its save and its record.
#[derive(Clone, Debug)]
pub struct Session<G> {
    meta: GameMeta,
    game: G,
    elapsed: Duration,
    aids: BTreeSet<Aid>,
    /// The moves made since the session was opened, which tells a late computer's move from a current one.
    moves: u64,
    is_recorded: bool,
    /// What [`Session::look_up_answers`] last found.
    foreknown: Option<Exclusion>,
}

impl<G: Rules> Session<G> {
    /// Starts a game that was dealt from `meta`'s seed.
    pub fn new(meta: GameMeta, game: G) -> Self {
        let (elapsed, aids, moves, is_recorded, foreknown) = Default::default();
        Self { meta, game, elapsed, aids, moves, is_recorded, foreknown }
    }

    /// Opens a saved game of any version, with the state that its front end saved beside it.
    pub fn from_save<V: serde::de::DeserializeOwned>(save: &Save) -> Result<(Self, Option<V>), SaveError> {
        let SavedSession { meta, elapsed, aids, mut game, view } = SavedSession::<G>::read(save)?;
        game.set_time(elapsed);
        let view = view.map(serde_json::from_value).transpose()?;
        Ok((Self { elapsed, aids, ..Self::new(meta, game) }, view))
    }

    /// The game as it is saved, unless there is nothing to lose. `view` is what a front end wants back
    /// with it, such as its cursor; `()` stores nothing.
    pub fn to_save(&self, view: &impl serde::Serialize) -> Option<Save> {
        if !self.game.has_begun() || self.game.is_over() {
            return None;
        }
        let view = Some(serde_json::to_value(view).expect("a view is plain data"));
        let state = SavedSession {
            meta: self.meta,
            elapsed: self.elapsed,
            aids: self.aids.clone(),
            game: &self.game,
            view: view.filter(|view| !view.is_null()),
        };
        let caption = G::caption(self);
        let caption = Caption { tag: self.meta.tag().or(caption.tag), ..caption };
        let mut save = Save::new(G::SAVE, self.meta.id, caption, &state);
        save.answers = self.answers();
        save.answers.retain(|answers| self.game.is_at_stake() || matches!(answers, Answers::Shown(_)));
        Some(save)
    }

    pub fn meta(&self) -> &GameMeta {
        &self.meta
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Changes what is no part of play, such as the name under which the game is kept.
    pub fn amend(&mut self, change: impl FnOnce(&mut G)) {
        change(&mut self.game);
    }

    /// Makes a move. A refused move changes nothing.
    pub fn play(&mut self, play: G::Move) -> Result<G::Event, G::Refusal> {
        let event = self.game.play(play)?;
        self.moves += 1;
        self.aids.extend(G::aid_in(&event).into_iter().chain(self.game.standing_aid()));
        self.meta.seed = self.game.current_seed().unwrap_or(self.meta.seed);
        Ok(event)
    }

    /// The search for the next move, if that is a computer's.
    pub fn computer_turn(&self) -> Option<ComputerTurn<G::Move>> {
        self.game.computer_search().map(|search| self.turn_of(search))
    }

    /// Ties any search for a move to the present position.
    pub fn turn_of(&self, search: MoveSearch<G::Move>) -> ComputerTurn<G::Move> {
        ComputerTurn::new(self.meta.id, self.moves, search)
    }

    /// Makes a computer's move. `None` if it was found for another game or an earlier position.
    pub fn play_computer(&mut self, found: ComputerMove<G::Move>) -> Option<Result<G::Event, G::Refusal>> {
        found.take_for(self.meta.id, self.moves).map(|play| self.play(play))
    }

    /// Notes help that is no move.
    pub fn use_aid(&mut self, aid: Aid) {
        self.aids.insert(aid);
    }

    pub fn aids(&self) -> &BTreeSet<Aid> {
        &self.aids
    }

    /// Lets time in play pass. Call it before each move, and leave out the time of a pause.
    pub fn advance(&mut self, time: Duration) -> Option<G::Event> {
        let counted = match self.game.clock() {
            _ if self.game.is_over() => return None,
            Clock::Stopped => return None,
            Clock::Untimed => time.min(LONGEST_IDLE),
            _ if !self.game.has_begun() => return None,
            Clock::Stopwatch => time,
            Clock::Countdown(limit) => time.min(limit.saturating_sub(self.elapsed)),
        };
        self.elapsed = self.elapsed.saturating_add(counted);
        self.game.set_time(self.elapsed)
    }

    /// The time in play, without pauses.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Whether a clock that the player can see is running.
    pub fn is_clock_running(&self) -> bool {
        match self.game.clock() {
            Clock::Untimed | Clock::Stopped => false,
            Clock::Stopwatch | Clock::Countdown(_) => self.game.has_begun() && !self.game.is_over(),
        }
    }

    /// How long until a running clock shows its next second.
    pub fn until_next_second(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.elapsed.subsec_nanos().into());
        self.is_clock_running().then(|| Duration::from_secs(1) - into_second)
    }

    pub fn is_recorded(&self) -> bool {
        self.is_recorded
    }

    /// Stores the record of a game that is over. Returns its standing the first time, and then `None`.
    pub fn finish(&mut self, archive: &mut dyn Archive) -> Option<FinishedGame> {
        (self.game.is_over() && !self.is_recorded).then(|| self.store_record(archive))
    }

    /// Gives up a game that is not over. One at stake is recorded, and any other is forgotten.
    pub fn abandon(&mut self, archive: &mut dyn Archive) -> Option<FinishedGame> {
        if self.is_recorded {
            return None;
        }
        if self.game.is_over() || self.game.is_at_stake() {
            return Some(self.store_record(archive));
        }
        archive.discard(self.meta.id);
        None
    }

    /// Gives up a saved game that has been claimed.
    pub fn abandon_save(save: &Save, archive: &mut dyn Archive) -> Result<(), SaveError> {
        Self::from_save::<serde::de::IgnoredAny>(save)?.0.abandon(archive);
        Ok(())
    }

    /// Why the player may know its answers already, which keeps it out of the tables.
    pub fn foreknowledge(&self, archive: &dyn Archive) -> Option<Exclusion> {
        ranking::foreknowledge(G::SAVE.game, &self.meta, &self.answers(), archive)
            .or_else(|| self.game.is_in_history(archive).then_some(Exclusion::PlayedBefore))
    }

    /// Reads whether its answers are known, for [`Session::exclusion`].
    pub fn look_up_answers(&mut self, archive: &dyn Archive) {
        self.foreknown = self.foreknowledge(archive);
    }

    /// Why a game in play can no longer be ranked, as far as is known without asking the archive.
    pub fn exclusion(&self) -> Option<Exclusion> {
        ranking::exclusion(self.meta.origin, self.foreknown, !self.aids.is_empty())
            .filter(|_| !self.game.is_over())
    }

    /// A random seed deals no game again that could be ranked, so it is left out.
    fn answers(&self) -> Vec<Answers> {
        let GameMeta { seed, origin, .. } = self.meta;
        let is_repeatable = origin == Origin::Chosen || origin.day().is_some();
        let of_seed = is_repeatable.then(|| Answers::Hidden(Secret::of_seed(G::SAVE.game, seed)));
        of_seed.into_iter().chain(self.game.answers()).collect()
    }

    fn store_record(&mut self, archive: &mut dyn Archive) -> FinishedGame {
        self.is_recorded = true;
        let result = G::result(self);
        let is_seeded = result.is_seeded;
        let mut record = result.into_record(&self.meta, self.elapsed, &self.aids);
        record.settle_ranking(self.foreknowledge(archive), self.game.is_over());
        SeenAnswers::note_game(self.meta.id, &self.answers(), archive);
        G::add_to_history(self, archive);
        FinishedGame::store(record, is_seeded, archive)
    }
}
