//! Files as released versions wrote them. They must load for ever, so never edit one.

use super::*;
use crate::arcade::daily::DailyProgress;
use crate::arcade::{Exclusion, Placing, Ranking, Secret, SeenAnswers, Sighting};

fn copy(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { put(&to, fs::read(from).unwrap()) }
    }
}

fn version_1() -> Home {
    let home = Home::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1"), home.root.path());
    home
}

#[test]
fn version_1_of_every_file_loads() {
    let home = version_1();
    let mut store = home.open();
    assert_eq!(
        (store.settings().get(&LEVEL), store.settings().get(&ACCENT)),
        (Difficulty::Hard, Some([255, 136, 0]))
    );
    assert_eq!((played(&store), store.memo("name")), (3, Some(json!("Ada"))));
    assert_eq!(store.saves()[0].caption.tag.as_deref(), Some("2026-12-25"));
    assert_eq!(resume(&mut store, 0xd4), Some(3));
    assert_quiet(&mut store);

    let (records, warnings) = results(&home.paths).unwrap();
    let [solo, daily, table] = &records[..] else { panic!("{records:?} {warnings:?}") };
    assert_eq!((solo.score, &solo.seats[0].name, solo.figures["guesses"]), (17, &Some(ada()), 5));
    assert_eq!(
        (daily.origin, daily.ranking),
        (Origin::Daily(jiff::civil::date(2026, 12, 24)), Ranking::ShortestTime)
    );
    assert_eq!((table.origin, table.seats[0].placing), (Origin::Chosen, Placing::Forfeit));
}

#[test]
fn results_with_scorecards_and_causes_load_with_the_answers_that_were_seen() {
    let home = Home::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1-dailies"), home.root.path());
    let (mut store, day) = (home.open(), jiff::civil::date(2026, 12, 31));
    let progress = DailyProgress::load(day, &crate::games::challenges(), &store);
    assert!(progress.post_of_day(day).unwrap().to_string().contains("🟥🟥🟥🟥🟥 Crosswords given up"));
    let (records, _) = results(&home.paths).unwrap();
    let kept: Vec<_> = records.iter().map(|record| (record.origin, record.excluded)).collect();
    let earlier = Origin::PastDaily(day.yesterday().unwrap());
    assert_eq!(
        kept,
        [(Origin::Daily(day), None), (Origin::Daily(day), Some(Exclusion::GivenUp)), (earlier, None)]
    );
    let secret = Secret::of_seed("mastermind", records[0].seed);
    assert_eq!(SeenAnswers::load(&store).get(secret), Some(Sighting::Game(records[0].id)));
    assert_quiet(&mut store);
}

#[test]
fn the_log_is_still_written_as_in_version_1() {
    let mut written = Vec::new();
    let sample = text_of(&version_1().paths.results());
    for line in sample.lines() {
        LogLine::parse(line.as_bytes()).unwrap().write(&mut written);
    }
    assert!(String::from_utf8(written).unwrap().lines().eq(sample.lines()));
}
