//! The sentences that the full screen and plain mode have in common.

use super::rules::{Code, ComputerRound, MastermindGame, PegSet, PlayerRound, PuzzleRound};
use crate::arcade::{Outcome, Rules, Session, text};

pub const GIVE_UP_PUZZLE: &str = "Give up this puzzle, and see its code?";
pub const HINT_TAKEN: &str = "That was a hint, so this game is not ranked.";
pub const SCORE_PARTS: &str = "guesses left + colours + pegs";

/// What to ask before another game takes this one's place, if anything.
pub fn new_game_question(session: &Session<MastermindGame>) -> Option<&'static str> {
    session.game().is_at_stake().then_some(match session.meta().day() {
        Some(_) => "Give up this game? It will count as a loss, and as your attempt at this challenge.",
        None => "Give up this game? It will count as a loss.",
    })
}

pub fn given_up(code: Code, peg_set: PegSet) -> String {
    format!("Given up. The code was {}.", peg_set.spell(code))
}

/// How the player's round of a duel went.
pub fn round_result(round: &PlayerRound) -> String {
    match round.broken_in() {
        Some(guesses) => format!("You broke it in {}.", text::count(guesses, "guess")),
        None => "You did not break it.".to_owned(),
    }
}

pub fn headline(game: &MastermindGame, outcome: Outcome) -> &'static str {
    match (game, outcome) {
        (MastermindGame::Computer(_), Outcome::Lost) => "The computer broke your code",
        (_, Outcome::Won) => "You win! Well played.",
        (_, Outcome::Drawn) => "The duel is a draw",
        (_, Outcome::Lost) => "You lose",
    }
}

/// More on a finished game. A broken code needs none: the last row says it all.
pub fn detail(game: &MastermindGame, peg_set: PegSet) -> Option<String> {
    let by_player = game.player_round().and_then(PlayerRound::broken_in);
    let by_computer = game.computer_round().and_then(ComputerRound::broken_in);
    let count =
        |guesses: Option<usize>| guesses.map_or("failed".to_owned(), |guesses| format!("in {guesses}"));
    Some(match (game, by_player.or(by_computer)) {
        (MastermindGame::Duel(_), _) => format!("You {}, computer {}", count(by_player), count(by_computer)),
        (_, Some(_)) => return None,
        (MastermindGame::Classic(round), None) => format!("The code was {}", peg_set.spell(round.code())),
        (MastermindGame::Computer(_), None) => "Your code held".to_owned(),
    })
}

/// `Score 17 = 7 + 6 + 4`.
pub fn score(game: &MastermindGame) -> String {
    let whose = if game.player_round().is_some() { "Score" } else { "Computer's score" };
    format!("{whose} {}", game.score())
}

/// How a finished puzzle went, and which comes after it.
pub fn puzzle_result(round: &PuzzleRound, peg_set: PegSet, was_met_elsewhere: bool) -> [String; 2] {
    let counted =
        [(round.slips(), "slip"), (round.hints(), "hint")].into_iter().filter(|(count, _)| *count > 0);
    let costs: Vec<_> = counted.map(|(count, noun)| text::count(count, noun)).collect();
    let detail = match round.is_solved() {
        false => format!("The code was {}", peg_set.spell(round.puzzle().code())),
        true if was_met_elsewhere => "No stars are kept: it was open in two windows".to_owned(),
        true if costs.is_empty() => "First try, and no hint".to_owned(),
        true => format!("With {}", text::list(&costs, "and")),
    };
    let next = match round.level().map(|level| level.plus(1)) {
        Some(_) if !round.is_solved() => "Next: this one in other colours".to_owned(),
        Some(Some(level)) => format!("Next: level {}", level.number()),
        Some(None) | None => "Next: a random puzzle".to_owned(),
    };
    [detail, next]
}
