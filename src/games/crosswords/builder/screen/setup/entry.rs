//! The rows of the setup page, and what each says of itself.

use super::{Purpose, Setup};
use crate::arcade::Choice;
use crate::games::crosswords::builder::source::Source;
use crate::games::crosswords::builder::vocabulary::Reading;
use crate::games::crosswords::words::ListLayout;
use crate::ui::legacy::Row;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Heading(&'static str),
    File,
    Type,
    Pack,
    Dictionary,
    Layout,
    Size,
    Fill,
    ByHand,
    Open,
    Use,
}

impl Setup {
    pub(super) fn entries(&self) -> Vec<Entry> {
        use Entry::*;
        let mut entries = vec![Heading("1  Choose the words"), File, Type, Pack];
        entries.extend(self.dictionary.as_ref().map(|_| Dictionary));
        entries.extend(self.reading().map(|_| Layout));
        entries.push(Heading(""));
        match self.purpose {
            Purpose::NewBoard => entries.extend([
                Heading("2  Make the board"),
                Size,
                Fill,
                ByHand,
                Heading(""),
                Heading("Or go on with one"),
                Open,
            ]),
            Purpose::ChangeList => entries.extend([Heading("2  Back to the board"), Use]),
        }
        entries
    }

    pub(super) fn row(&self, entry: Entry) -> Row {
        match entry {
            Entry::Heading(label) => Row::heading(label),
            Entry::File => Row::item("From a file…", ""),
            Entry::Type => Row::item("Type or paste…", ""),
            Entry::Pack => Row::stepper("Word pack", self.pack_source().name()),
            Entry::Dictionary => Row::item("System dictionary", ""),
            Entry::Layout => Row::stepper(
                "Read as",
                match self.reading().map(|reading| reading.layout) {
                    Some(ListLayout::Clues) => "Word and clue".to_owned(),
                    layout => layout.map(ListLayout::label).unwrap_or_default(),
                },
            ),
            Entry::Size => {
                Row::stepper("Size", self.board_size().map_or("To fit".to_owned(), |size| size.to_string()))
            }
            Entry::Fill => Row::item("Fill it for me", ""),
            Entry::ByHand => Row::item("Place the words myself", ""),
            Entry::Open => Row::item("Open a saved board…", ""),
            Entry::Use => Row::item("Use these words", ""),
        }
    }

    /// A sentence on what has the cursor.
    pub(super) fn about(&self) -> &'static str {
        match self.selected() {
            _ if self.sheet.has_focus() => "Corrections are for this board. They never change your file.",
            Entry::Heading(_) => "",
            Entry::File => "A text or CSV file of words. A clue may follow each, as in \"goat: It bleats\".",
            Entry::Type => "Type the words, or paste them from anywhere.",
            Entry::Pack => "Everyday words on a theme, each with a clue.",
            Entry::Dictionary => "Thousands of words without clues, not chosen with children in mind.",
            Entry::Layout => "Whether a line is several words, a word and its clue, or one phrase.",
            Entry::Size => "Left and Right step through the squares; Enter takes any rows and columns.",
            Entry::Fill => "Cross as many of the words as will fit. You can change the board afterwards.",
            Entry::ByHand => "Start on an empty board, with suggestions at the cursor.",
            Entry::Open => "A board file, or a .puz or .ipuz puzzle.",
            Entry::Use => "The words that are on the board stay there.",
        }
    }

    /// How the list's lines were read, if they could be read otherwise.
    fn reading(&self) -> Option<&Reading> {
        self.vocabulary.reading().filter(|_| self.vocabulary.source().is_some_and(Source::has_layouts))
    }
}
