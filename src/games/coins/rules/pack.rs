//! What an Expedition has gathered, and what that does to its boards, its clock and its coins.

use serde::{Deserialize, Serialize};

use super::{CoinMode, Event, Find, RuleSet, Square, SquareSet, StoneBoard};
use crate::arcade::{Choice, Dice};

/// What each board has more than the one before.
const PITS_PER_DEPTH: i32 = 2;
const COINS_PER_DEPTH: i32 = 2;
/// From the board of this number on, nothing adds time, so that every run ends.
const TIMELESS_DEPTH: u32 = 10;
/// A cleared board adds this much for each that lies between it and the [`TIMELESS_DEPTH`].
const SECONDS_PER_DEPTH: u32 = 3;

/// The finds taken, and what they and the cleared boards have added. In the other modes it stays empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    /// One for each board before the one in play.
    pub(super) finds: Vec<Find>,
    seconds: u32,
    /// Gained less paid.
    lives: i32,
    /// The coins picked up while a find counts them.
    picked: u32,
}

impl Pack {
    /// How many finds there are to choose from.
    pub const OFFERED: usize = 3;

    /// In the order in which they were taken.
    pub fn finds(&self) -> &[Find] {
        &self.finds
    }

    pub fn has(&self, find: Find) -> bool {
        self.finds.contains(&find)
    }

    pub fn count(&self, find: Find) -> usize {
        self.finds.iter().filter(|taken| **taken == find).count()
    }

    pub(super) fn seconds_added(&self) -> u32 {
        self.seconds
    }

    pub(super) fn lives_added(&self) -> i32 {
        self.lives
    }

    /// The number of the board in play, from 1.
    fn depth(&self) -> u32 {
        self.finds.len() as u32 + 1
    }

    /// The rules by which the board in play is dealt.
    pub(super) fn board_rules(&self, rules: RuleSet) -> RuleSet {
        let grounds = || self.finds.iter().map(|find| find.ground());
        rules.with_more(
            grounds().map(|ground| PITS_PER_DEPTH + ground.pits).sum(),
            grounds().map(|ground| COINS_PER_DEPTH + ground.coins).sum(),
        )
    }

    /// Different finds, none of which costs the last life or adds time too deep down.
    pub(super) fn offer(&self, lives: u32, dice: &mut Dice) -> [Find; Self::OFFERED] {
        let mut finds = Find::ALL.to_vec();
        dice.shuffle(&mut finds);
        finds.retain(|find| {
            (find.is_repeatable() || !self.has(*find))
                && lives.saturating_add_signed(find.gift().lives) > 0
                && (!find.adds_time() || self.depth() + 1 < TIMELESS_DEPTH)
        });
        *finds.first_chunk().expect("rations, chest, lantern and pickaxe can always be offered")
    }

    /// Returns the coins that the find gives.
    pub(super) fn take(&mut self, find: Find) -> u32 {
        let gift = find.gift();
        self.finds.push(find);
        self.lives += gift.lives;
        self.seconds += gift.seconds;
        gift.coins
    }

    /// Adds the time that clearing the board in play earns, and returns it.
    pub(super) fn add_time_for_board(&mut self) -> u32 {
        let seconds = SECONDS_PER_DEPTH * TIMELESS_DEPTH.saturating_sub(self.depth());
        self.seconds += seconds;
        seconds
    }

    /// The coins that finds pay for a cleared board, to a player who has these coins and lives.
    pub(super) fn pay_for(&self, board: &StoneBoard, coins: u32, lives: u32) -> u32 {
        let pay = |find: &Find| match find {
            Find::Medal if board.open_pits().is_empty() => Find::MEDAL_COINS,
            Find::Ledger => (coins / Find::LEDGER_COINS).min(Find::MOST_PAY),
            Find::Canary => lives.min(Find::MOST_PAY),
            _ => 0,
        };
        self.finds.iter().map(pay).sum()
    }

    /// Counts a coin that is picked up, and returns what it is worth.
    pub(super) fn count_picked(&mut self) -> u32 {
        let (has_pan, has_watch) = (self.has(Find::GoldPan), self.has(Find::Watch));
        self.picked = self.picked.wrapping_add(u32::from(has_pan || has_watch));
        if has_watch && self.picked.is_multiple_of(Find::WATCH_COINS) && self.depth() < TIMELESS_DEPTH {
            self.seconds += 1;
        }
        1 + u32::from(has_pan && self.picked.is_multiple_of(Find::GOLD_PAN_COINS))
    }

    /// Gives back the life for a pit that has just been turned, if the helmet saves it.
    pub(super) fn spare_life(&mut self, board: &StoneBoard) -> bool {
        let is_spared = self.has(Find::Helmet) && board.open_pits().len() == 1;
        self.lives += i32::from(is_spared);
        is_spared
    }

    /// Lets the tools work on a board on which stones have been turned since it had only `turned_before`.
    pub(super) fn use_tools(&self, board: &mut StoneBoard, turned_before: SquareSet) -> Vec<Event> {
        let (mut stones, mut pits) = (SquareSet::NONE, SquareSet::NONE);
        if let Some(start) = board.start.filter(|_| turned_before.is_empty()) {
            stones = board.safe_stones().nearest(start, self.count(Find::Pickaxe) * Find::PICKAXE_STONES);
            pits = board.pits.nearest(start, self.count(Find::Lantern) * Find::LANTERN_PITS);
        }
        if self.has(Find::Dynamite) {
            let blast = (board.open_pits() - turned_before).with_neighbours().with_neighbours();
            stones |= blast & board.safe_stones();
        }
        let turn = |from| {
            let squares = board.turn(from, CoinMode::Expedition);
            (!squares.is_empty()).then_some(Event::Opened { from, squares })
        };
        let mut events: Vec<Event> = stones.iter().filter_map(turn).collect();
        if self.has(Find::Chalk) {
            pits |= pits_alone_beside_a_one(board);
        }
        events.extend((pits & board.stones()).iter().map(Event::Flagged));
        board.flags |= pits - board.turned;
        events
    }

    /// The stones that the mole turns for a flag that has just been put on a square.
    pub(super) fn stones_freed_by(&self, flag: Square, board: &StoneBoard) -> SquareSet {
        let numbers = if self.has(Find::Mole) {
            (flag.neighbours() & board.turned) - board.pits
        } else {
            SquareSet::NONE
        };
        let is_satisfied =
            |number: &Square| (number.neighbours() & board.marked()).len() == board.pits_near(*number);
        numbers.iter().filter(is_satisfied).collect::<SquareSet>().with_neighbours() & board.stones()
    }

    /// Whether a run could have gathered this much. The limits are generous, and keep sums from overflowing.
    pub(super) fn is_possible(&self) -> bool {
        self.seconds <= 100 * TIMELESS_DEPTH && self.lives.unsigned_abs() <= 5 * self.depth()
    }
}

fn pits_alone_beside_a_one(board: &StoneBoard) -> SquareSet {
    let ones = (board.turned - board.pits).iter().filter(|square| board.pits_near(*square) == 1);
    let candidates = ones.map(|one| one.neighbours() & (board.pits | !board.turned));
    candidates.filter(|squares| squares.len() == 1).flat_map(SquareSet::iter).collect()
}
