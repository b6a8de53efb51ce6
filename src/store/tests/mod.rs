//! The store as its callers see it, on real files.

mod copies;
mod failing;
mod memos;
mod results;
mod samples;
mod saves;
#[cfg(target_os = "linux")]
mod special;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::arcade::{Difficulty, GameMeta, GameResult, Origin, Outcome, SaveKind, Seed, Setting, TableKey};

pub const LEVEL: Setting<Difficulty> = Setting::choice(("dice", "difficulty"), 1, "How hard it is.");
pub const SECONDS: Setting<u32> =
    Setting::number(("dice", "time-limit"), 10..=600, 120, "How long it lasts.");
pub const EFFECTS: Setting<bool> = Setting::switch(("look", "effects"), true, "Whether things glint.");
pub const ACCENT: Setting<Option<[u8; 3]>> =
    Setting::colour(("look", "accent-colour"), "The cursor's colour.");
pub const SIDES: Setting<u32> = Setting::number(("dice.custom", "sides"), 2..=20, 6, "The sides of a die.");
pub const FIELDS: [Field; 5] = [LEVEL.field, EFFECTS.field, SECONDS.field, ACCENT.field, SIDES.field];
const KIND: SaveKind = SaveKind { game: "dice", name: "game", version: 1 };

/// A home folder that is deleted afterwards.
pub struct Home {
    root: TempDir,
    pub paths: Paths,
}

impl Home {
    pub fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        Self { paths: Paths::under(root.path()), root }
    }

    pub fn open(&self) -> Store {
        Store::open(self.paths.clone(), &FIELDS, || {})
    }

    /// A home in which games with these ids were recorded, each scoring its id.
    fn with_results(ids: impl IntoIterator<Item = u64>) -> Self {
        let home = Self::new();
        let mut store = home.open();
        for id in ids {
            store.record(result(id, id as u32));
        }
        home
    }

    fn logged(&self) -> Vec<u64> {
        results(&self.paths).unwrap().0.iter().map(|record| record.id.0).collect()
    }

    fn save_path(&self, id: u64) -> PathBuf {
        SaveFile::new(&self.paths, PlayId(id)).path().to_owned()
    }
}

pub fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    // Some file systems sync a file that is overwritten, which is slow.
    files::remove(path).unwrap();
    fs::write(path, bytes).unwrap();
}

pub fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// The contents of the files beside `path` that were set aside from it for a reason.
pub fn kept(path: &Path, reason: &str) -> Vec<Vec<u8>> {
    let start = format!("{}.{reason}-", crate::disk::file_name(path));
    let beside = fs::read_dir(path.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    beside
        .filter(|other| crate::disk::file_name(other).starts_with(&start))
        .map(|other| fs::read(other).unwrap())
        .collect()
}

#[track_caller]
pub fn assert_warns(store: &mut Store, words: &str) {
    let warnings = store.take_warnings();
    assert!(
        matches!(&warnings[..], [only] if only.to_string().contains(words)),
        "{warnings:?} should say {words:?}"
    );
}

#[track_caller]
pub fn assert_quiet(store: &mut Store) {
    assert_eq!(store.take_warnings(), []);
}

fn key() -> TableKey {
    TableKey::new("dice", "classic", "Normal")
}

fn result(id: u64, score: u32) -> Record {
    let meta =
        GameMeta { id: PlayId(id), seed: Seed(7), origin: Origin::Random, started: Timestamp::UNIX_EPOCH };
    let result = GameResult::new(key(), &json!({"sides": 6}), Outcome::Won, score);
    result.into_record(&meta, Duration::from_secs(3), &BTreeSet::new())
}

fn snapshot(id: u64, turn: u32) -> Save {
    Save::new(KIND, PlayId(id), Caption { progress: format!("turn {turn}"), ..Caption::default() }, &[turn])
}

fn resume(store: &mut Store, id: u64) -> Option<u32> {
    store.claim(PlayId(id)).map(|save| save.state::<[u32; 1]>(KIND).unwrap()[0])
}

fn listed(store: &Store) -> Vec<u64> {
    store.saves().iter().map(|info| info.id.0).collect()
}

fn played(store: &Store) -> u32 {
    store.summary().game("dice").map_or(0, |game| game.totals.played)
}

fn ada() -> Name {
    Name::new("Ada").unwrap()
}

#[test]
fn looking_creates_nothing() {
    let home = Home::new();
    let mut store = home.open();
    assert_eq!((played(&store), listed(&store), store.memo("name")), (0, vec![], None));
    assert_eq!((resume(&mut store, 1), home.logged()), (None, vec![]));
    assert!(store.clear_results().unwrap_err().ends_with("there are no results to clear"));
    store.start_cleanup();
    store.flush();
    assert_quiet(&mut store);
    assert_eq!(fs::read_dir(home.root.path()).unwrap().count(), 0);
}

#[test]
fn settling_removes_only_what_was_abandoned() {
    let home = Home::new();
    let saves = home.paths.saves();
    home.open().save(snapshot(1, 1));
    let old = [".draft-old", "0000000000000002.lock", "0000000000000001.lock", "notes.txt"];
    for name in old {
        fs::File::create(saves.join(name)).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    put(&saves.join(".draft-new"), "");
    home.open().start_cleanup();
    assert_eq!(old.map(|name| saves.join(name).exists()), [false, false, true, true]);
    assert!(saves.join(".draft-new").exists());
}
