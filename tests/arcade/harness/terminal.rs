//! A pseudo-terminal with a program in it.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal};

use super::emulator::Transcript;
use super::{ENTER, Stalled, click_report, ctrl, is_restored, text_of};

/// Reached only by a test that has failed.
const TIMEOUT: Duration = Duration::from_secs(300);
/// Means nothing to a terminal. It is written once the program has ended, so all else comes before it.
const END_MARK: &[u8] = b"\x1b[?9999l";
const PAUSED: &str = "Paused";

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
    transcript: Arc<(Mutex<Transcript>, Condvar)>,
    first_modes: String,
    /// See [`super::despite_stalls`].
    pub(super) pause_is_stall: bool,
}

impl Terminal {
    pub fn start(command: CommandBuilder) -> Self {
        Self::start_reporting(PtySize::default(), command)
    }

    /// The screen is 80x24, whatever size the program is told.
    pub fn start_reporting(size: PtySize, command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let first_modes = modes(&*pair.master);
        let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap().into();
        let child = pair.slave.spawn_command(command).unwrap();
        let transcript = Arc::new((Mutex::new(Transcript::new()), Condvar::new()));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&transcript));
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            loop {
                let count = output.read(&mut chunk).unwrap_or(0);
                let mut transcript = shared.0.lock().unwrap();
                transcript.append(&chunk[..count]);
                transcript.has_ended = count == 0 || transcript.stop_reading;
                shared.1.notify_all();
                if transcript.has_ended {
                    return;
                }
            }
        });
        let input = pair.master.take_writer().unwrap();
        Self {
            child,
            pty: Some(Pty { master: pair.master, input, slave, reader }),
            transcript,
            first_modes,
            pause_is_stall: false,
        }
    }

    /// Sends keys, or any other bytes.
    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.pty.as_mut().unwrap().input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The rows of the last whole frame.
    pub fn screen(&self) -> String {
        text_of(self.transcript.0.lock().unwrap().emulator.screen())
    }

    /// Everything that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.transcript.0.lock().unwrap().bytes.clone()
    }

    /// Waits until something can be read off the emulator, and returns it.
    #[track_caller]
    pub fn observe<T>(&mut self, what: &str, mut read: impl FnMut(&vt100::Screen) -> Option<T>) -> T {
        let (mut found, mut has_stalled) = (None, false);
        let is_waiting = |transcript: &mut Transcript| {
            let screen = transcript.emulator.screen();
            has_stalled = self.pause_is_stall && text_of(screen).contains(PAUSED);
            found = read(screen);
            found.is_none() && !has_stalled && !transcript.has_ended
        };
        drop(
            self.transcript
                .1
                .wait_timeout_while(self.transcript.0.lock().unwrap(), TIMEOUT, is_waiting)
                .unwrap(),
        );
        if has_stalled {
            std::panic::resume_unwind(Box::new(Stalled));
        }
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
        self.wait_until(&format!("{text:?} above a key bar"), |screen| is_above_key_bar(screen, text));
        self
    }

    /// Waits for a text in a timed game, and resumes the game as often as it is paused meanwhile.
    #[track_caller]
    pub fn resume_until(&mut self, text: &str) -> &mut Self {
        let is_shown = |screen: &str| screen.contains(text) && !screen.contains(PAUSED);
        let is_shown_or_paused = |screen: &str| is_shown(screen) || is_above_key_bar(screen, PAUSED);
        while !is_shown(&self.wait_until(&format!("{text:?}"), is_shown_or_paused)) {
            let written = self.bytes().len();
            self.types(ENTER);
            let is_waiting =
                |transcript: &mut Transcript| transcript.bytes.len() == written || transcript.is_in_frame();
            drop(self.transcript.1.wait_timeout_while(
                self.transcript.0.lock().unwrap(),
                TIMEOUT,
                is_waiting,
            ));
        }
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
        self.transcript.0.lock().unwrap().emulator.screen_mut().set_size(side(rows), side(columns));
        self.pty
            .as_ref()
            .unwrap()
            .master
            .resize(PtySize { rows, cols: columns, ..PtySize::default() })
            .unwrap();
        self
    }

    pub fn process_id(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        rustix::process::kill_process(self.process_id(), signal).unwrap();
        self
    }

    /// Closes the terminal under the program, as a dropped connection does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.transcript.0.lock().unwrap().stop_reading = true;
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
        let deadline = Instant::now() + TIMEOUT;
        let status = loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                break status.exit_code();
            }
            assert!(Instant::now() < deadline, "the program never ended:\n{}", self.screen());
            thread::sleep(Duration::from_millis(2));
        };
        // Where the system has closed the terminal with the program, the reader ends by itself.
        self.pty.iter_mut().for_each(|pty| _ = pty.slave.write_all(END_MARK));
        let is_waiting =
            |transcript: &mut Transcript| !transcript.has_ended && !transcript.bytes.ends_with(END_MARK);
        drop(
            self.transcript
                .1
                .wait_timeout_while(self.transcript.0.lock().unwrap(), TIMEOUT, is_waiting)
                .unwrap(),
        );
        status
    }

    /// Waits for the end, and checks its status and that the terminal is as it was.
    #[track_caller]
    pub fn ends_with(&mut self, status: u32) {
        assert_eq!(self.wait_for_exit(), status, "{}", self.screen());
        let is_restored = is_restored(self.transcript.0.lock().unwrap().emulator.screen());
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

fn is_above_key_bar(screen: &str, text: &str) -> bool {
    screen.contains(text) && !screen.ends_with('\n')
}

fn modes(terminal: &dyn MasterPty) -> String {
    let termios = terminal.get_termios().unwrap();
    format!("{:?} {:?} {:?}", termios.input_flags, termios.output_flags, termios.local_flags)
}
