//! What can be done in the builder, and by which keys.

use super::clues::ClueAction;
use super::editor::{BoardEdit, BoardEditor};
use super::filling::{FillScope, FinishedFill};
use super::word_input::{PlaceAction, WordInput};
use crate::disk::FileError;
use crate::games::crosswords::builder::autosave::DraftFate;
use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::builder::rules::Suggestion;
use crate::games::crosswords::builder::saving::{FileAction, WritePurpose};
use crate::games::crosswords::widgets::GridTarget;
use crate::ui::{Command, Key};

#[derive(Clone)]
pub enum Action {
    ClickGrid(GridTarget),
    Turn,
    /// A word of the board, by its index.
    GoToWord(usize),
    ClearInput,
    /// Move the selection this many suggestions down.
    StepSuggestions(isize),
    SuggestionsFound(Vec<Suggestion>),
    Place(PlaceAction),
    Edit(BoardEdit),
    Clue(ClueAction),
    AskTitle,
    AskSize,
    AskList,
    ListRead(Result<Box<ChosenWords>, FileError>),
    Fill(FillScope),
    FillFinished(Box<FinishedFill>),
    /// Take a fill although it drops words that were placed by hand.
    TakeFill(Box<FinishedFill>),
    File(FileAction),
    AskNewBoard,
    NewBoard(DraftFate),
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Self {
        Self::File(action)
    }
}

/// What can be done now, most important first.
pub fn commands(editor: &BoardEditor, input: &WordInput) -> Vec<Command<Action>> {
    let control = |letter, label, action| Command::new(Key::Ctrl(letter), label, action);
    let mut commands = Vec::new();
    if input.has_unlisted_word() {
        commands.push(control('d', "Add it", Action::Place(PlaceAction::AddUnlisted)).in_menu());
    }
    commands.push(match editor.current_word().filter(|_| input.is_idle()) {
        Some(word) => Command::new(Key::Enter, "Clue", Action::Clue(ClueAction::Ask(word))),
        None => Command::new(Key::Enter, "Place", input.enter_action()),
    });
    if !input.is_blank() {
        commands.push(Command::new(Key::Esc, "Clear", Action::ClearInput));
    }
    commands.extend([
        control('f', "Fill", Action::Fill(FillScope::UnplacedWords)).in_menu(),
        control('s', "Save", Action::File(FileAction::Save)).in_menu(),
        control('p', "Play", Action::File(FileAction::AskPlayMode)).in_menu(),
        control('z', "Undo", Action::Edit(BoardEdit::Undo)),
    ]);
    if input.is_blank() {
        commands.push(Command::new(Key::Delete, "Remove", Action::Edit(BoardEdit::RemoveWord)));
        commands.push(Command::new(Key::SPACE, "Turn", Action::Turn));
    }
    let save_as = FileAction::AskName(WritePurpose::Save { then_play: None });
    commands.extend([
        control('y', "Redo", Action::Edit(BoardEdit::Redo)).in_menu(),
        Command::new(Key::Tab, "Suggest", Action::StepSuggestions(1)),
        control('k', "Write clues", Action::Clue(ClueAction::AskMissing)).in_menu(),
        control('t', "Title", Action::AskTitle).in_menu(),
        control('e', "Export or print", Action::File(FileAction::AskFormat)).in_menu(),
        control('a', "Save as", Action::File(save_as)).in_menu(),
        control('l', "Word list", Action::AskList).in_menu(),
        control('g', "Board size", Action::AskSize).in_menu(),
        control('r', "Rearrange", Action::Fill(FillScope::AllWords)).in_menu(),
        control('x', "Clear the board", Action::Edit(BoardEdit::Clear)).in_menu(),
        control('n', "New board", Action::AskNewBoard).in_menu(),
    ]);
    commands
}
