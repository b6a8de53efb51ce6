//! The boards that a table game can be played on, and the rows of the form that choose one.

use crate::arcade::Difficulty;
use crate::games::crosswords::boards::BuiltIn;
use crate::games::crosswords::chooser::{
    Chooser, ChooserDefaults, ChooserRow, FileQuestion, Offer, SizeSteps, SourceKind,
};
use crate::games::crosswords::table::preset::Preset;
use crate::ui::widgets::FormRow;

pub const OFFER: Offer = Offer {
    kinds: &[
        SourceKind::BuiltIn,
        SourceKind::SavedBoard,
        SourceKind::BoardFile,
        SourceKind::Pack,
        SourceKind::ListFile,
        SourceKind::Newspaper,
    ],
    all_packs: None,
    // Hardly a word fits a smaller board.
    sizes: SizeSteps::BothSides { smallest: 4 },
    board_files: FileQuestion::BOARD,
    list_files: FileQuestion::LIST,
};

/// A harder game has a larger board.
pub fn defaults(difficulty: Difficulty) -> ChooserDefaults {
    ChooserDefaults { built_in: BuiltIn::of(difficulty), size: Some(Preset::Classic.size(difficulty)) }
}

/// The kind of source, and below it the rows of that kind only.
pub fn rows(chooser: &Chooser) -> Vec<FormRow<ChooserRow>> {
    let kind = chooser.selection.kind;
    let label = match kind {
        SourceKind::BoardFile => "Choose a file",
        SourceKind::Pack => "Pack",
        SourceKind::ListFile => "Choose a list",
        SourceKind::Newspaper => "Style",
        _ => "Board",
    };
    let mut rows =
        vec![chooser.row(ChooserRow::Kind, "Board from"), chooser.row(ChooserRow::Source(kind), label)];
    rows.extend(kind.gives_words().then(|| chooser.row(ChooserRow::Size, "Size")));
    rows
}

pub fn about(row: ChooserRow) -> &'static str {
    match row {
        ChooserRow::Kind => {
            "A built-in board, one from the builder, any file, or a new one made on the spot."
        }
        ChooserRow::Source(SourceKind::BuiltIn) => {
            "Boards of three sizes. A smaller board makes a shorter game."
        }
        ChooserRow::Source(SourceKind::SavedBoard) => "The boards that were saved in the builder.",
        ChooserRow::Source(SourceKind::BoardFile) => "A board file, .puz, .ipuz, .jpz or .xd, up to 26x26.",
        ChooserRow::Source(SourceKind::Pack) => "The theme of a board that is made on the spot.",
        ChooserRow::Source(SourceKind::Newspaper) => {
            "A new puzzle with clues, in which every letter is in two words."
        }
        ChooserRow::Source(_) => "A text file of words, with or without clues.",
        ChooserRow::Size => "Rows and columns, up to 26x26.",
    }
}

/// The key bar's name for the popup that a row opens, if it has one.
pub fn popup_name(row: ChooserRow) -> Option<&'static str> {
    match row {
        ChooserRow::Source(SourceKind::BoardFile | SourceKind::ListFile) => Some("Browse"),
        ChooserRow::Size => Some("Type a size"),
        _ => None,
    }
}
