//! One pass of writing: an attempt at everything in the backlog, results first.

use std::fs;

use super::backlog::SaveState;
use super::lock::FileLock;
use super::log::{self, LogLine};
use super::saves::{self, SaveFile};
use super::writer::WriterState;
use super::{config, files, memos};
use crate::arcade::{PlayId, Save};
use crate::disk::{FileError, TEMPORARY_PREFIX};

/// The first thing that went wrong in each of the two folders.
pub struct WriteFailures {
    pub data: Option<FileError>,
    pub config: Option<FileError>,
}

pub fn write(shared: &WriterState) -> WriteFailures {
    let mut outcomes = vec![write_lines(shared)];
    let due: Vec<PlayId> =
        shared.backlog().games.iter().filter(|(_, game)| game.is_due).map(|(id, _)| *id).collect();
    outcomes.extend(due.into_iter().map(|id| write_game(shared, id)));
    outcomes.push(write_memos(shared));
    let config = write_settings(shared).err();
    clean_up(shared);
    WriteFailures { data: outcomes.into_iter().find_map(Result::err), config }
}

fn write_lines(shared: &WriterState) -> Result<(), FileError> {
    let lines = shared.backlog().lines.clone();
    if !lines.is_empty() {
        let cache = shared.backlog().cache.take();
        log::append(&shared.paths, &lines, cache, &shared.warnings)?;
        shared.backlog().lines.drain(..lines.len());
    }
    Ok(())
}

fn write_game(shared: &WriterState, id: PlayId) -> Result<(), FileError> {
    let mut backlog = shared.backlog();
    let is_unlogged =
        backlog.lines.iter().any(|line| matches!(line, LogLine::Result(record) if record.id == id));
    // A save must outlast any failure to log its result.
    let Some(game) = backlog.games.get_mut(&id).filter(|_| !is_unlogged) else { return Ok(()) };
    let (state, mut lock) = (game.state, game.lock.take());
    let snapshot = game.snapshot.clone().filter(|_| !game.is_written);
    (game.is_due, game.is_written) = (false, true);
    drop(backlog);

    let file = SaveFile::new(&shared.paths, id);
    let outcome = match (state, &snapshot) {
        (SaveState::Playing | SaveState::Released, Some(save)) => write_save(shared, &file, save, &mut lock),
        (SaveState::Playing | SaveState::Released, None) => Ok(()),
        (SaveState::Discarded | SaveState::Finished, _) => remove_save(&file, &mut lock),
    };

    let mut backlog = shared.backlog();
    if let Some(game) = backlog.games.get_mut(&id) {
        game.lock = lock;
        if outcome.is_err() {
            game.is_due = true;
            game.is_written &= snapshot.is_none();
        } else if !game.is_due && state != SaveState::Playing {
            backlog.games.remove(&id);
        }
    }
    outcome
}

/// A game that another copy has open, or that a newer version has saved, is theirs to write.
fn write_save(
    shared: &WriterState,
    file: &SaveFile,
    save: &Save,
    lock: &mut Option<FileLock>,
) -> Result<(), FileError> {
    if lock.is_none() {
        *lock = file.lock()?.filter(|_| file.may_be_written(&shared.warnings));
    }
    if lock.is_none() {
        return Ok(());
    }
    file.write(save).or_else(|error| {
        if file.has_lock_file() {
            return Err(error);
        }
        // The folder was deleted while the game was open. Locking makes it again.
        *lock = file.lock()?;
        file.write(save)
    })
}

fn remove_save(file: &SaveFile, lock: &mut Option<FileLock>) -> Result<(), FileError> {
    if lock.is_none() && file.path().exists() {
        *lock = file.lock()?;
    }
    if lock.is_some() {
        file.remove()?;
        *lock = None;
    }
    Ok(())
}

fn write_memos(shared: &WriterState) -> Result<(), FileError> {
    let waiting = shared.backlog().memos.clone();
    let outcomes = waiting.iter().map(|(key, value)| {
        memos::write(&shared.paths, key, value, &shared.warnings)?;
        shared.backlog().memos.retain(|other, latest| other != key || latest != value);
        Ok(())
    });
    outcomes.fold(Ok(()), Result::and)
}

fn write_settings(shared: &WriterState) -> Result<(), FileError> {
    let changes = shared.backlog().settings.clone();
    if !changes.is_empty() {
        config::save(&shared.paths, &changes, &shared.warnings)?;
        shared.backlog().settings.drain(..changes.len());
    }
    Ok(())
}

/// Clears up after crashes. Nothing is lost if this fails, so it fails in silence.
fn clean_up(shared: &WriterState) {
    if !std::mem::take(&mut shared.backlog().needs_cleanup) {
        return;
    }
    let paths = &shared.paths;
    if paths.results().is_file() {
        let cache = shared.backlog().cache.take();
        let _ = log::append(paths, &[], cache, &shared.warnings);
    }
    for folder in [paths.config_folder(), paths.data(), &paths.saves(), &paths.memos(), &paths.boards()] {
        for draft in files::abandoned(folder, |name| name.starts_with(TEMPORARY_PREFIX)) {
            let _ = fs::remove_file(draft);
        }
    }
    saves::remove_abandoned_locks(paths);
}
