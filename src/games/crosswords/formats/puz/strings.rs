//! The credits, clues and notes of a file that is written. The format has no markup, but many programs show HTML.

use unicode_normalization::char::is_combining_mark;

use crate::arcade::text;
use crate::games::crosswords::formats::markup;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{About, Clue, Enumeration, Grid, Word};

/// Title, author and copyright, each clue, and the notes.
pub fn in_order(grid: &Grid, losses: &mut Remarks) -> Vec<String> {
    let mut words: Vec<&Word> = grid.words().iter().collect();
    words.sort_by_key(|word| (word.cells[0], word.direction));
    let About { title, author, copyright, notes } = &grid.about;
    let credits = [title, author, copyright].map(|credit| literal(&text::clean(credit)));
    let clues = words.iter().map(|word| word.clue.as_ref().map(clue).unwrap_or_default());
    let notes = literal(&text::clean_lines(notes)).replace('\n', "\r\n");
    let strings: Vec<String> = credits.into_iter().chain(clues).chain([notes]).collect();
    if strings.iter().any(|string| markup::is_html(string)) {
        losses.add("a .puz file holds formatting only as HTML, which some programs show as it is written");
    }
    strings
}

fn clue(clue: &Clue) -> String {
    if clue.is_styled() { markup::html(clue) } else { literal(&text::clean(clue)) }
}

/// Text that would be taken for HTML is escaped.
fn literal(text: &str) -> String {
    if markup::is_html(text) { html_escape::encode_text(text).into_owned() } else { text.to_owned() }
}

/// Reports the spellings that say more than the letters and the clue do, small letters aside.
pub fn report_spellings(grid: &Grid, losses: &mut Remarks) {
    let is_lost = |word: &&Word| {
        let has_lengths = word.clue.as_deref().and_then(Enumeration::ending).is_some();
        let is_kept = |mark: char| {
            mark.is_alphanumeric() || is_combining_mark(mark) || has_lengths && " -".contains(mark)
        };
        word.spelling.as_ref().is_some_and(|spelling| !spelling.chars().all(is_kept))
    };
    let lost = grid.words().iter().filter(is_lost).count();
    if lost > 0 {
        losses.add(format!(
            "a .puz file cannot hold the spaces and punctuation of {}: left out",
            text::count(lost, "answer")
        ));
    }
}
