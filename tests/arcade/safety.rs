//! Nothing stored is lost, whatever happens to the process or the disk.

use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use tui_games::arcade::{Dice, Seed};

use crate::harness::{BINARY, Home, Terminal, UP};

/// One guess with a repeated colour loses this game.
const SHORT_GAME: &str = "mastermind --guesses 1";
const LOSE: &str = "RRRR\r";

fn ids(home: &Home) -> Vec<String> {
    home.scores().iter().map(|record| record["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn killing_the_game_at_any_moment_loses_nothing_stored_before() {
    let (home, mut dice) = (Home::new(), Dice::new(Seed(1)));
    home.play(SHORT_GAME).types(LOSE).wait_for("You lose").quit();
    home.play("mastermind --guesses 20").types(LOSE).wait_for("RRRR: ").quit();
    let mut stored = ids(&home);
    for round in 0..24 {
        let mut terminal = home.play(if round % 2 == 0 { SHORT_GAME } else { "mastermind --guesses 3" });
        terminal.types(&LOSE.repeat(dice.within(1..=3)));
        // Whenever the kill lands, the same must hold.
        thread::sleep(Duration::from_micros(dice.below(12_000) as u64));
        terminal.signal(Signal::KILL).wait_for_exit();
        let now = ids(&home);
        assert!(now.starts_with(&stored), "round {round} lost a result");
        assert_eq!(
            now.iter().collect::<HashSet<_>>().len(),
            now.len(),
            "round {round} recorded a game twice"
        );
        stored = now;
    }
    let mut terminal = home.play("");
    // The oldest save is the last of its list, just above Mastermind's three options.
    terminal.types(&format!("jj\r{}", UP.repeat(4))).wait_for("guess 2 of 20").quit();
}

#[test]
fn eight_copies_at_once_keep_each_others_results_and_games() {
    let home = Home::new();
    let all = |arguments: &str, guess: &str, end: &str| {
        let mut copies: Vec<Terminal> = (0..8).map(|_| home.play(arguments)).collect();
        copies.iter_mut().for_each(|copy| _ = copy.types(guess));
        copies.iter_mut().for_each(|copy| _ = copy.wait_for(end));
        copies.iter_mut().for_each(Terminal::quit);
    };
    all(SHORT_GAME, LOSE, "You lose");
    all("mastermind --guesses 2", LOSE, "RRRR: ");
    assert_eq!(ids(&home).len(), 8);
    // Each copy resumes a game that no other has open, and loses it with the second guess.
    all("mastermind", "GGGG\r", "You lose");
    assert_eq!(ids(&home).iter().collect::<HashSet<_>>().len(), 16);
}

#[test]
fn where_nothing_can_be_written_play_goes_on_under_a_warning() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut terminal = Terminal::start(home.program(BINARY, SHORT_GAME));
    terminal.wait_for("Guess").types(LOSE).wait_for_dialog("You lose").wait_for("F2 Read").types("y");
    terminal.wait_until("a new game", |screen| !screen.contains("You lose"));
    terminal.types(LOSE).wait_for("You lose").quit();
    assert_eq!(home.read("data"), "a file where the folder should be");
}
