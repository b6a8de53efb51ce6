//! Giving each word of a filled grid one of its clues.

use super::rotation::Turn;
use crate::arcade::Choice;
use crate::games::crosswords::lexicon::{self, ClueLevel};
use crate::games::crosswords::model::Board;

/// A shorter answer in another word's clue gives nothing away.
const SHORTEST_SPOILED: usize = 4;

/// Takes the clue whose turn it is, or the next if that one names another answer or is in the puzzle already.
/// With no level, clues of both take turns.
pub fn write_clues(board: &mut Board, level: Option<ClueLevel>, turn: Turn) {
    let answers: Vec<String> = board.words().iter().map(|word| word.answer.to_string()).collect();
    let is_answer = |word: &str| {
        word.len() >= SHORTEST_SPOILED && answers.iter().any(|answer| answer.eq_ignore_ascii_case(word))
    };
    let (levels, mut used) = (level.map_or(ClueLevel::ALL.to_vec(), |level| vec![level]), Vec::new());
    for index in 0..answers.len() {
        let entry =
            lexicon::find(&board.words()[index].answer).expect("the grid was filled from the lexicon");
        let clues = turn.clues(entry, levels.iter().flat_map(|level| entry.clues(*level)).collect());
        let faults = |clue: &&str| {
            (used.contains(clue), clue.split(|mark: char| !mark.is_alphabetic()).any(is_answer))
        };
        let clue = clues.into_iter().min_by_key(faults);
        used.extend(clue);
        board.set_clue(index, clue.map(Into::into));
    }
}
