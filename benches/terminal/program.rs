//! The program under measurement.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};

const SIZE: PtySize = PtySize { rows: 48, cols: 160, pixel_width: 0, pixel_height: 0 };

/// A program in a pseudo-terminal, with a home of its own.
pub struct Program {
    child: Box<dyn Child + Send + Sync>,
    terminal: File,
    emulator: vt100::Parser,
    started: Instant,
    _kept: (Box<dyn MasterPty + Send>, tempfile::TempDir),
}

impl Program {
    pub fn start(words: &[String]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = CommandBuilder::new(&words[0]);
        command.args(&words[1..]);
        command.env_clear();
        command.env("HOME", home.path());
        for (name, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")] {
            command.env(name, value);
        }
        let pair = portable_pty::native_pty_system().openpty(SIZE).unwrap();
        // A descriptor of our own can be polled, which keeps a second thread out of the timings.
        let process = pidfd_open(getpid(), PidfdFlags::empty()).unwrap();
        let terminal =
            pidfd_getfd(process, pair.master.as_raw_fd().unwrap(), PidfdGetfdFlags::empty()).unwrap().into();
        let emulator = vt100::Parser::new(SIZE.rows.try_into().unwrap(), SIZE.cols.try_into().unwrap(), 0);
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self { child, terminal, emulator, started, _kept: (pair.master, home) }
    }

    /// When the next output came and how long it is, if any comes in time.
    pub fn read(&mut self, timeout: Duration) -> Option<(Instant, usize)> {
        let ready =
            poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&timeout.try_into().unwrap()));
        let arrived = (ready.unwrap() > 0).then(Instant::now)?;
        let mut chunk = [0; 1 << 14];
        let count = self.terminal.read(&mut chunk).expect("the program has ended");
        self.emulator.process(&chunk[..count]);
        Some((arrived, count))
    }

    /// Reads for a while. Returns the bytes that came.
    pub fn drain(&mut self, time: Duration) -> usize {
        let end = Instant::now() + time;
        std::iter::from_fn(|| self.read(end.checked_duration_since(Instant::now())?))
            .map(|(_, count)| count)
            .sum()
    }

    pub fn time_to_first_text(&mut self) -> Duration {
        loop {
            let (arrived, _) = self.read(Duration::from_secs(10)).expect("the program drew nothing");
            if !self.emulator.screen().contents().trim().is_empty() {
                return arrived - self.started;
            }
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.terminal.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses the arrow key whose sequence ends in this letter, and returns when it was sent.
    pub fn press(&mut self, arrow: char) -> Instant {
        let introducer = if self.emulator.screen().application_cursor() { 'O' } else { '[' };
        let (keys, sent) = (format!("\x1b{introducer}{arrow}"), Instant::now());
        self.send(&keys);
        sent
    }

    /// Clicks the last row that shows a text.
    pub fn click(&mut self, text: &str) {
        let rows = self.emulator.screen().rows(0, SIZE.cols).zip(1..);
        let places = rows.filter_map(|(row, y)| Some((row[..row.find(text)?].chars().count() + 1, y)));
        let (x, y): (usize, u16) = places.last().unwrap_or_else(|| panic!("the screen lacks {text:?}"));
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
    }

    /// A field of the process's status, for each of its threads.
    pub fn status(&self, field: &str) -> Vec<f64> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
        let text: String = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("status")).ok())
            .collect();
        let lines = text.lines().filter(|line| line.contains(field));
        lines.filter_map(|line| line.split_whitespace().nth(1)?.parse().ok()).collect()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
