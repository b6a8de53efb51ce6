//! What changes a game: moves and time. A refused move changes nothing.

use std::time::Duration;

use super::CoinGame;
use crate::games::coins::rules::{
    CoinMode, Event, Find, Phase, Refusal, RuleSet, Square, SquareSet, SquareView, StoneBoard, proof, seeds,
};

impl CoinGame {
    /// Plays [`Move::Click`](crate::games::coins::rules::Move::Click).
    pub fn click(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        let events = match self.view_in_play(square)? {
            SquareView::Stone => {
                let stone = self.stone_to_turn(square);
                self.turn(stone.into())
            }
            SquareView::Coin { .. } => self.pick_coins(square.into()),
            SquareView::Dirt { near: Some(pits) } => self.turn_neighbours(square, pits.into())?,
            SquareView::Dirt { near: None } | SquareView::Pit => return Err(Refusal::Turned(square)),
            SquareView::Flag => return Err(Refusal::Flagged(square)),
        };
        Ok(self.finish_move(events))
    }

    /// Plays [`Move::SecondClick`](crate::games::coins::rules::Move::SecondClick).
    pub fn second_click(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        let SquareView::Coin { .. } = self.view_in_play(square)? else { return Err(Refusal::NoCoin(square)) };
        let events = self.pick_coins(square.into());
        Ok(self.finish_move(events))
    }

    /// Plays [`Move::Flag`](crate::games::coins::rules::Move::Flag).
    pub fn flag(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        let events = match self.view_in_play(square)? {
            _ if !self.rules.mode().has_numbers() => return Err(Refusal::NoFlags),
            SquareView::Stone => {
                self.board.flags |= square.into();
                let freed = self.pack.stones_freed_by(square, &self.board);
                [vec![Event::Flagged(square)], self.turn(freed)].concat()
            }
            SquareView::Flag => {
                self.board.flags = self.board.flags - square.into();
                vec![Event::Unflagged(square)]
            }
            _ => return Err(Refusal::Turned(square)),
        };
        Ok(self.finish_move(events))
    }

    /// Plays [`Move::Drag`](crate::games::coins::rules::Move::Drag).
    pub fn drag(&mut self, from: Square, to: Square) -> Result<Vec<Event>, Refusal> {
        self.view_in_play(to)?;
        let coins = from.way_to(to) & self.face_up_coins();
        if coins.is_empty() {
            return Err(Refusal::NoCoin(to));
        }
        let events = self.pick_coins(coins);
        Ok(self.finish_move(events))
    }

    /// Plays [`Move::Take`](crate::games::coins::rules::Move::Take).
    pub fn take(&mut self, find: Find) -> Result<Vec<Event>, Refusal> {
        if !self.offer().is_some_and(|offer| offer.contains(&find)) {
            return Err(Refusal::NotOffered);
        }
        let coins = self.pack.take(find);
        let extra_life = self.add_coins(coins);
        Ok([Some(Event::Taken(find)), extra_life, Some(self.deal_next())].into_iter().flatten().collect())
    }

    /// Plays [`Move::DropClock`](crate::games::coins::rules::Move::DropClock).
    pub fn drop_clock(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        self.rules = self.rules.without_clock().ok_or(Refusal::NeedsClock)?;
        self.phase = Phase::Digging;
        Ok(Vec::new())
    }

    /// Plays [`Move::End`](crate::games::coins::rules::Move::End).
    pub fn end(&mut self) -> Result<Vec<Event>, Refusal> {
        match self.outcome() {
            Some(_) => Err(Refusal::Over),
            None if self.rules.has_clock() => Err(Refusal::HasClock),
            None if !self.has_turned_a_stone() => Err(Refusal::NotBegun),
            None => Ok(Vec::from_iter(self.run_out_of_time())),
        }
    }

    /// Tells the game the whole time played, which may end a last call or the game.
    pub fn pass_time_to(&mut self, elapsed: Duration) -> Vec<Event> {
        if self.outcome().is_some() || self.phase == Phase::Choosing || !self.rules.has_clock() {
            return Vec::new();
        }
        self.elapsed = elapsed;
        // A save from before there was a last call may hold a board that is done.
        let mut events = self.finish_move(Vec::new());
        if let Phase::LastCall { ends } = self.phase
            && ends <= elapsed
        {
            events.push(Event::CoinsLost(self.board.coins.len() as u32));
            self.board.coins = SquareSet::NONE;
            events.extend(self.clear_board());
            self.phase = Phase::Settling { ends: ends + Phase::SETTLING };
        }
        if let Phase::Settling { ends } = self.phase
            && ends <= elapsed
        {
            self.phase = Phase::Digging;
        }
        if elapsed >= self.time_limit() {
            events.extend(self.run_out_of_time());
        }
        events
    }

    fn run_out_of_time(&mut self) -> Option<Event> {
        self.is_out_of_time = true;
        self.find_provably_safe(self.board.turned);
        self.outcome().map(Event::Over)
    }

    fn view_in_play(&self, square: Square) -> Result<SquareView, Refusal> {
        match self.phase {
            _ if self.outcome().is_some() => Err(Refusal::Over),
            Phase::Settling { .. } => Err(Refusal::TooSoon),
            Phase::Choosing => Err(Refusal::Choosing),
            Phase::Digging | Phase::LastCall { .. } => Ok(self.view(square)),
        }
    }

    /// The stone that a click on this one turns. The first of a Prospector board is always its
    /// start: either the board is dealt around the click, or the click goes to the mark.
    fn stone_to_turn(&mut self, clicked: Square) -> Square {
        let is_first_stone = self.board.turned.is_empty();
        if is_first_stone && self.rules.mode().has_numbers() && self.starts_anywhere() {
            self.seed = seeds::with_start(self.seed, self.boards_cleared, clicked);
            self.board = StoneBoard { flags: self.board.flags, ..self.deal() };
        }
        self.start().unwrap_or(clicked)
    }

    fn deal(&self) -> StoneBoard {
        seeds::board(self.pack.board_rules(self.rules), self.seed, self.boards_cleared)
    }

    /// Turns the stones around a number, if as many of its neighbours are marked as it counts.
    fn turn_neighbours(&mut self, square: Square, pits: usize) -> Result<Vec<Event>, Refusal> {
        let stones = square.neighbours() & self.stones();
        let marked = (square.neighbours() & self.board.marked()).len();
        if stones.is_empty() {
            Err(Refusal::Turned(square))
        } else if marked == pits {
            Ok(self.turn(stones))
        } else {
            Err(Refusal::Unsatisfied { square, pits, marked })
        }
    }

    /// Turns stones in reading order. It stops at a pit, so one click never costs two lives.
    fn turn(&mut self, stones: SquareSet) -> Vec<Event> {
        let turned_before = self.board.turned;
        let mut events = Vec::new();
        for stone in stones.iter() {
            let squares = self.board.turn(stone, self.rules.mode());
            if self.board.pits.contains(stone) {
                self.find_provably_safe(turned_before);
                events.extend(self.hit_pit(stone));
                break;
            }
            events.extend((!squares.is_empty()).then_some(Event::Opened { from: stone, squares }));
        }
        if !events.is_empty() && self.lives() > 0 {
            events.extend(self.pack.use_tools(&mut self.board, turned_before));
            if self.pack.has(Find::Magnet) {
                events.extend(self.pick_coins(self.face_up_coins()));
            }
        }
        events
    }

    fn hit_pit(&mut self, pit: Square) -> Vec<Event> {
        self.pits_hit += 1;
        self.trail.note_pit(self.boards_cleared, &self.board);
        if !self.pack.spare_life(&self.board) {
            if self.rules.mode() == CoinMode::Expedition {
                self.board.coins = self.board.coins - self.board.coins.nearest(pit, RuleSet::SWALLOWED_COINS);
            }
            return vec![Event::Pit(pit)];
        }
        [Event::Spared(pit)].into_iter().chain(self.add_coins(Find::HELMET_COINS)).collect()
    }

    /// Works out what could be proved with only the `turned` squares in view.
    fn find_provably_safe(&mut self, turned: SquareSet) {
        if self.rules.mode().has_numbers() {
            self.board.provable = proof::provably_safe(self.board.pits, turned);
        }
    }

    fn pick_coins(&mut self, coins: SquareSet) -> Vec<Event> {
        self.board.coins = self.board.coins - coins;
        let worth = coins.iter().map(|_| self.pack.count_picked()).sum();
        coins.iter().map(Event::Coin).chain(self.add_coins(worth)).collect()
    }

    fn add_coins(&mut self, coins: u32) -> Option<Event> {
        let earns_life = self.coins_towards_life() + coins >= RuleSet::COINS_PER_LIFE;
        self.coins += coins;
        earns_life.then_some(Event::ExtraLife)
    }

    /// Ends the game, calls for the last coins or clears the board, if the move leads to that.
    fn finish_move(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        let mode = self.rules.mode();
        if let Some(outcome) = self.outcome() {
            events.push(Event::Over(outcome));
        } else if self.board.is_done(mode) {
            if mode.has_numbers() || self.board.coins.is_empty() {
                events.extend(self.clear_board());
            } else if self.phase == Phase::Digging && self.rules.has_clock() {
                self.phase = Phase::LastCall { ends: self.elapsed + Phase::LAST_CALL };
                events.push(Event::LastCall);
            }
        }
        events
    }

    /// Banks the coins that are left, and goes on to the next board or the choice before it.
    fn clear_board(&mut self) -> Vec<Event> {
        let left = std::mem::take(&mut self.board.coins).len() as u32;
        let banked = left + self.pack.pay_for(&self.board, self.coins + left, self.lives());
        let extra_life = self.add_coins(banked);
        self.boards_cleared += 1;
        let (seconds, next) = if self.rules.mode() == CoinMode::Expedition {
            self.phase = Phase::Choosing;
            (self.pack.add_time_for_board(), Event::FindsOffered)
        } else {
            (0, self.deal_next())
        };
        [Some(Event::Cleared { banked, seconds }), extra_life, Some(next)].into_iter().flatten().collect()
    }

    fn deal_next(&mut self) -> Event {
        (self.board, self.phase) = (self.deal(), Phase::Digging);
        Event::NewBoard
    }
}
