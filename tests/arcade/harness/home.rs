//! The folder in which a test runs the binary.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use super::{BINARY, Terminal};

/// A home folder, which is also the folder that commands run in.
pub struct Home {
    folder: TempDir,
    pub(super) pause_is_stall: bool,
}

impl Home {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), pause_is_stall: false }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn data(&self) -> PathBuf {
        self.path().join("data/tui-games")
    }

    /// Writes a file; `config/tui-games/config.toml` is the config.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn environment(&self) -> [(&'static str, PathBuf); 8] {
        [
            ("HOME", self.path().into()),
            ("XDG_CONFIG_HOME", self.path().join("config")),
            ("XDG_DATA_HOME", self.path().join("data")),
            ("PATH", "/usr/bin:/bin".into()),
            ("TERM", "xterm-256color".into()),
            ("COLORTERM", "truecolor".into()),
            ("LANG", "C.UTF-8".into()),
            ("TZ", "UTC".into()),
        ]
    }

    /// The binary with some words for arguments, and no terminal.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace()).env_clear().envs(self.environment());
        command.current_dir(self.path()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "`{arguments}`: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The standard error of a command that must end with a status and print nothing else.
    #[track_caller]
    pub fn error(&self, arguments: &str, status: i32) -> String {
        let output = self.run(arguments);
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), &*output.stdout),
            (Some(status), &[][..]),
            "`{arguments}`: {error}"
        );
        error
    }

    /// What `scores --json` prints.
    pub fn scores(&self) -> Vec<serde_json::Value> {
        serde_json::from_str(&self.output("scores --json")).unwrap()
    }

    /// Any program, ready for [`Terminal::start`].
    pub fn program(&self, program: &str, arguments: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        command.cwd(self.path());
        command
    }

    /// Starts the binary in an 80x24 terminal, and waits for its first frame.
    pub fn play(&self, arguments: &str) -> Terminal {
        self.play_with("", arguments)
    }

    /// The same with more variables, written as `NAME=value NAME=value`.
    pub fn play_with(&self, variables: &str, arguments: &str) -> Terminal {
        let mut command = self.program(BINARY, arguments);
        for (name, value) in variables.split_whitespace().filter_map(|variable| variable.split_once('=')) {
            command.env(name, value);
        }
        let mut terminal = Terminal::start(command);
        terminal.pause_is_stall = self.pause_is_stall;
        terminal.wait_until("a first frame", |screen| !screen.trim().is_empty());
        terminal
    }
}
