//! What can be done to a newspaper grid, and by which keys.

use super::adviser::{Advice, Adviser};
use super::clues::ClueAction;
use super::editor::{Edit, GridEditor};
use super::filling::{FillKind, FillOutcome};
use super::prompts::GridPrompt;
use crate::disk::FileError;
use crate::games::crosswords::builder::autosave::DraftFate;
use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::builder::newspaper::rules::Detail;
use crate::games::crosswords::builder::saving::{FileAction, WritePurpose};
use crate::games::crosswords::model::{Position, Slot};
use crate::ui::{Command, Key};

#[derive(Clone)]
pub enum Action {
    ClickCell(Position),
    Turn,
    GoToSlot(Slot),
    /// Go this many slots on, across first and then down.
    StepSlots(isize),
    /// Move the selection this many words down.
    StepWords(isize),
    Deselect,
    /// Write the word with this index among those on offer.
    TakeWord(usize),
    Advice(Advice),
    Edit(Edit),
    Clue(ClueAction),
    Ask(GridPrompt),
    /// Start the filler, after asking if that would lose letters.
    Fill(FillKind),
    StartFill(FillKind),
    Filled(FillOutcome),
    AskList,
    ListRead(Result<Box<ChosenWords>, FileError>),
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
pub fn commands(editor: &GridEditor, adviser: &Adviser) -> Vec<Command<Action>> {
    let (draft, slot) = (editor.draft(), editor.slot());
    let control = |letter, label, action| Command::new(Key::Ctrl(letter), label, action).in_menu();
    let mut commands = match (adviser.selected, slot.filter(|slot| draft.word(*slot).is_some())) {
        (Some(index), _) => vec![
            Command::new(Key::Enter, "Place", Action::TakeWord(index)),
            Command::new(Key::Esc, "Cancel", Action::Deselect),
        ],
        (None, Some(slot)) => vec![Command::new(Key::Enter, "Clue", Action::Clue(ClueAction::Ask(slot)))],
        (None, None) => vec![Command::new(Key::Enter, "Choose a word", Action::StepWords(1)).help_only()],
    };
    let mut building = vec![
        Command::new(Key::Char('#'), "Block", Action::Edit(Edit::ToggleBlock)).or(Key::Char('.')),
        Command::new(Key::Tab, "Words", Action::StepWords(1)),
        control('f', "Fill", Action::Fill(FillKind::Rest)),
        control(
            'o',
            if slot.is_some_and(|slot| draft.is_word_locked(slot)) { "Unlock" } else { "Lock" },
            Action::Edit(Edit::ToggleLock),
        ),
        control('b', "Place blocks", Action::Fill(FillKind::Blocks)),
    ];
    let mut finishing = vec![
        control('k', "Clues", Action::Clue(ClueAction::AskHow)),
        control('s', "Save", Action::File(FileAction::Save)),
        control('p', "Play", Action::File(FileAction::AskPlayMode)),
        control('r', "Refill", Action::Fill(FillKind::All)),
    ];
    if draft.pattern().is_full() {
        std::mem::swap(&mut building, &mut finishing);
    }
    commands.extend(building.into_iter().chain(finishing));
    let symmetry = if draft.is_symmetric { "Symmetry off" } else { "Symmetry on" };
    commands.extend([
        Command::new(Key::Ctrl('z'), "Undo", Action::Edit(Edit::Undo)).in_menu(),
        Command::new(Key::SPACE, "Turn", Action::Turn),
        control('w', "Find words", Action::Ask(GridPrompt::Find)).or(Key::Char('/')),
        control('u', "Ban", Action::Ask(GridPrompt::Ban(adviser.selected_word().cloned()))),
        control('d', "Erase word", Action::Edit(Edit::EraseWord)),
        control('y', "Redo", Action::Edit(Edit::Redo)),
        control('t', "Title and notes", Action::Ask(GridPrompt::Detail(Detail::Title))),
        control('e', "Export or print", Action::File(FileAction::AskFormat)),
        control('a', "Save as", Action::File(FileAction::AskName(WritePurpose::Save { then_play: None }))),
        control('l', "Word list", Action::AskList),
        Command::new(Key::Char('+'), "Lowest score", Action::Ask(GridPrompt::MinScore)).in_menu(),
        Command::new(Key::Char('='), symmetry, Action::Edit(Edit::ToggleSymmetry)).in_menu(),
        control('g', "Grid size", Action::Ask(GridPrompt::Size)),
        control('x', "Erase all", Action::Edit(Edit::EraseAll)),
        control('n', "New board", Action::AskNewBoard),
        Command::new(Key::PageDown, "Next slot", Action::StepSlots(1)).help_only(),
        Command::new(Key::PageUp, "Previous slot", Action::StepSlots(-1)).help_only(),
        Command::new(Key::BackTab, "Previous word", Action::StepWords(-1)).help_only(),
    ]);
    commands
}
