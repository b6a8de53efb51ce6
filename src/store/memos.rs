//! Memos. Each has a file of its own, so copies of the program cannot undo each other's.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Paths;
use super::files::{self, JsonError};
use super::warnings::Warnings;
use crate::disk::FileError;

const VERSION: u32 = 1;
const LIMIT_MIB: u64 = 16;

#[derive(Serialize, Deserialize)]
struct StoredMemo<T> {
    version: u32,
    value: T,
}

pub fn read(paths: &Paths, key: &str, warnings: &Warnings) -> Option<Value> {
    match inspect(&path(paths, key), warnings) {
        Ok(MemoFile::Memo(value)) => Some(value),
        Ok(MemoFile::Nothing | MemoFile::Newer) => None,
        Err(error) => {
            warnings.add(error);
            None
        }
    }
}

/// Replaces a memo, unless a newer version wrote it.
pub fn write(paths: &Paths, key: &str, value: &Value, warnings: &Warnings) -> Result<(), FileError> {
    let path = path(paths, key);
    match inspect(&path, warnings)? {
        MemoFile::Newer => Ok(()),
        MemoFile::Memo(stored) if stored == *value => Ok(()),
        MemoFile::Memo(_) | MemoFile::Nothing => {
            let json =
                serde_json::to_string(&StoredMemo { version: VERSION, value }).expect("a memo is JSON");
            files::replace(&path, (json + "\n").as_bytes())
        }
    }
}

enum MemoFile {
    Memo(Value),
    Newer,
    Nothing,
}

/// Reads a memo's file, setting it aside if it is damaged.
fn inspect(path: &Path, warnings: &Warnings) -> Result<MemoFile, FileError> {
    Ok(match files::read(path, LIMIT_MIB)?.map(|json| files::parse(&json, VERSION)) {
        Some(Ok(StoredMemo { value, .. })) => MemoFile::Memo(value),
        Some(Err(JsonError::Newer)) => MemoFile::Newer,
        Some(Err(JsonError::Damaged)) => {
            warnings.add(files::set_aside(path, "this file is damaged")?);
            MemoFile::Nothing
        }
        None => MemoFile::Nothing,
    })
}

/// Bytes that some file system would refuse or confuse are written as `%2f`.
fn path(paths: &Paths, key: &str) -> PathBuf {
    let escaped = key.bytes().map(|byte| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.' => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    });
    paths.memos().join(escaped.collect::<String>() + ".json")
}
