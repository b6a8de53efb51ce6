//! The computer's round: what the player is asked, and how they answer.

use super::rows;
use crate::games;
use crate::games::mastermind::rules::{Awaiting, Clue, ComputerRound, Move, PegSet};
use crate::games::mastermind::solver;
use crate::ui::plain::{NotUnderstood, TypedLine};

pub const COMMANDS: [&str; 3] = [
    "++-, or 2 1: answer with the pegs in place and those misplaced. 0 means no match.",
    "correct 2 +-: change an earlier clue. The guesses after it are taken back.",
    "code RGBY: give your code, and let the clues follow from it. The computer still sees only the clues.",
];

/// What the round is waiting for.
pub fn question(round: &ComputerRound, peg_set: PegSet) -> String {
    let give_code = format!("code {}", rows::example_row(round.rules(), peg_set));
    match round.awaiting() {
        Awaiting::Correction { row, clue } => {
            let (guess, number) = (peg_set.spell(round.turns()[row].guess), row + 1);
            let marks = format!("{} {}", clue.exact(), clue.misplaced());
            format!(
                "Clue {number} is wrong: {guess} earns {} Type correct {number} {marks}.",
                rows::in_words(clue)
            )
        }
        Awaiting::Clue(guess) => {
            format!(
                "The computer's guess {} is {} ({}). What is its clue?",
                round.turns().len() + 1,
                peg_set.spell(guess),
                rows::colours(guess, peg_set)
            )
        }
        _ if solver::codes_left(round.rules(), round.turns()) == 0 => format!(
            "The clues contradict each other. Correct one, such as correct 1 +-, or give your code, such as {give_code}."
        ),
        Awaiting::Code | Awaiting::Guess | Awaiting::Nothing => {
            format!("The computer is out of guesses. Give your code, such as {give_code}.")
        }
    }
}

pub fn example(round: &ComputerRound, peg_set: PegSet) -> String {
    match round.awaiting() {
        Awaiting::Clue(_) => {
            "Type the clue, such as +- or 1 1 for one peg in place and one misplaced, or 0 for no match."
                .to_owned()
        }
        _ => question(round, peg_set),
    }
}

pub fn read(line: &TypedLine, round: &ComputerRound, peg_set: PegSet) -> Result<Move, NotUnderstood> {
    let length = round.rules().length();
    match line.words() {
        ("code", code) => peg_set
            .parse_code(&rows::in_letters(code, peg_set), round.rules())
            .map(Move::GiveCode)
            .map_err(rows::not_a_row),
        ("correct", rest) => {
            let (number, marks) = rest.split_once(' ').ok_or_else(NotUnderstood::default)?;
            let number = games::number(number, &(1..=round.turns().len()));
            let number = number.map_err(|_| NotUnderstood::because("no clue has that number"))?;
            Ok(Move::Correction { row: number - 1, clue: clue(marks, length)? })
        }
        _ if round.asked().is_none() => Err(NotUnderstood::default()),
        _ => clue(line.text(), length).map(Move::Clue),
    }
}

fn clue(text: &str, length: usize) -> Result<Clue, NotUnderstood> {
    let marks = text
        .to_ascii_lowercase()
        .replace([' ', ',', '.'], "")
        .replace("inplace", "")
        .replace("misplaced", "");
    let (exact, misplaced) = match marks.as_bytes() {
        b"none" | b"nomatch" | b"0" => (0, 0),
        &[exact @ b'0'..=b'9', misplaced @ b'0'..=b'9'] => ((exact - b'0').into(), (misplaced - b'0').into()),
        [_, ..] if marks.chars().all(|mark| matches!(mark, '+' | '-')) => {
            (marks.matches('+').count(), marks.matches('-').count())
        }
        _ => return Err(NotUnderstood::default()),
    };
    Clue::new(exact, misplaced, length).map_err(NotUnderstood::because)
}
