//! What can be done in the editor, and by which keys.

use super::BuilderScreen;
use super::filling::Scope;
use super::playing::Way;
use super::saving::{Errand, Leaving, Writing};
use crate::disk::FileError;
use crate::games::crosswords::builder::vocabulary::Vocabulary;
use crate::games::crosswords::model::{Board, Position, Size};
use crate::ui::{Command, Key};

#[derive(Clone)]
pub enum Action {
    Cell(Position),
    /// A word of the board, by its index.
    Word(usize),
    /// A suggestion, by its index.
    Take(usize),
    Browse(isize),
    Turn,
    Enter,
    ClearTyped,
    AddMissing,
    Remove,
    Clear,
    Undo,
    Redo,
    AskClue(usize),
    /// Ask for each missing clue in turn.
    AskClues,
    Clue {
        word: usize,
        clue: String,
        goes_on: bool,
    },
    AskTitle,
    Title(String),
    AskSize,
    Resize(Size),
    AskList,
    List(Result<Box<Vocabulary>, FileError>),
    Fill(Scope),
    Filled(Box<Board>),
    Save,
    AskFormat,
    AskName(Errand),
    Write(Writing),
    Overwrite(Writing),
    AskPlay,
    Play(Way),
    AskNew,
    New(Leaving),
}

impl BuilderScreen {
    pub(super) fn offered(&self) -> Vec<Command<Action>> {
        let control = |letter, label, action| Command::new(Key::Ctrl(letter), label, action);
        let mut commands = Vec::new();
        commands.extend(self.aim.missing.as_ref().map(|_| control('d', "Add it", Action::AddMissing)));
        commands.push(match self.current_word().filter(|_| self.is_idle()) {
            Some(word) => Command::new(Key::Enter, "Clue", Action::AskClue(word)),
            None => Command::new(Key::Enter, "Place", Action::Enter),
        });
        commands.extend((!self.is_blank()).then(|| Command::new(Key::Esc, "Clear", Action::ClearTyped)));
        commands.extend([
            control('f', "Fill", Action::Fill(Scope::Rest)).in_menu(),
            control('s', "Save", Action::Save).in_menu(),
            control('p', "Play", Action::AskPlay).in_menu(),
            control('z', "Undo", Action::Undo),
        ]);
        if self.is_blank() {
            commands.push(Command::new(Key::Delete, "Remove", Action::Remove));
            commands.push(Command::new(Key::SPACE, "Turn", Action::Turn));
        }
        commands.extend([
            control('y', "Redo", Action::Redo).in_menu(),
            Command::new(Key::Tab, "Suggest", Action::Browse(1)),
            control('k', "Write clues", Action::AskClues).in_menu(),
            control('t', "Title", Action::AskTitle).in_menu(),
            control('e', "Export or print", Action::AskFormat).in_menu(),
            control('a', "Save as", Action::AskName(Errand::Save(None))).in_menu(),
            control('l', "Word list", Action::AskList).in_menu(),
            control('g', "Board size", Action::AskSize).in_menu(),
            control('r', "Rearrange", Action::Fill(Scope::Everything)).in_menu(),
            control('x', "Clear the board", Action::Clear).in_menu(),
            control('n', "New board", Action::AskNew).in_menu(),
        ]);
        commands
    }
}
