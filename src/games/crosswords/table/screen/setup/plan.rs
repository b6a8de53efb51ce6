//! What has been chosen on the setup screen. It is remembered from one game to the next.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::arcade::{Difficulty, Name};
use crate::games::crosswords::model::{Board, Size};
use crate::games::crosswords::table::boards::BuiltIn;
use crate::games::crosswords::table::rules::{HandSizes, LetterMode, SEATS, TablePlayer, TableSetup};
use crate::games::crosswords::table::session;
use crate::games::crosswords::words::Pack;

/// The memo that holds the last plan.
pub const MEMO: &str = "table-setup";

/// Where the board comes from.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Source {
    BuiltIn,
    Saved,
    #[serde(rename = "any-file")]
    #[strum(serialize = "any-file")]
    File,
    #[serde(rename = "word-pack")]
    #[strum(serialize = "word-pack")]
    Pack,
    #[serde(rename = "word-list")]
    #[strum(serialize = "word-list")]
    List,
}

impl Source {
    pub fn is_generated(self) -> bool {
        matches!(self, Self::Pack | Self::List)
    }
}

/// A seat keeps its person's name while a computer has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub computer: bool,
    pub name: Option<Name>,
}

/// A choice that is `None` follows the difficulty, or the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub source: Source,
    pub built_in: Option<BuiltIn>,
    pub saved: Option<PathBuf>,
    pub file: Option<PathBuf>,
    pub pack: Pack,
    pub list: Option<PathBuf>,
    pub size: Option<Size>,
    players: usize,
    pub seats: [Seat; *SEATS.end()],
    pub hand: Option<usize>,
    pub mode: LetterMode,
    pub show_playable: Option<bool>,
    pub must_insert: bool,
}

/// One person against one computer.
impl Default for Plan {
    fn default() -> Self {
        Self {
            source: Source::BuiltIn,
            built_in: None,
            saved: None,
            file: None,
            pack: Pack::Animals,
            list: None,
            size: None,
            players: 2,
            seats: std::array::from_fn(|seat| Seat { computer: seat == 1, name: None }),
            hand: None,
            mode: LetterMode::Open,
            show_playable: None,
            must_insert: false,
        }
    }
}

impl Plan {
    pub fn players(&self) -> usize {
        self.players.clamp(*SEATS.start(), *SEATS.end())
    }

    /// Adds or removes seats, going round at the ends.
    pub fn step_players(&mut self, steps: isize) {
        let above_least = (self.players() - SEATS.start()) as isize + steps;
        self.players = SEATS.start() + above_least.rem_euclid(SEATS.count() as isize) as usize;
    }

    /// Takes over a game's players and rules.
    pub fn adopt(&mut self, setup: &TableSetup) {
        for (seat, player) in self.seats.iter_mut().zip(&setup.players) {
            match player {
                TablePlayer::Person(name) => *seat = Seat { computer: false, name: name.clone() },
                TablePlayer::Computer(_) => seat.computer = true,
            }
        }
        (self.players, self.mode, self.must_insert) = (setup.players.len(), setup.mode, setup.must_insert);
    }

    pub fn built_in(&self, difficulty: Difficulty) -> BuiltIn {
        self.built_in.unwrap_or(BuiltIn::of(difficulty))
    }

    /// Of a board that is generated.
    pub fn size(&self, difficulty: Difficulty) -> Size {
        self.size.unwrap_or(Size::square(match difficulty {
            Difficulty::Easy => 9,
            Difficulty::Normal => 12,
            Difficulty::Hard => 15,
        }))
    }

    pub fn shows_playable(&self, difficulty: Difficulty) -> bool {
        self.show_playable.unwrap_or(session::shows_playable(difficulty))
    }

    pub fn hand_sizes(&self, board: &Board) -> Option<HandSizes> {
        HandSizes::new(board.letters().count(), self.players()).ok()
    }

    /// A hand that was chosen for a larger board, or fewer players, shrinks to fit.
    pub fn hand_within(&self, sizes: HandSizes) -> usize {
        self.hand.map_or(sizes.default, |hand| hand.clamp(1, sizes.maximum))
    }

    pub fn setup(&self, board: &Board, difficulty: Difficulty) -> TableSetup {
        let player = |seat: &Seat| match seat.computer {
            true => TablePlayer::Computer(difficulty),
            false => TablePlayer::Person(seat.name.clone()),
        };
        TableSetup {
            players: self.seats[..self.players()].iter().map(player).collect(),
            hand: self.hand_sizes(board).map(|sizes| self.hand_within(sizes)),
            mode: self.mode,
            must_insert: self.must_insert,
        }
    }
}
