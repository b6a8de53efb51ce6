//! The keys that the app offers on every screen.

use super::stack::Stack;
use crate::ui::{Command, Key, Role};

pub const WARNINGS_KEY: Key = Key::Function(2);
pub const MORE_KEY: Key = Key::Char('m');

/// What the app does for every screen that has no use of its own for the key.
#[derive(Clone, Copy, Debug)]
pub enum AppCommand {
    Back,
    Pause,
    Home,
    More,
    Help,
    Warnings,
}

/// Those that apply to the top screen.
pub fn app_commands(stack: &Stack, has_warnings: bool) -> Vec<Command<AppCommand>> {
    let Some(top) = stack.top() else { return Vec::new() };
    let mut commands = Vec::new();
    if top.role() == Role::Finished && !top.is_typing() {
        commands.push(Command::new(MORE_KEY, "More", AppCommand::More));
    }
    if !stack.screen(stack.page()).help().is_empty() {
        commands.push(match top.is_typing() {
            true => Command::new(Key::Function(1), "Help", AppCommand::Help),
            false => Command::new(Key::Char('?'), "Help", AppCommand::Help).or(Key::Function(1)),
        });
    }
    match top.role() {
        Role::Game | Role::Timed => commands.push(Command::new(Key::Esc, "Menu", AppCommand::Pause)),
        Role::Finished => commands.push(Command::new(Key::Esc, "Menu", AppCommand::Home)),
        Role::Popup => commands.push(Command::new(Key::Esc, "Cancel", AppCommand::Back)),
        Role::Page if stack.len() > 1 => commands.push(Command::new(Key::Esc, "Back", AppCommand::Back)),
        Role::Page => {}
    }
    if has_warnings {
        commands.push(Command::new(WARNINGS_KEY, "Warnings", AppCommand::Warnings).help_only());
    }
    commands
}
