//! How every finished puzzle ended, so that it reopens finished.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::history::PuzzleHistory;
use super::rules::{FinalEntries, SoloEnding};
use super::session::{MODE, SoloGame};
use crate::arcade::{Aid, Archive, Choice, Outcome, Record, Session, text};
use crate::games::crosswords::GAME;

const MEMO: &str = "solo-results";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloResult {
    pub ending: SoloEnding,
    pub seconds: u64,
    /// `None` if the record is gone.
    pub help: Option<HelpUsed>,
    /// `None` if only the record is left.
    pub entries: Option<FinalEntries>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HelpUsed {
    pub aids: BTreeSet<Aid>,
    /// The words solved without any.
    pub unaided: usize,
}

impl SoloResult {
    pub fn of(session: &Session<SoloGame>) -> Self {
        let game = session.game();
        Self {
            ending: game.ending(),
            seconds: session.elapsed().as_secs(),
            help: Some(HelpUsed { aids: session.aids().clone(), unaided: game.attempt.unaided() }),
            entries: Some(game.attempt.final_entries()),
        }
    }

    fn recorded(record: &Record) -> Self {
        let ending = match record.outcome {
            Outcome::Won => SoloEnding::Solved,
            Outcome::Drawn => SoloEnding::Unchecked,
            Outcome::Lost => SoloEnding::GivenUp,
        };
        let aids = record.help.iter().filter_map(|name| Aid::named(name)).collect();
        let help = Some(HelpUsed { aids, unaided: record.score as usize });
        Self { ending, seconds: record.duration_ms / 1000, help, entries: None }
    }

    /// Such as `Solved in 4:05`.
    pub fn headline(&self) -> String {
        let time = text::clock(Duration::from_secs(self.seconds));
        match self.ending {
            SoloEnding::Solved => format!("Solved in {time}"),
            SoloEnding::Unchecked => format!("Filled in {time}, unchecked"),
            SoloEnding::GivenUp => format!("Given up after {time}"),
        }
    }

    /// For a scorecard, such as `4:05`.
    pub fn brief(&self) -> String {
        let time = text::clock(Duration::from_secs(self.seconds));
        match self.ending {
            SoloEnding::GivenUp => "given up".to_owned(),
            SoloEnding::Solved | SoloEnding::Unchecked => time,
        }
    }

    /// For a list, such as `✓ solved in 4:05`.
    pub fn remark(&self) -> String {
        let time = text::clock(Duration::from_secs(self.seconds));
        match self.ending {
            SoloEnding::Solved => format!("✓ solved in {time}"),
            SoloEnding::Unchecked => format!("filled in {time}"),
            SoloEnding::GivenUp => "given up".to_owned(),
        }
    }
}

/// The result of each finished puzzle: its first solve or, until there is one, its first ending.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SoloResults {
    by_fingerprint: BTreeMap<String, SoloResult>,
    /// How many records these account for. With any other number in the statistics, the log is read.
    records: Option<u32>,
}

impl SoloResults {
    /// It takes in what an earlier release or another window has recorded.
    pub fn load(archive: &mut dyn Archive) -> Self {
        let (results, is_news) = Self::read(archive);
        if is_news && !results.by_fingerprint.is_empty() {
            archive.remember(MEMO, &results);
        }
        results
    }

    /// Whether a puzzle has ended before.
    pub fn has(archive: &dyn Archive, game: &SoloGame) -> bool {
        Self::read(archive).0.get(&game.fingerprints()).is_some()
    }

    /// The results, and whether the memo lacked any records.
    fn read(archive: &dyn Archive) -> (Self, bool) {
        let mut results: Self = archive.recall(MEMO).unwrap_or_default();
        let tables = archive.summary().game(GAME).and_then(|game| game.tables.get(MODE));
        let records = tables.into_iter().flat_map(BTreeMap::values).map(|table| table.totals.played).sum();
        let is_behind = results.records.replace(records) != Some(records);
        if is_behind {
            if records > 0 {
                results.add_records(&archive.records());
            }
            // These outlast the clearing of the statistics.
            for puzzle in PuzzleHistory::load(archive).finished {
                results.insert(&puzzle.fingerprint, puzzle.result());
            }
        }
        (results, is_behind)
    }

    /// Notes a puzzle that has ended, and whose record is about to be stored.
    pub fn add(archive: &mut dyn Archive, session: &Session<SoloGame>) {
        let mut results = Self::load(archive);
        let fingerprints = session.game().fingerprints();
        let known = fingerprints.iter().find(|known| results.by_fingerprint.contains_key(*known));
        results.insert(known.unwrap_or(&session.game().fingerprint), SoloResult::of(session));
        results.records = results.records.map(|records| records + 1);
        archive.remember(MEMO, &results);
    }

    pub fn get(&self, fingerprints: &[String]) -> Option<&SoloResult> {
        fingerprints.iter().find_map(|fingerprint| self.by_fingerprint.get(fingerprint))
    }

    fn add_records(&mut self, records: &[Record]) {
        for record in records.iter().filter(|record| record.game == GAME && record.mode == MODE) {
            if let Some(fingerprint) = record.rules["fingerprint"].as_str() {
                self.insert(fingerprint, SoloResult::recorded(record));
            }
        }
    }

    fn insert(&mut self, fingerprint: &str, result: SoloResult) {
        let is_solve = |result: &SoloResult| result.ending == SoloEnding::Solved;
        if self.by_fingerprint.get(fingerprint).is_none_or(|kept| is_solve(&result) && !is_solve(kept)) {
            self.by_fingerprint.insert(fingerprint.to_owned(), result);
        }
    }
}
