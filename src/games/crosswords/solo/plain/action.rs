//! What a typed line asks for.

use unicode_segmentation::UnicodeSegmentation;

use super::clues;
use crate::arcade::text;
use crate::games::crosswords::model::Direction;
use crate::games::crosswords::solo::rules::{CellScope, Move, Refusal, SoloAttempt};
use crate::games::number;
use crate::ui::plain::{NotUnderstood, TypedLine};

/// What stands for a cell that is to stay as it is.
const UNKNOWN: [&str; 3] = ["?", ".", "_"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move of the cursor, after which the clue is said.
    Go(Move),
    Write {
        word: usize,
        cells: Vec<String>,
    },
    /// A check, a reveal or an erasure, for a word or the whole puzzle.
    OnWord(usize, Move),
    RevealLetter(usize),
    Play(Move),
    Ask(Query),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Clue,
    List(Direction),
    Unfinished,
    Crossings(usize),
    Row(u8),
    Notes,
    Status,
}

pub const COMMANDS: [&str; 12] = [
    "A word: write it as the answer to the clue that you are at. ? leaves a cell as it is, and (abc) is a rebus.",
    "1a, 2d: say that clue, with its letters so far. 1a CAT writes its answer, even one that is a command.",
    "next, previous: go to the next unfinished clue, or to the one before. Enter alone is next.",
    "clue: say the clue that you are at.",
    "crossings, crossings 1a: say the clues that cross a word.",
    "across, down, unfinished: list those clues.",
    "row 2: say a row of the grid.",
    "clear, undo, redo: rub out the letters of the clue that you are at, or take back a step.",
    "check, check 1a: find the wrong letters of the grid, or of a word. It counts as help.",
    "reveal, reveal 1a, reveal letter 3: write in the answer, or one letter of it. It counts as help.",
    "give up, finish: reveal everything, or end a full grid that cannot be checked.",
    "status, notes: say how far you are, or the puzzle's notes and credits.",
];

pub fn read(line: &TypedLine, attempt: &SoloAttempt) -> Result<Action, NotUnderstood> {
    let word = |name: &str| if name.is_empty() { Ok(attempt.word()) } else { named(name, attempt) };
    let on_cells = |name: &str, play: fn(CellScope) -> Move| match name.to_ascii_lowercase().as_str() {
        "all" | "puzzle" => Ok(Action::Play(play(CellScope::Puzzle))),
        "word" => Ok(Action::OnWord(attempt.word(), play(CellScope::Word))),
        _ => word(name).map(|word| Action::OnWord(word, play(CellScope::Word))),
    };
    let place = |text: &str, count: usize| {
        number(text, &(1..=count)).map(|place| place - 1).map_err(NotUnderstood::because)
    };
    let crossword = attempt.crossword();
    Ok(match line.words() {
        ("next" | "skip" | "", "") => Action::Go(Move::NextUnfinished),
        ("previous", "") => Action::Go(Move::ChangeClue(-1)),
        ("hint", "") => return Err(NotUnderstood::because("for a hint type crossings, or reveal letter 1")),
        ("clue" | "repeat", "") => Action::Ask(Query::Clue),
        ("clue", name) => Action::Go(Move::Select(word(name)?)),
        ("crossings", name) => Action::Ask(Query::Crossings(word(name)?)),
        ("across", "") => Action::Ask(Query::List(Direction::Across)),
        ("down", "") => Action::Ask(Query::List(Direction::Down)),
        ("unfinished" | "playable" | "clues", "") => Action::Ask(Query::Unfinished),
        ("row", row) => Action::Ask(Query::Row(place(row, crossword.grid().size().rows.into())? as u8)),
        ("notes", "") => Action::Ask(Query::Notes),
        ("status", "") => Action::Ask(Query::Status),
        ("undo", "") => Action::Play(Move::Undo),
        ("redo", "") => Action::Play(Move::Redo),
        ("finish", "") => Action::Play(Move::Finish),
        ("check", "") => Action::Play(Move::Check(CellScope::Puzzle)),
        ("check", name) => on_cells(name, Move::Check)?,
        ("clear", name) => on_cells(name, Move::Erase)?,
        ("reveal", rest) => match TypedLine::new(rest).words() {
            ("letter", step) => {
                Action::RevealLetter(place(step, crossword.word(attempt.word()).cells.len())?)
            }
            _ => on_cells(rest, Move::Reveal)?,
        },
        _ if line.is("give up") => Action::Play(Move::Reveal(CellScope::Puzzle)),
        _ if line.text().starts_with(|first: char| first.is_ascii_digit()) => numbered(line, attempt)?,
        _ => writing(attempt.word(), line.text(), attempt)?,
    })
}

fn named(name: &str, attempt: &SoloAttempt) -> Result<usize, NotUnderstood> {
    attempt.word_named(name).ok_or_else(|| NotUnderstood::because(Refusal::NoSuchClue(name.to_owned())))
}

/// `12`, `12d` or `12 down`, with or without an answer after it.
fn numbered(line: &TypedLine, attempt: &SoloAttempt) -> Result<Action, NotUnderstood> {
    let (first, rest) = line.words();
    let (first, rest) = (first.trim_end_matches([':', ',', '.']), TypedLine::new(rest));
    let (name, typed) = match rest.words() {
        (direction @ ("a" | "d" | "across" | "down"), typed) if !first.ends_with(char::is_alphabetic) => {
            (format!("{first} {direction}"), typed)
        }
        _ => (first.to_owned(), rest.text()),
    };
    let word = named(&name, attempt)?;
    if typed.is_empty() { Ok(Action::Go(Move::Select(word))) } else { writing(word, typed, attempt) }
}

/// Only an answer of the right length is written, so that a stray line does no harm.
fn writing(word: usize, typed: &str, attempt: &SoloAttempt) -> Result<Action, NotUnderstood> {
    let (crossword, mut cells) = (attempt.crossword(), Vec::new());
    for (index, part) in typed.split(['(', ')']).enumerate() {
        if index % 2 == 1 {
            cells.push(part.to_owned());
            continue;
        }
        let cell = |letter: &str| match UNKNOWN.contains(&letter) {
            true => Some(String::new()),
            false => letter.chars().any(|key| crossword.accepts(key)).then(|| letter.to_owned()),
        };
        cells.extend(part.graphemes(true).filter_map(cell));
    }
    let length = crossword.word(word).cells.len();
    if cells.len() != length {
        let (name, letters) = (clues::name(word, attempt), text::count(length, "letter"));
        return Err(NotUnderstood::because(format!("{name} has {letters}, not {}", cells.len())));
    }
    Ok(Action::Write { word, cells })
}
