//! How dense the generator's boards are, and how long they take.
//!
//! `cargo bench --bench generator -- [FILE]...` takes lists of one word a line, named
//! `WORDS-on-SIDE.txt`. Without any it draws lists from the built-in packs.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use tui_games::arcade::{Dice, Progress, Seed};
use tui_games::games::crosswords::generator::{Effort, generate};
use tui_games::games::crosswords::model::{Answer, Board, Letter, Size};

type BenchResult<T> = Result<T, Box<dyn Error>>;

const SEEDS: u64 = 5;

/// A word list, and the side of the board to put it on.
struct Case {
    words: Vec<Answer>,
    side: u8,
}

fn main() -> BenchResult<()> {
    let files: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let named = |file: &String| from_file(Path::new(file)).map_err(|error| format!("{file}: {error}").into());
    let cases =
        if files.is_empty() { from_packs()? } else { files.iter().map(named).collect::<BenchResult<_>>()? };

    println!("Means of {SEEDS} seeds");
    println!("   list  size   effort  words  fewest  crossings  length  cells     ms  slowest");
    for effort in [Effort::Full, Effort::Quick] {
        cases.iter().for_each(|case| measure(&case.words, Some(Size::square(case.side)), effort));
    }
    cases.iter().for_each(|case| measure(&case.words, None, Effort::Full));
    for count in [100_000, 1_000_000] {
        measure(&made_up(count), Some(Size::square(15)), Effort::Full);
    }
    Ok(())
}

fn measure(words: &[Answer], size: Option<Size>, effort: Effort) {
    let timed = |seed| {
        let start = Instant::now();
        (generate(words, size, effort, Seed(seed), &Progress::default()), start.elapsed())
    };
    let (boards, times): (Vec<Board>, Vec<Duration>) = (0..SEEDS).map(timed).unzip();
    let mean = |of: fn(&Board) -> usize| boards.iter().map(of).sum::<usize>() as f64 / SEEDS as f64;
    let placed = mean(|board| board.words().len());
    println!(
        "{:>7}  {:<5}  {:<6} {placed:>6.1} {:>7} {:>10.1} {:>7.2} {:>6.0} {:>6} {:>8}",
        words.len(),
        size.map_or("any".into(), |size| size.to_string()),
        format!("{effort:?}"),
        boards.iter().map(|board| board.words().len()).min().unwrap_or(0),
        mean(Board::crossings),
        mean(|board| board.words().iter().map(|word| word.answer.len()).sum()) / placed,
        mean(|board| board.size().area()),
        times.iter().sum::<Duration>().as_millis() / u128::from(SEEDS),
        times.iter().max().map_or(0, Duration::as_millis),
    );
}

fn from_file(path: &Path) -> BenchResult<Case> {
    let side = path.file_stem().and_then(|stem| stem.to_str()?.rsplit_once("-on-")?.1.parse().ok());
    Ok(Case { side: side.ok_or("the name must be WORDS-on-SIDE.txt")?, words: read(path)? })
}

fn from_packs() -> BenchResult<Vec<Case>> {
    let mut all = BTreeSet::new();
    for pack in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packs"))? {
        all.extend(read(&pack?.path())?);
    }
    let (mut all, mut dice) = (Vec::from_iter(all), Dice::new(Seed(0)));
    let case = |(count, side)| {
        dice.shuffle(&mut all);
        Case { words: all.iter().take(count).cloned().collect(), side }
    };
    Ok([(20, 15), (30, 15), (50, 20), (100, 15), (1000, 15)].map(case).into())
}

/// The words of a file, without its comments and the clues that follow a tab.
fn read(path: &Path) -> BenchResult<Vec<Answer>> {
    let text = fs::read_to_string(path)?;
    let entries = text.lines().filter_map(|line| line.split(['\t', '#']).next());
    Ok(entries.filter(|entry| !entry.trim().is_empty()).map(str::parse).collect::<Result<_, _>>()?)
}

/// Words of 3 to 10 letters, drawn about as often as English uses them.
fn made_up(count: usize) -> Vec<Answer> {
    let letters =
        "EEEEEEEEEEEETTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSRRRRRRHHHHLLLLDDDDCCCUUUMMPPFFGGWYBVKXJQZ";
    let letters: Vec<Letter> = letters.chars().filter_map(Letter::new).collect();
    let mut dice = Dice::new(Seed(0));
    let word = |_| Answer::new((0..dice.within(3..=10)).map(|_| letters[dice.below(letters.len())]));
    (0..count).filter_map(word).collect()
}
