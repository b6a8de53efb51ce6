//! What the solver can ask for, and by which keys.

use super::Solver;
use crate::games::crosswords::model::{Direction, Position};
use crate::games::crosswords::solo::rules::Scope;
use crate::ui::legacy::finale;
use crate::ui::{Command, Key};

#[derive(Clone, Debug)]
pub enum Action {
    Move(Move),
    Edit(Edit),
    Open(Open),
}

/// What only moves the cursor.
#[derive(Clone, Debug)]
pub enum Move {
    Point(Position),
    Select(usize),
    Arrow(Direction, isize),
    Step(usize),
    Turn,
    ChangeClue(isize),
    NextUnfinished,
    GoTo(String),
}

/// What is worth saving at once.
#[derive(Clone, Debug)]
pub enum Edit {
    Write(String),
    Pencil,
    Backspace,
    Erase(Scope),
    Check(Scope),
    Reveal(Scope),
    HandIn,
    Undo,
    Redo,
    Save,
}

/// What leads to another screen.
#[derive(Clone, Debug)]
pub enum Open {
    /// With what is typed of it already.
    Number(String),
    Rebus,
    Check,
    Reveal,
    Clear,
    GiveUp,
    HandIn,
    About,
    New,
    Library,
    Finale(finale::Action),
}

impl From<Move> for Action {
    fn from(action: Move) -> Self {
        Self::Move(action)
    }
}

impl From<Edit> for Action {
    fn from(action: Edit) -> Self {
        Self::Edit(action)
    }
}

impl From<Open> for Action {
    fn from(action: Open) -> Self {
        Self::Open(action)
    }
}

impl From<finale::Action> for Action {
    fn from(action: finale::Action) -> Self {
        Open::Finale(action).into()
    }
}

pub fn ctrl(letter: char, label: &'static str, action: impl Into<Action>) -> Command<Action> {
    Command::new(Key::Ctrl(letter), label, action)
}

impl Solver {
    pub(super) fn solving_commands(&self) -> Vec<Command<Action>> {
        let attempt = self.attempt();
        let mut commands = Vec::with_capacity(20);
        commands.extend(attempt.ending_by_hand().map(|_| ctrl('d', "Finish", Open::HandIn).in_menu()));
        commands.extend([
            Command::new(Key::Tab, "Next", Move::ChangeClue(1)).or(Key::PageDown),
            Command::new(Key::SPACE, "Turn", Move::Turn),
            ctrl('k', "Check", Open::Check).in_menu(),
            ctrl('r', "Reveal", Open::Reveal).in_menu(),
            ctrl('p', if attempt.is_pencil() { "Pen" } else { "Pencil" }, Edit::Pencil).in_menu(),
            ctrl('z', "Undo", Edit::Undo).in_menu(),
            ctrl('e', "Rebus", Open::Rebus).in_menu(),
            ctrl('g', "Go to", Open::Number(String::new())).in_menu(),
            ctrl('x', "Clear", Open::Clear).in_menu(),
            ctrl('t', "Notes", Open::About).in_menu(),
            ctrl('y', "Redo", Edit::Redo).in_menu(),
            ctrl('n', "New game", Open::New).in_menu(),
            ctrl('o', "Puzzles", Open::Library).in_menu(),
            ctrl('s', "Save", Edit::Save).help_only(),
            Command::new(Key::BackTab, "Previous", Move::ChangeClue(-1)).or(Key::PageUp).help_only(),
            Command::new(Key::Enter, "Next unfinished", Move::NextUnfinished).help_only(),
        ]);
        commands
    }

    /// What a key that is no command does.
    pub(super) fn action_of(&self, key: Key) -> Option<Action> {
        Some(match (key, key.arrow()) {
            (_, Some((0, steps))) => Move::Arrow(Direction::Across, steps).into(),
            (_, Some((steps, _))) => Move::Arrow(Direction::Down, steps).into(),
            (Key::Home, _) => Move::Step(0).into(),
            (Key::End, _) => Move::Step(usize::MAX).into(),
            _ if self.close.is_some() => return None,
            (Key::Backspace, _) => Edit::Backspace.into(),
            (Key::Delete, _) => Edit::Erase(Scope::Letter).into(),
            (Key::Char(typed), _) if self.attempt().crossword().takes(typed) => {
                Edit::Write(typed.into()).into()
            }
            (Key::Char(digit @ '0'..='9'), _) => Open::Number(digit.into()).into(),
            _ => return None,
        })
    }
}
