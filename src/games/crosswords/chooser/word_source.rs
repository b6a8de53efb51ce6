//! Where a word list comes from.

use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::arcade::Choice;
use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::lexicon;
use crate::games::crosswords::words::{self, Import, Pack, ReadOptions};

/// A file of more bytes than this, about 100,000 words, is read on a worker.
const LONG_READ: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WordSource {
    Pack(Pack),
    AllPacks,
    Lexicon,
    File(PathBuf),
    Dictionary(PathBuf),
    Typed(String),
}

/// One pack, or with `None` all of them.
impl From<Option<Pack>> for WordSource {
    fn from(pack: Option<Pack>) -> Self {
        pack.map_or(Self::AllPacks, Self::Pack)
    }
}

impl WordSource {
    /// A file, named so that it is found again from any folder.
    pub fn file(path: &Path) -> Self {
        Self::File(path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    pub fn name(&self) -> String {
        match self {
            Self::Pack(pack) => pack.label(),
            Self::AllPacks => "All packs".to_owned(),
            Self::Lexicon => "Lexicon".to_owned(),
            Self::File(path) => disk::file_name(path),
            Self::Dictionary(_) => "Dictionary".to_owned(),
            Self::Typed(_) => "Typed words".to_owned(),
        }
    }

    /// Whether it comes with the program, so that reading it cannot fail.
    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::Pack(_) | Self::AllPacks | Self::Lexicon)
    }

    /// Whether a draft can refer to it in place of holding its words. JSON cannot hold every path.
    pub fn can_be_stored(&self) -> bool {
        !matches!(self, Self::Typed(_)) && self.path().is_none_or(|path| path.to_str().is_some())
    }

    /// Whether it is a pipe or a device, which gives its words only once.
    pub fn is_pipe(&self) -> bool {
        self.path().and_then(|path| path.metadata().ok()).is_some_and(|file| !file.is_file())
    }

    /// Whether reading it would hold up the screen.
    pub fn is_slow_to_read(&self) -> bool {
        self.path().and_then(|path| path.metadata().ok()).is_some_and(|file| file.len() > LONG_READ)
    }

    pub fn read(&self, options: &ReadOptions) -> Result<Import, FileError> {
        let named = |fault: Fault| fault.in_file(self.path().unwrap_or(Path::new(&self.name())));
        let import: Import = match self {
            Self::Pack(pack) => pack.list().into(),
            Self::AllPacks => Pack::everything().into(),
            Self::Lexicon => lexicon::list().into(),
            Self::File(path) => words::open(path, options)?,
            Self::Dictionary(path) => words::open_dictionary(path)?.into(),
            Self::Typed(text) => words::read(text, options).map_err(named)?,
        };
        import.at_least(options.min_score).map_err(named)
    }

    fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Dictionary(path) => Some(path),
            Self::Pack(_) | Self::AllPacks | Self::Lexicon | Self::Typed(_) => None,
        }
    }
}
