//! The table game as it is played.

mod appearance;
mod arguments;
mod computers;
mod ending;
mod fairness;
mod hidden;
mod playing;
mod saving;
mod scripts;
mod shared;

use ratatui::layout;

use crate::arcade::Session;
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::table::rules::{PlayResult, TableGame};
use crate::games::crosswords::table::session::TableOptions;
use crate::testing::{Home, Player};
use crate::ui::Key;

const ANIMALS: &str = "5 x 7\nAb H TIGER\nAd V GOAT\n\n[clues 1]\nTIGER: Striped cat\nGOAT: It butts\n";

/// A home with a small board in `~/animals.txt`.
fn home() -> Home {
    let home = Home::new();
    home.write("animals.txt", ANIMALS);
    home
}

/// A game on the small board, dealt so that the first player holds certain tiles.
fn holding(tiles: &str, flags: &str) -> Player {
    let home = home();
    let holds = |player: &Player| tiles.chars().all(|tile| game(player).hand(0).holds(letter(tile)));
    let mut deals =
        (0..200).map(|seed| home.play(&format!("crossword ~/animals.txt --hand 3 --seed {seed} {flags}")));
    deals.find(holds).unwrap()
}

/// Setup's page behind "More".
pub(super) fn more(home: &Home) -> Player {
    let mut player = home.play("crossword");
    player.click("More").sees("Start game").wait(600);
    player
}

pub(super) fn game(player: &Player) -> TableGame {
    player.session::<TableGame>().game().clone()
}

pub(super) fn options(player: &Player) -> TableOptions {
    Session::<TableGame>::from_save(&player.snapshot().unwrap()).unwrap().1.unwrap()
}

fn last_result(player: &Player) -> PlayResult {
    game(player).log().next_back().unwrap().result
}

fn letter(character: char) -> Letter {
    Letter::new(character).unwrap()
}

fn at(position: &str) -> Position {
    position.parse().unwrap()
}

/// Where a cell is on the screen, by the labels of its row and its column.
fn cell(player: &Player, position: &str) -> layout::Position {
    let (screen, labels) = (player.screen(), position.as_bytes());
    let lines = || screen.lines().map(|line| line.replace('│', " ")).zip(0..);
    let (header, top) = lines().find(|(line, _)| line.split_whitespace().take(2).eq(["a", "b"])).unwrap();
    let row = lines().find(|(line, y)| *y > top && line.trim_start().starts_with(char::from(labels[0])));
    layout::Position::new(header.find(char::from(labels[1])).unwrap() as u16, row.unwrap().1)
}

/// Where a letter is in the first player's hand, which is the first row of tiles beside the board.
fn tile(player: &Player, tile: char) -> layout::Position {
    let (screen, start) = (player.screen(), player.find("Last plays").x - 6);
    let place = |(line, y): (&str, u16)| {
        let (_, x) = line.chars().zip(0..).find(|(character, x)| *x >= start && *character == tile)?;
        Some(layout::Position::new(x, y))
    };
    screen.lines().zip(0..).skip(3).find_map(place).unwrap()
}

/// Types one play that moves an open game on.
fn make_a_play(player: &mut Player) {
    let game = game(player);
    let keys = match game.playable().first() {
        _ if game.player().is_computer() => "\n".to_owned(),
        Some(at) => format!("{at}\n"),
        None if game.bag_count() > 0 => format!("2{}\n", game.hand(game.turn().seat)[0]),
        None => "3".to_owned(),
    };
    player.types(&keys);
}

fn play_out(player: &mut Player) -> &mut Player {
    for _ in 0..1000 {
        if player.snapshot().is_some() {
            make_a_play(player);
        }
    }
    player.wait(600).sees("Play again? (Y/N)")
}
