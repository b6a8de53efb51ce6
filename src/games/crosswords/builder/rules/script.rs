//! How the words that are being laid are written.

use crate::games::crosswords::model::{Board, Casing, ReadingOrder};
use crate::games::crosswords::words::WordList;

/// The first words of a list, which stand for all of it.
const SAMPLE: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub order: ReadingOrder,
    pub casing: Casing,
}

impl Script {
    /// An empty board runs the way that its list does. Either being Turkish makes typing so.
    pub fn of(board: &Board, list: &WordList) -> Self {
        let order = match board.words() {
            [] => ReadingOrder::of(list.answers().take(SAMPLE).map(|answer| answer[0].base())),
            _ => board.reading_order(),
        };
        let listed = list.entries().take(SAMPLE).map(|(answer, wording)| (answer, wording.spelling));
        let placed = board.words().iter().map(|word| (&word.answer, word.spelling.clone()));
        Self { order, casing: Casing::of_words(listed.chain(placed)) }
    }
}
