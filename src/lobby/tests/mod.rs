mod admission;
mod faults;
mod hosting;
mod limits;
mod rooms;
mod saves;

use crate::testing::Party;
use crate::ui::Key;

/// Steps the form of the table game back from a generated board to a built-in one.
const BUILT_IN_BOARD: &[Key] = &[Key::Left];

/// Ada and Bo at a table, with Ada to play.
fn at_a_table(mut party: Party) -> Party {
    party.start("Table game", BUILT_IN_BOARD, &["Ada", "Bo"]);
    party.of("Ada").sees("Your turn");
    party
}
