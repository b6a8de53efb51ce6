//! The summary of the log up to some position, and the file that spares reading the log again.

use std::collections::{BTreeSet, HashSet};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::LogLine;
use super::reader::{LogPosition, LogReader, SkippedLines};
use crate::arcade::summary::Summary;
use crate::arcade::{PlayId, Seed};
use crate::disk::FileError;
use crate::store::Paths;
use crate::store::files::{self, JsonError, about};

/// To be raised whenever [`Summary`] changes its layout or its rules: older files are then rebuilt.
const VERSION: u32 = 2;
const LIMIT_MIB: u64 = 64;
/// How many of the latest games' ids are stored.
const LATEST_IDS: usize = 256;

/// What the log adds up to.
#[derive(Clone, Debug, Default)]
pub struct SummaryCache {
    position: LogPosition,
    summary: Summary,
    /// Oldest first: those from the file, then every game counted since.
    ids: Vec<PlayId>,
    known: HashSet<PlayId>,
    /// The position of the summary file, as far as is known.
    stored: LogPosition,
    pub(super) skipped: SkippedLines,
}

#[derive(Serialize, Deserialize)]
struct StoredSummary<S> {
    log: LogPosition,
    ids: Vec<PlayId>,
    summary: S,
}

impl SummaryCache {
    /// Reads as little of the log as the summary file, or a cache from earlier, allows.
    pub fn load(paths: &Paths, earlier: Option<Self>) -> Result<Self, FileError> {
        let path = paths.results();
        let Some(log) = LogReader::open(&path).map_err(about(&path))? else { return Ok(Self::default()) };
        let stored = read(paths).ok().map(Self::from);
        let usable = earlier
            .into_iter()
            .chain(stored)
            .filter(|cache| log.continues(cache.position) && !log.was_edited(cache.position));
        let mut cache = usable.max_by_key(|cache| cache.position.bytes).unwrap_or_default();
        cache.read_on(&log).map_err(about(&path))?;
        Ok(cache)
    }

    /// Takes in the lines added since. `false` if the log is no longer the one that was read.
    pub fn catch_up(&mut self, paths: &Paths) -> Result<bool, FileError> {
        let path = paths.results();
        match LogReader::open(&path).map_err(about(&path))? {
            Some(log) if log.continues(self.position) => {
                self.read_on(&log).map(|()| true).map_err(about(&path))
            }
            Some(_) => Ok(false),
            None => Ok(self.position.bytes == 0),
        }
    }

    fn read_on(&mut self, log: &LogReader) -> std::io::Result<()> {
        let mut skipped = SkippedLines { torn: None, ..std::mem::take(&mut self.skipped) };
        let position = log.read(self.position, &mut skipped, |line| {
            self.add(&line);
        });
        self.skipped = skipped;
        self.position = position?;
        Ok(())
    }

    /// Counts a line, unless it repeats a result. Returns the place that a result earned.
    pub fn add(&mut self, line: &LogLine) -> Option<usize> {
        match line {
            LogLine::Result(record) if self.known.insert(record.id) => {
                self.ids.push(record.id);
                return self.summary.add(record);
            }
            LogLine::Result(_) => {}
            LogLine::Name(late) => self.summary.name(late.id, &late.name),
        }
        None
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Whether a game is recorded. This is known of the latest games and of any that left a save
    /// behind, and no other can be finished again.
    pub fn contains(&self, id: PlayId) -> bool {
        self.known.contains(&id)
    }

    /// Whether the summary file lacks something that was read from the log.
    pub fn is_ahead_of_file(&self) -> bool {
        self.position != self.stored || self.skipped.torn.is_some()
    }

    /// Writes the summary file, unless a newer version did. `saved` are the games that have a save.
    pub(super) fn store(&self, paths: &Paths, saved: &BTreeSet<PlayId>) -> Result<(), FileError> {
        if !self.is_ahead_of_file() || matches!(read(paths), Err(JsonError::Newer)) {
            return Ok(());
        }
        let (older, latest) = self.ids.split_at(self.ids.len().saturating_sub(LATEST_IDS));
        let ids = older.iter().filter(|id| saved.contains(id)).chain(latest).copied().collect();
        let stored = StoredSummary { log: self.position, ids, summary: &self.summary };
        let body = serde_json::to_string(&stored).expect("a summary is plain data");
        files::replace(&paths.summary(), format!("{}\n{body}", heading(&body)).as_bytes())
    }
}

impl From<StoredSummary<Summary>> for SummaryCache {
    fn from(StoredSummary { log, ids, summary }: StoredSummary<Summary>) -> Self {
        let known = ids.iter().copied().collect();
        Self { position: log, summary, ids, known, stored: log, skipped: SkippedLines::default() }
    }
}

/// The file's first line. With a checksum of the second, damage leads to a rebuild and never to wrong figures.
fn heading(body: &str) -> String {
    format!("{{\"version\":{VERSION},\"checksum\":\"{:016x}\"}}", Seed::of(body).0)
}

fn read(paths: &Paths) -> Result<StoredSummary<Summary>, JsonError> {
    let bytes = files::read(&paths.summary(), LIMIT_MIB).ok().flatten().unwrap_or_default();
    let text = str::from_utf8(&bytes).unwrap_or_default();
    let (first, body) = text.split_once('\n').unwrap_or((text, ""));
    files::parse::<IgnoredAny>(first.as_bytes(), VERSION)?;
    serde_json::from_str(body).ok().filter(|_| first == heading(body)).ok_or(JsonError::Damaged)
}
