//! What is remembered of puzzles that are no longer in progress.

use serde::{Deserialize, Serialize};

use super::results::SoloResult;
use super::rules::{Crossword, SoloEnding};
use super::session::SoloGame;
use super::source::PuzzleSource;
use crate::arcade::{Archive, Seed, Session};
use crate::games::crosswords::model::{Board, Grid};

const MEMO: &str = "solo-shelf";
const MOST_FINISHED: usize = 30;
const MOST_PLAYED: usize = 10_000;

/// A finished puzzle, with what is needed to open it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedPuzzle {
    pub fingerprint: String,
    pub title: String,
    pub source: PuzzleSource,
    pub seed: Seed,
    pub ending: SoloEnding,
    pub seconds: u64,
    /// A newspaper puzzle itself, since a later release makes another from the same seed or date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<Box<Board>>,
}

impl FinishedPuzzle {
    /// The puzzle with nothing written, if it was kept.
    pub fn kept_game(&self) -> Option<SoloGame> {
        let crossword = Crossword::new(Grid::from(self.board.as_deref()?), None).ok()?;
        Some(SoloGame::new(crossword, self.source.clone(), Vec::new(), None))
    }

    pub fn result(&self) -> SoloResult {
        SoloResult { ending: self.ending, seconds: self.seconds, help: None, entries: None }
    }
}

/// The puzzles played so far. Both lists are newest first.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleHistory {
    pub finished: Vec<FinishedPuzzle>,
    /// The fingerprints of puzzles that were finished, thrown away or seen, which set no best time again.
    played: Vec<String>,
}

impl PuzzleHistory {
    pub fn load(archive: &dyn Archive) -> Self {
        archive.recall(MEMO).unwrap_or_default()
    }

    pub fn has_played(&self, game: &SoloGame) -> bool {
        let fingerprints = game.fingerprints();
        self.played.iter().any(|played| fingerprints.contains(played))
    }

    fn note_played(&mut self, fingerprint: String) {
        self.played.retain(|played| *played != fingerprint);
        self.played.insert(0, fingerprint);
        self.played.truncate(MOST_PLAYED);
    }

    /// Notes a puzzle that was finished or is being thrown away.
    pub fn add(archive: &mut dyn Archive, session: &Session<SoloGame>) {
        let (mut history, game) = (Self::load(archive), session.game());
        if !history.has_played(game) {
            history.note_played(game.fingerprint.clone());
        }
        if let Some(ending) = game.attempt.ending() {
            let puzzle = FinishedPuzzle {
                fingerprint: game.fingerprint.clone(),
                title: SoloGame::title(session),
                source: game.source.clone(),
                seed: session.meta().seed,
                ending,
                seconds: session.elapsed().as_secs(),
                board: game.source.newspaper().and_then(|_| Board::try_from(game.grid()).ok()).map(Box::new),
            };
            history.finished.retain(|finished| !game.fingerprints().contains(&finished.fingerprint));
            history.finished.insert(0, puzzle);
            history.finished.truncate(MOST_FINISHED);
        }
        archive.remember(MEMO, &history);
    }

    /// Takes a puzzle off the list of finished ones. It still counts as played.
    pub fn forget(archive: &mut dyn Archive, fingerprint: &str) {
        let mut history = Self::load(archive);
        history.finished.retain(|finished| finished.fingerprint != fingerprint);
        archive.remember(MEMO, &history);
    }
}
