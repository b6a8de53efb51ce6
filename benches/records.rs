//! What stored results cost at start-up, at the end of a game, and when the summary is rebuilt.
//!
//! `cargo bench --bench records -- 0 100000` measures only those numbers of results.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde_json::json;
use tui_games::arcade::{
    Archive, Caption, Dice, GameMeta, GameResult, Origin, Outcome, PlayId, Record, Save, SaveKind, Seed,
    TableKey,
};
use tui_games::store::{Paths, Store};

const KIND: SaveKind = SaveKind { game: "coins", name: "game", version: 1 };
const SAVED_GAMES: u64 = 3;

fn main() {
    let mut sizes: Vec<usize> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![0, 1_000, 100_000, 1_000_000];
    }
    println!("Medians in milliseconds, with 12 tables and {SAVED_GAMES} saved games of 100 kB");
    println!(
        "{:>9} {:>9} {:>9} {:>9} {:>9} {:>9}",
        "results", "start-up", "record", "synced", "save", "rebuild"
    );
    for size in sizes {
        let cells = measure(size).map(|time| format!("{:>9.3}", time.as_secs_f64() * 1000.0));
        println!("{size:>9} {}", cells.join(" "));
    }
}

fn measure(size: usize) -> [Duration; 5] {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path());
    let open = || Store::open(paths.clone(), &[], || {});
    let mut dice = Dice::new(Seed(1));
    write_log(&paths, size, &mut dice);
    let rebuild = time(|| open().summary().game("coins").is_some());

    let mut store = open();
    let snapshot = |id| Save::new(KIND, PlayId(id), Caption::default(), &vec![1; 50_000]);
    (0..SAVED_GAMES).for_each(|id| store.save(snapshot(id)));
    store.start_cleanup();
    drop(store);
    let start_up = median(|| {
        time(|| {
            let store = open();
            (store.summary().game("coins").is_some(), store.saves())
        })
    });

    let mut store = open();
    let mut finish = |is_synced: bool| {
        store.flush();
        let record = result(&mut dice);
        time(|| (store.record(record), is_synced.then(|| store.flush())))
    };
    let (record, synced) = (median(|| finish(false)), median(|| finish(true)));
    let save = median(|| {
        store.flush();
        let save = snapshot(0);
        time(|| store.save(save))
    });
    [start_up, record, synced, save, rebuild]
}

fn write_log(paths: &Paths, size: usize, dice: &mut Dice) {
    fs::create_dir_all(paths.results().parent().unwrap()).unwrap();
    let mut log = BufWriter::new(File::create(paths.results()).unwrap());
    for _ in 0..size {
        writeln!(log, "{{\"version\":1,\"result\":{}}}", serde_json::to_string(&result(dice)).unwrap())
            .unwrap();
    }
    log.into_inner().unwrap().sync_all().unwrap();
}

fn result(dice: &mut Dice) -> Record {
    let game = dice.pick(&["mastermind", "crosswords", "coins"]).unwrap();
    let key = TableKey::new(game, "classic", *dice.pick(&["Easy", "Normal", "Hard", "Expert"]).unwrap());
    let rules = json!({"length": 4, "colours": 6, "guesses": 12, "repeats": false, "blanks": false});
    let meta = GameMeta::new(Seed(0), Origin::Random, Timestamp::now());
    GameResult::new(key, &rules, Outcome::Won, dice.below(300) as u32)
        .with_figure("guesses", dice.within(1..=12) as u32)
        .into_record(&meta, Duration::from_secs(90), &BTreeSet::new())
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn median(sample: impl FnMut() -> Duration) -> Duration {
    let mut samples: Vec<Duration> = std::iter::repeat_with(sample).take(51).collect();
    samples.sort();
    samples[samples.len() / 2]
}
