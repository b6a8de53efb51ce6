//! How the letter in a cell came there.

/// How an entry was written, or that a check found it wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EntryMark {
    #[default]
    Pen,
    Pencil,
    Wrong,
    Revealed,
    Given,
}
