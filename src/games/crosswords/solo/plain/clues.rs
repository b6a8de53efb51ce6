//! The clues and the grid in words.

use crate::arcade::{Choice, text};
use crate::games::crosswords::model::Position;
use crate::games::crosswords::solo::rules::{EntryMark, SoloAttempt};
use crate::games::crosswords::spoken;

/// `12 across`.
pub fn name(word: usize, attempt: &SoloAttempt) -> String {
    let word = attempt.crossword().word(word);
    match (word.label.as_str(), word.cells.first()) {
        ("", Some(start)) => format!("The word {} from {}", word.direction.name(), start.in_words()),
        (label, _) => format!("{label} {}", word.heading.as_deref().unwrap_or(word.direction.name())),
    }
}

/// What a cell holds, with what the full screen marks in it.
fn cell(at: Position, attempt: &SoloAttempt) -> Option<String> {
    let entry = attempt.entry(at);
    let mark = match entry.mark() {
        EntryMark::Wrong => " (wrong)",
        EntryMark::Pencil => " (pencil)",
        _ => "",
    };
    (!entry.is_empty()).then(|| format!("{}{mark}", entry.text()))
}

fn cells(word: usize, attempt: &SoloAttempt) -> Vec<Option<String>> {
    attempt.crossword().word(word).cells.iter().map(|at| cell(*at, attempt)).collect()
}

/// A word's letters so far, such as `1 across is C, A, blank.`
pub fn letters(word: usize, attempt: &SoloAttempt) -> String {
    format!("{} is {}.", name(word, attempt), spoken::letters(&cells(word, attempt)))
}

/// A clue with its length, the letters so far, and which of them are circled.
pub fn clue(word: usize, attempt: &SoloAttempt) -> String {
    let crossword = attempt.crossword();
    let clue = match crossword.word(word).clue.as_deref() {
        _ if attempt.hides_clue(word) => "The clue is hidden",
        None | Some("") => "No clue",
        Some(clue) => clue,
    };
    let is_circled = |at: &Position| crossword.grid().square(*at).is_some_and(|square| square.circled);
    let steps = crossword.word(word).cells.iter().zip(1..).filter(|(at, _)| is_circled(at));
    let circled: Vec<String> = steps.map(|(_, step): (_, usize)| step.to_string()).collect();
    let line = spoken::clue(&name(word, attempt), clue, &cells(word, attempt));
    if circled.is_empty() { line } else { format!("{line} Circled: letter {}.", text::list(&circled, "and")) }
}

/// The clues of the words that are wanted, in the order of the lists.
pub fn list(attempt: &SoloAttempt, is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
    let words = (0..attempt.crossword().word_count()).filter(|word| is_wanted(*word));
    let lines: Vec<String> = words.map(|word| clue(word, attempt)).collect();
    if lines.is_empty() { vec!["There are none.".to_owned()] } else { lines }
}

/// The other words through each of a word's cells.
fn crossing_words(word: usize, attempt: &SoloAttempt) -> impl Iterator<Item = (usize, Position, usize)> {
    let crossword = attempt.crossword();
    let through = move |(&at, step): (&Position, usize)| {
        crossword
            .words_through(at)
            .iter()
            .filter(move |other| **other != word)
            .map(move |other| (step, at, *other))
    };
    crossword.word(word).cells.iter().zip(1..).flat_map(through)
}

pub fn crossings(word: usize, attempt: &SoloAttempt) -> Vec<String> {
    let line = |(step, _, other)| format!("Letter {step} is in {}", clue(other, attempt));
    let lines: Vec<String> = crossing_words(word, attempt).map(line).collect();
    if lines.is_empty() { vec![format!("No word crosses {}.", name(word, attempt))] } else { lines }
}

/// The words that cross a word in some of its cells.
pub fn crossing_at(word: usize, cells: &[Position], attempt: &SoloAttempt) -> Vec<usize> {
    crossing_words(word, attempt).filter(|(_, at, _)| cells.contains(at)).map(|(.., other)| other).collect()
}

/// The words that have a letter marked wrong.
pub fn mistaken(attempt: &SoloAttempt) -> Vec<usize> {
    let is_wrong = |at: &Position| attempt.entry(*at).mark() == EntryMark::Wrong;
    attempt.words().filter(|word| attempt.crossword().word(*word).cells.iter().any(is_wrong)).collect()
}

/// `Row 1: 2 blocks, C, 2 blanks, bar, blank.`
pub fn row(row: u8, attempt: &SoloAttempt) -> String {
    let grid = attempt.crossword().grid();
    let positions: Vec<Position> = grid.size().positions().filter(|at| at.row == row).collect();
    let is_block = |at: &Position| grid.square(*at).is_none();
    let has_bar = |at: &Position| grid.square(*at).is_some_and(|square| square.bar_right);
    let run = |run: &[Position]| match run {
        [first, ..] if is_block(first) => text::count(run.len(), "block"),
        _ => {
            let letters = spoken::letters(&run.iter().map(|at| cell(*at, attempt)).collect::<Vec<_>>());
            if run.last().is_some_and(has_bar) { letters + ", bar" } else { letters }
        }
    };
    let runs = positions.chunk_by(|one, next| is_block(one) == is_block(next) && !has_bar(one));
    format!("Row {}: {}.", u16::from(row) + 1, runs.map(run).collect::<Vec<_>>().join(", "))
}
