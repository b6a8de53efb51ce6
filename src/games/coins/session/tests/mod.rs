//! Whole games through a [`Session`], with no screen.

mod expedition;
mod simulated_player;
mod simulated_prospector;

use jiff::Timestamp;
use serde_json::{Value, json};

use self::simulated_prospector::Prospector;
use super::*;
use crate::arcade::{Dice, Difficulty, Origin, Rank, Ranking, Save};
use crate::games::coins::rules::{CountRange, Find, RuleNumbers, SquareSet, SquareView};
use crate::testing::{Home, finish_in, stored_record};

const SECOND: Duration = Duration::from_secs(1);
const NANOSECOND: Duration = Duration::from_nanos(1);
const SAVE_V1: &str = include_str!("../../../../../tests/samples/coins-v1.json");
const SAVE_V2: &str = include_str!("../../../../../tests/samples/coins-v2.json");

fn random_game(rules: RuleSet, seed: u64) -> Session<CoinGame> {
    start(rules, GameMeta::new(Seed(seed), Origin::Random, Timestamp::UNIX_EPOCH))
}

/// A Classic game of 120 seconds and 3 lives, with a coin under every stone that hides no pit.
fn classic(pits: u32) -> Session<CoinGame> {
    let (pits, coins) = (CountRange::exactly(pits), CountRange::exactly(100 - pits));
    let numbers = RuleNumbers { pits, coins, ..RuleSet::default().numbers() };
    random_game(RuleSet::custom(CoinMode::Classic, numbers).unwrap(), 1)
}

fn begun() -> Session<CoinGame> {
    let mut session = classic(0);
    session.play(Move::Click(Square::TOP_LEFT)).unwrap();
    session
}

fn open(file: &Value) -> Result<(Session<CoinGame>, Option<CoinSaveView>), SaveError> {
    Session::from_save(&serde_json::from_str::<Save>(&file.to_string()).unwrap())
}

fn parsed(file: &str) -> Value {
    serde_json::from_str(file).unwrap()
}

#[test]
fn a_game_is_played_to_the_clocks_end_and_recorded() {
    let (home, mut session) = (Home::new(), classic(0));
    simulated_player::play_to_the_end(&mut session);
    let (finished, record) = finish_in(&home, &mut session);
    assert_eq!(finished.rank, Rank::Placed(1));
    assert_eq!((record.game.as_str(), record.mode.as_str()), ("coins", "classic"));
    assert_eq!((record.outcome, record.score, record.duration_ms), (Outcome::Won, 150, 120_000));
    assert_eq!(json!(record.figures), json!({"boards": 1, "pits": 0, "pace": 75}));
    assert_eq!(CoinGame::result(&session).scorecard.headline, "150 coins");
}

#[test]
fn the_last_life_stops_the_clock_and_the_game_is_still_ranked_by_score() {
    let mut session = classic(99);
    simulated_player::play_to_the_end(&mut session);
    assert_eq!(session.advance(200 * SECOND), None);
    let record = stored_record(session);
    assert_eq!(record.ranking, Ranking::HighestScore);
    assert_eq!((record.outcome, record.duration_ms, record.figures["pits"]), (Outcome::Lost, 800, 3));
}

#[test]
fn a_simulated_player_reaches_the_clocks_end_as_often_as_each_level_intends() {
    for (difficulty, percent) in [(Difficulty::Easy, 99), (Difficulty::Normal, 70), (Difficulty::Hard, 10)] {
        let survives = |seed: &u64| {
            let mut session = random_game(RuleSet::preset(CoinMode::Classic, difficulty), *seed);
            simulated_player::play_to_the_end(&mut session);
            session.game().lives() > 0
        };
        let measured = (0..3000).filter(survives).count() / 30;
        assert!(measured.abs_diff(percent) <= 3, "{difficulty:?}: {measured}%");
    }
}

#[test]
fn the_clock_starts_with_the_first_stone_and_not_with_a_flag() {
    let mut session = random_game(RuleSet::daily(), 1);
    session.play(Move::Flag(Square::TOP_LEFT)).unwrap();
    assert_eq!(session.advance(500 * SECOND), None);
    assert_eq!((seconds_left(&session), session.until_next_second()), (120, None));
    session.play(Move::Click(Square::new(5, 5).unwrap())).unwrap();
    assert_eq!((seconds_left(&session), session.until_next_second()), (120, Some(SECOND)));
}

#[test]
fn the_seconds_change_exactly_when_they_were_said_to() {
    let mut session = begun();
    for seconds in (1..=120).rev() {
        session.advance(session.until_next_second().unwrap() - NANOSECOND);
        assert_eq!((seconds_left(&session), session.until_next_second()), (seconds, Some(NANOSECOND)));
        assert_eq!(session.advance(NANOSECOND), (seconds == 1).then(|| vec![Event::Over(Outcome::Drawn)]));
    }
    assert_eq!((seconds_left(&session), session.until_next_second()), (0, None));
}

#[test]
fn many_tiny_steps_do_not_drift_and_a_huge_one_stops_at_zero() {
    let (mut session, step) = (begun(), Duration::from_nanos(333_333));
    for _ in 0..100_000 {
        session.advance(step);
    }
    assert_eq!(session.elapsed(), 100_000 * step);
    assert_eq!(session.advance(Duration::MAX), Some(vec![Event::Over(Outcome::Drawn)]));
    assert_eq!(session.play(Move::SecondClick(Square::TOP_LEFT)), Err(Refusal::Over));
    assert_eq!(session.elapsed(), 120 * SECOND);
}

#[test]
fn the_record_has_the_seed_that_the_first_stone_made() {
    let mut session = random_game(RuleSet::daily(), 1);
    session.play(Move::Click(Square::TOP_LEFT)).unwrap();
    session.advance(Duration::MAX);
    let seed = stored_record(session).seed;
    assert_ne!(seed, Seed(1));
    assert_eq!(CoinGame::new(RuleSet::daily(), seed, Origin::Chosen).start(), Some(Square::TOP_LEFT));
}

#[test]
fn a_version_0_save_is_not_read_as_version_1() {
    let mut file = parsed(SAVE_V1);
    file["info"]["version"] = json!(0);
    assert!(open(&file).is_err_and(|error| error.to_string().contains("no version 0")));
}

#[test]
fn a_version_1_save_loses_nothing() {
    let (session, view) = open(&parsed(SAVE_V1)).unwrap();
    let (meta, game, cursor) = (session.meta(), session.game(), view.unwrap().cursor);
    assert_eq!((meta.id.to_string().as_str(), meta.seed), ("0ea11ebc53dae854", Seed(1)));
    assert_eq!((session.elapsed(), cursor.to_string().as_str()), (Duration::new(3, 368_541_459), "C3"));
    assert_eq!((game.seed(), game.coins(), game.view(cursor)), (Seed(1), 1, SquareView::Flag));
    assert_eq!(json!(game)["board"], parsed(SAVE_V1)["state"]["game"]["board"]);
}

#[test]
fn a_version_1_game_from_a_random_seed_still_starts_its_boards_anywhere() {
    for (origin, is_seed_random) in [("random", true), ("chosen", false)] {
        let mut file = parsed(SAVE_V1);
        file["state"]["game"]["ticket"]["origin"] = json!(origin);
        assert_eq!(json!(open(&file).unwrap().0.game())["is_seed_random"], is_seed_random);
    }
}

#[test]
fn a_version_2_save_loses_nothing() {
    let file = parsed(SAVE_V2);
    let (session, view) = open(&file).unwrap();
    let (game, view) = (session.game(), view.unwrap());
    assert_eq!((game.coins(), game.lives(), game.pits_unmarked()), (1, 2, Some(13)));
    assert_eq!((seconds_left(&session), view.cursor.to_string().as_str()), (118, "B0"));
    let save = session.to_save(&view).unwrap();
    let mut state = parsed(save.json());
    state["game"]
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !["phase", "pack", "trail"].contains(&key.as_str()));
    assert_eq!((&state, &json!(save.info.caption)), (&file["state"], &file["info"]["caption"]));
}

#[test]
fn an_older_save_whose_board_waited_for_its_coins_has_them_banked() {
    let mut file = parsed(SAVE_V2);
    let board = &mut file["state"]["game"]["board"];
    let [pits, coins] = ["pits", "coins"].map(|key| SquareSet::deserialize(&board[key]).unwrap());
    (board["turned"], board["flags"]) = (json!(!pits), json!("0"));
    let (session, _) = open(&file).unwrap();
    assert_eq!((session.game().coins() as usize, session.game().depth()), (1 + coins.len(), 2));
}

#[test]
fn a_save_in_the_last_call_goes_on_with_what_was_left_of_it() {
    let mut session = classic(0);
    for square in SquareSet::ALL.iter() {
        session.advance(SECOND / 10);
        session.play(Move::Click(square)).unwrap();
    }
    session.advance(SECOND / 2);
    let (resumed, _) = Session::<CoinGame>::from_save::<Value>(&session.to_save(&()).unwrap()).unwrap();
    assert_eq!((resumed.game(), resumed.game().last_call()), (session.game(), Some(3 * SECOND / 2)));
}

#[test]
fn a_daily_is_shared_as_a_row_of_squares_for_each_board() {
    let meta = GameMeta::daily(GAME, jiff::civil::date(2026, 3, 14), Timestamp::UNIX_EPOCH);
    let mut session = start(RuleSet::daily(), meta);
    let player = Prospector { readings_per_slip: 10, ..Prospector::ORDINARY };
    player.play_to_the_end(&mut session, &mut Dice::new(Seed(1)));
    let record = stored_record(session);
    let Scorecard { headline, rows } = record.scorecard.unwrap();
    let card = rows.iter().fold(headline, |text, row| format!("{text}\n{}", row.emoji()));
    assert_eq!(card.matches('🟥').count() as u32, record.figures["pits"]);
    insta::assert_snapshot!(card);
}

#[test]
fn a_damaged_save_of_either_version_is_refused_with_its_cause() {
    let damage = [
        (SAVE_V1, "/state/game/elapsed/secs", json!(121), "more time"),
        (SAVE_V2, "/state/elapsed/secs", json!(121), "more time"),
        (SAVE_V1, "/state/cursor", json!(100), "off the board"),
        (SAVE_V2, "/state/view/cursor", json!(100), "off the board"),
        (SAVE_V1, "/state/game/coins", json!(51), "do not agree"),
        (SAVE_V2, "/state/game/coins", json!(51), "do not agree"),
        (SAVE_V1, "/state/game/board/turned", json!("0"), "before the first stone"),
        (SAVE_V1, "/state/game/pits_hit", json!(3), "not a game in progress"),
        (SAVE_V2, "/state/game/is_out_of_time", json!(true), "not a game in progress"),
    ];
    for (file, path, value, cause) in damage {
        let mut file = parsed(file);
        *file.pointer_mut(path).unwrap() = value;
        let error = open(&file).err().unwrap().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}
