//! What a session leaves in the store.

use serde::de::IgnoredAny;

use super::Home;
use crate::arcade::{Aid, FinishedGame, Record, Rules, SavedSession, Session};
use crate::store;

/// Finishes a game that is over, and reads its record back from the disk.
pub fn finish_in<G: Rules>(home: &Home, session: &mut Session<G>) -> (FinishedGame, Record) {
    let finished = session.finish(&mut *home.services().archive).expect("the game is not over");
    let (mut records, _) = store::results(&home.paths()).unwrap();
    (finished, records.pop().expect("no record was stored"))
}

/// The record that a game which is over leaves in an empty home.
pub fn stored_record<G: Rules>(mut session: Session<G>) -> Record {
    finish_in(&Home::new(), &mut session).1
}

/// The help used, as the save of a game in progress has it.
pub fn saved_aids<G: Rules>(session: &Session<G>) -> Vec<Aid> {
    let save = session.to_save(&()).expect("the game is not in progress");
    save.state::<SavedSession<IgnoredAny>>(G::SAVE).unwrap().aids.into_iter().collect()
}
