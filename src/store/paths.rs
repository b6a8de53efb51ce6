//! Where the files are.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use directories::BaseDirs;

const FOLDER: &str = "tui-games";

/// The two folders that hold everything. Neither need exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paths {
    config: PathBuf,
    data: PathBuf,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no home folder to keep files in; set HOME, or XDG_CONFIG_HOME and XDG_DATA_HOME")]
pub struct NoHome;

impl Paths {
    /// The XDG folders wherever their variables are set, and otherwise the system's own.
    pub fn discover() -> Result<Self, NoHome> {
        let config = folder(env::var_os("XDG_CONFIG_HOME"), BaseDirs::config_dir)?;
        Ok(Self { config, data: folder(env::var_os("XDG_DATA_HOME"), BaseDirs::data_dir)? })
    }

    /// As if `XDG_CONFIG_HOME` were `root/config` and `XDG_DATA_HOME` were `root/data`.
    pub fn under(root: &Path) -> Self {
        Self { config: root.join("config").join(FOLDER), data: root.join("data").join(FOLDER) }
    }

    /// Those of the games that are hosted for friends, which stay apart from the player's own.
    pub fn hosted(&self) -> Self {
        Self { config: self.data.join("host"), data: self.data.join("host") }
    }

    /// The private key with which a host proves who it is.
    pub fn host_key(&self) -> PathBuf {
        self.hosted().data.join("key")
    }

    /// The places that a player may want to know, each with its name.
    pub fn listed(&self) -> Vec<(&'static str, PathBuf)> {
        vec![
            ("config", self.config()),
            ("data", self.data.clone()),
            ("results", self.results()),
            ("saves", self.saves()),
            ("boards", self.boards()),
            ("host", self.hosted().data),
        ]
    }

    pub fn config(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn results(&self) -> PathBuf {
        self.data.join("results.jsonl")
    }

    pub(super) fn config_folder(&self) -> &Path {
        &self.config
    }

    pub(super) fn data(&self) -> &Path {
        &self.data
    }

    pub(super) fn config_lock(&self) -> PathBuf {
        self.data.join("config.lock")
    }

    pub(super) fn results_lock(&self) -> PathBuf {
        self.data.join("results.lock")
    }

    pub(super) fn damaged_results(&self) -> PathBuf {
        self.data.join("results.damaged")
    }

    pub(super) fn summary(&self) -> PathBuf {
        self.data.join("summary.jsonl")
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub(super) fn memos(&self) -> PathBuf {
        self.data.join("memos")
    }

    pub(super) fn boards(&self) -> PathBuf {
        self.data.join("boards")
    }
}

/// The XDG specification has a relative or empty path count as unset.
fn folder(variable: Option<OsString>, usual: fn(&BaseDirs) -> &Path) -> Result<PathBuf, NoHome> {
    let chosen = variable.map(PathBuf::from).filter(|path| path.is_absolute());
    let base = chosen.or_else(|| Some(usual(&BaseDirs::new()?).to_owned()));
    Ok(base.ok_or(NoHome)?.join(FOLDER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_absolute_variable_is_honoured() {
        let found = |variable: Option<&Path>| folder(variable.map(Into::into), BaseDirs::data_dir);
        let absolute = std::path::absolute("games").unwrap();
        assert_eq!(found(Some(&absolute)), Ok(absolute.join("tui-games")));
        assert_eq!(found(Some(Path::new("games"))), found(None));
        assert_eq!(found(Some(Path::new(""))), found(None));
    }
}
