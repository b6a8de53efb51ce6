//! A board's answers as a [`Secret`], which is the same whatever the clues, the file and the game.

use super::model::{Answer, Board, Grid};
use crate::arcade::{Archive, Secret, SeenAnswers};

pub fn secret_of(board: &Board) -> Secret {
    let letters = |answer: &Answer| answer.iter().map(ToString::to_string).collect();
    secret_of_words(board.words().iter().map(|word| letters(&word.answer)).collect())
}

/// `None` if the grid's file hides an answer.
pub fn secret_of_grid(grid: &Grid) -> Option<Secret> {
    grid.words().iter().map(|word| grid.answer(word)).collect::<Option<_>>().map(secret_of_words)
}

fn secret_of_words(mut words: Vec<String>) -> Secret {
    words.sort_unstable();
    Secret::of(&format!("crossword {}", words.join(" ")))
}

/// [`note_shown`], for a puzzle as its file gives it.
pub fn note_grid_shown(grid: &Grid, archive: &mut dyn Archive) {
    if let Some(secret) = secret_of_grid(grid) {
        SeenAnswers::note_shown(secret, archive);
    }
}

/// Notes a board whose answers are put in view, so that it is not ranked where they are hidden.
pub fn note_shown(board: &Board, archive: &mut dyn Archive) {
    if !board.words().is_empty() {
        SeenAnswers::note_shown(secret_of(board), archive);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_and_its_grid_have_one_secret_wherever_the_words_lie() {
        let board = Board::of("3x3", &["Aa H CAT", "Aa V COB"]);
        assert_eq!(secret_of_grid(&Grid::from(&board)), Some(secret_of(&board)));
        assert_eq!(secret_of(&Board::of("5x5", &["Bb V CAT", "Bb H COB"])), secret_of(&board));
        assert_ne!(secret_of(&Board::of("3x3", &["Aa H CAT", "Aa V CUB"])), secret_of(&board));
    }
}
