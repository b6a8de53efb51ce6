//! Games that panic.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::at_a_table;
use crate::arcade::{Caption, GameResult, MoveSearch, Name, Rules, SaveKind, Session};
use crate::lobby::{Plan, SharedGame, SharedRules};
use crate::testing::Party;

/// Its state is the last move. Move 1 panics as it is made, and move 2 when the computer's turn is looked for.
#[derive(Clone, Serialize, Deserialize)]
struct Faulty(u8);

impl Rules for Faulty {
    type Move = u8;
    type Event = ();
    type Refusal = std::fmt::Error;

    const SAVE: SaveKind = SaveKind { game: "faulty", name: "game", version: 1 };

    fn play(&mut self, play: u8) -> Result<(), std::fmt::Error> {
        self.0 = play;
        assert_ne!(play, 1, "on purpose");
        Ok(())
    }

    fn is_over(&self) -> bool {
        false
    }

    fn computer_search(&self) -> Option<MoveSearch<u8>> {
        assert_ne!(self.0, 2, "on purpose");
        None
    }

    fn caption(_: &Session<Self>) -> Caption {
        Caption::default()
    }

    fn result(_: &Session<Self>) -> GameResult {
        unreachable!("it never ends")
    }
}

impl SharedRules for Faulty {
    type Input = u8;

    fn move_of(_: usize, input: u8) -> u8 {
        input
    }

    fn leave(_: usize) -> u8 {
        0
    }

    fn names(&self) -> Vec<Name> {
        Vec::new()
    }

    fn status(&self) -> String {
        String::new()
    }

    fn keeps(&self, _: usize) -> bool {
        true
    }
}

/// Ada and Bo at a table, and the faulty game of someone else.
fn beside_a_table() -> (Party, SharedGame<Faulty>) {
    let party = at_a_table(Party::new(&["Ada", "Bo"]));
    let visit = party.lobby.admit_host(&Name::new("Hana").unwrap(), Arc::new(|| {}));
    let (kind, plan) = (visit.catalogue().kinds[0], Plan::new(String::new(), 1..=1, |_, _| Ok(Faulty(0))));
    let attendance = visit.open(kind, Vec::new(), plan, None).unwrap();
    attendance.start().unwrap();
    (party, SharedGame::new(attendance).unwrap())
}

#[test]
fn a_move_that_panics_changes_nothing() {
    let (mut party, mut faulty) = beside_a_table();
    assert!(catch_unwind(AssertUnwindSafe(|| faulty.play(1))).is_err());
    assert_eq!((faulty.refresh(), faulty.game().0), (Some(Vec::new()), 0));
    party.of("Ada").types("33");
    party.of("Bo").sees("Your turn");
}

#[test]
fn a_game_that_panics_by_itself_is_closed_and_the_others_go_on() {
    let (mut party, mut faulty) = beside_a_table();
    faulty.play(2).unwrap();
    party.of("Ada").types("33");
    party.of("Bo").sees("Your turn");
    assert_eq!((faulty.refresh(), party.saves().len()), (None, 2));
}
