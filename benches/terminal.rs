//! Start time, key latency, bytes per key, idle wake-ups and memory of the real binary, from outside.
//!
//! `cargo bench --bench terminal -- PROGRAM...` measures other programs in the same run. Each must open
//! on a screen where Right and Left move a cursor.

#[cfg(target_os = "linux")]
fn main() {
    linux::main();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark reads /proc, so it runs on Linux only.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::{Read, Write};
    use std::time::{Duration, Instant};

    use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};

    const SIZE: PtySize = PtySize { rows: 48, cols: 160, pixel_width: 0, pixel_height: 0 };
    const STARTS: usize = 41;
    const KEYS: usize = 200;
    const IDLE: Duration = Duration::from_secs(5);
    /// A name, the arguments, and the keys that lead to the screen to measure.
    const SCREENS: [(&str, &str, &str); 7] = [
        ("Menu", "", ""),
        ("Mastermind", "mastermind", ""),
        ("Coin Collector", "coins", ""),
        ("Coin Collector, clock running", "coins --difficulty easy --seed 1", "\r"),
        ("Table game, 15x15", "crossword --difficulty hard", ""),
        ("Builder, 15x15", "crossword build --pack animals --size 15x15", ""),
        ("Solo, 15x15, clock running", "crossword solo PUZZLE", ""),
    ];

    /// A program in a pseudo-terminal, with a home of its own.
    struct Run {
        child: Box<dyn Child + Send + Sync>,
        terminal: File,
        emulator: vt100::Parser,
        started: Instant,
        _kept: (Box<dyn MasterPty + Send>, tempfile::TempDir),
    }

    impl Run {
        fn start(words: &[String]) -> Self {
            let home = tempfile::tempdir().unwrap();
            let mut command = CommandBuilder::new(&words[0]);
            command.args(&words[1..]);
            command.env_clear();
            command.env("HOME", home.path());
            for (name, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")]
            {
                command.env(name, value);
            }
            let pair = portable_pty::native_pty_system().openpty(SIZE).unwrap();
            // A descriptor of our own can be polled, which keeps a second thread out of the timings.
            let process = pidfd_open(getpid(), PidfdFlags::empty()).unwrap();
            let terminal = pidfd_getfd(process, pair.master.as_raw_fd().unwrap(), PidfdGetfdFlags::empty())
                .unwrap()
                .into();
            let emulator =
                vt100::Parser::new(SIZE.rows.try_into().unwrap(), SIZE.cols.try_into().unwrap(), 0);
            let started = Instant::now();
            let child = pair.slave.spawn_command(command).unwrap();
            Self { child, terminal, emulator, started, _kept: (pair.master, home) }
        }

        /// When the next output came and how long it is, if any comes in time.
        fn read(&mut self, patience: Duration) -> Option<(Instant, usize)> {
            let ready =
                poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&patience.try_into().unwrap()));
            let arrived = (ready.unwrap() > 0).then(Instant::now)?;
            let mut chunk = [0; 1 << 14];
            let count = self.terminal.read(&mut chunk).expect("the program has ended");
            self.emulator.process(&chunk[..count]);
            Some((arrived, count))
        }

        /// Reads for a while. Returns the bytes that came.
        fn drain(&mut self, time: Duration) -> usize {
            let end = Instant::now() + time;
            std::iter::from_fn(|| self.read(end.checked_duration_since(Instant::now())?))
                .map(|(_, count)| count)
                .sum()
        }

        fn time_to_first_text(&mut self) -> Duration {
            loop {
                let (arrived, _) = self.read(Duration::from_secs(10)).expect("the program drew nothing");
                if !self.emulator.screen().contents().trim().is_empty() {
                    return arrived - self.started;
                }
            }
        }

        /// The time until a key's first output, and the bytes of it all.
        fn press(&mut self, key: char) -> Option<(Duration, usize)> {
            let introducer = if self.emulator.screen().application_cursor() { 'O' } else { '[' };
            let (keys, sent) = (format!("\x1b{introducer}{key}"), Instant::now());
            self.terminal.write_all(keys.as_bytes()).unwrap();
            let (arrived, count) = self.read(Duration::from_millis(500))?;
            Some((arrived - sent, count + self.drain(Duration::from_millis(20))))
        }

        /// A field of the process's status, for each of its threads.
        fn status(&self, field: &str) -> Vec<f64> {
            let threads = fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
            let text: String = threads
                .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("status")).ok())
                .collect();
            let lines = text.lines().filter(|line| line.contains(field));
            lines.filter_map(|line| line.split_whitespace().nth(1)?.parse().ok()).collect()
        }
    }

    impl Drop for Run {
        fn drop(&mut self) {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }

    fn median<T: Ord>(mut values: Vec<T>) -> T {
        values.sort();
        values.swap_remove(values.len() / 2)
    }

    fn report(name: &str, words: &[String], opening: &str, start: Duration) {
        let mut run = Run::start(words);
        run.time_to_first_text();
        run.terminal.write_all(opening.as_bytes()).unwrap();
        // The menu plays each preview once, and keys are timed after that.
        for key in ['C', 'D'] {
            run.press(key);
            run.drain(Duration::from_millis(1700));
        }
        let (delays, sizes) =
            ['C', 'D'].into_iter().cycle().take(KEYS).filter_map(|key| run.press(key)).unzip();
        let (delay, bytes): (Duration, usize) = (median(delays), median(sizes));
        run.drain(Duration::from_secs(3));
        let before: f64 = run.status("ctxt_switches").iter().sum();
        run.drain(IDLE);
        let wakes = (run.status("ctxt_switches").iter().sum::<f64>() - before) / IDLE.as_secs_f64();
        let (start, delay, memory) =
            (start.as_secs_f64() * 1e3, delay.as_secs_f64() * 1e3, run.status("VmHWM")[0] / 1024.0);
        println!("{name:<30} {start:>8.1} {delay:>7.2} {bytes:>6} {wakes:>10.1} {memory:>6.1}");
    }

    pub fn main() {
        let (binary, folder) = (env!("CARGO_BIN_EXE_tui-games"), tempfile::tempdir().unwrap());
        let puzzle = folder.path().join("puzzle.ipuz").to_str().unwrap().to_owned();
        let generate = "crossword generate --pack animals --size 15x15 --seed 1 --output".split(' ');
        let mut generator = std::process::Command::new(binary);
        assert!(
            generator
                .env("HOME", folder.path())
                .args(generate)
                .arg(&puzzle)
                .output()
                .unwrap()
                .status
                .success()
        );
        let ours = SCREENS.map(|(name, arguments, opening)| {
            let words = [binary].into_iter().chain(arguments.split_whitespace());
            (name.to_owned(), words.map(|word| word.replace("PUZZLE", &puzzle)).collect(), opening)
        });
        let peers = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
        let programs: Vec<(String, Vec<String>, &str)> =
            peers.map(|peer| (peer.clone(), vec![peer], "")).chain(ours).collect();
        // Starts are taken in turns, so that a slow moment of the machine falls on all alike.
        let mut starts = vec![Vec::new(); programs.len()];
        for _ in 0..STARTS {
            for ((_, words, _), times) in programs.iter().zip(&mut starts) {
                times.push(Run::start(words).time_to_first_text());
            }
        }
        println!(
            "{:<30} {:>8} {:>7} {:>6} {:>10} {:>6}",
            "", "Start ms", "Key ms", "Bytes", "Wake-ups/s", "MiB"
        );
        for ((name, words, opening), times) in programs.iter().zip(starts) {
            report(name, words, opening, median(times));
        }
    }
}
