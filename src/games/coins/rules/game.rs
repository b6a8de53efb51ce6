//! A game from its first stone to its end.

mod unchecked;

use serde::{Deserialize, Serialize};

pub use self::unchecked::UncheckedCoinGame;
use super::{CoinMode, Event, Refusal, RuleSet, Square, SquareSet, SquareView, StoneBoard, proof, seeds};
use crate::arcade::{Origin, Outcome, Seed};

/// The whole state of a game. It keeps no clock: it is told when time has run out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedCoinGame")]
pub struct CoinGame {
    rules: RuleSet,
    seed: Seed,
    /// Nobody chose the seed, so the first stone of a Prospector board may change it.
    is_seed_random: bool,
    pub(super) board: StoneBoard,
    boards_cleared: u32,
    coins: u32,
    pits_hit: u32,
    is_out_of_time: bool,
}

impl CoinGame {
    pub fn new(rules: RuleSet, seed: Seed, origin: Origin) -> Self {
        Self {
            rules,
            seed,
            is_seed_random: origin == Origin::Random,
            board: seeds::board(rules, seed, 0),
            boards_cleared: 0,
            coins: 0,
            pits_hit: 0,
            is_out_of_time: false,
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The seed that deals again every board begun so far.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The coins picked, which are the score.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn lives(&self) -> u32 {
        self.lives_given() - self.pits_hit
    }

    fn lives_given(&self) -> u32 {
        self.rules.numbers().lives + self.coins / RuleSet::COINS_PER_LIFE
    }

    /// The coins picked so far of the [`RuleSet::COINS_PER_LIFE`] that earn the next life.
    pub fn coins_towards_life(&self) -> u32 {
        self.coins % RuleSet::COINS_PER_LIFE
    }

    pub fn boards_cleared(&self) -> u32 {
        self.boards_cleared
    }

    pub fn pits_hit(&self) -> u32 {
        self.pits_hit
    }

    pub fn has_turned_a_stone(&self) -> bool {
        self.boards_cleared > 0 || !self.board.turned.is_empty()
    }

    /// `Won` at the clock's end, `Lost` with the last life, and `None` until then.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.lives() == 0 { Some(Outcome::Lost) } else { self.is_out_of_time.then_some(Outcome::Won) }
    }

    /// What the player sees on a square.
    pub fn view(&self, square: Square) -> SquareView {
        if self.board.turned.contains(square) {
            self.board.content(square, self.rules.mode())
        } else if self.board.flags.contains(square) {
            SquareView::Flag
        } else {
            SquareView::Stone
        }
    }

    /// What lies on a square, stone or no stone, once the game is over.
    pub fn revealed(&self, square: Square) -> Option<SquareView> {
        self.outcome().map(|_| self.board.content(square, self.rules.mode()))
    }

    /// The stone to mark as the start, while an untouched board has a fixed one.
    pub fn start(&self) -> Option<Square> {
        self.board.start.filter(|_| self.board.turned.is_empty() && !self.starts_anywhere())
    }

    fn starts_anywhere(&self) -> bool {
        self.is_seed_random && self.boards_cleared < seeds::FREE_STARTS
    }

    /// In Prospector, the board's pits less the flags and open pits. Too many flags make it negative.
    pub fn pits_unmarked(&self) -> Option<i32> {
        let unmarked = self.board.pits.len() as i32 - self.board.marked().len() as i32;
        (self.rules.mode() == CoinMode::Prospector).then_some(unmarked)
    }

    /// In Prospector, the stones still unturned that could have been proved safe just before this
    /// board's latest pit was hit or, if the clock has run out, at that moment.
    pub fn provably_safe(&self) -> SquareSet {
        self.board.provable - self.board.turned
    }
}

/// What changes a game. A refused move changes nothing.
impl CoinGame {
    /// Plays [`Move::Click`](super::Move::Click).
    pub fn click(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        let events = match self.view_in_play(square)? {
            SquareView::Stone => {
                let stone = self.stone_to_turn(square);
                self.turn(stone.into())
            }
            SquareView::Coin { .. } => self.pick_coin(square),
            SquareView::Dirt { near: Some(pits) } => self.turn_neighbours(square, pits.into())?,
            SquareView::Dirt { near: None } | SquareView::Pit => return Err(Refusal::Turned(square)),
            SquareView::Flag => return Err(Refusal::Flagged(square)),
        };
        Ok(self.finish_move(events))
    }

    /// Plays [`Move::SecondClick`](super::Move::SecondClick).
    pub fn second_click(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        let SquareView::Coin { .. } = self.view_in_play(square)? else { return Err(Refusal::NoCoin(square)) };
        let events = self.pick_coin(square);
        Ok(self.finish_move(events))
    }

    /// Plays [`Move::Flag`](super::Move::Flag).
    pub fn flag(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        let (flags, event) = match self.view_in_play(square)? {
            _ if self.rules.mode() == CoinMode::Classic => return Err(Refusal::NoFlags),
            SquareView::Stone => (self.board.flags | square.into(), Event::Flagged(square)),
            SquareView::Flag => (self.board.flags - square.into(), Event::Unflagged(square)),
            _ => return Err(Refusal::Turned(square)),
        };
        self.board.flags = flags;
        Ok(vec![event])
    }

    /// Ends the game at the clock's end, unless it is over already.
    pub fn run_out_of_time(&mut self) -> Option<Event> {
        if self.outcome().is_some() {
            return None;
        }
        self.is_out_of_time = true;
        self.find_provably_safe(self.board.turned);
        Some(Event::Over(Outcome::Won))
    }

    fn view_in_play(&self, square: Square) -> Result<SquareView, Refusal> {
        if self.outcome().is_some() { Err(Refusal::Over) } else { Ok(self.view(square)) }
    }

    /// The stone that a click on this one turns. The first of a Prospector board is always its
    /// start: either the board is dealt around the click, or the click goes to the mark.
    fn stone_to_turn(&mut self, clicked: Square) -> Square {
        let is_first_stone = self.board.turned.is_empty();
        if is_first_stone && self.rules.mode() == CoinMode::Prospector && self.starts_anywhere() {
            self.seed = seeds::with_start(self.seed, self.boards_cleared, clicked);
            self.board = StoneBoard { flags: self.board.flags, ..self.deal() };
        }
        self.start().unwrap_or(clicked)
    }

    fn deal(&self) -> StoneBoard {
        seeds::board(self.rules, self.seed, self.boards_cleared)
    }

    /// Turns the stones around a number, if as many of its neighbours are marked as it counts.
    fn turn_neighbours(&mut self, square: Square, pits: usize) -> Result<Vec<Event>, Refusal> {
        let stones = square.neighbours() - self.board.turned - self.board.flags;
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
                self.pits_hit += 1;
                self.find_provably_safe(turned_before);
                events.push(Event::Pit(stone));
                break;
            }
            events.extend((!squares.is_empty()).then_some(Event::Opened { from: stone, squares }));
        }
        events
    }

    /// Works out what could be proved with only the `turned` squares in view.
    fn find_provably_safe(&mut self, turned: SquareSet) {
        if self.rules.mode() == CoinMode::Prospector {
            self.board.provable = proof::provably_safe(self.board.pits, turned);
        }
    }

    fn pick_coin(&mut self, square: Square) -> Vec<Event> {
        self.board.coins = self.board.coins - square.into();
        self.coins += 1;
        let mut events = vec![Event::Coin(square)];
        events.extend((self.coins_towards_life() == 0).then_some(Event::ExtraLife));
        events
    }

    /// Ends the game or deals the next board, if the move calls for it.
    fn finish_move(&mut self, mut events: Vec<Event>) -> Vec<Event> {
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
