//! The state of a game, and the plays that change it.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cover::Cover;
use super::stored::Stored;
use super::{
    Deed, Ending, Event, Mode, PLAYS_PER_TURN, Phase, Play, Refusal, Setup, SetupError, Tiles, Turn,
};
use crate::arcade::{Dice, Seed};
use crate::games::crosswords::model::{Board, Letter, Position};

/// The latest plays that a game remembers.
pub(super) const LOG_LENGTH: usize = 60;
/// The rounds without an insert after which the table is asked whether to go on.
const STALL_ROUNDS: u8 = 2;

/// What changes about one seat in play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub hand: Tiles,
    pub quit: bool,
    /// Its whole turns since anyone inserted.
    pub idle: u8,
}

/// One table game, from the deal to the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct TableGame {
    pub(super) setup: Setup,
    pub(super) hand_size: usize,
    pub(super) cover: Cover,
    pub(super) seats: Vec<Seat>,
    pub(super) bag: Tiles,
    /// The wrong tiles tried on the hidden letters that are still uncovered.
    pub(super) misses: BTreeSet<(Position, Letter)>,
    pub(super) turn: Turn,
    /// Whether the table has ended the game as it stood.
    pub(super) agreed: bool,
    pub(super) plays: u32,
    pub(super) log: VecDeque<Event>,
    pub(super) seed: Seed,
    pub(super) dice: Dice,
}

impl TableGame {
    /// Deals a game. The first seat starts.
    pub fn new(board: impl Into<Arc<Board>>, setup: Setup, seed: Seed) -> Result<Self, SetupError> {
        let cover = Cover::new(board.into());
        let mut game = Self {
            hand_size: setup.check(&cover.board)?,
            seats: vec![Seat::default(); setup.players.len()],
            bag: cover.uncovered().collect(),
            setup,
            cover,
            misses: BTreeSet::new(),
            turn: Turn::of(0),
            agreed: false,
            plays: 0,
            log: VecDeque::new(),
            seed,
            dice: Dice::new(seed),
        };
        game.deal(0);
        Ok(game)
    }

    pub fn phase(&self) -> Phase {
        if self.cover.is_complete() {
            Phase::Over(Ending::Complete)
        } else if self.remaining().count() < 2 {
            Phase::Over(Ending::Deserted)
        } else if self.agreed {
            Phase::Over(Ending::Agreed)
        } else if self.is_stalled() {
            Phase::Stalled
        } else {
            Phase::Playing
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Over(_))
    }

    /// Whether [`TableGame::play`] would take a play. A wrong tile on a hidden letter is a play like any other.
    pub fn check(&self, play: Play) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Over(_) => return Err(Refusal::Over),
            Phase::Stalled => return Err(Refusal::Stalled),
            Phase::Playing => {}
        }
        match play {
            Play::Insert { at, tile } => self.tile_for(at, tile).map(drop),
            Play::Swap(_) if self.bag.is_empty() => Err(Refusal::EmptyBag),
            Play::Swap(tile) => self.held(tile).and_then(|_| self.check_duty()),
            Play::Pass => self.check_duty(),
            Play::Quit if self.player().is_computer() => Err(Refusal::ComputerQuit),
            Play::Quit => Ok(()),
        }
    }

    /// Makes a play for the seat whose turn it is. A refused play changes nothing.
    pub fn play(&mut self, play: Play) -> Result<Event, Refusal> {
        self.check(play)?;
        let seat = self.turn.seat;
        let (deed, completed) = match play {
            Play::Insert { at, tile } => self.insert(at, self.tile_for(at, tile)?),
            Play::Swap(tile) => (self.swap(tile)?, Vec::new()),
            Play::Pass => (Deed::Passed, Vec::new()),
            Play::Quit => (self.quit(), Vec::new()),
        };
        let event = Event { seat, deed, completed, ended_turn: self.advance() };
        self.plays = self.plays.saturating_add(1);
        if self.log.len() == LOG_LENGTH {
            self.log.pop_front();
        }
        self.log.push_back(event.clone());
        Ok(event)
    }

    /// Answers a stall by ending the game with the scores as they are.
    pub fn end_as_it_stands(&mut self) -> Result<(), Refusal> {
        self.check_stalled()?;
        self.agreed = true;
        Ok(())
    }

    /// Answers a stall by going on. The question comes again after two more idle rounds.
    pub fn play_on(&mut self) -> Result<(), Refusal> {
        self.check_stalled()?;
        self.forget_idling();
        Ok(())
    }

    /// The seats that have not quit.
    pub(super) fn remaining(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.seats.len()).filter(|seat| !self.seats[*seat].quit)
    }

    /// Computers left to themselves have nobody to ask, and play on.
    fn is_stalled(&self) -> bool {
        self.seats.iter().all(|seat| seat.hand.is_empty() || seat.idle >= STALL_ROUNDS)
            && self.remaining().any(|seat| !self.setup.players[seat].is_computer())
    }

    fn check_stalled(&self) -> Result<(), Refusal> {
        if self.phase() == Phase::Stalled { Ok(()) } else { Err(Refusal::NotStalled) }
    }

    fn held(&self, tile: Letter) -> Result<Letter, Refusal> {
        if self.hand(self.turn.seat).holds(tile) { Ok(tile) } else { Err(Refusal::NotInHand(tile)) }
    }

    /// The tile that an insert would put to a cell.
    fn tile_for(&self, at: Position, picked: Option<Letter>) -> Result<Letter, Refusal> {
        let needs = self.cover.check(at)?;
        match (self.setup.mode, picked) {
            (Mode::Open, Some(tile)) if tile != needs => Err(Refusal::WrongTile { at, tile, needs }),
            (Mode::Open, _) => self.held(needs),
            (Mode::HiddenLetters, None) => Err(Refusal::NoTile(at)),
            (Mode::HiddenLetters, Some(tile)) if self.misses.contains(&(at, tile)) => {
                Err(Refusal::AlreadyTried { at, tile })
            }
            (Mode::HiddenLetters, Some(tile)) => self.held(tile),
        }
    }

    /// Whether the player is free to do something other than insert.
    fn check_duty(&self) -> Result<(), Refusal> {
        let (bound, refusal) = match (self.setup.mode, self.player().is_computer()) {
            (Mode::Open, computer) => (computer || self.setup.must_insert, Refusal::MustInsert),
            // A computer inserts whenever it knows how, and is not made to try what it knows to be wrong.
            (Mode::HiddenLetters, computer) => {
                (!computer && self.setup.must_insert && !self.turn.tried, Refusal::MustTry)
            }
        };
        if bound && !self.playable().is_empty() { Err(refusal) } else { Ok(()) }
    }

    fn insert(&mut self, at: Position, tile: Letter) -> (Deed, Vec<usize>) {
        let seat = self.turn.seat;
        self.turn.tried = true;
        if self.board().letter(at) != Some(tile) {
            self.misses.insert((at, tile));
            return (Deed::Missed { at, tile }, Vec::new());
        }
        self.turn.inserted = true;
        self.forget_idling();
        self.misses.retain(|(cell, _)| *cell != at);
        self.seats[seat].hand.take(tile);
        (Deed::Inserted { at, tile, drew: self.draw(seat) }, self.cover.lay(at, seat))
    }

    /// Draws before giving, so that the same tile cannot come straight back.
    fn swap(&mut self, gave: Letter) -> Result<Deed, Refusal> {
        let drew = self.draw(self.turn.seat).ok_or(Refusal::EmptyBag)?;
        self.seats[self.turn.seat].hand.take(gave);
        self.bag.add(gave);
        Ok(Deed::Swapped { gave, drew })
    }

    fn quit(&mut self) -> Deed {
        let seat = &mut self.seats[self.turn.seat];
        seat.quit = true;
        std::mem::take(&mut seat.hand).iter().for_each(|tile| self.bag.add(*tile));
        self.deal(self.turn.seat + 1);
        Deed::Quit
    }

    fn draw(&mut self, seat: usize) -> Option<Letter> {
        self.bag.draw(&mut self.dice).inspect(|tile| self.seats[seat].hand.add(*tile))
    }

    /// Fills the short hands a tile at a time, going round from one seat, while the bag lasts.
    fn deal(&mut self, first: usize) {
        for step in 0..self.hand_size * self.seats.len() {
            let seat = (first + step) % self.seats.len();
            if !self.seats[seat].quit && self.hand(seat).len() < self.hand_size {
                self.draw(seat);
            }
        }
    }

    /// Moves on to the next play, and says whether that ended the turn.
    fn advance(&mut self) -> bool {
        let Turn { seat, play, inserted, .. } = self.turn;
        if play < PLAYS_PER_TURN && !self.hand(seat).is_empty() {
            self.turn.play += 1;
            return false;
        }
        if !inserted {
            self.seats[seat].idle = self.seats[seat].idle.saturating_add(1);
        }
        let mut following = (1..=self.seats.len()).map(|step| (seat + step) % self.seats.len());
        self.turn = Turn::of(following.find(|next| !self.hand(*next).is_empty()).unwrap_or(seat));
        true
    }

    fn forget_idling(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.idle = 0);
    }
}
