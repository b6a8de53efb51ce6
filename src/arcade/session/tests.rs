//! The session, around a game of counting to five.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::*;
use crate::arcade::{MoveSearch, Origin, Outcome, PlayId, Progress, SaveKind, Seed, TableKey};
use crate::testing::{Home, stored_record};

/// The player counts on even numbers and the computer on odd ones. With a limit, time can run out.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Counting {
    count: u32,
    limit: Option<Duration>,
    is_late: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("count by one or two")]
struct BadStep;

impl Rules for Counting {
    type Move = u32;
    type Event = u32;
    type Refusal = BadStep;

    const SAVE: SaveKind = SaveKind { game: "counting", name: "game", version: 2 };

    fn play(&mut self, step: u32) -> Result<u32, BadStep> {
        (1..=2).contains(&step).then(|| self.count += step).map(|()| step).ok_or(BadStep)
    }

    fn is_over(&self) -> bool {
        self.count >= 5 || self.is_late
    }

    fn caption(_: &Session<Self>) -> Caption {
        Caption::default()
    }

    fn result(session: &Session<Self>) -> GameResult {
        let outcome = if session.game().count >= 5 { Outcome::Won } else { Outcome::Lost };
        GameResult::new(TableKey::new("counting", "plain", "five"), &(), outcome, session.game().count)
    }

    fn has_begun(&self) -> bool {
        self.count > 0
    }

    fn is_at_stake(&self) -> bool {
        self.count > 1
    }

    fn clock(&self) -> Clock {
        self.limit.map_or(Clock::Untimed, Clock::Countdown)
    }

    fn set_time(&mut self, elapsed: Duration) -> Option<u32> {
        self.is_late = Some(elapsed) == self.limit;
        self.is_late.then_some(0)
    }

    fn aid_in(step: &u32) -> Option<Aid> {
        (*step == 2).then_some(Aid::Hint)
    }

    fn computer_search(&self) -> Option<MoveSearch<u32>> {
        (self.count % 2 == 1).then(|| Box::new(|_: &Progress| Some(1_u32)) as _)
    }
}

fn after(steps: &[u32], limit: Option<u64>) -> Session<Counting> {
    let game = Counting { limit: limit.map(Duration::from_secs), ..Counting::default() };
    let mut session = Session::new(GameMeta::new(Seed(1), Origin::Random, Timestamp::UNIX_EPOCH), game);
    steps.iter().for_each(|step| _ = session.play(*step).unwrap());
    session
}

#[test]
fn a_countdown_starts_with_the_game_and_stops_at_its_limit() {
    let mut session = after(&[], Some(10));
    session.advance(Duration::from_secs(4));
    assert_eq!((session.elapsed(), session.until_next_second()), (Duration::ZERO, None));
    session.play(1).unwrap();
    assert_eq!(session.advance(Duration::from_millis(2300)), None);
    assert_eq!(session.until_next_second(), Some(Duration::from_millis(700)));
    assert_eq!(session.advance(Duration::from_secs(60)), Some(0));
    assert_eq!(stored_record(session).duration_ms, 10_000);
}

#[test]
fn idle_time_beyond_five_minutes_is_not_counted() {
    let mut session = after(&[], None);
    session.advance(Duration::from_secs(3600));
    assert_eq!((session.elapsed(), session.is_clock_running()), (LONGEST_IDLE, false));
}

#[test]
fn a_save_keeps_the_game_the_time_the_help_and_the_view() {
    let mut session = after(&[2], None);
    session.advance(Duration::from_secs(7));
    let (mut resumed, view) = Session::<Counting>::from_save(&session.to_save(&"cursor").unwrap()).unwrap();
    assert_eq!(
        (resumed.game(), resumed.meta(), view),
        (session.game(), session.meta(), Some("cursor".to_owned()))
    );
    (0..3).for_each(|_| _ = resumed.play(1).unwrap());
    let record = stored_record(resumed);
    assert_eq!((record.duration_ms, record.help), (7000, vec!["hint".to_owned()]));
    assert_eq!(Session::<Counting>::from_save::<String>(&session.to_save(&()).unwrap()).unwrap().1, None);
}

#[test]
fn a_game_is_not_saved_before_it_begins_or_after_it_ends() {
    assert!(after(&[], None).to_save(&()).is_none());
    assert!(after(&[2, 2, 1], None).to_save(&()).is_none());
}

#[test]
fn a_save_of_another_game_or_an_unknown_version_is_refused() {
    let cause = |change: fn(&mut Save)| {
        let mut save = after(&[1], None).to_save(&()).unwrap();
        change(&mut save);
        Session::<Counting>::from_save::<()>(&save).unwrap_err().to_string()
    };
    assert!(cause(|save| save.info.id = PlayId(0)).contains("another game"));
    assert!(cause(|save| save.info.version = 1).contains("no version 1"));
    assert!(cause(|save| save.info.version = 3).contains("newer"));
}

#[test]
fn a_computers_move_counts_only_in_the_position_that_it_was_found_for() {
    let mut session = after(&[1], None);
    let found = session.computer_turn().unwrap().decide(&Progress::default()).unwrap();
    assert_eq!(after(&[1], None).play_computer(found), None);
    assert_eq!(session.play(7), Err(BadStep));
    assert_eq!(session.play_computer(found), Some(Ok(1)));
    assert_eq!(session.play_computer(found), None);
    assert!(session.computer_turn().is_none());
}

#[test]
fn a_finished_game_is_recorded_once_and_help_keeps_it_out_of_the_table() {
    let home = Home::new();
    let archive = &mut *home.services().archive;
    assert!(after(&[1], None).finish(archive).is_none());
    let mut session = after(&[1; 5], None);
    assert_eq!(session.finish(archive).unwrap().rank, Rank::Placed(1));
    assert!(session.finish(archive).is_none() && session.abandon(archive).is_none());
    assert_eq!(after(&[2; 3], None).finish(archive).unwrap().rank, Rank::Excluded(Exclusion::Help));
    assert_eq!(archive.summary().game("counting").unwrap().totals.played, 2);
}

#[test]
fn giving_up_is_recorded_only_when_the_game_is_at_stake() {
    let home = Home::new();
    let archive = &mut *home.services().archive;
    for steps in [&[1][..], &[1, 1]] {
        let mut session = after(steps, None);
        archive.save(session.to_save(&()).unwrap());
        assert_eq!(session.abandon(archive).is_some(), steps.len() == 2);
    }
    archive.flush();
    assert_eq!((archive.summary().game("counting").unwrap().totals.lost, archive.all_saves().len()), (1, 0));
}
