mod files;
mod finished;
mod looks;
mod newspaper;
mod options;
mod playing;
mod ranking;
mod starting;
mod team;

use ratatui::layout::Position;

use crate::arcade::{Dice, Origin, Outcome, Ranking, Seed, Session};
use crate::games::Failure;
use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::solo::fixtures::{
    OPEN_RING, RING, RING_ANSWERS, home_with_ring, write_large, write_puz,
};
use crate::games::crosswords::solo::session::SoloGame;
use crate::testing::{Home, Player};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{Event, Key, MouseKind};

/// Types a wrong first letter, and then every across answer of the puzzle that is open.
fn solve(player: &mut Player) -> &mut Player {
    player.types("x").key(Key::Home);
    let session: Session<SoloGame> = player.session();
    let grid = session.game().grid();
    for word in grid.words().iter().take_while(|word| word.direction == grid.words()[0].direction) {
        player.key(Key::Home).types(&grid.answer(word).unwrap()).key(Key::Tab);
    }
    player.wait(2100).sees("No help used")
}

fn saved_json(player: &Player) -> String {
    player.snapshot().unwrap().json().to_owned()
}
