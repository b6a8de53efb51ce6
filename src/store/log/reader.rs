//! Reading the log from where an earlier reading stopped. It needs no lock, as the log only grows.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::LogLine;
use super::damage::DamagedLine;
use crate::arcade::Seed;
use crate::store::files::{self, JsonError};

/// The bytes at each end of what was read that go into its fingerprint.
const SAMPLE: u64 = 1024;

/// How far a log was read, with enough about it to know it again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogPosition {
    pub bytes: u64,
    lines: usize,
    fingerprint: u64,
    modified: Option<SystemTime>,
}

/// The lines that a reading could not use.
#[derive(Clone, Debug, Default)]
pub struct SkippedLines {
    pub damaged: Vec<DamagedLine>,
    pub newer: usize,
    /// A last line that is cut short. Another copy may be writing it at this moment.
    pub torn: Option<DamagedLine>,
}

/// The log as it was when opened.
pub struct LogReader {
    file: File,
    length: u64,
    modified: Option<SystemTime>,
}

impl LogReader {
    pub fn open(path: &Path) -> io::Result<Option<Self>> {
        let Some(file) = files::if_present(files::open(path, File::options().read(true)))? else {
            return Ok(None);
        };
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        Ok(Some(Self { file, length: metadata.len(), modified: metadata.modified().ok() }))
    }

    /// Whether this begins and ends, as far as `position`, like the log in which that was reached.
    pub fn continues(&self, position: LogPosition) -> bool {
        position.bytes == 0
            || (self.length >= position.bytes
                && self
                    .fingerprint(position.bytes)
                    .is_ok_and(|fingerprint| fingerprint == position.fingerprint))
    }

    /// Whether the log was written to since `position` without growing, which the store never does.
    pub fn was_edited(&self, position: LogPosition) -> bool {
        self.length == position.bytes && self.modified != position.modified
    }

    fn fingerprint(&self, end: u64) -> io::Result<u64> {
        let mut sample = Vec::with_capacity(2 * SAMPLE as usize);
        for start in [0, end.saturating_sub(SAMPLE)] {
            self.part(start, end.min(start + SAMPLE))?.read_to_end(&mut sample)?;
        }
        Ok(Seed::of(&String::from_utf8_lossy(&sample)).0)
    }

    fn part(&self, start: u64, end: u64) -> io::Result<impl Read> {
        (&self.file).seek(SeekFrom::Start(start))?;
        Ok((&self.file).take(end - start))
    }

    /// Hands over each line after `position`, and returns the position after the last line end.
    /// A whole line that only lacks its end is handed over now and again next time.
    pub fn read(
        &self,
        mut position: LogPosition,
        skipped: &mut SkippedLines,
        mut take: impl FnMut(LogLine),
    ) -> io::Result<LogPosition> {
        if position.bytes == self.length {
            return Ok(position);
        }
        let mut rest = BufReader::with_capacity(1 << 16, self.part(position.bytes, self.length)?);
        let mut bytes = Vec::new();
        while rest.read_until(b'\n', &mut bytes)? > 0 {
            let (text, is_ended) = (bytes.trim_ascii(), bytes.ends_with(b"\n"));
            let damage = || DamagedLine { line: position.lines.saturating_add(1), text: text.to_vec() };
            match LogLine::parse(text) {
                Ok(line) => take(line),
                Err(_) if text.is_empty() => {}
                Err(JsonError::Newer) => skipped.newer += 1,
                Err(JsonError::Damaged) if is_ended => skipped.damaged.push(damage()),
                Err(JsonError::Damaged) => skipped.torn = Some(damage()),
            }
            if is_ended {
                position.bytes += bytes.len() as u64;
                position.lines = position.lines.saturating_add(1);
            }
            bytes.clear();
        }
        Ok(LogPosition {
            fingerprint: self.fingerprint(position.bytes)?,
            modified: self.modified,
            ..position
        })
    }
}
