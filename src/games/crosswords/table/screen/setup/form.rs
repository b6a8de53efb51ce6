//! The rows of the setup screen.

use std::path::PathBuf;

use super::SetupScreen;
use super::plan::Source;
use crate::arcade::Choice;
use crate::disk;
use crate::games::crosswords::settings;
use crate::games::crosswords::table::rules::LetterMode;
use crate::ui::legacy::Row;

/// The characters of a file's name that a row has room for.
const LONGEST_NAME: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Start,
    /// A saved game, by its place among those offered.
    Continue(usize),
    Gap,
    Source,
    BuiltIn,
    Saved,
    File,
    Pack,
    List,
    Size,
    Players,
    Seat(usize),
    Difficulty,
    Hand,
    Mode,
    Playable,
    MustInsert,
}

impl Entry {
    /// Whether it chooses the board.
    pub fn is_of_board(self) -> bool {
        matches!(
            self,
            Self::Source | Self::BuiltIn | Self::Saved | Self::File | Self::Pack | Self::List | Self::Size
        )
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Start | Self::Gap => "Deal the tiles and play.",
            Self::Continue(_) => "Go on with a saved game, just as it was left.",
            Self::Source => "A built-in board, one from the builder, any file, or a new one made from words.",
            Self::BuiltIn => "Boards of three sizes. A smaller board makes a shorter game.",
            Self::Saved => "The boards that were saved in the builder.",
            Self::File => "A board file, or a .puz or .ipuz puzzle of up to 26x26.",
            Self::Pack => "The theme of a board that is made on the spot.",
            Self::List => "A text file of words, with or without clues.",
            Self::Size => "Rows and columns, up to 26x26.",
            Self::Players => "From 2 to 4. Seat 1 starts.",
            Self::Seat(_) => "A person or a computer. Only people with names keep a personal record.",
            Self::Difficulty => settings::DIFFICULTY.field.help,
            Self::Hand => "By default half of the tiles are dealt, and the rest form the bag.",
            Self::Mode => "With hidden letters only the clues show, and a wrong tile uses up the play.",
            Self::Playable => "Light the cells that the current hand can cover.",
            Self::MustInsert => {
                "House rule: like the computers, people may not swap or pass while they can insert."
            }
        }
    }
}

impl SetupScreen {
    pub(super) fn entries(&self) -> Vec<Entry> {
        let board: &[Entry] = match self.plan.source {
            Source::BuiltIn => &[Entry::BuiltIn],
            Source::Saved => &[Entry::Saved],
            Source::File => &[Entry::File],
            Source::Pack => &[Entry::Pack, Entry::Size],
            Source::List => &[Entry::List, Entry::Size],
        };
        let mut entries = vec![Entry::Start];
        entries.extend((0..self.saves.len()).map(Entry::Continue));
        entries.extend([Entry::Gap, Entry::Source].iter().chain(board).chain(&[Entry::Gap, Entry::Players]));
        entries.extend((0..self.plan.players()).map(Entry::Seat));
        entries.extend([
            Entry::Gap,
            Entry::Difficulty,
            Entry::Hand,
            Entry::Mode,
            Entry::Playable,
            Entry::MustInsert,
        ]);
        entries
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        self.entries().into_iter().map(|entry| self.row(entry)).collect()
    }

    fn row(&self, entry: Entry) -> Row {
        let (plan, difficulty) = (&self.plan, self.difficulty);
        let shown = |is_shown| if is_shown { "Shown" } else { "Hidden" };
        match entry {
            Entry::Start => Row::item("Start game", ""),
            Entry::Continue(save) => {
                let caption = &self.saves[save].caption;
                Row::item(format!("Continue {}", caption.title), caption.progress.as_str())
            }
            Entry::Gap => Row::heading(""),
            Entry::Source => Row::stepper("Board from", plan.source.label()),
            Entry::BuiltIn => Row::stepper("Board", plan.built_in(difficulty).label()),
            Entry::Saved => Row::stepper("Board", short_name(plan.saved.as_ref(), "None yet")),
            Entry::File => Row::item("Choose a file", short_name(plan.file.as_ref(), "")),
            Entry::Pack => Row::stepper("Pack", plan.pack.label()),
            Entry::List => Row::item("Choose a list", short_name(plan.list.as_ref(), "")),
            Entry::Size => Row::stepper("Size", plan.size(difficulty).to_string()),
            Entry::Players => Row::stepper("Players", plan.players().to_string()),
            Entry::Seat(index) => {
                let seat = &plan.seats[index];
                let person = seat.name.as_ref().map_or("Person", |name| name.as_str());
                Row::stepper(format!("Seat {}", index + 1), if seat.computer { "Computer" } else { person })
            }
            Entry::Difficulty => Row::stepper("Difficulty", difficulty.label()),
            Entry::Hand => self.hand_row(),
            Entry::Mode => Row::stepper("Letters", shown(plan.mode == LetterMode::Open)),
            Entry::Playable => Row::stepper("Playable cells", shown(plan.shows_playable(difficulty))),
            Entry::MustInsert => Row::stepper("Must insert", if plan.must_insert { "On" } else { "Off" }),
        }
    }

    fn hand_row(&self) -> Row {
        let Some(sizes) = self.hand_sizes() else { return Row::stepper("Hand", "-") };
        let value = match self.plan.hand_within(sizes) {
            hand if hand == sizes.default => format!("{hand} (default)"),
            hand => format!("{hand} (default {})", sizes.default),
        };
        Row::stepper(format!("Hand (max {})", sizes.maximum), value)
    }
}

fn short_name(path: Option<&PathBuf>, otherwise: &str) -> String {
    let name = path.map_or_else(|| otherwise.to_owned(), |path| disk::file_name(path));
    match name.chars().count() > LONGEST_NAME {
        true => name.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
        false => name,
    }
}
