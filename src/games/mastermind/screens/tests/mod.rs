mod answering;
mod command_line;
mod guessing;
mod looks;
mod saves;

use std::time::Duration;

use ratatui::layout::Position;

use crate::games::mastermind::play::Sitting;
use crate::games::mastermind::rules::PegSet;
use crate::testing::{Home, Player};
use crate::ui::{Event, Key};

/// A game whose code is `YGBP`.
const SEEDED: &str = "mastermind --seed 1";
/// Longer than any effect, and than the time for which input is ignored after a game.
const A_MOMENT: u64 = 2000;

/// The holes of the row in hand, with `.` for an empty one.
fn draft(player: &Player) -> String {
    let sitting: Sitting = player.state();
    sitting.draft.holes().iter().map(|hole| hole.map_or('.', |peg| sitting.peg_set.letter(peg))).collect()
}

/// The hidden code, learnt from the save that a move brings about.
fn hidden(player: &mut Player) -> String {
    let sitting: Sitting = player.types("1").key(Key::Backspace).state();
    sitting.peg_set.spell(sitting.contest.round().unwrap().code())
}

fn win(player: &mut Player) -> &mut Player {
    let code = hidden(player);
    player.types(&code).types("\n").wait(A_MOMENT)
}

/// Sends keys with no pause in which a search could end, at the start of a game's clock.
fn burst(player: &mut Player, keys: impl IntoIterator<Item = Key>) -> &mut Player {
    for key in keys {
        player.app.handle(Event::Key(key), Duration::ZERO);
    }
    player.send(Event::Wake)
}

fn keys_of(text: &str) -> impl Iterator<Item = Key> {
    text.chars().map(|character| if character == '\n' { Key::Enter } else { Key::Char(character) })
}

/// Where a hole of the row in play is, at 80x24.
fn hole(player: &Player, hole: u16) -> Position {
    Position::new(7 + 6 * hole, player.find("»").y)
}

/// Where a colour is in the classic palette, at 80x24.
fn swatch(player: &Player, letter: char) -> Position {
    let middle = player.find("1     2     3     4     5     6");
    Position::new(middle.x - 15 + 6 * PegSet::Classic.peg(letter).unwrap().index() as u16, middle.y - 2)
}
