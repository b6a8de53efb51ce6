//! What the player can ask for, and by which keys.

use super::dialogs::{GridDialog, SoloDialog};
use super::ending::{EndingAction, SoloEndPane};
use crate::arcade::Field;
use crate::games::crosswords::model::Direction;
use crate::games::crosswords::printing::PrintedSheet;
use crate::games::crosswords::settings::{CHECK_AS_YOU_TYPE, DOWNS_ONLY, HIDE_CLOCK};
use crate::games::crosswords::solo::rules::{CellScope, Move, SoloAttempt};
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::widgets::mirrored;
use crate::ui::{Command, Key};

#[derive(Clone, Debug)]
pub enum Action {
    Play(Move),
    Ask(GridDialog),
    Open(SoloDialog),
    Save,
    Print,
    Printed(PrintedSheet),
    NewPuzzle,
    GoToLibrary,
    /// Turns a setting on or off.
    Switch(&'static Field),
    Ending(EndingAction),
    SolveAgain,
    Leave,
}

impl From<Move> for Action {
    fn from(requested: Move) -> Self {
        Self::Play(requested)
    }
}

impl From<GridDialog> for Action {
    fn from(dialog: GridDialog) -> Self {
        Self::Ask(dialog)
    }
}

impl From<SoloDialog> for Action {
    fn from(dialog: SoloDialog) -> Self {
        Self::Open(dialog)
    }
}

pub fn solving_commands(game: &SoloGame, hides_clock: bool) -> Vec<Command<Action>> {
    let (attempt, new_puzzle) = (&game.attempt, ctrl('n', "New puzzle", Action::NewPuzzle));
    let options = attempt.options();
    let checking = if options.check_as_you_type { "Stop checking as you type" } else { "Check as you type" };
    let clues = if options.downs_only { "Show across clues" } else { "Downs only" };
    let clock = if hides_clock { "Show clock" } else { "Hide clock" };
    let finish = attempt.ending_if_finished().map(|_| ctrl('d', "Finish", SoloDialog::Finish).in_menu());
    let own = [
        ctrl('t', "Notes", SoloDialog::Notes).in_menu(),
        ctrl('w', "Print", Action::Print).in_menu(),
        ctrl('y', "Redo", Move::Redo).in_menu(),
        ctrl('a', checking, Action::Switch(&CHECK_AS_YOU_TYPE.field)).in_menu(),
        ctrl('u', clues, Action::Switch(&DOWNS_ONLY.field)).in_menu(),
        ctrl('l', clock, Action::Switch(&HIDE_CLOCK.field)).in_menu(),
        if game.source.file().is_some() { new_puzzle.help_only() } else { new_puzzle.in_menu() },
        ctrl('o', "Puzzles", Action::GoToLibrary).in_menu(),
        ctrl('s', "Save", Action::Save).help_only(),
    ];
    finish.into_iter().chain(writing_commands(attempt)).chain(own).chain(unlisted_commands()).collect()
}

/// Those that any solver has, alone or not.
pub fn writing_commands(attempt: &SoloAttempt) -> [Command<Action>; 9] {
    [
        Command::new(Key::Tab, "Next", Move::ChangeClue(1)).or(Key::PageDown),
        Command::new(Key::SPACE, "Turn", Move::Turn),
        ctrl('k', "Check", GridDialog::Check).in_menu(),
        ctrl('r', "Reveal", GridDialog::Reveal).in_menu(),
        ctrl('p', if attempt.is_pencil() { "Pen" } else { "Pencil" }, Move::SwitchPencil).in_menu(),
        ctrl('z', "Undo", Move::Undo).in_menu(),
        ctrl('e', "Rebus", GridDialog::Rebus).in_menu(),
        ctrl('g', "Go to", GridDialog::GoTo { typed: String::new() }).in_menu(),
        ctrl('x', "Clear", GridDialog::Clear).in_menu(),
    ]
}

pub fn unlisted_commands() -> [Command<Action>; 2] {
    [
        Command::new(Key::BackTab, "Previous", Move::ChangeClue(-1)).or(Key::PageUp).help_only(),
        Command::new(Key::Enter, "Next unfinished", Move::NextUnfinished).help_only(),
    ]
}

/// Enter leads to the next challenge, or else to the next puzzle, or else to the list.
pub fn ending_commands(end: &SoloEndPane) -> Vec<Command<Action>> {
    let daily = |action| Action::Ending(EndingAction::Daily(action));
    let mut commands = end.daily.as_ref().map_or_else(Vec::new, |ending| ending.commands(daily));
    commands.extend(end.next.label().map(|label| match end.daily {
        Some(_) => ctrl('n', label, Action::NewPuzzle),
        None => Command::new(Key::Enter, label, Action::NewPuzzle).or(Key::Ctrl('n')),
    }));
    commands.push(ctrl('o', "Puzzles", Action::GoToLibrary).or(Key::Enter));
    commands.push(Command::new(Key::Char('r'), "Solve again", SoloDialog::SolveAgain));
    commands.extend(end.takes_name().then(|| Command::new(Key::Char('a'), "Add name", SoloDialog::Name)));
    commands.extend([
        Command::new(Key::Char('q'), "Leave", Action::Leave),
        Command::new(Key::Tab, "Clues", Move::ChangeClue(1)),
        Command::new(Key::BackTab, "Previous clue", Move::ChangeClue(-1)).help_only(),
        Command::new(Key::SPACE, "Turn", Move::Turn).help_only(),
        ctrl('t', "Notes", SoloDialog::Notes),
        ctrl('w', "Print", Action::Print),
        // Ctrl-Z stays a command, so that one undo too many does not suspend the program.
        ctrl('z', "Undo", Move::Undo).help_only(),
    ]);
    commands
}

/// What a key that is no command does.
pub fn action_for(key: Key, attempt: &SoloAttempt) -> Option<Action> {
    Some(match (key, mirrored(key, attempt.crossword().reading_order()).arrow()) {
        (_, Some((0, steps))) => Move::Arrow(Direction::Across, steps).into(),
        (_, Some((steps, _))) => Move::Arrow(Direction::Down, steps).into(),
        (Key::Home, _) => Move::Step(0).into(),
        (Key::End, _) => Move::WordEnd.into(),
        _ if attempt.ending().is_some() => return None,
        (Key::Backspace, _) => Move::Backspace.into(),
        (Key::Delete, _) => Move::Erase(CellScope::Letter).into(),
        (Key::Char(typed), _) if attempt.crossword().accepts(typed) => Move::Type(typed).into(),
        (Key::Char(digit @ '0'..='9'), _) => GridDialog::GoTo { typed: digit.into() }.into(),
        _ => return None,
    })
}

pub fn ctrl(letter: char, label: &'static str, action: impl Into<Action>) -> Command<Action> {
    Command::new(Key::Ctrl(letter), label, action)
}
