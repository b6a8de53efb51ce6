//! What is remembered of puzzles that are no longer in progress.

use serde::{Deserialize, Serialize};

use super::rules::Ending;
use super::sitting::{Sitting, Source};
use crate::arcade::{Archive, Seed, text};

const MEMO: &str = "solo-shelf";
const MOST_FINISHED: usize = 30;
const MOST_PLAYED: usize = 10_000;

/// A finished puzzle, and the way to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub fingerprint: String,
    pub title: String,
    pub source: Source,
    pub seed: Seed,
    pub ending: Ending,
    pub seconds: u64,
}

impl Finished {
    /// Such as `✓ 4:05`.
    pub fn result(&self) -> String {
        let time = text::clock(std::time::Duration::from_secs(self.seconds));
        match self.ending {
            Ending::Solved => format!("✓ solved in {time}"),
            Ending::Unchecked => format!("filled in {time}"),
            Ending::GivenUp => "given up".to_owned(),
        }
    }
}

/// Both lists are newest first.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    pub finished: Vec<Finished>,
    /// The fingerprints of puzzles that were finished or thrown away, which set no best time again.
    played: Vec<String>,
}

impl Shelf {
    pub fn of(archive: &(dyn Archive + 'static)) -> Self {
        archive.recall(MEMO).unwrap_or_default()
    }

    pub fn has(&self, fingerprint: &str) -> bool {
        self.played.iter().any(|played| played == fingerprint)
    }

    /// Notes a puzzle that was finished or thrown away. Returns whether it had been played before.
    pub fn add(archive: &mut (dyn Archive + 'static), sitting: &Sitting) -> bool {
        let (mut shelf, fingerprint) = (Self::of(archive), sitting.fingerprint.clone());
        let is_repeat = shelf.has(&fingerprint);
        if !is_repeat {
            shelf.played.insert(0, fingerprint.clone());
            shelf.played.truncate(MOST_PLAYED);
        }
        if let Some(ending) = sitting.attempt.ending() {
            shelf.finished.retain(|finished| finished.fingerprint != fingerprint);
            let (title, source, seed) = (sitting.title(), sitting.source.clone(), sitting.ticket.seed);
            let seconds = sitting.elapsed.as_secs();
            shelf.finished.insert(0, Finished { fingerprint, title, source, seed, ending, seconds });
            shelf.finished.truncate(MOST_FINISHED);
        }
        archive.remember(MEMO, &shelf);
        is_repeat
    }

    /// Takes a puzzle off the list of finished ones. It still counts as played.
    pub fn forget(archive: &mut (dyn Archive + 'static), fingerprint: &str) {
        let mut shelf = Self::of(archive);
        shelf.finished.retain(|finished| finished.fingerprint != fingerprint);
        archive.remember(MEMO, &shelf);
    }
}
