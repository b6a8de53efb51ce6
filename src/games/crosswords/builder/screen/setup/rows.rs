//! What the builder's setup offers, and the rows of its form.

use crate::arcade::Choice;
use crate::games::crosswords::chooser::{
    Chooser, ChooserRow, FileQuestion, Offer, SizeSteps, SourceKind, StartFolder,
};
use crate::games::crosswords::words::ListLayout;
use crate::ui::widgets::FormRow;

pub const OFFER: Offer = Offer {
    kinds: &[
        SourceKind::Pack,
        SourceKind::ListFile,
        SourceKind::TypedList,
        SourceKind::Dictionary,
        SourceKind::BoardFile,
    ],
    all_packs: Some("All packs"),
    sizes: SizeSteps::SquaresOrFitted { smallest: 5 },
    board_files: FileQuestion { title: "Open a board", start: StartFolder::SavedBoards, remark: Some("") },
    list_files: FileQuestion { title: "Word list", remark: Some(""), ..FileQuestion::LIST },
};

/// What the list is chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetupGoal {
    NewBoard,
    /// The builder has asked for another list, and gets it as the answer.
    ChangeList,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BuilderSetupRow {
    Chooser(ChooserRow),
    Layout,
    Fill,
    ByHand,
    UseList,
}

impl SetupGoal {
    /// The row that comes next once there is a list.
    pub fn next_row(self) -> BuilderSetupRow {
        match self {
            Self::NewBoard => BuilderSetupRow::Fill,
            Self::ChangeList => BuilderSetupRow::UseList,
        }
    }

    /// `layout` is how the list's lines were read, if they could be read another way.
    pub fn rows(self, chooser: &Chooser, layout: Option<ListLayout>) -> Vec<FormRow<BuilderSetupRow>> {
        let chooser_row = |row, label| chooser.row(row, label).map(BuilderSetupRow::Chooser);
        let source = |kind, label| chooser_row(ChooserRow::Source(kind), label);
        let mut rows = vec![
            FormRow::heading("1  Choose the words"),
            source(SourceKind::ListFile, "From a file…"),
            source(SourceKind::TypedList, "Type or paste…"),
            source(SourceKind::Pack, "Word pack"),
        ];
        rows.extend(chooser.has_dictionary().then(|| source(SourceKind::Dictionary, "System dictionary")));
        rows.extend(
            layout.map(|layout| FormRow::stepper(BuilderSetupRow::Layout, "Read as", layout_name(layout))),
        );
        rows.push(FormRow::heading(""));
        match self {
            Self::NewBoard => rows.extend([
                FormRow::heading("2  Make the board"),
                chooser_row(ChooserRow::Size, "Size"),
                FormRow::item(BuilderSetupRow::Fill, "Fill it for me", ""),
                FormRow::item(BuilderSetupRow::ByHand, "Place the words myself", ""),
                FormRow::heading(""),
                FormRow::heading("Or go on with one"),
                source(SourceKind::BoardFile, "Open a saved board…"),
            ]),
            Self::ChangeList => rows.extend([
                FormRow::heading("2  Back to the board"),
                FormRow::item(BuilderSetupRow::UseList, "Use these words", ""),
            ]),
        }
        rows
    }
}

fn layout_name(layout: ListLayout) -> String {
    if layout == ListLayout::Clues { "Word and clue".to_owned() } else { layout.label() }
}

impl BuilderSetupRow {
    pub const PACK: Self = Self::Chooser(ChooserRow::Source(SourceKind::Pack));

    pub fn about(self) -> &'static str {
        match self {
            Self::Chooser(ChooserRow::Source(kind)) => match kind {
                SourceKind::ListFile => {
                    "A text or CSV file of words. A clue may follow each, as in \"goat: It bleats\"."
                }
                SourceKind::TypedList => "Type the words, or paste them from anywhere.",
                SourceKind::Pack => "Everyday words on a theme, each with a clue.",
                SourceKind::Dictionary => {
                    "Thousands of words without clues, not chosen with children in mind."
                }
                _ => "A board file, or a .puz or .ipuz puzzle.",
            },
            Self::Chooser(_) => "Left and Right step through the squares; Enter takes any rows and columns.",
            Self::Layout => "Whether a line is several words, a word and its clue, or one phrase.",
            Self::Fill => "Cross as many of the words as will fit. You can change the board afterwards.",
            Self::ByHand => "Start on an empty board, with suggestions at the cursor.",
            Self::UseList => "The words that are on the board stay there.",
        }
    }
}
