//! Boards and tables for the tests of the rules and of the computers.

mod duty;
mod ending;
mod hidden;
mod playing;
mod properties;
mod saving;
mod seating;

use std::sync::{Arc, LazyLock};

use super::*;
use crate::arcade::{Difficulty, Name, Progress, Seed};
use crate::games::crosswords::generator::{self, Effort};
use crate::games::crosswords::model::{Answer, Board, Letter, Position, Size};

pub const PERSON: TablePlayer = TablePlayer::Person(None);
pub const COMPUTER: TablePlayer = TablePlayer::Computer(Difficulty::Normal);

const WORDS: &str = "ant ape bat cat eel elk emu hen owl rat yak bear crab deer goat hare lion mole newt seal \
    toad wolf camel eagle heron horse moose otter raven snail snake stoat tiger beaver badger lizard rabbit";

/// Generated boards of 7x7, 9x9 and 12x12.
pub static GENERATED: LazyLock<[Arc<Board>; 3]> = LazyLock::new(|| {
    let words: Vec<Answer> = WORDS.split_whitespace().map(|word| word.parse().unwrap()).collect();
    [7, 9, 12].map(|side| {
        let size = Some(Size::square(side));
        clued(generator::generate(&words, size, Effort::Quick, Seed(1), &Progress::default()))
    })
});

/// Tiny and odd boards, and then the generated ones.
pub fn boards() -> Vec<Arc<Board>> {
    let odd = [
        Board::of("1x3", &["Aa H CAT"]),
        Board::of("2x2", &["Aa H AA", "Ba H AA", "Aa V AA", "Ab V AA"]),
        Board::of("1x5", &["Aa H A", "Aa V A", "Ab H I", "Ac V O", "Ad H A", "Ae H I"]),
        Board::of("3x6", &["Aa H CAT", "Ad H CAT", "Ba H ЁЖ", "Cf H A", "Ac V TO"]),
        Board::of("1x26", &["Aa H ABCDEFGHIJKLMNOPQRSTUVWXYZ"]),
        animals(),
    ];
    odd.into_iter().map(clued).chain(GENERATED.iter().cloned()).collect()
}

pub fn clued(mut board: Board) -> Arc<Board> {
    (0..board.words().len()).for_each(|word| board.set_clue(word, Some("A clue".into())));
    Arc::new(board)
}

pub fn animals() -> Board {
    Board::of("5x7", &["Ab H TIGER", "Ad V GOAT"])
}

pub fn people(count: usize) -> TableSetup {
    TableSetup::new(vec![PERSON; count])
}

pub fn hidden(setup: TableSetup) -> TableSetup {
    TableSetup { mode: LetterMode::HiddenLetters, ..setup }
}

fn named(name: &str) -> TablePlayer {
    TablePlayer::Person(Name::new(name))
}

/// A game with these hands, and every other tile in the bag.
pub fn with_hands(board: Board, setup: TableSetup, hands: &[&str]) -> TableGame {
    let mut game = TableGame::new(clued(board), setup, Seed(1)).unwrap();
    game.hand_size = hands.iter().map(|hand| hand.len()).max().unwrap();
    game.bag = game.covered.uncovered().collect();
    for (seat, hand) in game.seats.iter_mut().zip(hands) {
        seat.hand = hand.chars().map(|tile| game.bag.take(letter(tile)).unwrap()).collect();
    }
    game
}

pub fn letter(character: char) -> Letter {
    Letter::new(character).unwrap()
}

pub fn at(position: &str) -> Position {
    position.parse().unwrap()
}

/// A play from `pass`, `quit`, a position, a tile to swap, or a tile and a position such as `T@Ab`.
pub fn play(text: &str) -> Play {
    let first = letter(text.chars().next().unwrap());
    match (text, text.len()) {
        ("pass", _) => Play::Pass,
        ("quit", _) => Play::Quit,
        (_, 1) => Play::Swap(first),
        (_, 2) => Play::Insert { at: at(text), tile: None },
        _ => Play::Insert { at: at(&text[2..]), tile: Some(first) },
    }
}

/// Makes a play for the seat whose turn it is.
pub fn make(game: &mut TableGame, play: Play) -> LoggedPlay {
    game.make_play(play).unwrap()
}

/// Makes some plays, and returns what the last one did.
pub fn run(game: &mut TableGame, plays: &str) -> LoggedPlay {
    let events: Vec<LoggedPlay> = plays.split(' ').map(|text| game.make_play(play(text)).unwrap()).collect();
    events.last().unwrap().clone()
}

/// Why a play is refused, having checked that it cost nothing.
fn refusal(game: &TableGame, text: &str) -> String {
    let mut tried = game.clone();
    let refusal = tried.make_play(play(text)).unwrap_err();
    assert_eq!(&tried, game);
    refusal.to_string()
}

fn hand(game: &TableGame, seat: usize) -> String {
    game.hand(seat).clone().into()
}
