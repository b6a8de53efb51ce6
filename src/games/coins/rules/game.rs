//! A game from its first stone to its end.

mod play;
mod unchecked;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::unchecked::UncheckedCoinGame;
use super::{Find, Pack, Phase, RuleSet, Square, SquareSet, SquareView, StoneBoard, Trail, seeds};
use crate::arcade::{Mark, Origin, Outcome, Seed};

/// The whole state of a game. It keeps no clock: it is told how long it has been played.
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
    phase: Phase,
    pub(super) pack: Pack,
    trail: Trail,
    /// The time played, as it was last told. The session saves it.
    #[serde(skip)]
    elapsed: Duration,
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
            phase: Phase::Digging,
            pack: Pack::default(),
            trail: Trail::default(),
            elapsed: Duration::ZERO,
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Notes, for good, that it has been played in plain mode.
    pub fn mark_plain(&mut self) {
        self.rules = self.rules.in_plain_mode(true);
    }

    /// The seed that deals again every board begun so far.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The coins collected, which are the score.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn lives(&self) -> u32 {
        self.lives_given() - self.pits_hit
    }

    fn lives_given(&self) -> u32 {
        let earned = self.rules.numbers().lives + self.coins / RuleSet::COINS_PER_LIFE;
        earned.saturating_add_signed(self.pack.lives_added())
    }

    /// The coins picked so far of the [`RuleSet::COINS_PER_LIFE`] that earn the next life.
    pub fn coins_towards_life(&self) -> u32 {
        self.coins % RuleSet::COINS_PER_LIFE
    }

    pub fn boards_cleared(&self) -> u32 {
        self.boards_cleared
    }

    /// The number of the board in play, or of the one that follows a choice, from 1.
    pub fn depth(&self) -> u32 {
        self.boards_cleared + 1
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The seconds at the start, and all that have been added.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs((self.rules.numbers().seconds + self.pack.seconds_added()).into())
    }

    /// What is left of the last call, while there is one.
    pub fn last_call(&self) -> Option<Duration> {
        let Phase::LastCall { ends } = self.phase else { return None };
        self.outcome().is_none().then(|| ends.saturating_sub(self.elapsed))
    }

    /// The finds to choose from, while the game waits for that.
    pub fn offer(&self) -> Option<[Find; Pack::OFFERED]> {
        (self.phase == Phase::Choosing).then(|| {
            self.pack.offer(self.lives(), &mut seeds::dice_for_finds(self.seed, self.boards_cleared))
        })
    }

    pub fn face_up_coins(&self) -> SquareSet {
        self.board.face_up_coins()
    }

    /// The squares that show a number, dirt or a coin.
    pub fn open_ground(&self) -> SquareSet {
        self.board.turned - self.board.pits
    }

    /// The stones without a flag.
    pub fn stones(&self) -> SquareSet {
        self.board.stones()
    }

    /// How the game has gone, as rows of squares that spoil nothing.
    pub fn trail(&self) -> Vec<Vec<Mark>> {
        self.trail.rows(self.boards_cleared, &self.board)
    }

    pub fn pits_hit(&self) -> u32 {
        self.pits_hit
    }

    pub fn has_turned_a_stone(&self) -> bool {
        self.boards_cleared > 0 || !self.board.turned.is_empty()
    }

    /// `Lost` with the last life. At the clock's end it is `Won` if a board was cleared, and else `Drawn`.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.lives(), self.boards_cleared) {
            (0, _) => Some(Outcome::Lost),
            (_, 0) => self.is_out_of_time.then_some(Outcome::Drawn),
            _ => self.is_out_of_time.then_some(Outcome::Won),
        }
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
        self.rules.mode().has_numbers().then_some(unmarked)
    }

    /// In Prospector, the stones still unturned that could have been proved safe just before this
    /// board's latest pit was hit or, if the clock has run out, at that moment.
    pub fn provably_safe(&self) -> SquareSet {
        self.board.provable - self.board.turned
    }
}
