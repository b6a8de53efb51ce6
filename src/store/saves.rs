//! The folder of saved games: for each, `ID.json` and the lock `ID.lock`.
//!
//! A save is one JSON object on two lines. The first holds all that a menu lists, so listing never
//! reads a game's state.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Paths;
use super::files::{self, JsonError, about};
use super::lock::FileLock;
use super::warnings::Warnings;
use crate::arcade::{PlayId, Save, SaveError, SaveInfo};
use crate::disk::{Fault, FileError, TEMPORARY_PREFIX};

const VERSION: u32 = 1;
const LIMIT_MIB: u64 = 64;
const LONGEST_HEADER: u64 = 1 << 16;
const DAMAGED: &str = "this saved game is damaged";

/// The games that have a save.
pub fn ids(paths: &Paths) -> BTreeSet<PlayId> {
    let entries = fs::read_dir(paths.saves()).into_iter().flatten().flatten();
    entries.filter_map(|entry| id_in(entry.file_name().to_str()?, ".json")).collect()
}

fn id_in(name: &str, ending: &str) -> Option<PlayId> {
    PlayId::try_from(name.strip_suffix(ending)?.to_owned()).ok()
}

/// Removes the locks that have no save: it was set aside, or a crash came before it was written.
pub fn remove_abandoned_locks(paths: &Paths) {
    for path in files::abandoned(&paths.saves(), |name| id_in(name, ".lock").is_some()) {
        if !path.with_extension("json").exists()
            && let Ok(Some(_lock)) = FileLock::take(&path)
        {
            let _ = fs::remove_file(path);
        }
    }
}

/// The files of one game.
pub struct SaveFile {
    id: PlayId,
    path: PathBuf,
}

#[derive(Deserialize)]
struct Header {
    info: SaveInfo,
}

impl SaveFile {
    pub fn new(paths: &Paths, id: PlayId) -> Self {
        Self { id, path: paths.saves().join(format!("{id}.json")) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }

    /// `None` if another copy has the game open.
    pub fn lock(&self) -> Result<Option<FileLock>, FileError> {
        FileLock::take(&self.lock_path())
    }

    pub fn has_lock_file(&self) -> bool {
        self.lock_path().exists()
    }

    pub fn is_open(&self) -> bool {
        FileLock::is_held(&self.lock_path())
    }

    /// What a menu lists. A save found to be damaged is set aside.
    pub fn info(&self, warnings: &Warnings) -> Option<SaveInfo> {
        if let Some(info) = self.header() {
            return Some(info);
        }
        match self.read() {
            // It was reformatted, so that its header is not on its first line.
            Ok(Some(Ok(save))) => return Some(save.info),
            Ok(Some(Err(JsonError::Newer))) => {
                warnings.add(Fault::new(SaveError::Newer).in_file(&self.path));
            }
            Ok(None) => {}
            // It may be moved only under its lock.
            Ok(Some(Err(JsonError::Damaged))) => {
                if let Some(_lock) = self.lock().transpose() {
                    self.load(warnings);
                }
            }
            Err(error) => warnings.add(error),
        }
        None
    }

    fn header(&self) -> Option<SaveInfo> {
        let mut line = Vec::new();
        let file = files::open(&self.path, File::options().read(true)).ok()?.take(LONGEST_HEADER);
        BufReader::with_capacity(1024, file).read_until(b'\n', &mut line).ok()?;
        let closed = [line.trim_ascii_end().strip_suffix(b",")?, b"}"].concat();
        let Header { info } = files::parse(&closed, VERSION).ok()?;
        (info.id == self.id).then_some(info)
    }

    /// The whole save, for the holder of its lock. One that is damaged is set aside.
    pub fn load(&self, warnings: &Warnings) -> Option<Save> {
        match self.read() {
            Ok(Some(Ok(save))) => return Some(save),
            Ok(Some(Err(JsonError::Damaged))) => {
                self.set_aside(DAMAGED, warnings);
            }
            Ok(Some(Err(JsonError::Newer)) | None) => {}
            Err(error) => warnings.add(error),
        }
        None
    }

    fn read(&self) -> Result<Option<Result<Save, JsonError>>, FileError> {
        let is_ours = |save: Save| if save.info.id == self.id { Ok(save) } else { Err(JsonError::Damaged) };
        Ok(files::read(&self.path, LIMIT_MIB)?.map(|json| files::parse(&json, VERSION).and_then(is_ours)))
    }

    /// Whether a first snapshot may be written here without destroying what this version cannot read.
    pub fn may_be_written(&self, warnings: &Warnings) -> bool {
        self.load(warnings).is_some() || !self.path.exists()
    }

    /// Moves the save out of the way with a warning. Returns whether that worked.
    pub fn set_aside(&self, cause: &str, warnings: &Warnings) -> bool {
        let outcome = files::set_aside(&self.path, cause);
        let moved = outcome.is_ok();
        warnings.add(outcome.unwrap_or_else(|error| error));
        moved
    }

    /// Replaces the save, for the holder of its lock.
    ///
    /// Timed games do this every second, so it is only open, write, sync, close and rename: the lock
    /// makes a fixed name safe for the draft, and has already made the folder.
    pub fn write(&self, save: &Save) -> Result<(), FileError> {
        let info = serde_json::to_string(&save.info).expect("a save's header is plain data");
        let json = format!("{{\"version\":{VERSION},\"info\":{info},\n\"state\":{}}}\n", save.json());
        let draft = self.path.with_file_name(format!("{TEMPORARY_PREFIX}{}", self.id));
        let write_draft = || -> io::Result<()> {
            let mut file = files::open(&draft, File::options().write(true).create(true).truncate(true))?;
            file.write_all(json.as_bytes())?;
            file.sync_data()
        };
        write_draft().and_then(|()| fs::rename(&draft, &self.path)).map_err(|error| {
            let _ = fs::remove_file(&draft);
            about(&self.path)(error)
        })
    }

    /// Deletes the save, for the holder of its lock. The lock's file goes last, so a copy that locks
    /// a new file of that name finds no game.
    pub fn remove(&self) -> Result<(), FileError> {
        files::remove(&self.path)?;
        files::remove(&self.lock_path())
    }
}
