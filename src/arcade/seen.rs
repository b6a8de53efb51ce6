//! Which answers the player may have seen. The list is a memo, so it outlasts the statistics.

use serde::{Deserialize, Serialize};

use super::{Archive, PlayId, Seed, daily};

const MEMO: &str = "seen";
/// The oldest are forgotten beyond this many.
const MOST_KEPT: usize = 20_000;

/// Names a set of answers, such as a board's words or all that a seed deals, without giving them away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(u64);

impl Secret {
    /// `text` must stay the same from release to release.
    pub fn of(text: &str) -> Self {
        Self(Seed::of(text).0)
    }

    /// Of all that a game deals from a seed, under any rules. Digits beyond a short seed's are left out, as
    /// they may change only later boards.
    pub fn of_seed(game: &str, seed: Seed) -> Self {
        Self::of(&format!("{game} seed {}", seed.0 % Seed::SHORT))
    }
}

/// What a game does with answers that can be met again elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// The player has to find them, so the game is ranked only if they are new.
    Hidden(Secret),
    /// They are in plain view.
    Shown(Secret),
}

/// Where some answers have been met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sighting {
    /// Hidden in this game, and in no other.
    Game(PlayId),
    /// Hidden in this game first, and in another since.
    Games(PlayId),
    Shown,
}

/// Oldest first.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeenAnswers(Vec<(Secret, Sighting)>);

impl SeenAnswers {
    pub fn load(archive: &dyn Archive) -> Self {
        archive.recall(MEMO).unwrap_or_default()
    }

    pub fn get(&self, secret: Secret) -> Option<Sighting> {
        self.0.iter().find(|(known, _)| *known == secret).map(|(_, sighting)| *sighting)
    }

    /// Notes answers that were put in view outside a game.
    pub fn note_shown(secret: Secret, archive: &mut dyn Archive) {
        Self::note([(secret, Sighting::Shown)], archive);
    }

    /// Notes the answers of a game that has begun.
    pub fn note_game(id: PlayId, answers: &[Answers], archive: &mut dyn Archive) {
        let sighting = |answers: &Answers| match *answers {
            Answers::Hidden(secret) => (secret, Sighting::Game(id)),
            Answers::Shown(secret) => (secret, Sighting::Shown),
        };
        if !answers.is_empty() {
            Self::note(answers.iter().map(sighting), archive);
        }
    }

    /// Notes the daily challenges in the statistics, which an earlier release did not note as they were played.
    pub fn note_dailies(archive: &mut dyn Archive) {
        let attempts = archive.summary().attempts();
        let sightings: Vec<_> = attempts
            .map(|(game, day, attempt)| (daily::secret_of(game, day), Sighting::Game(attempt.id)))
            .collect();
        Self::note(sightings, archive);
    }

    fn note(sightings: impl IntoIterator<Item = (Secret, Sighting)>, archive: &mut dyn Archive) {
        let (mut seen, mut has_changed) = (Self::load(archive), false);
        for (secret, sighting) in sightings {
            has_changed |= seen.add(secret, sighting);
        }
        if has_changed {
            seen.0.drain(..seen.0.len().saturating_sub(MOST_KEPT));
            archive.remember(MEMO, &seen);
        }
    }

    /// Returns whether that was news.
    fn add(&mut self, secret: Secret, sighting: Sighting) -> bool {
        let Some((_, known)) = self.0.iter_mut().find(|(known, _)| *known == secret) else {
            self.0.push((secret, sighting));
            return true;
        };
        let now = match (*known, sighting) {
            (_, Sighting::Shown) => Sighting::Shown,
            (Sighting::Game(first), _) if sighting != *known => Sighting::Games(first),
            _ => *known,
        };
        std::mem::replace(known, now) != now
    }
}
