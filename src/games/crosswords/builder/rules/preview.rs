//! What the typed line would do, if it were entered now.

use super::{BuilderCursor, PlacementError, TypedPlacement, TypedPlacementError, check_placement};
use crate::games::crosswords::model::{Answer, Board, Letter, Placement};
use crate::games::crosswords::words::WordList;

/// A typed line, read against the board and the word list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacementPreview {
    /// Where a word would go: at the cursor, or at the place that is typed.
    pub target: BuilderCursor,
    pub meaning: LineMeaning,
}

/// What a typed line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineMeaning {
    Blank,
    /// A place with no word yet, and a hint at what to type next.
    Place(&'static str),
    /// Text that no further typing can put right, and why.
    Invalid(String),
    /// A word, with its crossings or why it cannot be placed.
    Word(Placement, Result<usize, PlacementError>),
}

impl PlacementPreview {
    /// Reads a word with its place, such as `Ak H EGGS`, or else a bare word to go at the cursor.
    pub fn new(board: &Board, list: &WordList, cursor: BuilderCursor, line: &str) -> Self {
        let target = cursor.for_new_word(board);
        let starts_with_place = matches!(line.trim_start().chars().nth(2), Some(' ' | ','));
        let meaning = match (line.parse::<TypedPlacement>(), line.parse::<Answer>()) {
            (Ok(TypedPlacement::Nothing), _) => LineMeaning::Blank,
            (Ok(typed), _) if starts_with_place => return Self::with_place(board, list, target, typed),
            // A listed phrase, such as `ox cart`, may start like a place.
            (Err(_), Ok(answer)) if list.contains(&answer) => bare_word(board, list, target, &answer),
            (Err(error @ (TypedPlacementError::Direction(_) | TypedPlacementError::Answer(_))), _) => {
                LineMeaning::Invalid(error.to_string())
            }
            (_, Ok(answer)) => bare_word(board, list, target, &answer),
            (_, Err(error)) => LineMeaning::Invalid(error.to_string()),
        };
        Self { target, meaning }
    }

    /// The letters of the word so far.
    pub fn typed_letters(&self) -> &[Letter] {
        match &self.meaning {
            LineMeaning::Word(word, _) => &word.answer,
            _ => &[],
        }
    }

    fn with_place(board: &Board, list: &WordList, cursor: BuilderCursor, typed: TypedPlacement) -> Self {
        let target = match typed {
            TypedPlacement::Nothing | TypedPlacement::Row(_) => cursor,
            TypedPlacement::Start(position) => cursor.moved_to(position),
            TypedPlacement::Directed(position, direction) => BuilderCursor { position, direction },
            TypedPlacement::Word(ref word) => BuilderCursor::at_start_of(word),
        };
        if !board.size().contains(target.position) {
            let cause = format!("{} is off the {} board", target.position, board.size());
            return Self { target: cursor, meaning: LineMeaning::Invalid(cause) };
        }
        let meaning = match typed {
            TypedPlacement::Word(word) => checked(board, list, word),
            unfinished => unfinished.hint().map_or(LineMeaning::Blank, LineMeaning::Place),
        };
        Self { target, meaning }
    }
}

/// A bare word starts at the cursor. On a letter, it slides back until it crosses there.
fn bare_word(board: &Board, list: &WordList, cursor: BuilderCursor, answer: &Answer) -> LineMeaning {
    let BuilderCursor { position, direction } = cursor;
    let starting_at = |start| Placement::new(start, direction, answer.clone());
    let most_steps = if board.letter(position).is_some() { answer.len() as isize } else { 0 };
    let crossing = (0..most_steps)
        .filter_map(|steps| position.step(direction, -steps))
        .map(starting_at)
        .find(|word| matches!(check_placement(board, list, word), Ok(_) | Err(PlacementError::NotListed(_))));
    checked(board, list, crossing.unwrap_or_else(|| starting_at(position)))
}

fn checked(board: &Board, list: &WordList, word: Placement) -> LineMeaning {
    let result = check_placement(board, list, &word);
    LineMeaning::Word(word, result)
}
