//! What a computer may know when it chooses a play.

use super::{DutyCause, LetterMode, LetterTiles, TableGame, TablePhase, TableTurn};
use crate::arcade::{Dice, Difficulty, Seed};
use crate::games::crosswords::model::{Letter, Position};

/// A cell that has no tile yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenCell {
    pub at: Position,
    /// `None` if it is hidden, and the computer knows no word through it.
    pub letter: Option<Letter>,
    /// The tiles that have proved wrong for it.
    pub misses: Vec<Letter>,
}

/// What every player can see, and the answers that one computer knows. It holds neither the bag nor the dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerView {
    pub level: Difficulty,
    pub turn: TableTurn,
    pub hides_letters: bool,
    /// The house rule, under which nobody can hold back.
    pub must_insert: bool,
    /// For each seat, its latest turns in a row that went by although it could have inserted.
    pub held_back: Vec<u8>,
    pub hands: Vec<LetterTiles>,
    pub bag_count: usize,
    /// In reading order.
    pub cells: Vec<OpenCell>,
    /// Each unfinished word as the indices of its cells, first to last.
    pub words: Vec<Vec<usize>>,
    /// A seed for this one decision, so that a resumed game goes on as it would have.
    pub decision_seed: Seed,
}

/// The share of the hidden answers that a computer knows.
fn known_percent(level: Difficulty) -> usize {
    match level {
        Difficulty::Easy => 35,
        Difficulty::Normal => 60,
        Difficulty::Hard => 85,
    }
}

impl ComputerView {
    /// Whether the computer may swap or pass although it could insert.
    pub fn may_hold_back(&self) -> bool {
        DutyCause::of(self.must_insert, self.held_back[self.turn.seat], self.turn.tried).is_none()
    }

    /// Whether holding back would only bring this same turn round again, as nobody else can change anything.
    pub fn is_waiting_pointless(&self) -> bool {
        let mut other_hands = self.hands.iter().enumerate().filter(|(seat, _)| *seat != self.turn.seat);
        let can_insert = |hand: &LetterTiles| {
            self.words.iter().filter_map(|word| self.cells[word[0]].letter).any(|letter| hand.holds(letter))
        };
        !self.hides_letters
            && self.bag_count == 0
            && self.turn.play == 1
            && !other_hands.any(|(_, hand)| can_insert(hand))
    }

    /// The view of the computer that is to play now, if one is.
    pub fn of(game: &TableGame) -> Option<Self> {
        Self::at_level(game, game.player().level()?)
    }

    /// The view of a computer of some level that plays for the seat whose turn it is.
    pub fn at_level(game: &TableGame, level: Difficulty) -> Option<Self> {
        if game.phase() != TablePhase::Playing {
            return None;
        }
        let (board, known) = (game.board(), known_words(game, game.turn.seat, level));
        let cell = |(at, letter)| OpenCell {
            at,
            letter: board.words_at(at).any(|word| known[word]).then_some(letter),
            misses: if game.covered.check(at).is_ok() { game.misses(at).collect() } else { Vec::new() },
        };
        let cells: Vec<OpenCell> =
            board.letters().filter(|(at, _)| game.laid_by(*at).is_none()).map(cell).collect();
        let index = |at| cells.binary_search_by_key(&at, |cell| cell.at).ok();
        let words = board.words().iter().map(|word| word.cells().filter_map(index).collect::<Vec<_>>());
        Some(Self {
            level,
            turn: game.turn,
            hides_letters: game.hides_letters(),
            must_insert: game.setup.must_insert,
            held_back: game.seats.iter().map(|seat| seat.held_back).collect(),
            hands: game.seats.iter().map(|seat| seat.hand.clone()).collect(),
            bag_count: game.bag.len(),
            words: words.filter(|word| !word.is_empty()).collect(),
            cells,
            decision_seed: Seed::of(&format!("play {} of {}", game.plays, game.seed)),
        })
    }
}

/// For each word, whether a computer knows it. The seed fixes this for the whole game.
fn known_words(game: &TableGame, seat: usize, level: Difficulty) -> Vec<bool> {
    let words = game.board().words().len();
    if game.setup.mode == LetterMode::Open {
        return vec![true; words];
    }
    let count = (words * known_percent(level) + 50) / 100;
    let mut known: Vec<bool> = (0..words).map(|word| word < count).collect();
    Dice::new(Seed::of(&format!("seat {seat} of {}", game.seed))).shuffle(&mut known);
    known
}
