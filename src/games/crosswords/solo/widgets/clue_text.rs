//! A word's clue, number and heading, as they are shown.

use std::borrow::Cow;

use crate::arcade::Choice;
use crate::games::crosswords::model::{Direction, Word};
use crate::ui::visible_text;

/// Without invisible characters, which would be measured one way and drawn another.
pub fn clue(word: &Word) -> Cow<'_, str> {
    visible_text(word.clue.as_deref().unwrap_or("(no clue)"))
}

/// Such as `12A`.
pub fn number_with_direction(word: &Word) -> String {
    let is_numbered = word.label.ends_with(|last: char| last.is_ascii_digit()) && !word.cells.is_empty();
    match word.direction {
        _ if !is_numbered => word.label.clone(),
        Direction::Across => format!("{}A", word.label),
        Direction::Down => format!("{}D", word.label),
    }
}

/// The name of the list that the word is in.
pub fn heading(word: &Word) -> String {
    word.heading.clone().unwrap_or_else(|| word.direction.label())
}
