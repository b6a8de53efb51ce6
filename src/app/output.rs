//! What leaves the app besides its frames.

use crate::arcade::Warning;

/// What the app wants of the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalCommand {
    Bell,
    Copy(String),
    Suspend,
}

/// What is left to print once the terminal is given back.
#[derive(Debug, Default)]
pub struct ExitReport {
    pub shared: Vec<String>,
    /// Those that the player has not read.
    pub warnings: Vec<Warning>,
}

/// The commands that wait for the terminal, and the results that the player has shared.
#[derive(Debug, Default)]
pub struct Outbox {
    commands: Vec<TerminalCommand>,
    shared: Vec<String>,
}

impl Outbox {
    pub fn ring_bell(&mut self) {
        self.commands.push(TerminalCommand::Bell);
    }

    /// However often it is asked for in one burst, the process is stopped once.
    pub fn suspend(&mut self) {
        self.commands.retain(|command| *command != TerminalCommand::Suspend);
        self.commands.push(TerminalCommand::Suspend);
    }

    pub fn copy(&mut self, text: String) {
        self.commands.push(TerminalCommand::Copy(text));
    }

    /// Copies a result, and keeps it to be printed once.
    pub fn share(&mut self, result: String) {
        self.copy(result.clone());
        if !self.shared.contains(&result) {
            self.shared.push(result);
        }
    }

    pub fn take_commands(&mut self) -> Vec<TerminalCommand> {
        std::mem::take(&mut self.commands)
    }

    pub fn take_shared(&mut self) -> Vec<String> {
        std::mem::take(&mut self.shared)
    }
}
