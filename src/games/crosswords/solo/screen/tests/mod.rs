mod files;
mod finished;
mod looks;
mod newspaper;
mod options;
mod playing;
mod ranking;
mod starting;

use ratatui::layout::Position;

use crate::arcade::{Dice, Origin, Outcome, Ranking, Seed};
use crate::games::Failure;
use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::solo::fixtures::{OPEN_RING, RING, RING_ANSWERS, home_with_ring, write_large};
use crate::games::crosswords::solo::session::SoloGame;
use crate::testing::{Home, Player};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{Event, Key, MouseKind};

fn saved_json(player: &Player) -> String {
    player.snapshot().unwrap().json().to_owned()
}
