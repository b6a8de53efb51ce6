//! What is written in one cell.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::matching;
use crate::arcade::text;
pub use crate::games::crosswords::model::EntryMark;

const SIGNS: [(EntryMark, char); 5] = [
    (EntryMark::Pen, '='),
    (EntryMark::Pencil, '?'),
    (EntryMark::Wrong, '!'),
    (EntryMark::Revealed, '+'),
    (EntryMark::Given, '#'),
];

/// A letter, several in a rebus, or nothing. It is stored as its mark's sign and its text, such as `?A`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CellEntry {
    text: String,
    mark: EntryMark,
}

impl CellEntry {
    /// The most characters in a cell, as in a puzzle file.
    pub const LONGEST: usize = 64;

    pub(super) const EMPTY: &Self = &Self { text: String::new(), mark: EntryMark::Pen };

    /// The text in capitals. Without any, the entry is empty and has no mark.
    pub fn new(text: &str, mark: EntryMark) -> Self {
        let capitals: String = text::clean(text).to_uppercase().nfc().take(Self::LONGEST).collect();
        match capitals.trim() {
            "" => Self::default(),
            text => Self { text: text.to_owned(), mark },
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn mark(&self) -> EntryMark {
        self.mark
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether it has several letters. One letter with its marks is no rebus.
    pub fn is_rebus(&self) -> bool {
        self.text.graphemes(true).nth(1).is_some()
    }

    /// Whether it is known to be right, and so cannot be changed.
    pub fn is_fixed(&self) -> bool {
        matches!(self.mark, EntryMark::Revealed | EntryMark::Given)
    }

    /// Whether it counts as a solution. Accents may be left off, and a rebus given by its first letter.
    pub fn matches_solution(&self, solution: &str) -> bool {
        matching::passes_for(&self.text, solution)
    }
}

impl From<CellEntry> for String {
    fn from(mut entry: CellEntry) -> Self {
        if let Some((_, sign)) = SIGNS.iter().find(|(mark, _)| *mark == entry.mark && !entry.is_empty()) {
            entry.text.insert(0, *sign);
        }
        entry.text
    }
}

impl TryFrom<String> for CellEntry {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        let signed =
            SIGNS.iter().find_map(|(mark, sign)| Some(Self::new(stored.strip_prefix(*sign)?, *mark)));
        signed.or(stored.is_empty().then(Self::default)).ok_or("an entry starts with one of =?!+#")
    }
}
