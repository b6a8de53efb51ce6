//! The screens, and what is measured on each.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use self::Step::{Click, Keys};
use crate::program::Program;

const BINARY: &str = env!("CARGO_BIN_EXE_tui-games");
const STARTS: usize = 41;
const TIMED_KEYS: usize = 200;
/// Longer than any effect.
const EFFECT_TIME: Duration = Duration::from_secs(3);

/// The last letters of two arrow keys' sequences.
const RIGHT_LEFT: [char; 2] = ['C', 'D'];
const DOWN_UP: [char; 2] = ['B', 'A'];

enum Step {
    Keys(&'static str),
    Click(&'static str),
}

/// A name, the arguments, the steps that lead to the screen, and the keys that move its cursor.
const SCREENS: [(&str, &str, &[Step], [char; 2]); 17] = [
    ("Menu", "", &[], RIGHT_LEFT),
    ("Today", "", &[Click("Today:")], RIGHT_LEFT),
    ("Game page", "", &[Click("Crosswords")], DOWN_UP),
    ("Settings", "", &[Click("Settings")], DOWN_UP),
    ("Statistics", "", &[Click("Statistics")], RIGHT_LEFT),
    ("Mastermind", "mastermind", &[], RIGHT_LEFT),
    ("Mastermind puzzle", "mastermind --level 60", &[], RIGHT_LEFT),
    ("Coin Collector", "coins", &[], RIGHT_LEFT),
    ("Coin Collector, clock running", "coins --difficulty easy --seed 1", &[Keys("\r")], RIGHT_LEFT),
    ("Table setup", "crossword", &[], DOWN_UP),
    ("Table game, 15x15", "crossword --difficulty hard", &[], RIGHT_LEFT),
    ("Builder setup", "", &[Click("Crosswords"), Click("Build a board")], DOWN_UP),
    ("Builder, 15x15", "crossword build --pack animals --size 15x15", &[], RIGHT_LEFT),
    ("Newspaper builder", "crossword build --style full", &[], RIGHT_LEFT),
    ("Solo library", "crossword solo", &[], DOWN_UP),
    ("Solo, 15x15, clock running", "crossword solo PUZZLE", &[Keys("x")], RIGHT_LEFT),
    ("Pause menu", "mastermind", &[Keys("\x1b")], DOWN_UP),
];

/// One row of the table.
struct Subject {
    name: String,
    command: Vec<String>,
    steps: &'static [Step],
    arrows: [char; 2],
}

pub fn print_table() {
    let folder = tempfile::tempdir().unwrap();
    let subjects = subjects(&write_puzzle(folder.path()));
    // Starts are taken in turns, so that a slow moment of the machine falls on all alike.
    let mut starts = vec![Vec::new(); subjects.len()];
    for _ in 0..STARTS {
        for (subject, times) in subjects.iter().zip(&mut starts) {
            times.push(Program::start(&subject.command).time_to_first_text());
        }
    }
    println!("{:<30} {:>8} {:>7} {:>6} {:>10} {:>6}", "", "Start ms", "Key ms", "Bytes", "Wake-ups/s", "MiB");
    for (subject, times) in subjects.iter().zip(starts) {
        print_row(subject, median_ms(times));
    }
}

fn write_puzzle(folder: &Path) -> String {
    let puzzle = folder.join("puzzle.ipuz").to_str().unwrap().to_owned();
    let generate = "crossword generate --pack animals --size 15x15 --seed 1 --output".split(' ');
    let output = Command::new(BINARY).env("HOME", folder).args(generate).arg(&puzzle).output().unwrap();
    assert!(output.status.success());
    puzzle
}

fn subjects(puzzle: &str) -> Vec<Subject> {
    let peers = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let peers =
        peers.map(|peer| Subject { name: peer.clone(), command: vec![peer], steps: &[], arrows: RIGHT_LEFT });
    let wanted = std::env::var("SCREEN").unwrap_or_default();
    let screens = SCREENS.into_iter().filter(|(name, ..)| name.contains(&wanted));
    let ours = screens.map(|(name, arguments, steps, arrows)| {
        let words = [BINARY].into_iter().chain(arguments.split_whitespace());
        let command = words.map(|word| word.replace("PUZZLE", puzzle)).collect();
        Subject { name: name.to_owned(), command, steps, arrows }
    });
    peers.chain(ours).collect()
}

fn print_row(subject: &Subject, start: f64) {
    let mut program = Program::start(&subject.command);
    program.time_to_first_text();
    program.drain(EFFECT_TIME);
    for step in subject.steps {
        match step {
            Keys(keys) => program.send(keys),
            Click(text) => program.click(text),
        }
        program.drain(EFFECT_TIME);
    }
    let bytes = most_bytes_for_a_key(&mut program, subject.arrows);
    let key = key_latency(&mut program, subject.arrows);
    program.drain(EFFECT_TIME);
    let wake_ups = wake_ups_a_second(&mut program);
    let memory = program.status("VmHWM")[0] / 1024.0;
    println!("{:<30} {start:>8.1} {key:>7.2} {bytes:>6} {wake_ups:>10.1} {memory:>6.1}", subject.name);
}

/// The worst of two steps forward and two back. It counts every frame of an effect that the key starts.
/// Where a clock runs, it counts between two ticks.
fn most_bytes_for_a_key(program: &mut Program, [forward, back]: [char; 2]) -> usize {
    let sizes = [forward, forward, back, back].map(|arrow| {
        let has_ticked = program.read(EFFECT_TIME).is_some();
        program.drain(Duration::from_millis(100));
        program.press(arrow);
        program.drain(if has_ticked { Duration::from_millis(700) } else { EFFECT_TIME })
    });
    sizes.into_iter().max().unwrap()
}

/// The median time until a key's first output, in milliseconds.
fn key_latency(program: &mut Program, arrows: [char; 2]) -> f64 {
    let delays = arrows.into_iter().cycle().take(TIMED_KEYS).filter_map(|arrow| {
        let sent = program.press(arrow);
        let (arrived, _) = program.read(Duration::from_millis(500))?;
        program.drain(Duration::from_millis(20));
        Some(arrived - sent)
    });
    median_ms(delays.collect())
}

fn wake_ups_a_second(program: &mut Program) -> f64 {
    const IDLE: Duration = Duration::from_secs(5);
    let switches = |program: &Program| program.status("ctxt_switches").iter().sum::<f64>();
    let before = switches(program);
    program.drain(IDLE);
    (switches(program) - before) / IDLE.as_secs_f64()
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}
