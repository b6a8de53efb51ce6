//! What a player can do. A refused move changes nothing.

use super::CoinGame;
use crate::games::coins::rules::board::Board;
use crate::games::coins::rules::{Cell, Cells, Event, Mode, Refusal, Tile, series};

impl CoinGame {
    /// A click: turns a stone, picks a coin, or turns the stones around a satisfied number.
    ///
    /// While a board marks its [`start`](Self::start), a click on any stone turns that one.
    pub fn click(&mut self, cell: Cell) -> Result<Vec<Event>, Refusal> {
        let events = match self.tile_in_play(cell)? {
            Tile::Stone => {
                let stone = self.aim(cell);
                self.turn(stone.into())
            }
            Tile::Coin { .. } => self.take(cell),
            Tile::Dirt { near: Some(pits) } => self.chord(cell, pits.into())?,
            Tile::Dirt { near: None } | Tile::Pit => return Err(Refusal::Turned(cell)),
            Tile::Flag => return Err(Refusal::Flagged(cell)),
        };
        Ok(self.conclude(events))
    }

    /// The second click of a double click: picks the coin that lies face up there, and never turns
    /// a stone, whether of this board or of one that the first click brought.
    pub fn second_click(&mut self, cell: Cell) -> Result<Vec<Event>, Refusal> {
        let Tile::Coin { .. } = self.tile_in_play(cell)? else { return Err(Refusal::NoCoin(cell)) };
        let events = self.take(cell);
        Ok(self.conclude(events))
    }

    /// Puts a flag on a stone, or takes it off.
    pub fn flag(&mut self, cell: Cell) -> Result<Vec<Event>, Refusal> {
        let (flags, event) = match self.tile_in_play(cell)? {
            _ if self.rules.mode() == Mode::Classic => return Err(Refusal::NoFlags),
            Tile::Stone => (self.board.flags | cell.into(), Event::Flagged(cell)),
            Tile::Flag => (self.board.flags - cell.into(), Event::Unflagged(cell)),
            Tile::Dirt { .. } | Tile::Coin { .. } | Tile::Pit => return Err(Refusal::Turned(cell)),
        };
        self.board.flags = flags;
        Ok(vec![event])
    }

    fn tile_in_play(&self, cell: Cell) -> Result<Tile, Refusal> {
        if self.is_over() { Err(Refusal::Over) } else { Ok(self.tile(cell)) }
    }

    /// The stone that a click on this one turns. The first of a Prospector board is always its
    /// start: either the board is dealt around the click, or the click goes to the mark.
    fn aim(&mut self, cell: Cell) -> Cell {
        if self.rules.mode() == Mode::Prospector && self.board.turned.is_empty() && self.starts_anywhere() {
            self.ticket.seed = series::steered(self.ticket.seed, self.boards_cleared, cell);
            self.board = Board { flags: self.board.flags, ..self.deal() };
        }
        self.start().unwrap_or(cell)
    }

    fn deal(&self) -> Board {
        series::board(self.rules, self.ticket.seed, self.boards_cleared)
    }

    fn chord(&mut self, cell: Cell, pits: usize) -> Result<Vec<Event>, Refusal> {
        let stones = cell.neighbours() - self.board.turned - self.board.flags;
        let marked = (cell.neighbours() & self.board.marked()).len();
        if stones.is_empty() {
            Err(Refusal::Turned(cell))
        } else if marked == pits {
            Ok(self.turn(stones))
        } else {
            Err(Refusal::Unsatisfied { cell, pits, marked })
        }
    }

    /// Turns stones in reading order. It stops at a pit, so one click never costs two lives.
    fn turn(&mut self, stones: Cells) -> Vec<Event> {
        let in_view = self.board.turned;
        let mut events = Vec::new();
        for stone in stones.iter() {
            let cells = self.board.turn(stone, self.rules.mode());
            if self.board.pits.contains(stone) {
                self.pits_hit += 1;
                self.look_back(in_view);
                events.push(Event::Pit(stone));
                break;
            }
            events.extend((!cells.is_empty()).then_some(Event::Opened { from: stone, cells }));
        }
        events
    }

    fn take(&mut self, cell: Cell) -> Vec<Event> {
        self.board.coins = self.board.coins - cell.into();
        self.coins += 1;
        let mut events = vec![Event::Coin(cell)];
        events.extend((self.coins_towards_life() == 0).then_some(Event::ExtraLife));
        events
    }

    /// Ends the game or deals the next board, if the move calls for it.
    fn conclude(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if let Some(outcome) = self.outcome() {
            events.push(Event::Over(outcome));
        } else if self.board.is_cleared(self.rules.mode()) {
            self.boards_cleared += 1;
            self.board = self.deal();
            events.push(Event::NewBoard);
        }
        events
    }
}
