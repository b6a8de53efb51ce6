use jiff::Timestamp;

use super::*;
use crate::arcade::{Origin, Rank, Save, Seed};
use crate::games::crosswords::table::rules::Play;
use crate::games::crosswords::table::rules::tests::{COMPUTER, GENERATED, PERSON};
use crate::testing::{Home, finish_in};

const VERSION_1: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/crosswords-table-v1.json"));
const VERSION_2: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/crosswords-table-v2.json"));
const VERSION_3: &str =
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/crosswords-table-v3.json"));

fn dealt(players: &[TablePlayer]) -> Session<TableGame> {
    let meta = GameMeta::new(Seed(3), Origin::Chosen, Timestamp::UNIX_EPOCH);
    Session::new(
        meta,
        TableGame::new(GENERATED[0].clone(), TableSetup::new(players.to_vec()), meta.seed).unwrap(),
    )
}

/// A move that takes an open game forward.
fn next_move(game: &TableGame, seat: usize) -> Move {
    let play = match game.playable().first() {
        Some(&at) => Play::Insert { at, tile: None },
        None if game.bag_count() > 0 => Play::Swap(game.hand(seat)[0]),
        None => Play::Pass,
    };
    Move::Play { seat, play }
}

fn sample(json: &str) -> (Save, Session<TableGame>, TableOptions) {
    let save: Save = serde_json::from_str(json).unwrap();
    let (session, options) = Session::from_save(&save).unwrap();
    (save, session, options.unwrap())
}

#[test]
fn a_whole_game_is_played_and_recorded_without_a_screen() {
    let mut session = dealt(&[PERSON, COMPUTER, PERSON]);
    while !session.game().is_over() {
        session.advance(Duration::from_secs(1));
        match session.game().person_to_move() {
            Some(seat) => session.play(next_move(session.game(), seat)).unwrap(),
            None => play_for_computer(&mut session).unwrap().unwrap(),
        };
    }
    let (finished, record) = finish_in(&Home::new(), &mut session);
    assert_eq!(finished.rank, Rank::Excluded(crate::arcade::Exclusion::ChosenSeed));
    let board = session.game().board();
    assert_eq!(record.table, "7x7, 2 people and 1 normal computer");
    assert_eq!(record.seats.iter().map(|seat| seat.score as usize).sum::<usize>(), board.words().len());
    assert_eq!(record.duration_ms, 1000 * u64::from(record.figures["plays"]));
    assert_eq!(record.rules["seats"], serde_json::json!(["person", "normal", "person"]));
}

#[test]
fn a_computers_move_is_not_made_twice() {
    let mut session = dealt(&[COMPUTER, PERSON]);
    let found = session.computer_turn().unwrap().decide(&Progress::default()).unwrap();
    assert!(session.play_computer(found).is_some() && session.play_computer(found).is_none());
    assert_eq!(session.game().plays(), 1);
}

#[test]
fn a_save_of_version_1_loses_nothing() {
    let (_, session, options) = sample(VERSION_1);
    assert_eq!((session.meta().seed, session.elapsed()), (Seed(37_430_937), Duration::from_millis(3367)));
    assert_eq!(options, TableOptions { show_playable: true, is_generated: false, preset: None });
    assert_eq!(String::from(session.game().hand(0).clone()), "EELMMNOORTTTU");
    assert_eq!((session.game().label(0).as_str(), session.game().turn().play), ("Ada", 2));
}

#[test]
fn a_save_of_version_2_loses_nothing() {
    let (_, session, options) = sample(VERSION_2);
    let game = session.game();
    assert_eq!(options, TableOptions::default());
    assert_eq!((session.meta().seed, game.hides_letters(), game.plays()), (Seed(5), true, 5));
    assert_eq!((session.elapsed().as_millis(), game.laid_by("Ac".parse().unwrap())), (3387, Some(1)));
    assert_eq!(String::from(game.hand(0).clone()), "AEEGHHIKMOSTT");
}

#[test]
fn a_game_that_was_saved_at_the_question_after_two_idle_rounds_goes_on() {
    let (_, mut session, _) = sample(&VERSION_2.replace("\"idle\":0", "\"idle\":2"));
    assert!(session.play(Move::Play { seat: 0, play: Play::Pass }).is_ok());
    assert!(play_for_computer(&mut session).unwrap().is_ok());
}

#[test]
fn a_save_of_version_3_is_read_and_written_back_unchanged() {
    let (save, session, options) = sample(VERSION_3);
    assert_eq!(options.preset, Some(Preset::Quick));
    assert!(session.game().duty().is_some());
    let written = session.to_save(&options).unwrap();
    assert_eq!((written.json(), &written.info.caption), (save.json(), &save.info.caption));
}
