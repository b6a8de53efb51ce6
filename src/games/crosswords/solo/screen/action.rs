//! What the player can ask for, and by which keys.

use super::dialogs::SoloDialog;
use crate::games::crosswords::model::Direction;
use crate::games::crosswords::solo::rules::{CellScope, Move, SoloAttempt};
use crate::ui::widgets::{GameOver, GameOverAction};
use crate::ui::{Command, Key};

#[derive(Clone, Debug)]
pub enum Action {
    Play(Move),
    Open(SoloDialog),
    Save,
    NewPuzzle,
    GoToLibrary,
    GameOver(GameOverAction),
}

impl From<Move> for Action {
    fn from(requested: Move) -> Self {
        Self::Play(requested)
    }
}

impl From<SoloDialog> for Action {
    fn from(dialog: SoloDialog) -> Self {
        Self::Open(dialog)
    }
}

impl From<GameOverAction> for Action {
    fn from(action: GameOverAction) -> Self {
        Self::GameOver(action)
    }
}

pub fn solving_commands(attempt: &SoloAttempt) -> Vec<Command<Action>> {
    let finish = attempt.ending_if_finished().map(|_| ctrl('d', "Finish", SoloDialog::Finish).in_menu());
    let always = [
        Command::new(Key::Tab, "Next", Move::ChangeClue(1)).or(Key::PageDown),
        Command::new(Key::SPACE, "Turn", Move::Turn),
        ctrl('k', "Check", SoloDialog::Check).in_menu(),
        ctrl('r', "Reveal", SoloDialog::Reveal).in_menu(),
        ctrl('p', if attempt.is_pencil() { "Pen" } else { "Pencil" }, Move::SwitchPencil).in_menu(),
        ctrl('z', "Undo", Move::Undo).in_menu(),
        ctrl('e', "Rebus", SoloDialog::Rebus).in_menu(),
        ctrl('g', "Go to", SoloDialog::GoTo { typed: String::new() }).in_menu(),
        ctrl('x', "Clear", SoloDialog::Clear).in_menu(),
        ctrl('t', "Notes", SoloDialog::Notes).in_menu(),
        ctrl('y', "Redo", Move::Redo).in_menu(),
        ctrl('n', "New game", Action::NewPuzzle).in_menu(),
        ctrl('o', "Puzzles", Action::GoToLibrary).in_menu(),
        ctrl('s', "Save", Action::Save).help_only(),
        Command::new(Key::BackTab, "Previous", Move::ChangeClue(-1)).or(Key::PageUp).help_only(),
        Command::new(Key::Enter, "Next unfinished", Move::NextUnfinished).help_only(),
    ];
    finish.into_iter().chain(always).collect()
}

pub fn game_over_commands(game_over: &GameOver) -> Vec<Command<Action>> {
    let mut commands = game_over.commands();
    if !game_over.is_typing() {
        commands.extend([
            Command::new(Key::Tab, "Clues", Move::ChangeClue(1)),
            Command::new(Key::BackTab, "Previous clue", Move::ChangeClue(-1)).help_only(),
            Command::new(Key::SPACE, "Turn", Move::Turn).help_only(),
            ctrl('t', "Notes", SoloDialog::Notes).in_menu(),
            ctrl('n', "New game", Action::NewPuzzle).in_menu(),
            ctrl('o', "Puzzles", Action::GoToLibrary).in_menu(),
        ]);
    }
    // Ctrl-Z stays a command, so that one undo too many does not suspend the program.
    commands.push(ctrl('z', "Undo", Move::Undo).help_only());
    commands
}

/// What a key that is no command does.
pub fn action_for(key: Key, attempt: &SoloAttempt) -> Option<Action> {
    Some(match (key, key.arrow()) {
        (_, Some((0, steps))) => Move::Arrow(Direction::Across, steps).into(),
        (_, Some((steps, _))) => Move::Arrow(Direction::Down, steps).into(),
        (Key::Home, _) => Move::WordStart.into(),
        (Key::End, _) => Move::WordEnd.into(),
        _ if attempt.ending().is_some() => return None,
        (Key::Backspace, _) => Move::Backspace.into(),
        (Key::Delete, _) => Move::Erase(CellScope::Letter).into(),
        (Key::Char(typed), _) if attempt.crossword().accepts(typed) => Move::Write(typed.into()).into(),
        (Key::Char(digit @ '0'..='9'), _) => SoloDialog::GoTo { typed: digit.into() }.into(),
        _ => return None,
    })
}

fn ctrl(letter: char, label: &'static str, action: impl Into<Action>) -> Command<Action> {
    Command::new(Key::Ctrl(letter), label, action)
}
