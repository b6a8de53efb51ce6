//! The players and rules that were chosen, which are remembered from one game to the next.

use serde::{Deserialize, Serialize};

use crate::arcade::{Archive, Name};
use crate::games::crosswords::chooser::Selection;
use crate::games::crosswords::table::rules::{LetterMode, SEATS};

const MEMO: &str = "table-setup";

/// The setup of the last game that was started from "More".
#[derive(Default, Serialize, Deserialize)]
pub struct RememberedSetup {
    #[serde(flatten)]
    pub board: Selection,
    #[serde(flatten)]
    pub choices: TableChoices,
}

impl RememberedSetup {
    pub fn load(archive: &dyn Archive) -> Self {
        archive.recall(MEMO).unwrap_or_default()
    }

    pub fn store(&self, archive: &mut dyn Archive) {
        archive.remember(MEMO, self);
    }
}

/// A seat keeps its person's name while a computer has it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SeatChoice {
    pub computer: bool,
    pub name: Option<Name>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct TableChoices {
    players: usize,
    pub seats: [SeatChoice; *SEATS.end()],
    /// `None` follows the board and the number of players.
    pub hand: Option<usize>,
    pub mode: LetterMode,
    /// `None` follows the difficulty.
    pub show_playable: Option<bool>,
    pub must_insert: bool,
}

/// One person against one computer.
impl Default for TableChoices {
    fn default() -> Self {
        Self {
            players: 2,
            seats: std::array::from_fn(|seat| SeatChoice { computer: seat == 1, name: None }),
            hand: None,
            mode: LetterMode::Open,
            show_playable: None,
            must_insert: false,
        }
    }
}

impl TableChoices {
    /// The number of seats in use.
    pub fn players(&self) -> usize {
        self.players.clamp(*SEATS.start(), *SEATS.end())
    }

    pub fn set_players(&mut self, players: usize) {
        self.players = players;
    }

    /// Adds or removes seats, going round at the ends.
    pub fn step_players(&mut self, steps: isize) {
        let above_least = (self.players() - SEATS.start()) as isize + steps;
        self.players = SEATS.start() + above_least.rem_euclid(SEATS.count() as isize) as usize;
    }
}
