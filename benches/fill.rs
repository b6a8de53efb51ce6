//! How fast patterns are filled and newspaper puzzles made, and how often the dailies repeat a clue.
//!
//! `cargo bench --bench fill` measures the dailies. `cargo bench --bench fill -- LIST PATTERN...` times whole
//! runs of `crossword fill` instead, and of ingrid_core too if `INGRID_CORE` names that program.

use std::collections::HashSet;
use std::error::Error;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use jiff::ToSpan;
use jiff::civil::date;
use tui_games::arcade::{Choice, Seed};
use tui_games::games::crosswords::lexicon::{self, PLAIN_SCORE};
use tui_games::games::crosswords::model::{Board, Pattern};
use tui_games::games::crosswords::newspaper::{NewspaperSpec, Style};

type BenchResult<T> = Result<T, Box<dyn Error>>;

const SEEDS: u64 = 30;
const PEER_RUNS: u64 = 3;
const DAYS: usize = 365;

fn main() -> BenchResult<()> {
    let files: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let home = tempfile::tempdir()?;
    match files.split_first() {
        Some((list, patterns)) => measure_fills(list, patterns, home.path()),
        None => Style::ALL.iter().try_for_each(|style| measure_dailies(*style, home.path())),
    }
}

/// The milliseconds of one run that succeeds.
fn run(program: impl AsRef<OsStr>, arguments: &[&str], home: &Path) -> BenchResult<f64> {
    let mut command = Command::new(program);
    command.args(arguments).stdout(Stdio::null());
    command.envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, home)));
    let start = Instant::now();
    if !command.status()?.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn run_ours(arguments: &[&str], home: &Path) -> BenchResult<f64> {
    run(env!("CARGO_BIN_EXE_tui-games"), &[&["crossword"], arguments].concat(), home)
}

fn sorted(times: impl Iterator<Item = BenchResult<f64>>) -> BenchResult<Vec<f64>> {
    let mut times = times.collect::<BenchResult<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times)
}

fn measure_fills(list: &str, patterns: &[String], home: &Path) -> BenchResult<()> {
    let scored = home.join("scored.dict");
    fs::write(
        &scored,
        fs::read_to_string(list)?.lines().map(|word| format!("{word};50\n")).collect::<String>(),
    )?;
    let (peer, mut ours, mut theirs) = (env::var_os("INGRID_CORE"), 0.0, 0.0);
    for pattern in patterns {
        let seeded =
            |seed: u64| run_ours(&["fill", pattern, "--words", list, "--seed", &seed.to_string()], home);
        let times = sorted((0..SEEDS).map(seeded))?;
        let mean = times.iter().sum::<f64>() / SEEDS as f64;
        print!("{pattern}: mean {mean:.0} ms, slowest {:.0} ms", times[times.len() - 1]);
        ours += mean;
        if let Some(peer) = &peer {
            let arguments = ["--wordlist", &scored.to_string_lossy(), pattern];
            let median = sorted((0..PEER_RUNS).map(|_| run(peer, &arguments, home)))?[PEER_RUNS as usize / 2];
            print!("; ingrid_core {median:.0} ms, {:.1} times as long", median / mean);
            theirs += median;
        }
        println!();
    }
    let compared = peer.map(|_| format!("; ingrid_core {theirs:.0} ms, {:.1} times as long", theirs / ours));
    println!("In all {ours:.0} ms{}", compared.unwrap_or_default());
    Ok(())
}

fn measure_dailies(style: Style, home: &Path) -> BenchResult<()> {
    let days = || date(2025, 1, 1).series(1.day()).take(DAYS);
    let times = sorted(
        days().map(|day| run_ours(&["generate", "--style", style.name(), "--date", &day.to_string()], home)),
    )?;
    let boards: Vec<Board> = days().map(|day| NewspaperSpec::daily(style, day).generate(Seed(0))).collect();
    let patterns: HashSet<Vec<_>> =
        boards.iter().map(|board| Pattern::from(board).open_cells().collect()).collect();
    let entries = || boards.iter().flat_map(Board::words).filter_map(|word| lexicon::find(&word.answer));
    let glue =
        entries().filter(|entry| entry.score.0 < PLAIN_SCORE).count() as f64 / entries().count() as f64;
    let repeats = sorted(boards.windows(30).map(|month| Ok(repeated_share(month))))?;
    println!(
        "{style}: median {:.1} ms, slowest {:.1} ms; {} patterns; glue {:.1}%; repeats {:.1}%, in the worst month {:.1}%",
        times[DAYS / 2],
        times[DAYS - 1],
        patterns.len(),
        100.0 * glue,
        100.0 * repeats.iter().sum::<f64>() / repeats.len() as f64,
        100.0 * repeats[repeats.len() - 1],
    );
    Ok(())
}

/// The share of the clues of the last five days that had been seen on an earlier day.
fn repeated_share(month: &[Board]) -> f64 {
    let (mut seen, mut late, mut repeated) = (HashSet::new(), 0, 0);
    for (day, board) in month.iter().enumerate() {
        for word in board.words() {
            let is_new = seen.insert(word.clue.as_deref());
            if day + 5 >= month.len() {
                late += 1;
                repeated += u32::from(!is_new);
            }
        }
    }
    f64::from(repeated) / f64::from(late)
}
