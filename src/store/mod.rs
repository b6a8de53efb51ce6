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
mod round;
mod saves;
#[cfg(test)]
mod tests;
mod warnings;
mod writer;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use backlog::{Fate, PendingGame};
pub use config::example_config;
use jiff::Timestamp;
pub use log::results;
use log::{Ledger, Line, Naming};
pub use paths::{NoHome, Paths};
use saves::SaveFile;
use warnings::Warnings;
use writer::{Shared, Writer};

use crate::arcade::summary::Summary;
use crate::arcade::{Archive, Caption, Field, Name, PlayId, Record, Save, SaveInfo, Settings, Value, text};

/// The [`Archive`] on the disk. Dropping it waits until everything is written.
pub struct Store {
    writer: Writer,
    settings: Settings,
    /// The log and the lines on their way to it.
    ledger: OnceCell<Ledger>,
    /// The memos set in this run.
    memos: BTreeMap<String, serde_json::Value>,
    last_saved: Timestamp,
}

impl Store {
    /// Reads the config, and nothing else. The writer's thread calls `wake` when a warning is waiting
    /// or [`Archive::is_failing`] has changed.
    pub fn open(paths: Paths, fields: &[Field], wake: impl Fn() + Send + Sync + 'static) -> Self {
        let writer = Writer::new(paths, wake);
        let settings = config::load(&writer.shared.paths, fields, &writer.shared.warnings);
        Self { writer, settings, ledger: OnceCell::new(), memos: BTreeMap::new(), last_saved: Timestamp::MIN }
    }

    fn shared(&self) -> &Shared {
        &self.writer.shared
    }

    fn ledger(&self) -> &Ledger {
        self.ledger.get_or_init(|| {
            let Shared { paths, warnings, .. } = self.shared();
            // Taken first, so that a line on its way is met twice, which is harmless, rather than never.
            let waiting = self.shared().backlog().lines.clone();
            let mut ledger = Ledger::load(paths, None).unwrap_or_else(|error| {
                warnings.add(error.to_string());
                Ledger::default()
            });
            log::report_damage(paths, &ledger, warnings);
            if ledger.is_ahead_of_file() {
                let copy = Some(ledger.clone());
                self.shared().backlog().ledger = copy;
            }
            for line in &waiting {
                ledger.add(line);
            }
            ledger
        })
    }

    /// The ledger, with what other copies have logged since it was read.
    fn current_ledger(&mut self) -> &mut Ledger {
        let paths = &self.writer.shared.paths;
        if self.ledger.get_mut().is_some_and(|ledger| ledger.catch_up(paths) == Ok(false)) {
            self.ledger.take();
        }
        self.ledger();
        self.ledger.get_mut().expect("the ledger has just been read")
    }

    /// Changes the fate of a game in play.
    fn put_away(&mut self, id: PlayId, fate: Fate) {
        self.writer.submit(|backlog| {
            if let Some(game) = backlog.games.get_mut(&id).filter(|game| game.fate == Fate::Playing) {
                game.decide(fate);
            }
        });
    }

    /// The games that this copy has put away, and the wanted ones among the other files, newest first.
    fn list_saves(&self, is_wanted: impl Fn(&SaveFile) -> bool) -> Vec<SaveInfo> {
        let Shared { paths, warnings, .. } = self.shared();
        let released = |game: &PendingGame| {
            Some(game.snapshot.as_ref().filter(|_| game.fate == Fate::Released)?.info.clone())
        };
        let ours: BTreeMap<PlayId, Option<SaveInfo>> =
            self.shared().backlog().games.iter().map(|(id, game)| (*id, released(game))).collect();
        let others = saves::ids(paths)
            .into_iter()
            .filter(|id| !ours.contains_key(id) && !self.ledger().contains(*id))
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
        if self.current_ledger().contains(id) {
            self.writer.submit(|backlog| {
                backlog.games.insert(id, PendingGame { lock, ..PendingGame::new(Fate::Finished) });
            });
            return None;
        }
        let save = file.load(&self.shared().warnings)?;
        let snapshot = Some(Arc::new(save.clone()));
        let game = PendingGame { fate: Fate::Playing, snapshot, is_written: true, is_due: false, lock };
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

    fn summary(&self) -> &Summary {
        self.ledger().summary()
    }

    fn record(&mut self, record: Record) -> Option<usize> {
        let (id, line) = (record.id, Line::Result(Box::new(record)));
        let ledger = self.current_ledger();
        let is_new = !ledger.contains(id);
        let place = ledger.add(&line);
        self.writer.submit(|backlog| {
            backlog.lines.extend(is_new.then_some(line));
            backlog.games.entry(id).or_insert(PendingGame::new(Fate::Finished)).decide(Fate::Finished);
        });
        place
    }

    fn name(&mut self, id: PlayId, name: Name) {
        let line = Line::Name(Naming { id, name });
        self.current_ledger().add(&line);
        self.writer.submit(|backlog| backlog.lines.push(line));
    }

    fn clear_results(&mut self) -> Result<PathBuf, String> {
        self.flush();
        let Shared { paths, .. } = self.shared();
        if !self.shared().backlog().lines.is_empty() {
            let path = crate::disk::shown(&paths.results());
            return Err(format!("{path}: the latest results cannot be written, so no backup can be made"));
        }
        let backup = log::clear(paths).map_err(|error| error.to_string())?;
        self.ledger.take();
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
            let save = game.snapshot.clone().filter(|_| game.fate == Fate::Released)?;
            game.decide(Fate::Playing);
            return Some(Save::clone(&save));
        }
        self.claim_from_disk(id)
    }

    fn save(&mut self, mut save: Save) {
        let id = save.info.id;
        if self.ledger().contains(id) {
            return;
        }
        // Even on a coarse clock, the later of two saves is the newer.
        let next = self.last_saved.checked_add(jiff::SignedDuration::from_nanos(1));
        self.last_saved = Timestamp::now().max(next.unwrap_or(self.last_saved));
        save.info.saved = self.last_saved;
        self.writer.submit(|backlog| {
            let game = backlog.games.entry(id).or_insert(PendingGame::new(Fate::Playing));
            (game.snapshot, game.is_written) = (Some(Arc::new(save)), false);
            game.decide(Fate::Playing);
        });
    }

    fn release(&mut self, id: PlayId) {
        self.put_away(id, Fate::Released);
    }

    fn discard(&mut self, id: PlayId) {
        self.put_away(id, Fate::Discarded);
    }

    fn set_aside(&mut self, id: PlayId, cause: &str) {
        // What is moved must be the snapshot that was refused, not one from before it.
        self.flush();
        let Shared { paths, warnings, .. } = self.shared();
        if self.shared().backlog().games.get(&id).is_some_and(|game| game.fate == Fate::Playing) {
            let is_moved = SaveFile::new(paths, id).set_aside(cause, warnings);
            // One that cannot be moved stays claimed, which keeps it off the menu and unharmed.
            if is_moved {
                self.discard(id);
            }
        }
    }

    fn memo(&self, key: &str) -> Option<serde_json::Value> {
        let Shared { paths, warnings, .. } = self.shared();
        self.memos.get(key).cloned().or_else(|| memos::read(paths, key, warnings))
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

    fn take_warnings(&mut self) -> Vec<String> {
        self.shared().warnings.take()
    }

    fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    fn settle(&mut self) {
        let has_files = self.shared().paths.data().exists();
        self.writer.submit(|backlog| backlog.is_untidy |= has_files);
    }

    fn flush(&mut self) {
        self.writer.flush();
    }
}
