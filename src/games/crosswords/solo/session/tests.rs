use std::time::Duration;

use serde_json::json;

use super::*;
use crate::arcade::{Rank, Save};
use crate::games::crosswords::solo::fixtures::home_with_ring;
use crate::games::crosswords::solo::rules::{CellScope, EntryMark};
use crate::games::crosswords::solo::source;
use crate::testing::{Home, finish_in, saved_aids};

fn start_ring(home: &Home) -> Session<SoloGame> {
    Session::new(home.services().new_meta(None), source::open_file(&home.path().join("ring.puz")).unwrap())
}

fn solve_ring(session: &mut Session<SoloGame>) {
    for (number, letters) in [("1a", "cat"), ("3a", "bed"), ("1d", "cob"), ("2d", "ta")] {
        session.play(Move::GoTo(number.to_owned())).unwrap();
        for letter in letters.chars() {
            session.play(Move::Write(letter.into())).unwrap();
        }
    }
}

fn open_sample(sample: &str) -> Session<SoloGame> {
    let save: Save = serde_json::from_str(sample).unwrap();
    Session::from_save::<()>(&save).unwrap().0
}

#[test]
fn a_puzzle_is_solved_and_ranked_with_no_screen_but_only_once() {
    let home = home_with_ring();
    let ranks = [(); 2].map(|()| {
        let mut session = start_ring(&home);
        session.advance(Duration::from_secs(70));
        session.play(Move::Type('x')).unwrap();
        session.advance(Duration::from_secs(400));
        solve_ring(&mut session);
        session.advance(Duration::from_secs(9));
        let (finished, record) = finish_in(&home, &mut session);
        assert_eq!((record.outcome, record.score, record.duration_ms), (Outcome::Won, 4, 400_000));
        let rules =
            json!({"rows": 3, "columns": 3, "words": 4, "title": "Ring", "fingerprint": "ace6ce6551a23a35"});
        assert_eq!(record.rules, rules);
        finished.rank
    });
    assert_eq!(ranks, [Rank::Placed(1), Rank::Excluded(Exclusion::PlayedBefore)]);
}

#[test]
fn help_counts_even_if_undone_but_not_if_refused() {
    let mut session = start_ring(&home_with_ring());
    assert_eq!(session.play(Move::Check(CellScope::Puzzle)), Err(Refusal::NothingToCheck));
    assert_eq!(session.play(Move::Reveal(CellScope::Letter)), Ok(Event::Revealed { letters: 1 }));
    session.play(Move::Undo).unwrap();
    assert_eq!(saved_aids(&session), [Aid::Reveal]);
}

#[test]
fn the_samples_of_both_versions_hold_the_same_game() {
    let first = open_sample(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-v1.json")));
    let second =
        open_sample(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-v2.json")));
    for session in [&first, &second] {
        assert_eq!((session.meta().seed.0, session.elapsed().as_millis()), (110951015, 1546));
        assert_eq!(saved_aids(session), [Aid::Check]);
        let attempt = &session.game().attempt;
        assert_eq!((attempt.cell(), attempt.entry((0, 1).into()).mark()), ((0, 2).into(), EntryMark::Wrong));
    }
    assert_eq!(first.game(), second.game());
}

#[test]
fn a_save_of_version_2_is_written_back_unchanged() {
    let sample = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-v2.json"));
    let save: Save = serde_json::from_str(sample).unwrap();
    assert_eq!(open_sample(sample).to_save(&()).unwrap().json(), save.json());
}

#[test]
fn the_sample_with_a_styled_clue_and_a_spelling_keeps_both() {
    let session =
        open_sample(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-styled-v2.json")));
    let word = &session.game().grid().words()[0];
    assert_eq!(
        (word.clue.as_deref(), word.spelling.as_deref()),
        (Some("Zalophus, in H₂O (3,4)"), Some("sea lion"))
    );
    assert!(word.clue.as_ref().unwrap().runs()[0].style.italic);
}
