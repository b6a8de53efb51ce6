//! What the builder's setup offers, and the rows of its form.

use crate::games::crosswords::chooser::{
    Chooser, ChooserRow, FileQuestion, Offer, SizeSteps, SourceKind, StartFolder,
};
use crate::games::crosswords::words::{Decision, ReadingTopic};
use crate::ui::shorten;
use crate::ui::widgets::FormRow;

/// The name of a sheet or a column is cut to this many cells.
const LONGEST_VALUE: u16 = 16;

pub const OFFER: Offer = Offer {
    kinds: &[
        SourceKind::Pack,
        SourceKind::ListFile,
        SourceKind::TypedList,
        SourceKind::Lexicon,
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
    Reading(ReadingTopic),
    Fill,
    ByHand,
    Newspaper,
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

    /// Each decision that was made in reading the list gets a row that changes it.
    pub fn rows(self, chooser: &Chooser, decisions: &[Decision]) -> Vec<FormRow<BuilderSetupRow>> {
        let chooser_row = |row, label| chooser.row(row, label).map(BuilderSetupRow::Chooser);
        let source = |kind, label| chooser_row(ChooserRow::Source(kind), label);
        let mut rows = vec![
            FormRow::heading("1  Choose the words"),
            source(SourceKind::ListFile, "From a file…"),
            source(SourceKind::TypedList, "Type or paste…"),
            source(SourceKind::Pack, "Word pack"),
            source(SourceKind::Lexicon, "The lexicon"),
        ];
        rows.extend(chooser.has_dictionary().then(|| source(SourceKind::Dictionary, "System dictionary")));
        rows.extend(decisions.iter().map(decision_row));
        rows.push(FormRow::heading(""));
        match self {
            Self::NewBoard => rows.extend([
                FormRow::heading("2  Make the board"),
                chooser_row(ChooserRow::Size, "Size"),
                FormRow::item(BuilderSetupRow::Fill, "Fill it for me", ""),
                FormRow::item(BuilderSetupRow::ByHand, "Place the words myself", ""),
                FormRow::heading(""),
                FormRow::heading("Or else"),
                source(SourceKind::BoardFile, "Open a saved board…"),
                FormRow::item(BuilderSetupRow::Newspaper, "Begin a newspaper grid…", ""),
            ]),
            Self::ChangeList => rows.extend([
                FormRow::heading("2  Back to the board"),
                FormRow::item(BuilderSetupRow::UseList, "Use these words", ""),
            ]),
        }
        rows
    }
}

fn decision_row(decision: &Decision) -> FormRow<BuilderSetupRow> {
    let label = match decision.topic() {
        ReadingTopic::Sheet => "Sheet",
        ReadingTopic::Header => "First row",
        ReadingTopic::Layout => "Read as",
        ReadingTopic::WordColumn => "Words from",
        ReadingTopic::ClueColumn => "Clues from",
        ReadingTopic::Casing => "Capitals",
    };
    FormRow::stepper(
        BuilderSetupRow::Reading(decision.topic()),
        label,
        shorten(decision.name(), LONGEST_VALUE),
    )
}

impl BuilderSetupRow {
    pub const PACK: Self = Self::Chooser(ChooserRow::Source(SourceKind::Pack));

    pub fn about(self) -> &'static str {
        match self {
            Self::Chooser(ChooserRow::Source(kind)) => match kind {
                SourceKind::ListFile => {
                    "Words and any clues, as text, CSV, a workbook, or from Anki or Quizlet."
                }
                SourceKind::TypedList => "Type the words, or paste them from anywhere.",
                SourceKind::Pack => "Everyday words on a theme, each with a clue.",
                SourceKind::Lexicon => "The words, names and phrases of the daily puzzles, with their clues.",
                SourceKind::Dictionary => {
                    "Thousands of words without clues, not chosen with children in mind."
                }
                _ => "A board file, or a .puz, .ipuz, .jpz or .xd puzzle.",
            },
            Self::Chooser(_) => "Left and Right step through the squares; Enter takes any rows and columns.",
            Self::Reading(topic) => match topic {
                ReadingTopic::Sheet => "Which sheet of the workbook has the list.",
                ReadingTopic::Header => "Whether the first row is a header to skip, or the first entry.",
                ReadingTopic::Layout => {
                    "Whether a line is several words, a word and its clue, or one phrase."
                }
                ReadingTopic::WordColumn => "Which column has the words that go on the board.",
                ReadingTopic::ClueColumn => "Which column has the clues.",
                ReadingTopic::Casing => {
                    "In Turkish, i with a dot and i without one are two letters, also as capitals."
                }
            },
            Self::Fill => "Cross as many of the words as will fit. You can change the board afterwards.",
            Self::ByHand => "Start on an empty board, with suggestions at the cursor.",
            Self::Newspaper => "A grid with every letter in two words, typed cell by cell.",
            Self::UseList => "The words that are on the board stay there.",
        }
    }
}
