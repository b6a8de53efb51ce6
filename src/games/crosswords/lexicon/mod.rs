//! The answers and clues of newspaper puzzles, which are model-written. `docs/newspaper.md` has the format.
//!
//! The files are part of the binary, and one is first read when a word of its length is asked for.

mod entry;
mod forms;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::OnceLock;

pub use entry::{ClueLevel, Entry};
pub use forms::roots;

use super::model::{Letter, Wording};
use super::words::WordList;

/// The lengths of its answers.
pub const LENGTHS: RangeInclusive<usize> = 3..=15;

/// An answer that scores less is an abbreviation or other glue.
pub const PLAIN_SCORE: u32 = 40;

macro_rules! files {
    ($($length:literal)*) => {
        [$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lexicon/length-", $length, ".txt"))),*]
    };
}
const FILE_COUNT: usize = *LENGTHS.end() - *LENGTHS.start() + 1;
static FILES: [&str; FILE_COUNT] = files!("03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15");

/// The answers of one length, in alphabetical order.
pub fn of_length(length: usize) -> &'static [Entry] {
    static ENTRIES: [OnceLock<Vec<Entry>>; FILE_COUNT] = [const { OnceLock::new() }; FILE_COUNT];
    if !LENGTHS.contains(&length) {
        return &[];
    }
    let file = length - LENGTHS.start();
    ENTRIES[file].get_or_init(|| {
        let lines = FILES[file].lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| Entry::read(line).expect("a test has read every line")).collect()
    })
}

/// Shortest first.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    LENGTHS.flat_map(of_length)
}

pub fn find(letters: &[Letter]) -> Option<&'static Entry> {
    let entries = of_length(letters.len());
    let found = entries.binary_search_by(|entry| entry.letters().cmp(letters.iter().copied()));
    found.ok().map(|index| &entries[index])
}

/// Every answer with its score and its first clue.
pub fn list() -> WordList {
    let mut list = WordList::default();
    for entry in entries() {
        let clue = entry.clues(ClueLevel::Easy).next().map(Into::into);
        list.add(entry.answer(), Wording { clue, spelling: None });
        list.score_from(list.len() - 1, entry.score);
    }
    list
}
