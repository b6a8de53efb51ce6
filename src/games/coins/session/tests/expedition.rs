use super::*;

const SAVE_V3: &str = include_str!("../../../../../tests/samples/coins-v3.json");

fn normal() -> RuleSet {
    RuleSet::preset(CoinMode::Expedition, Difficulty::Normal)
}

fn played(mut session: Session<CoinGame>, speed: u32) -> Session<CoinGame> {
    let mut dice = session.meta().dice();
    Prospector { speed, ..Prospector::ORDINARY }.play_to_the_end(&mut session, &mut dice);
    session
}

#[test]
fn the_clock_stands_still_during_the_choice_and_runs_on_after_it() {
    let mut session = random_game(normal(), 1);
    let offer = Prospector::ORDINARY.play_to_the_choice(&mut session, &mut Dice::new(Seed(1))).unwrap();
    let (elapsed, left) = (session.elapsed(), seconds_left(&session));
    assert_eq!(u64::from(left), 120 + 27 - elapsed.as_secs());
    assert_eq!((session.advance(1000 * SECOND), session.until_next_second()), (None, None));
    session.play(Move::Take(offer[0])).unwrap();
    session.advance(SECOND);
    assert_eq!(session.elapsed(), elapsed + SECOND);
}

#[test]
fn ordinary_runs_last_three_to_six_minutes_and_twice_the_speed_doubles_the_score() {
    let runs = |speed| -> Vec<_> { (0..15).map(|seed| played(random_game(normal(), seed), speed)).collect() };
    let (ordinary, quick) = (runs(1), runs(2));
    assert!(ordinary.iter().all(|run| (180..=360).contains(&run.elapsed().as_secs())));
    let total = |runs: &[Session<CoinGame>]| runs.iter().map(|run| run.game().coins()).sum::<u32>();
    assert!(total(&quick) >= 2 * total(&ordinary));
}

#[test]
fn the_deepest_board_is_kept_for_its_rules_until_the_statistics_are_cleared() {
    let home = Home::new();
    let finish = |session, speed| finish_in(&home, &mut played(session, speed)).1;
    let deepest = |rules| deepest_board(rules, &*home.services().archive);
    let [deep, shallow] = [2, 1].map(|speed| finish(random_game(normal(), 1), speed));
    assert!(deep.figures["depth"] > shallow.figures["depth"]);
    finish(start(normal(), GameMeta::new(Seed(1), Origin::Chosen, Timestamp::UNIX_EPOCH)), 4);
    assert_eq!((deep.mode.as_str(), deepest(normal())), ("expedition", Some(deep.figures["depth"])));
    assert_eq!(deepest(normal().with_seconds(60).unwrap()), None);

    home.services().archive.clear_results().unwrap();
    assert_eq!(deepest(normal()), None);
    finish(random_game(normal(), 1), 1);
    assert_eq!(deepest(normal()), Some(shallow.figures["depth"]));
}

#[test]
fn a_version_3_save_opens_at_its_choice_and_is_written_again_as_it_was() {
    let file = parsed(SAVE_V3);
    let (session, view) = open(&file).unwrap();
    assert_eq!((session.game().depth(), session.game().pack().finds()), (3, [Find::Dynamite].as_slice()));
    assert!(session.game().offer().is_some());
    assert_eq!(parsed(session.to_save(&view.unwrap()).unwrap().json()), file["state"]);
}

#[test]
fn the_sample_of_a_deepest_board_opens() {
    let home = Home::new();
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1-expedition");
    for name in ["data/tui-games/results.jsonl", "data/tui-games/memos/coins-deepest.json"] {
        home.write(name, std::fs::read(format!("{samples}/{name}")).unwrap());
    }
    assert_eq!(deepest_board(normal().with_seconds(1).unwrap(), &*home.services().archive), Some(1));
}
