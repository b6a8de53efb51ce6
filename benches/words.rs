//! How long a word list takes to load and to search, at 100,000 and 1,000,000 made-up words.

use std::hint::black_box;
use std::time::Instant;

use tui_games::arcade::{Choice, Dice, Progress, Seed};
use tui_games::disk;
use tui_games::games::crosswords::builder::rules::suggest;
use tui_games::games::crosswords::generator::Effort;
use tui_games::games::crosswords::model::{Board, Direction, Size};
use tui_games::games::crosswords::words::{self, ReadOptions, WordList};

/// Letters about as often as English has them.
const LETTERS: &[u8] =
    b"eeeeeeeeeeeettttttttaaaaaaaaoooooooiiiiiiinnnnnnnssssssrrrrrrhhhhllllddddcccuuummwffggyppbvkjxqz";

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    println!(
        "{:>9} {:>9} {:>9} {:>13} {:>12} {:>9}",
        "words", "load", "load CSV", "suggest worst", "near matches", "memory"
    );
    for count in [100_000, 1_000_000] {
        let (plain, csv) = (folder.path().join("plain.txt"), folder.path().join("clued.csv"));
        disk::replace(&plain, made_up(count, "\n").as_bytes()).expect("room for a list");
        disk::replace(&csv, made_up(count, ",\"A short clue, with a comma\"\n").as_bytes())
            .expect("room for a list");
        let open = |path| words::open(path, &ReadOptions::default()).expect("a readable list").list;

        let before = resident_mib();
        let list = open(&plain);
        let memory = before.zip(resident_mib()).map(|(before, after)| format!("{:.0} MiB", after - before));
        let missing = "crosswrod".parse().expect("letters");
        println!(
            "{count:>9} {:>6.1} ms {:>6.1} ms {:>10.1} ms {:>9.1} ms {:>9}",
            fastest(|| open(&plain)),
            fastest(|| open(&csv)),
            slowest_suggestion(&list),
            fastest(|| list.near(&missing, 5)),
            memory.unwrap_or_default(),
        );
    }
}

fn made_up(count: usize, ending: &str) -> String {
    let mut dice = Dice::new(Seed(1));
    let mut text = String::new();
    for _ in 0..count {
        let length = dice.within(2..=7) + dice.within(2..=7);
        text.extend((0..length).map(|_| char::from(LETTERS[dice.below(LETTERS.len())])));
        text.push_str(ending);
    }
    text
}

/// Over a sample of the cells of a half-built board, in both directions.
fn slowest_suggestion(list: &WordList) -> f64 {
    let full = list.generate(Some(Size::square(15)), Effort::Quick, Seed(1), &Progress::default()).board;
    let board = Board::with_words(full.size(), full.words().iter().step_by(4).cloned()).expect("fewer words");
    let cursors = board
        .size()
        .positions()
        .step_by(7)
        .flat_map(|cell| Direction::ALL.iter().map(move |way| (cell, *way)));
    cursors
        .map(|(cell, direction)| fastest(|| suggest(&board, list, &[], cell, direction, 50)))
        .fold(0.0, f64::max)
}

/// The best of three runs, in milliseconds.
fn fastest<T>(work: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        let _result = black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}

/// Only Linux tells.
fn resident_mib() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}
