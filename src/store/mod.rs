//! Config, results and saved games on disk. `docs/files.md` describes the formats.
//!
//! The [`Store`] reads on its caller's thread. What it is to write goes into a backlog, from which
//! one thread takes it to the disk.

mod backlog;
mod config;
mod files;
mod lock;
mod log;
mod memos;
mod paths;
mod saves;
#[cfg(test)]
mod tests;
mod warnings;
mod write_pass;
mod writer;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use backlog::{PendingGame, SaveState};
pub use config::example_config;
use jiff::Timestamp;
pub use log::results;
use log::{LateName, LogLine, SummaryCache};
pub use paths::Paths;
use saves::SaveFile;
use warnings::Warnings;
use writer::{NOT_BEING_SAVED, Writer, WriterState};

use crate::arcade::summary::Summary;
use crate::arcade::{
    Archive, Caption, Field, Name, PlayId, Record, Save, SaveInfo, Settings, Value, Warning, text,
};

/// The [`Archive`] on the disk. Dropping it waits until everything is written.
pub struct Store {
    writer: Writer,
    settings: Settings,
    /// The log and the lines on their way to it.
    cache: OnceCell<SummaryCache>,
    /// The memos set in this run, which stand in for a file that a newer version wrote.
    memos: BTreeMap<String, serde_json::Value>,
    last_saved: Timestamp,
}

impl Store {
    /// Reads the config, and nothing else. The writer's thread calls `wake` when a warning is waiting
    /// or [`Archive::is_failing`] has changed.
    pub fn open(paths: Paths, fields: &[Field], wake: impl Fn() + Send + Sync + 'static) -> Self {
        let writer = Writer::new(paths, wake);
        let settings = config::load(&writer.shared.paths, fields, &writer.shared.warnings);
        Self { writer, settings, cache: OnceCell::new(), memos: BTreeMap::new(), last_saved: Timestamp::MIN }
    }

    fn shared(&self) -> &WriterState {
        &self.writer.shared
    }

    fn cache(&self) -> &SummaryCache {
        self.cache.get_or_init(|| {
            let WriterState { paths, warnings, .. } = self.shared();
            // Taken first, so that a line on its way is met twice, which is harmless, rather than never.
            let waiting = self.shared().backlog().lines.clone();
            let mut cache = SummaryCache::load(paths, None).unwrap_or_else(|error| {
                warnings.add(error);
                SummaryCache::default()
            });
            log::report_damage(paths, &cache, warnings);
            if cache.is_ahead_of_file() {
                let copy = Some(cache.clone());
                self.shared().backlog().cache = copy;
            }
            for line in &waiting {
                cache.add(line);
            }
            cache
        })
    }

    /// The cache, with what other copies have logged since it was read.
    fn current_cache(&mut self) -> &mut SummaryCache {
        let paths = &self.writer.shared.paths;
        if self.cache.get_mut().is_some_and(|cache| cache.catch_up(paths) == Ok(false)) {
            self.cache.take();
        }
        self.cache();
        self.cache.get_mut().expect("the cache has just been read")
    }

    /// Says what is to become of an open game's save.
    fn close_game(&mut self, id: PlayId, state: SaveState) {
        self.writer.submit(|backlog| {
            if let Some(game) = backlog.games.get_mut(&id).filter(|game| game.state == SaveState::Playing) {
                game.set_state(state);
            }
        });
    }

    /// The games that this copy has closed, and the wanted ones among the other files, newest first.
    fn list_saves(&self, is_wanted: impl Fn(&SaveFile) -> bool) -> Vec<SaveInfo> {
        let WriterState { paths, warnings, .. } = self.shared();
        let released = |game: &PendingGame| {
            Some(game.snapshot.as_ref().filter(|_| game.state == SaveState::Released)?.info.clone())
        };
        let ours: BTreeMap<PlayId, Option<SaveInfo>> =
            self.shared().backlog().games.iter().map(|(id, game)| (*id, released(game))).collect();
        let others = saves::ids(paths)
            .into_iter()
            .filter(|id| !ours.contains_key(id) && !self.cache().contains(*id))
            .map(|id| SaveFile::new(paths, id))
            .filter(is_wanted);
        let mut saves: Vec<SaveInfo> = others.filter_map(|file| file.info(warnings)).collect();
        saves.extend(ours.into_values().flatten());
        for Caption { title, progress, .. } in saves.iter_mut().map(|info| &mut info.caption) {
            (*title, *progress) = (text::clean(title).into_owned(), text::clean(progress).into_owned());
        }
        saves.sort_by_key(|info| Reverse((info.saved, info.id)));
        saves
    }

    fn claim_from_disk(&mut self, id: PlayId) -> Option<Save> {
        let file = SaveFile::new(&self.shared().paths, id);
        if !file.path().exists() {
            return None;
        }
        // Where no lock can be made nothing can be written either, so there is nothing to protect.
        let lock = match file.lock() {
            Ok(lock) => Some(lock?),
            Err(_) => None,
        };
        if self.current_cache().contains(id) {
            self.writer.submit(|backlog| {
                backlog.games.insert(id, PendingGame { lock, ..PendingGame::new(SaveState::Finished) });
            });
            return None;
        }
        let save = file.load(&self.shared().warnings)?;
        let snapshot = Some(Arc::new(save.clone()));
        let game = PendingGame { state: SaveState::Playing, snapshot, is_written: true, is_due: false, lock };
        self.shared().backlog().games.insert(id, game);
        Some(save)
    }
}

impl Archive for Store {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn set(&mut self, field: &Field, value: Value) {
        self.settings.set(field, value);
        self.writer.submit(|backlog| backlog.settings.push((*field, value)));
    }

    fn set_for_run(&mut self, field: &Field, value: Value) {
        self.settings.set(field, value);
    }

    fn records(&self) -> Vec<Record> {
        // Reading the summary warns of a log that is damaged or cannot be read.
        results(&self.shared().paths).map(|(records, _)| records).unwrap_or_default()
    }

    fn summary(&self) -> &Summary {
        self.cache().summary()
    }

    fn record(&mut self, record: Record) -> Option<usize> {
        let (id, line) = (record.id, LogLine::Result(Box::new(record)));
        let cache = self.current_cache();
        let is_new = !cache.contains(id);
        let place = cache.add(&line);
        self.writer.submit(|backlog| {
            backlog.lines.extend(is_new.then_some(line));
            backlog
                .games
                .entry(id)
                .or_insert(PendingGame::new(SaveState::Finished))
                .set_state(SaveState::Finished);
        });
        place
    }

    fn name(&mut self, id: PlayId, name: Name) {
        let line = LogLine::Name(LateName { id, name });
        self.current_cache().add(&line);
        self.writer.submit(|backlog| backlog.lines.push(line));
    }

    fn clear_results(&mut self) -> Result<PathBuf, String> {
        self.flush();
        let WriterState { paths, .. } = self.shared();
        if !self.shared().backlog().lines.is_empty() {
            let path = crate::disk::shown(&paths.results());
            return Err(format!("{path}: the latest results cannot be written, so no backup can be made"));
        }
        let backup = log::clear(paths).map_err(|error| error.to_string())?;
        self.cache.take();
        Ok(backup)
    }

    fn saves(&self) -> Vec<SaveInfo> {
        self.list_saves(|file| !file.is_open())
    }

    fn all_saves(&self) -> Vec<SaveInfo> {
        self.list_saves(|_| true)
    }

    fn claim(&mut self, id: PlayId) -> Option<Save> {
        if let Some(game) = self.shared().backlog().games.get_mut(&id) {
            let save = game.snapshot.clone().filter(|_| game.state == SaveState::Released)?;
            game.set_state(SaveState::Playing);
            return Some(Save::clone(&save));
        }
        self.claim_from_disk(id)
    }

    fn save(&mut self, mut save: Save) {
        let id = save.info.id;
        if self.cache().contains(id) {
            return;
        }
        // Even on a coarse clock, the later of two saves is the newer.
        let next = self.last_saved.checked_add(jiff::SignedDuration::from_nanos(1));
        self.last_saved = Timestamp::now().max(next.unwrap_or(self.last_saved));
        save.info.saved = self.last_saved;
        self.writer.submit(|backlog| {
            let game = backlog.games.entry(id).or_insert(PendingGame::new(SaveState::Playing));
            (game.snapshot, game.is_written) = (Some(Arc::new(save)), false);
            game.set_state(SaveState::Playing);
        });
    }

    fn release(&mut self, id: PlayId) {
        self.close_game(id, SaveState::Released);
    }

    fn discard(&mut self, id: PlayId) {
        self.close_game(id, SaveState::Discarded);
    }

    fn set_aside(&mut self, id: PlayId, cause: &str) {
        // What is moved must be the snapshot that was refused, not one from before it.
        self.flush();
        let WriterState { paths, warnings, .. } = self.shared();
        if self.shared().backlog().games.get(&id).is_some_and(|game| game.state == SaveState::Playing) {
            let is_moved = SaveFile::new(paths, id).set_aside(cause, warnings);
            // One that cannot be moved stays claimed, which keeps it off the menu and unharmed.
            if is_moved {
                self.discard(id);
            }
        }
    }

    fn memo(&self, key: &str) -> Option<serde_json::Value> {
        let WriterState { paths, warnings, .. } = self.shared();
        // Once ours is written, another copy may have added to it.
        let waiting = self.shared().backlog().memos.get(key).cloned();
        waiting.or_else(|| memos::read(paths, key, warnings)).or_else(|| self.memos.get(key).cloned())
    }

    fn set_memo(&mut self, key: &str, value: serde_json::Value) {
        self.memos.insert(key.to_owned(), value.clone());
        self.writer.submit(|backlog| {
            backlog.memos.insert(key.to_owned(), value);
        });
    }

    fn boards_folder(&self) -> PathBuf {
        self.shared().paths.boards()
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.shared().warnings.take()
    }

    fn is_failing(&self) -> bool {
        self.writer.failure().is_some()
    }

    fn start_cleanup(&mut self) {
        let has_files = self.shared().paths.data().exists();
        self.writer.submit(|backlog| backlog.needs_cleanup |= has_files);
    }

    fn flush(&mut self) {
        self.writer.flush();
    }

    fn close(&mut self, mut unread: Vec<Warning>) -> Vec<Warning> {
        self.flush();
        unread.extend(self.take_warnings());
        unread.retain(|warning| !warning.cause.ends_with(NOT_BEING_SAVED));
        if let Some(mut failure) = self.writer.failure().map(Warning::from) {
            unread.retain(|warning| *warning != failure);
            let lost = match self.shared().backlog().results() {
                0 => "the latest changes".to_owned(),
                results => text::count(results, "result"),
            };
            failure.cause += &format!("; {lost} could not be stored");
            unread.push(failure);
        }
        unread
    }
}
