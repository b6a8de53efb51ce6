//! The first message of a new attempt.

use crate::games::crosswords::solo::sitting::Sitting;
use crate::ui::columns;

/// The columns of a title that the smallest title bar holds. Setters put instructions in longer ones.
const LONG_TITLE: u16 = 65;
/// The columns of a warning that the smallest message line holds.
const LONG_WARNING: u16 = 50;

/// What the solver most needs to know before the first letter, if anything.
pub fn of(sitting: &Sitting, is_repeat: bool) -> Option<String> {
    let crossword = sitting.attempt.crossword();
    let has_notes = !crossword.grid().about.notes.is_empty();
    // That a puzzle cannot be checked is said all along, and needs no warning of its own.
    let warnings = if crossword.is_known() { sitting.warnings.as_slice() } else { &[] };
    let message = match warnings {
        _ if is_repeat => "Played before, so it sets no best time.",
        _ if sitting.attempt.has_head_start() => "It was begun elsewhere, so it sets no best time.",
        _ if !crossword.has_clues() => "The clues in this file are blank.",
        [] if has_notes => "This puzzle has notes: ^T shows them.",
        [] if columns(&sitting.title()) > LONG_TITLE => "^T shows the whole title.",
        [] => return None,
        _ if has_notes => "This puzzle has notes and a warning: ^T shows them.",
        [warning] if columns(warning) <= LONG_WARNING => return Some(sentence(warning)),
        _ => "The file has a warning: ^T shows it.",
    };
    Some(message.to_owned())
}

fn sentence(remark: &str) -> String {
    let mut letters = remark.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
