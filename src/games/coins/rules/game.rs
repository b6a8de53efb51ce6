//! A game from its first stone to its record.

mod moves;
mod stored;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::{Cell, Cells, Event, Mode, RuleSet, Tile, proof, series};
use crate::arcade::{GameMeta, Origin, Outcome, Record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "stored::Unchecked")]
pub struct CoinGame {
    ticket: GameMeta,
    rules: RuleSet,
    pub(super) board: Board,
    boards_cleared: u32,
    coins: u32,
    pits_hit: u32,
    elapsed: Duration,
}

impl CoinGame {
    pub fn new(rules: RuleSet, ticket: GameMeta) -> Self {
        let board = series::board(rules, ticket.seed, 0);
        Self { ticket, rules, board, boards_cleared: 0, coins: 0, pits_hit: 0, elapsed: Duration::ZERO }
    }

    /// Its seed deals again every board begun so far. In a Prospector game whose seed nobody chose,
    /// the first stone of a board changes that seed, so keep no copy of it.
    pub fn ticket(&self) -> &GameMeta {
        &self.ticket
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The coins picked, which are the score.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn lives(&self) -> u32 {
        self.lives_given() - self.pits_hit
    }

    fn lives_given(&self) -> u32 {
        self.rules.odds().lives + self.coins / RuleSet::COINS_A_LIFE
    }

    /// The coins picked so far of the [`RuleSet::COINS_A_LIFE`] that earn the next life.
    pub fn coins_towards_life(&self) -> u32 {
        self.coins % RuleSet::COINS_A_LIFE
    }

    pub fn boards_cleared(&self) -> u32 {
        self.boards_cleared
    }

    pub fn pits_hit(&self) -> u32 {
        self.pits_hit
    }

    /// Coins a minute, to the nearest one. A game shorter than a second counts as one second.
    pub fn pace(&self) -> u32 {
        let milliseconds = self.elapsed.as_millis().max(1000);
        u32::try_from((u128::from(self.coins) * 60_000 + milliseconds / 2) / milliseconds).unwrap_or(u32::MAX)
    }

    /// `Won` at the clock's end, `Lost` with the last life, and `None` until then.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.lives() == 0 {
            Some(Outcome::Lost)
        } else {
            self.time_left().is_zero().then_some(Outcome::Won)
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// What is kept of the game, once it is over.
    pub fn record(&self) -> Option<Record> {
        let outcome = self.outcome()?;
        let record =
            Record::new(&self.ticket, self.rules.table(), &self.rules, outcome, self.coins, self.elapsed);
        let record = record.with_figure("boards", self.boards_cleared).with_figure("pits", self.pits_hit);
        Some(record.with_figure("pace", self.pace()))
    }
}

/// The board, as far as the player may see it.
impl CoinGame {
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.board.turned.contains(cell) {
            self.board.ground(cell, self.rules.mode())
        } else if self.board.flags.contains(cell) {
            Tile::Flag
        } else {
            Tile::Stone
        }
    }

    /// What lies at a cell, stone or no stone, once the game is over.
    pub fn revealed(&self, cell: Cell) -> Option<Tile> {
        self.is_over().then(|| self.board.ground(cell, self.rules.mode()))
    }

    /// The stone to mark as the start, while an untouched board has a fixed one.
    pub fn start(&self) -> Option<Cell> {
        self.board.start.filter(|_| self.board.turned.is_empty() && !self.starts_anywhere())
    }

    fn starts_anywhere(&self) -> bool {
        self.ticket.origin == Origin::Random && self.boards_cleared < series::STEERABLE
    }

    /// In Prospector, the board's pits less the flags and open pits. Too many flags make it negative.
    pub fn pits_unmarked(&self) -> Option<i32> {
        let unmarked = self.board.pits.len() as i32 - self.board.marked().len() as i32;
        (self.rules.mode() == Mode::Prospector).then_some(unmarked)
    }

    /// In Prospector, the stones still unturned that could have been proved safe just before this
    /// board's latest pit was hit or, if the clock has run out, at that moment.
    pub fn provably_safe(&self) -> Cells {
        self.board.provable - self.board.turned
    }

    /// Works out what could be proved with only the `turned` cells in view.
    fn look_back(&mut self, turned: Cells) {
        if self.rules.mode() == Mode::Prospector {
            self.board.provable = proof::provably_safe(self.board.pits, turned);
        }
    }
}

/// The clock. It adds up the time that it is told of, to the nanosecond, so it cannot drift.
impl CoinGame {
    /// Lets time in play pass. Call it before each move, and leave out the time of a pause.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Event> {
        if !self.is_running() {
            return None;
        }
        self.elapsed += elapsed.min(self.time_left());
        let outcome = self.outcome()?;
        self.look_back(self.board.turned);
        Some(Event::Over(outcome))
    }

    /// Whether the first stone has been turned.
    pub fn has_started(&self) -> bool {
        self.boards_cleared > 0 || !self.board.turned.is_empty()
    }

    pub fn is_running(&self) -> bool {
        self.has_started() && !self.is_over()
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn time_allowed(&self) -> Duration {
        Duration::from_secs(self.rules.odds().seconds.into())
    }

    pub fn time_left(&self) -> Duration {
        self.time_allowed() - self.elapsed
    }

    /// The seconds to show. They are rounded up, so 0 is shown only when time is out.
    pub fn seconds(&self) -> u32 {
        self.rules.odds().seconds - self.elapsed.as_secs() as u32
    }

    /// How long until [`Self::seconds`] changes, while the clock runs.
    pub fn until_next_second(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.elapsed.subsec_nanos().into());
        self.is_running().then(|| Duration::from_secs(1) - into_second)
    }
}
