use std::collections::BTreeSet;

use jiff::civil::date;

use super::careers::Rivalry;
use super::*;
use crate::arcade::{Dice, Exclusion, GameMeta, GameResult, Origin, Seed};

fn key() -> TableKey {
    TableKey::new("dice", "classic", "Normal")
}

fn game(id: u64, outcome: Outcome, score: u32) -> Record {
    let meta =
        GameMeta { id: PlayId(id), seed: Seed(1), origin: Origin::Random, started: Timestamp::UNIX_EPOCH };
    GameResult::new(key(), &"rules", outcome, score).into_record(
        &meta,
        Duration::from_secs(2),
        &BTreeSet::new(),
    )
}

fn win(id: u64, score: u32) -> Record {
    game(id, Outcome::Won, score)
}

fn daily(id: u64, day: i8, score: u32) -> Record {
    Record { origin: Origin::Daily(date(2026, 3, day)), ..win(id, score) }
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// A seat is a computer's if it is called `bot`, and unnamed if it is called nothing.
fn table_game(id: u64, seats: &[(&str, u32, Placing)]) -> Record {
    let seat = |&(name, score, placing): &(&str, u32, Placing)| Seat {
        name: Name::new(name).filter(|_| name != "bot"),
        computer: name == "bot",
        score,
        placing,
    };
    let highest = seats.iter().map(|seat| seat.1).max().unwrap();
    Record { seats: seats.iter().map(seat).collect(), ..win(id, highest) }
}

fn summary_of(records: impl IntoIterator<Item = Record>) -> Summary {
    let mut summary = Summary::default();
    for record in records {
        summary.add(&record);
    }
    summary
}

fn ranked(summary: &Summary) -> Vec<u64> {
    summary.entries(&key()).iter().map(|entry| entry.id.0).collect()
}

#[test]
fn a_table_holds_the_best_ten_with_the_earlier_first_on_a_tie() {
    for seed in 0..20 {
        let (mut dice, mut summary, mut all) = (Dice::new(Seed(seed)), Summary::default(), Vec::new());
        for id in 0..60 {
            let score = dice.within(1..=12) as u32;
            let place = summary.add(&win(id, score));
            all.push((std::cmp::Reverse(score), id));
            all.sort();
            let best: Vec<u64> = all.iter().take(10).map(|(_, id)| *id).collect();
            assert_eq!(place, best.iter().position(|other| *other == id).map(|index| index + 1));
            assert_eq!(ranked(&summary), best);
        }
    }
}

#[test]
fn a_timed_table_ranks_the_shortest_first() {
    let timed = |id, duration_ms| Record { ranking: Ranking::ShortestTime, duration_ms, ..win(id, 0) };
    let summary = summary_of([timed(1, 90_000), timed(2, 61_000), timed(3, 90_000)]);
    assert_eq!(ranked(&summary), [2, 1, 3]);
    assert_eq!(summary.entries(&key())[0].merit.to_string(), "1:01");
}

#[test]
fn each_game_mode_and_set_of_rules_has_its_own_table() {
    let mut summary = summary_of([win(1, 9)]);
    assert_eq!(summary.add(&Record { game: "cards".into(), ..win(2, 1) }), Some(1));
    assert_eq!(summary.add(&Record { mode: "blitz".into(), ..win(3, 1) }), Some(1));
    assert_eq!(summary.add(&Record { table: "Hard".into(), ..win(4, 1) }), Some(1));
    assert_eq!(ranked(&summary), [1]);
    assert_eq!(summary.game("dice").unwrap().totals.played, 3);
}

#[test]
fn unranked_helped_chosen_and_scoreless_games_count_but_stay_out_of_the_tables() {
    let summary = summary_of([
        Record { ranking: Ranking::Unranked, ..game(1, Outcome::Lost, 10) },
        Record { help: vec!["hint".into()], ..win(2, 10) },
        Record { origin: Origin::Chosen, ..win(3, 10) },
        win(4, 0),
    ]);
    assert_eq!(ranked(&summary), [0; 0]);
    assert_eq!(summary.table(&key()).unwrap().totals.played, 4);
}

#[test]
fn totals_count_outcomes_streaks_and_time() {
    use Outcome::{Drawn, Lost, Won};
    let summary = summary_of([Won, Won, Won, Lost, Won, Drawn, Won, Won].map(|outcome| game(1, outcome, 5)));
    let totals = Totals { played: 8, won: 6, lost: 1, streak: 2, best_streak: 3, time_ms: 16_000 };
    assert_eq!(summary.game("dice").unwrap().totals, totals);
    assert_eq!(summary.table(&key()).unwrap().totals, totals);
}

#[test]
fn charts_get_the_latest_scores_and_the_spread_of_wins() {
    let guessed = |outcome, guesses| Record {
        figures: [(SPREAD_FIGURE.to_owned(), guesses)].into(),
        ..game(1, outcome, 1)
    };
    let practice = Record { excluded: Some(Exclusion::PlayedBefore), ..guessed(Outcome::Won, 1) };
    let first = [guessed(Outcome::Won, 4), guessed(Outcome::Won, 4), guessed(Outcome::Lost, 12), practice];
    let summary = summary_of(first.into_iter().chain((0..200).map(|score| win(2, score))));
    let table = summary.table(&key()).unwrap();
    assert_eq!(table.spread, BTreeMap::from([(4, 2)]));
    assert!(table.recent.iter().copied().eq(80..200));
}

#[test]
fn a_daily_ranks_on_the_first_attempt_only() {
    let helped = Record { help: vec!["hint".into()], ..daily(3, 2, 5) };
    let summary = summary_of([daily(1, 1, 5), daily(2, 1, 9), helped, daily(4, 2, 9), daily(5, 3, 7)]);
    assert_eq!(ranked(&summary), [5, 1]);
    let game = summary.game("dice").unwrap();
    assert_eq!((game.totals.played, game.dailies[&date(2026, 3, 1)].merit), (5, Merit::Score(5)));
}

#[test]
fn a_daily_streak_lasts_until_a_whole_day_is_missed() {
    let summary = summary_of([1, 3, 5, 4].map(|day| daily(day as u64, day, 1)));
    let streak = |day| summary.game("dice").unwrap().daily_streak(date(2026, 3, day));
    assert_eq!([1, 2, 3, 5, 6, 7].map(streak), [1, 1, 1, 3, 3, 0]);
}

#[test]
fn any_game_keeps_the_streak_alive_but_no_earlier_day_or_practice_does() {
    let summary = summary_of([
        Record { origin: Origin::PastDaily(date(2026, 3, 1)), ..win(1, 5) },
        daily(2, 2, 5),
        Record { game: "cards".into(), ..daily(3, 3, 5) },
        Record { excluded: Some(Exclusion::PlayedBefore), ..daily(4, 4, 5) },
    ]);
    assert_eq!([1, 2, 3, 4, 5].map(|day| summary.daily_streak(date(2026, 3, day))), [0, 1, 2, 2, 0]);
    assert_eq!(ranked(&summary), [1, 2]);
}

#[test]
fn names_match_in_any_letter_case_and_keep_their_first_spelling() {
    let summary = summary_of([
        table_game(1, &[("Zoë", 2, Placing::Won), ("bo", 1, Placing::Lost), ("BO", 0, Placing::Lost)]),
        table_game(2, &[("ZOË", 2, Placing::Won), ("Bo", 1, Placing::Lost)]),
    ]);
    let careers = &summary.game("dice").unwrap().careers;
    assert!(careers.keys().eq(&[name("Zoë"), name("bo")]));
    assert_eq!(careers[&name("Zoë")].rivals[&name("bo")].ahead, 2);
}

#[test]
fn a_later_name_goes_on_its_own_game_and_never_on_anothers_score() {
    let beaten = table_game(3, &[("", 1, Placing::Lost), ("bot", 7, Placing::Won)]);
    let shared = table_game(4, &[("", 6, Placing::Shared), ("Bo", 6, Placing::Shared)]);
    let mut summary = summary_of([win(1, 9), win(2, 8), beaten, shared]);
    for id in [2, 3, 99] {
        summary.name(PlayId(id), &name("Ada"));
    }
    let names: Vec<_> = summary.entries(&key()).iter().map(|entry| entry.name.clone()).collect();
    assert_eq!(names, [None, Some(name("Ada")), None, Some(name("Bo"))]);
}

#[test]
fn a_high_score_is_not_named_after_a_quitter_who_ties_the_winner() {
    let summary = summary_of([table_game(1, &[("Ada", 4, Placing::Forfeit), ("Bo", 4, Placing::Won)])]);
    assert_eq!(summary.entries(&key())[0].name, Some(name("Bo")));
}

#[test]
fn a_quitter_forfeits_whatever_the_score_and_unnamed_seats_have_no_career() {
    let summary = summary_of([
        table_game(1, &[("Ada", 9, Placing::Forfeit), ("Bo", 2, Placing::Won), ("", 1, Placing::Lost)]),
        table_game(2, &[("Ada", 4, Placing::Shared), ("Bo", 4, Placing::Shared), ("bot", 0, Placing::Lost)]),
    ]);
    let careers = &summary.game("dice").unwrap().careers;
    let rivals = BTreeMap::from([(name("Bo"), Rivalry { ahead: 0, level: 1, behind: 1 })]);
    assert_eq!(careers[&name("Ada")], Career { played: 2, won: 1, forfeits: 1, points: 13, rivals });
    assert_eq!((careers.len(), careers[&name("Bo")].won), (2, 2));
}

#[test]
fn two_seats_under_one_name_play_one_game() {
    let summary = summary_of([table_game(1, &[("Ada", 1, Placing::Lost), ("Ada", 3, Placing::Won)])]);
    let career = Career { played: 1, won: 1, points: 3, ..Career::default() };
    assert_eq!(summary.game("dice").unwrap().careers[&name("Ada")], career);
}

#[test]
fn a_game_among_computers_counts_for_nobody() {
    let bots = table_game(1, &[("bot", 3, Placing::Won), ("bot", 1, Placing::Lost)]);
    assert_eq!(summary_of([bots]), Summary::default());
}

#[test]
fn a_summary_survives_being_stored() {
    let summary =
        summary_of([daily(1, 1, 5), table_game(2, &[("Ada", 2, Placing::Won), ("Bo", 1, Placing::Lost)])]);
    assert_eq!(serde_json::from_str::<Summary>(&serde_json::to_string(&summary).unwrap()).unwrap(), summary);
}
