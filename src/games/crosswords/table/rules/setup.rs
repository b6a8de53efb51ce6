//! The players and rules that are chosen before the deal.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::TablePlayer;
use crate::arcade::Name;
use crate::games::crosswords::model::Board;

/// How many players a table seats.
pub const SEATS: RangeInclusive<usize> = 2..=4;

/// Whether the players see the letters that they are to cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LetterMode {
    #[serde(rename = "table")]
    #[strum(serialize = "table")]
    Open,
    /// Only the clues show, and a wrong tile uses up the play.
    HiddenLetters,
}

/// The players and their rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSetup {
    /// In the order of play.
    pub players: Vec<TablePlayer>,
    /// `None` for the default of the board and table.
    pub hand: Option<usize>,
    pub mode: LetterMode,
    /// The house rule that nobody may swap or pass while they can insert or, with hidden letters, try a tile.
    pub must_insert: bool,
}

impl TableSetup {
    /// An open game with the default hand and no house rule.
    pub fn new(players: Vec<TablePlayer>) -> Self {
        Self { players, hand: None, mode: LetterMode::Open, must_insert: false }
    }

    /// The number of tiles that each player would be dealt on a board, or why they cannot play on it.
    pub fn check(&self, board: &Board) -> Result<usize, SetupError> {
        let sizes = HandSizes::new(board.letters().count(), self.players.len())?;
        let hand = self.hand.unwrap_or(sizes.default);
        if !(1..=sizes.maximum).contains(&hand) {
            return Err(SetupError::Hand { hand, players: self.players.len(), maximum: sizes.maximum });
        }
        let names: Vec<&Name> = self.players.iter().filter_map(TablePlayer::name).collect();
        if let Some(index) = (0..names.len()).find(|&index| names[..index].contains(&names[index])) {
            return Err(SetupError::SameName(names[index].clone()));
        }
        let unclued = board.words().iter().filter(|word| word.clue.is_none()).count();
        if self.mode == LetterMode::HiddenLetters && unclued > 0 {
            return Err(SetupError::Unclued { unclued, words: board.words().len() });
        }
        Ok(hand)
    }
}

/// The hands that a board allows a table. The smallest is always one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandSizes {
    /// Half of the tiles, shared out.
    pub default: usize,
    /// Four fifths of the tiles, shared out.
    pub maximum: usize,
}

impl HandSizes {
    /// For a board with this many lettered cells.
    pub fn new(letters: usize, players: usize) -> Result<Self, SetupError> {
        if !SEATS.contains(&players) {
            return Err(SetupError::Players(players));
        }
        if letters == 0 {
            return Err(SetupError::NoWords);
        }
        match letters * 4 / (players * 5) {
            0 => Err(SetupError::TooFewLetters { letters, players, needed: (players * 5).div_ceil(4) }),
            maximum => Ok(Self { default: (letters / (players * 2)).max(1), maximum }),
        }
    }
}

/// Why a game cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a table seats from 2 to 4 players, not {0}")]
    Players(usize),
    #[error("the board has no words, so it cannot be played")]
    NoWords,
    #[error("the board is too small: {players} players need {needed} letters or more, and it has {letters}")]
    TooFewLetters { letters: usize, players: usize, needed: usize },
    #[error("with {players} players on this board, the hand size is from 1 to {maximum}, not {hand}")]
    Hand { hand: usize, players: usize, maximum: usize },
    #[error("two players are called {0}")]
    SameName(Name),
    #[error("hidden letters needs a clue for every word, and the board lacks {unclued} of {words}")]
    Unclued { unclued: usize, words: usize },
}
