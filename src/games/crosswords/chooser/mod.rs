//! Choosing words and boards, for the setup of a table game, the solo library and the builder's setup.
//!
//! A screen says what it offers in an [`Offer`], puts the [`Chooser`]'s rows into its form, and passes on
//! their actions. What has been chosen is a [`BoardSource`]. The table game loads its board from that. Solo
//! play and the builder take only the file or the words, and make their own puzzle or draft.

mod board_source;
mod files;
mod list_editor;
mod offer;
mod page;
mod selection;
mod sizes;
#[cfg(test)]
mod tests;
mod word_source;

use std::path::{Path, PathBuf};

pub use self::board_source::{BoardSource, NoBoard};
use self::files::FileKind;
pub use self::files::{FileQuestion, StartFolder, visible_files};
use self::list_editor::ListEditor;
pub use self::offer::Offer;
pub use self::page::{ChooserColumns, ChooserPage};
pub use self::selection::{Selection, SourceKind};
pub use self::sizes::{SizeSteps, USUAL_SIZE, size_prompt};
pub use self::word_source::WordSource;
use super::boards::BuiltIn;
use super::model::Size;
use super::newspaper::Style;
use super::words;
use crate::arcade::{Choice, Difficulty, cycled};
use crate::disk;
use crate::ui::widgets::{FormAction, FormRow};
use crate::ui::{Context, FileAccess, Screen, shorten};

/// The columns of a file's name that a row shows.
const FILE_NAME_WIDTH: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChooserRow {
    /// Steps through the kinds of source on offer.
    Kind,
    /// Chooses the source of one kind: which pack, or which file.
    Source(SourceKind),
    Size,
}

#[derive(Clone, Debug)]
pub enum ChooserAction {
    Form(FormAction<ChooserRow>),
    BoardFile(PathBuf),
    ListFile(PathBuf),
    TypedList(String),
    Size(Size),
}

/// What applies until the player chooses otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChooserDefaults {
    pub built_in: BuiltIn,
    /// `None` is whatever size holds the whole list.
    pub size: Option<Size>,
}

impl Default for ChooserDefaults {
    fn default() -> Self {
        Self { built_in: BuiltIn::of(Difficulty::Normal), size: None }
    }
}

pub struct Chooser {
    offer: &'static Offer,
    pub selection: Selection,
    pub defaults: ChooserDefaults,
    saved_boards: Vec<PathBuf>,
    dictionary: Option<PathBuf>,
    typed_list: String,
}

impl Chooser {
    /// Looks for the saved boards and the system's dictionary, if they are on offer. What is not on offer,
    /// or no longer there, is dropped from the selection.
    pub fn new(
        offer: &'static Offer,
        mut selection: Selection,
        files: &FileAccess,
        boards_folder: &Path,
    ) -> Self {
        let saved_boards =
            if offer.has(SourceKind::SavedBoard) { files::saved_boards(boards_folder) } else { Vec::new() };
        let dictionary =
            offer.has(SourceKind::Dictionary).then(|| words::system_dictionary(&files.system_root)).flatten();
        selection.saved_board.take_if(|path| !saved_boards.contains(path));
        selection.saved_board = selection.saved_board.or_else(|| saved_boards.first().cloned());
        if !offer.has(selection.kind) {
            selection.kind = offer.kinds[0];
        }
        let (defaults, typed_list) = Default::default();
        Self { offer, selection, defaults, saved_boards, dictionary, typed_list }
    }

    pub fn has_dictionary(&self) -> bool {
        self.dictionary.is_some()
    }

    /// The size of a generated board. `None` is whatever holds the whole list.
    pub fn size(&self) -> Option<Size> {
        self.selection.size.or(self.defaults.size)
    }

    /// The source of the selected kind, or what has yet to be chosen for it.
    pub fn source(&self) -> Result<BoardSource, NoBoard> {
        let selection = &self.selection;
        Ok(match selection.kind {
            SourceKind::BuiltIn => BoardSource::BuiltIn(self.built_in()),
            SourceKind::SavedBoard => {
                BoardSource::File(selection.saved_board.clone().ok_or(NoBoard::NoneSaved)?)
            }
            SourceKind::BoardFile => {
                BoardSource::File(selection.board_file.clone().ok_or(NoBoard::NoFileChosen)?)
            }
            SourceKind::Pack => BoardSource::Words(selection.pack.into()),
            SourceKind::ListFile => {
                WordSource::file(selection.list_file.as_ref().ok_or(NoBoard::NoListChosen)?).into()
            }
            SourceKind::Dictionary => {
                WordSource::Dictionary(self.dictionary.clone().ok_or(NoBoard::NoListChosen)?).into()
            }
            SourceKind::Newspaper => BoardSource::Newspaper(self.style()),
            SourceKind::Lexicon => WordSource::Lexicon.into(),
            SourceKind::TypedList => WordSource::Typed(self.typed_list.clone()).into(),
        })
    }

    /// A row with its value, under the screen's own label.
    pub fn row(&self, id: ChooserRow, label: &str) -> FormRow<ChooserRow> {
        let selection = &self.selection;
        let name = |path: &Option<PathBuf>| {
            path.as_ref().map(|path| shorten(&disk::file_name(path), FILE_NAME_WIDTH).into_owned())
        };
        let stepper = |value: String| FormRow::stepper(id, label, value);
        let file_item = |question: &FileQuestion, path| {
            FormRow::item(
                id,
                label,
                question.remark.map(str::to_owned).or_else(|| name(path)).unwrap_or_default(),
            )
        };
        match id {
            ChooserRow::Kind => stepper(selection.kind.label()),
            ChooserRow::Source(SourceKind::BuiltIn) => stepper(self.built_in().label()),
            ChooserRow::Source(SourceKind::SavedBoard) => {
                stepper(name(&selection.saved_board).unwrap_or_else(|| "None yet".to_owned()))
            }
            ChooserRow::Source(SourceKind::BoardFile) => {
                file_item(&self.offer.board_files, &selection.board_file)
            }
            ChooserRow::Source(SourceKind::Newspaper) => stepper(self.style().to_string()),
            ChooserRow::Source(SourceKind::Pack) => stepper(self.offer.pack_name(selection.pack)),
            ChooserRow::Source(SourceKind::ListFile) => {
                file_item(&self.offer.list_files, &selection.list_file)
            }
            ChooserRow::Source(SourceKind::Dictionary | SourceKind::TypedList | SourceKind::Lexicon) => {
                FormRow::item(id, label, "")
            }
            ChooserRow::Size => {
                stepper(self.size().map_or_else(|| "To fit".to_owned(), |size| size.to_string()))
            }
        }
    }

    /// Returns the row whose value has changed. None has if a question was opened, whose answer comes back
    /// as another action.
    pub fn act<S>(&mut self, action: ChooserAction, context: &mut Context<S>) -> Option<ChooserRow>
    where
        S: Screen<Action: From<ChooserAction>>,
    {
        let changed = match action {
            ChooserAction::Form(FormAction::Select(_)) => return None,
            ChooserAction::Form(FormAction::Choose(row)) => self.choose(row, context)?,
            ChooserAction::Form(FormAction::Step(row, steps)) => self.step(row, steps),
            ChooserAction::BoardFile(path) => {
                self.offer.board_files.note_answer(&FileKind::BOARD, &path, &mut *context.archive);
                self.selection.board_file = Some(path);
                ChooserRow::Source(SourceKind::BoardFile)
            }
            ChooserAction::ListFile(path) => {
                self.offer.list_files.note_answer(&FileKind::LIST, &path, &mut *context.archive);
                self.selection.list_file = Some(path);
                ChooserRow::Source(SourceKind::ListFile)
            }
            ChooserAction::TypedList(text) => {
                self.typed_list = text;
                ChooserRow::Source(SourceKind::TypedList)
            }
            ChooserAction::Size(size) => {
                self.selection.size = Some(size);
                ChooserRow::Size
            }
        };
        if let ChooserRow::Source(kind) = changed {
            self.selection.kind = kind;
        }
        Some(changed)
    }

    fn style(&self) -> Style {
        self.selection.style.unwrap_or(Style::Midi)
    }

    fn built_in(&self) -> BuiltIn {
        self.selection.built_in.unwrap_or(self.defaults.built_in)
    }

    /// Opens a row's question. A row that has none steps forwards.
    fn choose<S>(&mut self, row: ChooserRow, context: &mut Context<S>) -> Option<ChooserRow>
    where
        S: Screen<Action: From<ChooserAction>>,
    {
        match row {
            ChooserRow::Source(SourceKind::BoardFile) => {
                let selected = self.selection.board_file.as_deref();
                let picker = self.offer.board_files.picker(&FileKind::BOARD, selected, &*context.archive);
                context.ask(picker, |path| ChooserAction::BoardFile(path).into());
            }
            ChooserRow::Source(SourceKind::ListFile) => {
                let selected = self.selection.list_file.as_deref();
                let picker = self.offer.list_files.picker(&FileKind::LIST, selected, &*context.archive);
                context.ask(picker, |path| ChooserAction::ListFile(path).into());
            }
            ChooserRow::Source(SourceKind::TypedList) => {
                let editor = ListEditor::new(&*context.archive);
                context.ask(editor, |text| ChooserAction::TypedList(text).into());
            }
            ChooserRow::Size if self.offer.sizes.can_be_typed() => {
                let prompt = size_prompt(self.size().unwrap_or(USUAL_SIZE));
                context.ask(prompt, |size| ChooserAction::Size(size).into());
            }
            _ => return Some(self.step(row, 1)),
        }
        None
    }

    fn step(&mut self, row: ChooserRow, steps: isize) -> ChooserRow {
        match row {
            ChooserRow::Kind => self.selection.kind = cycled(self.offer.kinds, &self.selection.kind, steps),
            ChooserRow::Source(SourceKind::BuiltIn) => {
                let board = self.built_in().cycled(steps);
                self.selection.built_in = (board != self.defaults.built_in).then_some(board);
            }
            ChooserRow::Source(SourceKind::SavedBoard) => {
                let current = self.selection.saved_board.take();
                self.selection.saved_board = current.map(|path| cycled(&self.saved_boards, &path, steps));
            }
            ChooserRow::Source(SourceKind::Pack) => {
                self.selection.pack = cycled(&self.offer.packs(), &self.selection.pack, steps);
            }
            ChooserRow::Source(SourceKind::Newspaper) => {
                self.selection.style = Some(self.style().cycled(steps));
            }
            ChooserRow::Source(_) => {}
            ChooserRow::Size => self.selection.size = self.offer.sizes.stepped(self.size(), steps),
        }
        row
    }
}
