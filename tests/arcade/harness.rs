//! A throw-away home, and a terminal to run the binary in.
//!
//! Nothing here sleeps and hopes. Each step waits for the screen to prove a state, and only whole frames
//! are looked at. Text that is typed after a key which ends the program may be swallowed by it, so a test
//! waits for the end first.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tui-games");
/// Reached only by a test that has failed.
const PATIENCE: Duration = Duration::from_secs(60);

/// Means nothing to a terminal. It is written once the program has ended, so all else comes before it.
const LAST_WORD: &[u8] = b"\x1b[?9999l";

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// What a terminal sends for Ctrl with a lower-case letter.
pub fn ctrl(letter: char) -> String {
    char::from(letter as u8 - b'a' + 1).to_string()
}

/// What a terminal sends for a click at a column and row, counted from 0.
pub fn click_report((x, y): (u16, u16)) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1)
}

/// A home folder, which is also the folder that commands run in.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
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
        let mut terminal = Terminal::start(self.program(BINARY, arguments));
        let is_drawn =
            |screen: &vt100::Screen| screen.alternate_screen() && !text_of(screen).trim().is_empty();
        terminal.observe("a first frame", |screen| is_drawn(screen).then_some(()));
        terminal
    }
}

/// What the program has written.
struct Seen {
    emulator: vt100::Parser,
    bytes: Vec<u8>,
    /// How many of the bytes the emulator has had. It is never given half a frame.
    shown: usize,
    has_ended: bool,
    stop_reading: bool,
}

impl Seen {
    fn take_in(&mut self, chunk: &[u8]) {
        self.bytes.extend_from_slice(chunk);
        let rest = &self.bytes[self.shown..];
        let last = |mark: &[u8]| rest.windows(mark.len()).rposition(|window| window == mark);
        let (begin, end) = (b"\x1b[?2026h", b"\x1b[?2026l");
        let half_a_mark =
            (1..begin.len()).rev().find(|length| rest.ends_with(&begin[..*length])).unwrap_or(0);
        let whole = last(begin).filter(|start| Some(*start) > last(end)).unwrap_or(rest.len() - half_a_mark);
        self.emulator.process(&rest[..whole]);
        self.shown += whole;
    }
}

struct Pty {
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    /// The program's side. While it is open, the end of the output cannot overtake its last bytes.
    slave: File,
    reader: JoinHandle<()>,
}

/// A program in a pseudo-terminal. It is killed if it outlives the test.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal is closed.
    pty: Option<Pty>,
    seen: Arc<(Mutex<Seen>, Condvar)>,
    first_modes: String,
}

impl Terminal {
    pub fn start(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = modes(&*pair.master);
        let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap().into();
        let child = pair.slave.spawn_command(command).unwrap();
        let emulator = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
        let seen = Seen { emulator, bytes: Vec::new(), shown: 0, has_ended: false, stop_reading: false };
        let seen = Arc::new((Mutex::new(seen), Condvar::new()));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            loop {
                let count = output.read(&mut chunk).unwrap_or(0);
                let mut seen = shared.0.lock().unwrap();
                seen.take_in(&chunk[..count]);
                seen.has_ended = count == 0 || seen.stop_reading;
                shared.1.notify_all();
                if seen.has_ended {
                    return;
                }
            }
        });
        let input = pair.master.take_writer().unwrap();
        Self { child, pty: Some(Pty { master: pair.master, input, slave, reader }), seen, first_modes }
    }

    /// Sends keys, or any other bytes.
    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.pty.as_mut().unwrap().input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The rows of the last whole frame.
    pub fn screen(&self) -> String {
        text_of(self.seen.0.lock().unwrap().emulator.screen())
    }

    /// Everything that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.seen.0.lock().unwrap().bytes.clone()
    }

    /// Waits until something can be read off the emulator, and returns it.
    #[track_caller]
    pub fn observe<T>(&mut self, what: &str, mut read: impl FnMut(&vt100::Screen) -> Option<T>) -> T {
        let mut found = None;
        let is_waiting = |seen: &mut Seen| {
            found = read(seen.emulator.screen());
            found.is_none() && !seen.has_ended
        };
        drop(self.seen.1.wait_timeout_while(self.seen.0.lock().unwrap(), PATIENCE, is_waiting).unwrap());
        let Some(found) = found else { panic!("the screen never showed {what}:\n{}", self.screen()) };
        found
    }

    /// Waits until the screen's text passes a test, and returns that text.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, test: impl Fn(&str) -> bool) -> String {
        self.observe(what, |screen| Some(text_of(screen)).filter(|text| test(text)))
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |screen| screen.contains(text));
        self
    }

    /// Waits for something that appears by itself, and then until it takes input: the key bar is empty
    /// for as long as input is ignored.
    #[track_caller]
    pub fn wait_for_dialog(&mut self, text: &str) -> &mut Self {
        let is_ready = |screen: &str| screen.contains(text) && !screen.ends_with('\n');
        self.wait_until(&format!("{text:?} above a key bar"), is_ready);
        self
    }

    /// Waits for a text, and returns the column and row of the middle of its last occurrence.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.wait_until(&format!("{text:?}"), |screen| screen.contains(text));
        let column = |line: &str| Some(line[..line.rfind(text)?].chars().count() + text.chars().count() / 2);
        screen.lines().zip(0..).filter_map(|(line, y)| Some((column(line)? as u16, y))).last().unwrap()
    }

    /// Two clicks on one target within 0.4 s are a double click.
    pub fn click_at(&mut self, place: (u16, u16)) -> &mut Self {
        self.types(&click_report(place))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.click_at(place)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let side = |side| NonZero::new(side).unwrap();
        self.seen.0.lock().unwrap().emulator.screen_mut().set_size(side(rows), side(columns));
        self.pty
            .as_ref()
            .unwrap()
            .master
            .resize(PtySize { rows, cols: columns, ..PtySize::default() })
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        rustix::process::kill_process(id, signal).unwrap();
        self
    }

    /// Closes the terminal under the program, as a dropped connection does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.seen.0.lock().unwrap().stop_reading = true;
        // The reading thread holds the terminal open until output wakes it, which this signal provokes.
        self.signal(Signal::WINCH);
        let Pty { master, input, reader, .. } = self.pty.take().unwrap();
        reader.join().unwrap();
        // The writer types a line end as it closes, so the game may see one more Enter.
        drop((input, master));
        self
    }

    /// Waits for the program's end and for all of its output. Returns the exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        let status = loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                break status.exit_code();
            }
            assert!(Instant::now() < deadline, "the program never ended:\n{}", self.screen());
            thread::sleep(Duration::from_millis(2));
        };
        // Where the system has closed the terminal with the program, the reader ends by itself.
        self.pty.iter_mut().for_each(|pty| _ = pty.slave.write_all(LAST_WORD));
        let is_waiting = |seen: &mut Seen| !seen.has_ended && !seen.bytes.ends_with(LAST_WORD);
        drop(self.seen.1.wait_timeout_while(self.seen.0.lock().unwrap(), PATIENCE, is_waiting).unwrap());
        status
    }

    /// Waits for the end, and checks its status and that the terminal is as it was.
    #[track_caller]
    pub fn ends_with(&mut self, status: u32) {
        assert_eq!(self.wait_for_exit(), status, "{}", self.screen());
        let is_restored = is_restored(self.seen.0.lock().unwrap().emulator.screen());
        let bytes = self.bytes();
        assert!(
            is_restored,
            "a mode was left on after {}",
            bytes[bytes.len().saturating_sub(200)..].escape_ascii()
        );
        assert_eq!(modes(&*self.pty.as_ref().unwrap().master), self.first_modes);
    }

    /// Presses Ctrl-C, and expects a clean end.
    #[track_caller]
    pub fn quit(&mut self) {
        self.types(&ctrl('c')).ends_with(0);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}

/// Whether the screen, the cursor, the mouse and pasting are as a shell expects them.
pub fn is_restored(screen: &vt100::Screen) -> bool {
    let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
}

fn modes(terminal: &dyn MasterPty) -> String {
    let termios = terminal.get_termios().unwrap();
    format!("{:?} {:?} {:?}", termios.input_flags, termios.output_flags, termios.local_flags)
}

pub fn text_of(screen: &vt100::Screen) -> String {
    screen.rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
