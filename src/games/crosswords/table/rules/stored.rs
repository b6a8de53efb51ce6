//! The saved form of a game.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cover::Cover;
use super::game::{LOG_LENGTH, Seat};
use super::{Deed, Event, Mode, PLAYS_PER_TURN, Setup, SetupError, TableGame, Tiles, Turn};
use crate::arcade::{Dice, Seed};
use crate::games::crosswords::model::{Board, Letter, Position};

/// A game without what follows from the rest: the bag, the scores and who won each word.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    board: Arc<Board>,
    setup: Setup,
    /// The row, column and seat of each tile, in the order of play.
    laid: Vec<(u8, u8, usize)>,
    seats: Vec<Seat>,
    misses: BTreeSet<(Position, Letter)>,
    turn: Turn,
    agreed: bool,
    plays: u32,
    log: VecDeque<Event>,
    seed: Seed,
    dice: Dice,
}

/// What is wrong with a saved game.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the tile at {0} cannot have been laid")]
    Tile(Position),
    #[error("the hands do not fit the board and its players")]
    Hands,
    #[error("the turn is not one that the game can reach")]
    Turn,
    #[error("the wrong tiles do not fit the board")]
    Misses,
    #[error("the log is not of this game")]
    Log,
}

impl From<TableGame> for Stored {
    fn from(game: TableGame) -> Self {
        let TableGame { setup, cover, seats, misses, turn, agreed, plays, log, seed, dice, .. } = game;
        let laid = cover.laid().iter().map(|(at, seat)| (at.row, at.column, *seat)).collect();
        Self { board: cover.board, setup, laid, seats, misses, turn, agreed, plays, log, seed, dice }
    }
}

impl TryFrom<Stored> for TableGame {
    type Error = Damage;

    fn try_from(stored: Stored) -> Result<Self, Damage> {
        let Stored { board, setup, laid, seats, misses, turn, agreed, plays, log, seed, dice } = stored;
        let hand_size = setup.check(&board)?;
        let mut cover = Cover::new(board);
        for (row, column, seat) in laid {
            let at = Position::new(row, column);
            require(seat < setup.players.len() && cover.check(at).is_ok(), Damage::Tile(at))?;
            cover.lay(at, seat);
        }
        let mut bag: Tiles = cover.uncovered().collect();
        for tile in seats.iter().flat_map(|seat| seat.hand.iter()) {
            bag.take(*tile).ok_or(Damage::Hands)?;
        }
        let game = Self { setup, hand_size, cover, seats, bag, misses, turn, agreed, plays, log, seed, dice };
        require(game.has_sound_hands(), Damage::Hands)?;
        require(game.has_sound_turn(), Damage::Turn)?;
        require(game.has_sound_misses(), Damage::Misses)?;
        require(game.has_sound_log(), Damage::Log)?;
        Ok(game)
    }
}

fn require(sound: bool, damage: Damage) -> Result<(), Damage> {
    if sound { Ok(()) } else { Err(damage) }
}

impl TableGame {
    fn has_sound_hands(&self) -> bool {
        let fewest = if self.bag.is_empty() { 0 } else { self.hand_size };
        self.seats.len() == self.setup.players.len()
            && self.remaining().next().is_some()
            && self.seats.iter().zip(&self.setup.players).all(|(seat, player)| {
                if seat.quit {
                    seat.hand.is_empty() && !player.is_computer()
                } else {
                    (fewest..=self.hand_size).contains(&seat.hand.len())
                }
            })
    }

    fn has_sound_turn(&self) -> bool {
        (1..=PLAYS_PER_TURN).contains(&self.turn.play)
            && self.seats.get(self.turn.seat).is_some_and(|seat| self.is_over() || !seat.hand.is_empty())
    }

    fn has_sound_misses(&self) -> bool {
        self.misses.iter().all(|&(at, tile)| {
            self.setup.mode == Mode::HiddenLetters && self.cover.check(at).is_ok_and(|letter| letter != tile)
        })
    }

    fn has_sound_log(&self) -> bool {
        let sound = |event: &Event| {
            let won = |word: &usize| self.cover.winners().get(*word) == Some(&Some(event.seat));
            let placed = match event.deed {
                Deed::Inserted { at, .. } => self.laid_by(at) == Some(event.seat),
                Deed::Missed { at, .. } => self.board().letter(at).is_some(),
                Deed::Swapped { .. } | Deed::Passed | Deed::Quit => true,
            };
            event.seat < self.seats.len() && placed && event.completed.iter().all(won)
        };
        self.log.len() <= LOG_LENGTH && self.log.iter().all(sound)
    }
}
