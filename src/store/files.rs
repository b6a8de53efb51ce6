//! What every stored file needs: a version, errors that name it, and setting aside when damaged.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::ZonedDateTime;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::disk::{self, Fault, FileError};

/// Why stored JSON cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub enum JsonError {
    Newer,
    Damaged,
}

/// Reads a JSON object whose `version` must be `current`.
pub fn parse<T: DeserializeOwned>(json: &[u8], current: u32) -> Result<T, JsonError> {
    check_version(json, current)?;
    let text = str::from_utf8(without_bom(json)).map_err(|_| JsonError::Damaged)?;
    serde_json::from_str(text).map_err(|_| JsonError::Damaged)
}

fn check_version(json: &[u8], current: u32) -> Result<(), JsonError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    // As the store writes it, the version comes first, which spares a second pass over the text.
    if let Some([digit, b',', ..]) = json.strip_prefix(b"{\"version\":")
        && char::from(*digit).to_digit(10) == Some(current)
    {
        return Ok(());
    }
    match serde_json::from_slice(without_bom(json)) {
        Ok(Versioned { version }) if version == current => Ok(()),
        Ok(Versioned { version }) if version > current => Err(JsonError::Newer),
        _ => Err(JsonError::Damaged),
    }
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}

/// Names the file in an I/O error.
pub fn about(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| Fault::from(error).in_file(path)
}

/// Turns the absence of a file, or of its folder, into `None`.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

/// Opens a file that is no pipe or device.
pub fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    disk::refuse_special(path)?;
    options.open(path)
}

/// [`disk::replace`], which would write into a pipe, and make a folder that others can read.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    disk::refuse_special(path).map_err(about(path))?;
    path.parent().map_or(Ok(()), disk::create_private_folder).map_err(about(path))?;
    disk::replace(path, bytes)
}

/// A whole file of at most `limit_mib` MiB, if there is one.
pub fn read(path: &Path, limit_mib: u64) -> Result<Option<Vec<u8>>, FileError> {
    disk::refuse_special(path).map_err(about(path))?;
    match disk::read(path, limit_mib) {
        Err(_) if matches!(if_present(fs::metadata(path)), Ok(None)) => Ok(None),
        other => other.map(Some),
    }
}

pub fn remove(path: &Path) -> Result<(), FileError> {
    if_present(fs::remove_file(path)).map(drop).map_err(about(path))
}

/// Makes an empty file beside `path`, named after it, `reason` and the time. It replaces no other.
pub fn reserve_beside(path: &Path, reason: &str) -> Result<PathBuf, FileError> {
    let time = ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let name = format!("{}.{reason}-{time}", disk::file_name(path));
    let mut reserved = path.with_file_name(&name);
    for number in 2.. {
        match File::create_new(&reserved) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                reserved = path.with_file_name(format!("{name}-{number}"));
            }
            Err(error) => return Err(about(&reserved)(error)),
            Ok(_) => break,
        }
    }
    Ok(reserved)
}

/// Moves a file to a name from [`reserve_beside`].
pub fn move_aside(path: &Path, reason: &str) -> Result<PathBuf, FileError> {
    let kept = reserve_beside(path, reason)?;
    if let Err(error) = fs::rename(path, &kept) {
        remove(&kept)?;
        return Err(about(path)(error));
    }
    Ok(kept)
}

/// Moves a damaged file out of the way, and returns the warning. The error is a warning too.
pub fn set_aside(path: &Path, cause: &str) -> Result<FileError, FileError> {
    let warning = |outcome: String| Fault::new(format!("{cause}; {outcome}")).in_file(path);
    match move_aside(path, "damaged") {
        Ok(kept) => Ok(warning(format!("it is kept as {}", disk::file_name(&kept)))),
        Err(error) => Err(warning(format!("it cannot be moved aside: {}", error.fault))),
    }
}

/// The files in a folder whose names pass a test and which no running copy can still be writing.
pub fn abandoned(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    const AGE: Duration = Duration::from_secs(60 * 60);
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted) && age(entry) > Some(AGE))
        .map(|entry| entry.path())
        .collect()
}
