//! The file that a board is saved in.

use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::arcade::Seed;
use crate::disk;
use crate::games::crosswords::formats::{self, Format};

/// No board is saved in a larger file, so a larger one is not ours to replace.
const LIMIT_MIB: u64 = 8;

/// A path, and what it held when the builder last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardFile {
    path: PathBuf,
    fingerprint: Option<String>,
}

impl BoardFile {
    /// A name under which the builder has seen nothing yet.
    pub fn named(path: &Path) -> Self {
        Self { path: path::absolute(path).unwrap_or_else(|_| path.to_owned()), fingerprint: None }
    }

    /// The file as it is at this moment.
    pub fn seen(path: &Path) -> Self {
        Self { fingerprint: fingerprint(path), ..Self::named(path) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn format(&self) -> Format {
        Format::of(&self.path).unwrap_or(Format::Board)
    }

    /// What finds this file's draft again. `None` for a path that JSON cannot hold.
    pub fn tag(&self) -> Option<String> {
        self.path.to_str().map(str::to_owned)
    }

    /// What finds a draft that was begun from this file, as long as the file stays as it is.
    pub fn tag_with_content(&self) -> Option<String> {
        Some(format!("{} {}", self.tag()?, self.fingerprint.as_ref()?))
    }

    /// What to tell the user, if writing would replace something that the builder has not seen.
    pub fn overwrite_warning(&self) -> Option<String> {
        let shown = disk::shown(&self.path);
        match &self.fingerprint {
            _ if !self.path.exists() => None,
            None => Some(formats::replacement_warning(&self.path)),
            known => (*known != fingerprint(&self.path))
                .then(|| format!("{shown} has changed since you opened or saved it.")),
        }
    }
}

fn fingerprint(path: &Path) -> Option<String> {
    let bytes = path.is_file().then(|| disk::read(path, LIMIT_MIB).ok())??;
    Some(format!("{:016x}", Seed::of(&bytes.into_iter().map(char::from).collect::<String>()).0))
}
