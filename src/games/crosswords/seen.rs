//! A board's answers as a [`Secret`], which is the same whatever the clues, the file and the game.

use super::model::{Board, Grid};
use crate::arcade::{Archive, Secret, SeenAnswers};

pub fn secret_of(board: &Board) -> Secret {
    secret_of_words(board.words().iter().map(|word| word.answer.to_string()).collect())
}

/// `None` if the grid's file hides an answer.
pub fn secret_of_grid(grid: &Grid) -> Option<Secret> {
    grid.words().iter().map(|word| grid.answer(word)).collect::<Option<_>>().map(secret_of_words)
}

fn secret_of_words(mut words: Vec<String>) -> Secret {
    words.sort_unstable();
    Secret::of(&format!("crossword {}", words.join(" ")))
}

/// Notes a board whose answers are put in view, so that it is not ranked where they are hidden.
pub fn note_shown(board: &Board, archive: &mut dyn Archive) {
    SeenAnswers::note_shown(secret_of(board), archive);
}
