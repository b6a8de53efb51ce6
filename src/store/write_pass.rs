//! One round of writing: an attempt at everything in the backlog, the most precious first.

use std::fs;

use super::backlog::Fate;
use super::lock::Lock;
use super::log::{self, Line};
use super::saves::{self, SaveFile};
use super::writer::Shared;
use super::{config, files, memos};
use crate::arcade::{PlayId, Save};
use crate::disk::{DRAFT_PREFIX, FileError};

/// The first thing that went wrong in each of the two folders.
pub struct Failures {
    pub data: Option<FileError>,
    pub config: Option<FileError>,
}

pub fn write(shared: &Shared) -> Failures {
    let mut outcomes = vec![write_lines(shared)];
    let due: Vec<PlayId> =
        shared.backlog().games.iter().filter(|(_, game)| game.is_due).map(|(id, _)| *id).collect();
    outcomes.extend(due.into_iter().map(|id| write_game(shared, id)));
    outcomes.push(write_memos(shared));
    let config = write_settings(shared).err();
    tidy(shared);
    Failures { data: outcomes.into_iter().find_map(Result::err), config }
}

fn write_lines(shared: &Shared) -> Result<(), FileError> {
    let lines = shared.backlog().lines.clone();
    if !lines.is_empty() {
        let ledger = shared.backlog().ledger.take();
        log::append(&shared.paths, &lines, ledger, &shared.warnings)?;
        shared.backlog().lines.drain(..lines.len());
    }
    Ok(())
}

fn write_game(shared: &Shared, id: PlayId) -> Result<(), FileError> {
    let mut backlog = shared.backlog();
    let is_unlogged =
        backlog.lines.iter().any(|line| matches!(line, Line::Result(record) if record.id == id));
    // A save must outlast any failure to log its result.
    let Some(game) = backlog.games.get_mut(&id).filter(|_| !is_unlogged) else { return Ok(()) };
    let (fate, mut lock) = (game.fate, game.lock.take());
    let snapshot = game.snapshot.clone().filter(|_| !game.is_written);
    (game.is_due, game.is_written) = (false, true);
    drop(backlog);

    let file = SaveFile::new(&shared.paths, id);
    let outcome = match (fate, &snapshot) {
        (Fate::Playing | Fate::Released, Some(save)) => write_save(shared, &file, save, &mut lock),
        (Fate::Playing | Fate::Released, None) => Ok(()),
        (Fate::Discarded | Fate::Finished, _) => remove_save(&file, &mut lock),
    };

    let mut backlog = shared.backlog();
    if let Some(game) = backlog.games.get_mut(&id) {
        game.lock = lock;
        if outcome.is_err() {
            game.is_due = true;
            game.is_written &= snapshot.is_none();
        } else if !game.is_due && fate != Fate::Playing {
            backlog.games.remove(&id);
        }
    }
    outcome
}

/// A game that another copy has open, or that a newer version has saved, is theirs to write.
fn write_save(
    shared: &Shared,
    file: &SaveFile,
    save: &Save,
    lock: &mut Option<Lock>,
) -> Result<(), FileError> {
    if lock.is_none() {
        *lock = file.lock()?.filter(|_| file.make_way(&shared.warnings));
    }
    if lock.is_none() {
        return Ok(());
    }
    file.write(save).or_else(|error| {
        if file.has_lock_file() {
            return Err(error);
        }
        // The folder was deleted under us. Locking makes it again.
        *lock = file.lock()?;
        file.write(save)
    })
}

fn remove_save(file: &SaveFile, lock: &mut Option<Lock>) -> Result<(), FileError> {
    if lock.is_none() && file.path().exists() {
        *lock = file.lock()?;
    }
    if lock.is_some() {
        file.remove()?;
        *lock = None;
    }
    Ok(())
}

fn write_memos(shared: &Shared) -> Result<(), FileError> {
    let waiting = shared.backlog().memos.clone();
    let outcomes = waiting.iter().map(|(key, value)| {
        memos::write(&shared.paths, key, value, &shared.warnings)?;
        shared.backlog().memos.retain(|other, latest| other != key || latest != value);
        Ok(())
    });
    outcomes.fold(Ok(()), Result::and)
}

fn write_settings(shared: &Shared) -> Result<(), FileError> {
    let changes = shared.backlog().settings.clone();
    if !changes.is_empty() {
        config::save(&shared.paths, &changes, &shared.warnings)?;
        shared.backlog().settings.drain(..changes.len());
    }
    Ok(())
}

/// Clears up after crashes. Nothing is lost if this fails, so it fails in silence.
fn tidy(shared: &Shared) {
    if !std::mem::take(&mut shared.backlog().is_untidy) {
        return;
    }
    let paths = &shared.paths;
    if paths.results().is_file() {
        let ledger = shared.backlog().ledger.take();
        let _ = log::append(paths, &[], ledger, &shared.warnings);
    }
    for folder in [paths.config_folder(), paths.data(), &paths.saves(), &paths.memos(), &paths.boards()] {
        for draft in files::abandoned(folder, |name| name.starts_with(DRAFT_PREFIX)) {
            let _ = fs::remove_file(draft);
        }
    }
    saves::remove_abandoned_locks(paths);
}
