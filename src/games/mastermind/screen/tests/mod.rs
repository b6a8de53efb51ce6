mod answering;
mod appearance;
mod guessing;
mod jobs;
mod race;
mod review;
mod saves;
mod thinking;

use ratatui::layout::Position;

use crate::arcade::Session;
use crate::games::mastermind::rules::{MastermindGame, PegSet};
use crate::games::mastermind::session::view::MastermindView;
use crate::testing::{Home, Player};
use crate::ui::{Event, Key};

/// A game whose code is `YGBP`.
const SEEDED: &str = "mastermind --seed 1";
/// Longer than any effect, and than the time for which input is ignored after a game.
const A_MOMENT: u64 = 2000;

/// The game on the screen, read from its save.
fn game(player: &Player) -> MastermindGame {
    player.session::<MastermindGame>().game().clone()
}

fn view(player: &Player) -> MastermindView {
    Session::<MastermindGame>::from_save(&player.snapshot().unwrap()).unwrap().1.unwrap()
}

/// The holes of the unfinished row, with `.` for an empty one.
fn draft(player: &Player) -> String {
    let MastermindView { draft, peg_set, .. } = view(player);
    draft.holes().iter().map(|hole| hole.map_or('.', |peg| peg_set.letter(peg))).collect()
}

/// The hidden code. A peg is placed and taken out, as an untouched game has no save to read.
fn hidden(player: &mut Player) -> String {
    player.types("1").key(Key::Backspace);
    view(player).peg_set.spell(game(player).player_round().unwrap().code())
}

fn win(player: &mut Player) -> &mut Player {
    let code = hidden(player);
    player.types(&code).types("\n").wait(A_MOMENT)
}

/// Where a hole of the row in play is, at 80x24.
fn hole(player: &Player, hole: u16) -> Position {
    Position::new(6 + 6 * hole, player.find("»").y)
}

/// Where a colour is in the classic palette, at 80x24.
fn palette_peg(player: &Player, letter: char) -> Position {
    let middle = player.find("1     2     3     4     5     6");
    Position::new(middle.x - 15 + 6 * PegSet::Classic.peg(letter).unwrap().index() as u16, middle.y - 2)
}
