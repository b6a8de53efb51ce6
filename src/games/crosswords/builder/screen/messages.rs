//! What the message line says about placing words.

use crate::arcade::{Choice, text};
use crate::games::crosswords::builder::rules::{PlacementError, Suggestion};
use crate::games::crosswords::model::{Answer, Placement};
use crate::ui::widgets::Notice;

/// Up to this many words that a fill left out are named.
const MOST_NAMED: usize = 5;

pub fn fits(word: &Placement, crossings: usize) -> Notice {
    Notice::good(format!("{} fits {}", word.answer, place_of(word, crossings)))
}

pub fn placed(word: &Placement, crossings: usize) -> Notice {
    Notice::good(format!("Placed {} {}", word.answer, place_of(word, crossings)))
}

pub fn suggested(Suggestion { word, crossings }: &Suggestion) -> Notice {
    let clue = word.clue.as_ref().map(|clue| format!(": {clue}")).unwrap_or_default();
    Notice::good(format!("{} {}{clue}", word.answer, place_of(word, *crossings)))
}

pub fn not_listed(answer: &Answer, near_matches: &[&Answer]) -> Notice {
    let names: Vec<String> = near_matches.iter().map(ToString::to_string).collect();
    let question =
        if names.is_empty() { String::new() } else { format!(" Did you mean {}?", text::list(&names, "or")) };
    Notice::bad(format!("{}.{question} Ctrl-D adds it.", PlacementError::NotListed(answer.clone())))
}

/// After a fill that placed this many words, and left out the others.
pub fn after_fill<'a>(placed: usize, unplaced: impl Iterator<Item = &'a Answer>) -> Notice {
    let unplaced: Vec<String> = unplaced.take(MOST_NAMED + 1).map(ToString::to_string).collect();
    let words = text::count(placed, "word");
    let report = match (placed, unplaced.len()) {
        (0, 0) => return Notice::plain("Every word of the list is on the board. Ctrl-L adds more."),
        (0, _) => {
            return Notice::bad(
                "No more words fit. Ctrl-G makes the board larger, and Ctrl-R rearranges it.",
            );
        }
        (_, 0) => format!("Placed {words}: the whole list is on the board."),
        (_, 1..=MOST_NAMED) => format!("Placed {words}. {} did not fit.", text::list(&unplaced, "and")),
        _ => format!("Placed {words}."),
    };
    Notice::good(report + " Ctrl-P plays it.")
}

/// `at Ak across, with 2 crossings`.
fn place_of(word: &Placement, crossings: usize) -> String {
    let place = format!("at {} {}", word.start, word.direction.name());
    if crossings == 0 { place } else { format!("{place}, with {}", text::count(crossings, "crossing")) }
}
