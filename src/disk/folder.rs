//! Finding files.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::{Fault, shown};

/// Something in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub path: PathBuf,
    pub is_folder: bool,
}

impl FolderEntry {
    pub fn name(&self) -> String {
        file_name(&self.path)
    }
}

/// The last part of a path, safe to print.
pub fn file_name(path: &Path) -> String {
    shown(path.file_name().map_or(path, Path::new))
}

/// A folder's folders and then its files, each by name. Pipes and devices are left out.
pub fn list(folder: &Path) -> Result<Vec<FolderEntry>, Fault> {
    let listed = |entry: fs::DirEntry| {
        let kind = fs::metadata(entry.path()).ok()?.file_type();
        (kind.is_dir() || kind.is_file())
            .then(|| FolderEntry { path: entry.path(), is_folder: kind.is_dir() })
    };
    let mut entries: Vec<FolderEntry> = fs::read_dir(folder)?.flatten().filter_map(listed).collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name().to_lowercase()));
    Ok(entries)
}

/// A path as a player types it, with `~` for the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let in_home = text.strip_prefix('~').and_then(|rest| rest.strip_prefix(path::is_separator));
    in_home.zip(std::env::home_dir()).map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}
