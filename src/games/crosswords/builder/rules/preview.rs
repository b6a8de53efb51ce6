//! What the typed line would do, if it were entered now.

use super::{BuilderCursor, PlacementError, Script, TypedPlacement, TypedPlacementError, check_placement};
use crate::games::crosswords::model::{Answer, Board, Letter, Placement, Spelling};
use crate::games::crosswords::words::WordList;

/// A typed line, read against the board and the word list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacementPreview {
    /// Where a word would go: at the cursor, or at the place that is typed.
    pub target: BuilderCursor,
    pub meaning: LineMeaning,
    pub script: Script,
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
        let (target, script) = (cursor.for_new_word(board), Script::of(board, list));
        let starts_with_place = matches!(line.trim_start().chars().nth(2), Some(' ' | ','));
        let at_cursor = |answer| {
            let spelling = Spelling::new(line, &answer);
            bare_word(
                board,
                list,
                &Placement { spelling, ..Placement::new(target.position, target.direction, answer) },
            )
        };
        let answer = script.casing.prepare(line).parse::<Answer>();
        let meaning = match (TypedPlacement::read(line, script.casing), answer) {
            (Ok(TypedPlacement::Nothing), _) => LineMeaning::Blank,
            (Ok(typed), _) if starts_with_place => {
                let (target, meaning) = with_place(board, list, target, typed);
                return Self { target, meaning, script };
            }
            // A listed phrase, such as `ox cart`, may start like a place.
            (Err(_), Ok(answer)) if list.contains(&answer) => at_cursor(answer),
            (Err(error @ (TypedPlacementError::Direction(_) | TypedPlacementError::Answer(_))), _) => {
                LineMeaning::Invalid(error.to_string())
            }
            (_, Ok(answer)) => at_cursor(answer),
            (_, Err(error)) => LineMeaning::Invalid(error.to_string()),
        };
        Self { target, meaning, script }
    }

    /// Whether the last letter lies on one of the board that it would equal with more marks.
    pub fn ends_half_typed(&self, board: &Board) -> bool {
        let LineMeaning::Word(word, _) = &self.meaning else { return false };
        let last = word.letters().last().and_then(|(cell, typed)| Some((board.letter(cell)?, typed)));
        last.is_some_and(|(placed, typed)| placed != typed && placed.starts_with(typed))
    }

    /// The letters of the word so far.
    pub fn typed_letters(&self) -> &[Letter] {
        match &self.meaning {
            LineMeaning::Word(word, _) => &word.answer,
            _ => &[],
        }
    }
}

/// The target and the meaning of a line that starts with a place.
fn with_place(
    board: &Board,
    list: &WordList,
    cursor: BuilderCursor,
    typed: TypedPlacement,
) -> (BuilderCursor, LineMeaning) {
    let target = match typed {
        TypedPlacement::Nothing | TypedPlacement::Row(_) => cursor,
        TypedPlacement::Start(position) => cursor.moved_to(position),
        TypedPlacement::Directed(position, direction) => BuilderCursor { position, direction },
        TypedPlacement::Word(ref word) => BuilderCursor::at_start_of(word),
    };
    if !board.size().contains(target.position) {
        let cause = format!("{} is off the {} board", target.position, board.size());
        return (cursor, LineMeaning::Invalid(cause));
    }
    let meaning = match typed {
        TypedPlacement::Word(word) => checked(board, list, word),
        unfinished => unfinished.hint().map_or(LineMeaning::Blank, LineMeaning::Place),
    };
    (target, meaning)
}

/// A bare word starts at the cursor. On a letter, it slides back until it crosses there.
fn bare_word(board: &Board, list: &WordList, at_cursor: &Placement) -> LineMeaning {
    let Placement { start: position, direction, ref answer, .. } = *at_cursor;
    let starting_at = |start| Placement { start, ..at_cursor.clone() };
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
