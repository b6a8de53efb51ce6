//! The results: an append-only log of JSON lines.

mod cache;
mod damage;
mod line;
mod reader;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub use cache::SummaryCache;
pub use line::{LateName, LogLine};
use reader::{LogPosition, LogReader, SkippedLines};

use super::files::{self, about};
use super::lock::FileLock;
use super::saves::{self, SaveFile};
use super::{Paths, Warnings};
use crate::arcade::{Record, text};
use crate::disk::{Fault, FileError};

/// Every finished game, oldest first, with the names entered later, and warnings of what was skipped.
/// Nothing is written.
pub fn results(paths: &Paths) -> Result<(Vec<Record>, Vec<FileError>), FileError> {
    let path = paths.results();
    let (mut records, mut places, mut skipped) = (Vec::new(), HashMap::new(), SkippedLines::default());
    let take = |line| match line {
        LogLine::Result(record) => {
            if let Entry::Vacant(place) = places.entry(record.id) {
                place.insert(records.len());
                records.push(*record);
            }
        }
        LogLine::Name(LateName { id, name }) => {
            let seats = places.get(&id).map(|place| &mut records[*place].seats);
            if let Some(seat) = seats.into_iter().flatten().find(|seat| !seat.computer) {
                seat.name = Some(name);
            }
        }
    };
    let log = LogReader::open(&path).map_err(about(&path))?;
    let is_being_written = FileLock::is_held(&paths.results_lock());
    if let Some(log) = log {
        log.read(LogPosition::default(), &mut skipped, take).map_err(about(&path))?;
    }
    skipped.damaged.extend(skipped.torn.take().filter(|_| !is_being_written));
    let damaged = damage::warning(paths, &damage::unreported(paths, &skipped.damaged));
    Ok((records, damaged.into_iter().chain(newer_warning(paths, &skipped)).collect()))
}

fn newer_warning(paths: &Paths, skipped: &SkippedLines) -> Option<FileError> {
    let cause = format!("skipped {} written by a newer tui-games", text::count(skipped.newer, "line"));
    (skipped.newer > 0).then(|| Fault::new(cause).in_file(&paths.results()))
}

/// Adds lines to the log and syncs it, leaving out results that are there already.
/// Then, even with no lines, it brings everything that follows from the log up to date.
pub fn append(
    paths: &Paths,
    lines: &[LogLine],
    earlier: Option<SummaryCache>,
    warnings: &Warnings,
) -> Result<(), FileError> {
    let _lock = FileLock::wait(&paths.results_lock())?;
    let path = paths.results();
    let mut log = open_for_appending(&path).map_err(about(&path))?;
    let mut cache = SummaryCache::load(paths, earlier)?;
    // The log is judged before it is touched, since touching it hides that it was edited.
    let mut bytes = if ends_cleanly(&mut log).map_err(about(&path))? { Vec::new() } else { vec![b'\n'] };
    for line in lines {
        if !matches!(line, LogLine::Result(record) if cache.contains(record.id)) {
            line.write(&mut bytes);
        }
    }
    extend(&mut log, &bytes, paths.data()).map_err(about(&path))?;
    // The results are safe now. What fails from here on is made up for by the next reading.
    if cache.catch_up(paths) == Ok(true) {
        let _ = follow_up(paths, &cache, warnings);
    }
    Ok(())
}

/// Moves the log to a dated backup, and returns where that is.
pub fn clear(paths: &Paths) -> Result<PathBuf, FileError> {
    let path = paths.results();
    if !path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        return Err(Fault::new("there are no results to clear").in_file(&path));
    }
    let _lock = FileLock::wait(&paths.results_lock())?;
    drop_finished_saves(paths, &SummaryCache::load(paths, None)?);
    files::move_aside(&path, "backup")
}

fn open_for_appending(path: &Path) -> io::Result<File> {
    // Not in append mode, in which Windows refuses to take back a failed write.
    files::open(path, File::options().read(true).write(true).create(true).truncate(false))
}

/// Whether the log is empty or has a line end last.
fn ends_cleanly(log: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if log.metadata()?.len() > 0 {
        log.seek(SeekFrom::End(-1))?;
        log.read_exact(&mut last)?;
    }
    Ok(last == [b'\n'])
}

/// Adds all of `bytes` to the end of the log, or none.
fn extend(log: &mut File, bytes: &[u8], folder: &Path) -> io::Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    let (length, modified) = (log.seek(SeekFrom::End(0))?, log.metadata()?.modified());
    if let Err(error) = log.write_all(bytes).and_then(|()| log.sync_data()) {
        // Its time is put back too, or every failed attempt would look like an edit and cost a rebuild.
        let _ = log.set_len(length).and_then(|()| log.set_modified(modified?));
        return Err(error);
    }
    if length == 0 {
        // A new file's name lasts through a power cut once its folder is synced, where that is possible.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

fn follow_up(paths: &Paths, cache: &SummaryCache, warnings: &Warnings) -> Result<(), FileError> {
    damage::set_aside(paths, &report_damage(paths, cache, warnings))?;
    drop_finished_saves(paths, cache);
    cache.store(paths, &saves::ids(paths))
}

/// Warns of the damaged lines that a cache has met and nobody has reported, and returns them.
pub fn report_damage<'a>(
    paths: &Paths,
    cache: &'a SummaryCache,
    warnings: &Warnings,
) -> Vec<&'a damage::DamagedLine> {
    let damaged = damage::unreported(paths, &cache.skipped.damaged);
    for warning in damage::warning(paths, &damaged).into_iter().chain(newer_warning(paths, &cache.skipped)) {
        warnings.add(warning);
    }
    damaged
}

/// Deletes the saves that outlived their games' recording, as after a crash between the two steps.
fn drop_finished_saves(paths: &Paths, cache: &SummaryCache) {
    for id in saves::ids(paths).into_iter().filter(|id| cache.contains(*id)) {
        let file = SaveFile::new(paths, id);
        if let Ok(Some(_lock)) = file.lock() {
            let _ = file.remove();
        }
    }
}
