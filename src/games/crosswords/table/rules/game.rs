//! The state of a game, and the plays that change it.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::covered_board::CoveredBoard;
use super::stored::StoredTableGame;
use super::{
    EndReason, Event, LetterMode, LetterTiles, LoggedPlay, Move, PLAYS_PER_TURN, Play, PlayResult, Refusal,
    SetupError, TablePhase, TableSetup, TableTurn, Viewer,
};
use crate::arcade::{Dice, Seed};
use crate::games::crosswords::model::{Board, Letter, Position};

/// The latest plays that a game remembers.
pub(super) const LOG_LENGTH: usize = 60;

/// What changes about one seat in play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeatState {
    pub hand: LetterTiles,
    pub quit: bool,
    /// Its latest turns in a row that went by although it could have inserted.
    #[serde(default)]
    pub held_back: u8,
}

/// One table game, from the deal to the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredTableGame", into = "StoredTableGame")]
pub struct TableGame {
    pub(super) setup: TableSetup,
    pub(super) hand_size: usize,
    pub(super) covered: CoveredBoard,
    pub(super) seats: Vec<SeatState>,
    pub(super) bag: LetterTiles,
    /// The wrong tiles tried on the hidden letters that are still uncovered.
    pub(super) misses: BTreeSet<(Position, Letter)>,
    pub(super) turn: TableTurn,
    pub(super) ended_early: bool,
    pub(super) plays: u32,
    pub(super) log: VecDeque<LoggedPlay>,
    pub(super) seed: Seed,
    pub(super) dice: Dice,
    pub(super) viewer: Viewer,
}

impl TableGame {
    /// Deals a game. The first seat starts.
    pub fn new(board: impl Into<Arc<Board>>, setup: TableSetup, seed: Seed) -> Result<Self, SetupError> {
        let covered = CoveredBoard::new(board.into());
        let mut game = Self {
            hand_size: setup.check(&covered.board)?,
            seats: vec![SeatState::default(); setup.players.len()],
            bag: covered.uncovered().collect(),
            setup,
            covered,
            misses: BTreeSet::new(),
            turn: TableTurn::of(0),
            ended_early: false,
            plays: 0,
            log: VecDeque::new(),
            seed,
            dice: Dice::new(seed),
            viewer: Viewer::default(),
        };
        game.deal(0);
        Ok(game)
    }

    pub fn phase(&self) -> TablePhase {
        if self.covered.is_complete() {
            TablePhase::Over(EndReason::Complete)
        } else if self.remaining().count() < 2 {
            TablePhase::Over(EndReason::OnePlayerLeft)
        } else if self.ended_early {
            TablePhase::Over(EndReason::EndedEarly)
        } else {
            TablePhase::Playing
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), TablePhase::Over(_))
    }

    /// Whether the seat whose turn it is may make a play. A wrong tile on a hidden letter is a play like any other.
    pub fn check(&self, play: Play) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let check_duty = || self.duty().map_or(Ok(()), |duty| Err(Refusal::Duty(duty)));
        match play {
            Play::Insert { at, tile } => self.tile_for(at, tile).map(drop),
            Play::Swap(_) if self.bag.is_empty() => Err(Refusal::EmptyBag),
            Play::Swap(tile) => self.held_tile(tile).and_then(|_| check_duty()),
            Play::Pass => check_duty(),
            Play::Quit if self.player().is_computer() => Err(Refusal::ComputerQuit),
            Play::Quit => Ok(()),
        }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn apply(&mut self, requested: Move) -> Result<Event, Refusal> {
        match requested {
            _ if self.is_over() => Err(Refusal::Over),
            Move::Play { seat, .. } if seat != self.turn.seat => Err(Refusal::OutOfTurn),
            Move::Play { play, .. } => self.make_play(play).map(Event::Played),
            Move::EndAsItStands { seat } if self.people_playing().any(|person| person == seat) => {
                self.ended_early = true;
                Ok(Event::EndedEarly)
            }
            Move::Leave { seat } if seat == self.turn.seat => self.make_play(Play::Quit).map(Event::Played),
            Move::Leave { seat } if self.people_playing().any(|person| person == seat) => {
                let result = self.quit(seat);
                Ok(Event::Played(self.note(LoggedPlay {
                    seat,
                    result,
                    completed: Vec::new(),
                    ended_turn: false,
                })))
            }
            Move::Leave { .. } | Move::EndAsItStands { .. } => Err(Refusal::NotPlaying),
        }
    }

    /// Makes a play for the seat whose turn it is.
    pub(super) fn make_play(&mut self, play: Play) -> Result<LoggedPlay, Refusal> {
        self.check(play)?;
        let seat = self.turn.seat;
        self.turn.declined |= matches!(play, Play::Swap(_) | Play::Pass) && self.can_insert();
        let (result, completed) = match play {
            Play::Insert { at, tile } => self.insert(at, self.tile_for(at, tile)?),
            Play::Swap(tile) => (self.swap(tile)?, Vec::new()),
            Play::Pass => (PlayResult::Passed, Vec::new()),
            Play::Quit => (self.quit(seat), Vec::new()),
        };
        let ended_turn = self.advance_turn();
        Ok(self.note(LoggedPlay { seat, result, completed, ended_turn }))
    }

    fn note(&mut self, logged: LoggedPlay) -> LoggedPlay {
        self.plays = self.plays.saturating_add(1);
        if self.log.len() == LOG_LENGTH {
            self.log.pop_front();
        }
        self.log.push_back(logged.clone());
        logged
    }

    /// The seats that have not quit.
    pub(super) fn remaining(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.seats.len()).filter(|seat| !self.seats[*seat].quit)
    }

    fn held_tile(&self, tile: Letter) -> Result<Letter, Refusal> {
        if self.hand(self.turn.seat).holds(tile) { Ok(tile) } else { Err(Refusal::NotInHand(tile)) }
    }

    /// The tile that an insert would put to a cell.
    fn tile_for(&self, at: Position, picked: Option<Letter>) -> Result<Letter, Refusal> {
        let needs = self.covered.check(at)?;
        match (self.setup.mode, picked) {
            (LetterMode::Open, Some(tile)) if tile != needs => Err(Refusal::WrongTile { at, tile, needs }),
            (LetterMode::Open, _) => self.held_tile(needs),
            (LetterMode::HiddenLetters, None) => Err(Refusal::NoTile(at)),
            (LetterMode::HiddenLetters, Some(tile)) if self.misses.contains(&(at, tile)) => {
                Err(Refusal::AlreadyTried { at, tile })
            }
            (LetterMode::HiddenLetters, Some(tile)) => self.held_tile(tile),
        }
    }

    fn insert(&mut self, at: Position, tile: Letter) -> (PlayResult, Vec<usize>) {
        let seat = self.turn.seat;
        self.turn.tried = true;
        if self.board().letter(at) != Some(tile) {
            self.misses.insert((at, tile));
            return (PlayResult::Missed { at, tile }, Vec::new());
        }
        self.misses.retain(|(cell, _)| *cell != at);
        self.seats[seat].hand.take(tile);
        (PlayResult::Inserted { at, tile, drew: self.draw(seat) }, self.covered.lay(at, seat))
    }

    /// Draws before giving, so that the same tile cannot come straight back.
    fn swap(&mut self, gave: Letter) -> Result<PlayResult, Refusal> {
        let drew = self.draw(self.turn.seat).ok_or(Refusal::EmptyBag)?;
        self.seats[self.turn.seat].hand.take(gave);
        self.bag.add(gave);
        Ok(PlayResult::Swapped { gave, drew })
    }

    fn quit(&mut self, seat: usize) -> PlayResult {
        self.seats[seat].quit = true;
        std::mem::take(&mut self.seats[seat].hand).iter().for_each(|tile| self.bag.add(*tile));
        self.deal(seat + 1);
        PlayResult::Quit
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
    fn advance_turn(&mut self) -> bool {
        let TableTurn { seat, play, tried, declined } = self.turn;
        if play < PLAYS_PER_TURN && !self.hand(seat).is_empty() {
            self.turn.play += 1;
            return false;
        }
        let held_back = &mut self.seats[seat].held_back;
        *held_back = if declined && !tried { held_back.saturating_add(1) } else { 0 };
        let mut following = (1..=self.seats.len()).map(|step| (seat + step) % self.seats.len());
        self.turn = TableTurn::of(following.find(|next| !self.hand(*next).is_empty()).unwrap_or(seat));
        true
    }
}
