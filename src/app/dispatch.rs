//! Taking input to the top screen, and carrying out what screens ask for.

use std::time::Duration;

use super::bars::AppCommand;
use super::pointer::Press;
use super::{App, TerminalCommand, screens};
use crate::arcade::{options, text};
use crate::ui::dialogs::Dialog;
use crate::ui::{BoxedScreen, Button, Key, Message, Mouse, MouseKind, Request, Role};

/// How long input is ignored after something has appeared by itself.
const GUARD: Duration = Duration::from_millis(500);

impl App {
    pub(super) fn is_guarded(&self) -> bool {
        self.services.now < self.guard
    }

    fn takes_input(&self) -> bool {
        self.fits() && !self.is_guarded()
    }

    pub(super) fn key(&mut self, key: Key) {
        self.pointer.key_pressed();
        self.command_key(key);
    }

    /// A key, whether it was pressed or clicked in a bar.
    fn command_key(&mut self, key: Key) {
        let Some(top) = self.stack.top() else { return };
        let command = top.commands().into_iter().find(|command| command.takes(key));
        let shared = self.app_commands().into_iter().find(|command| command.takes(key));
        self.frame.invalidate();
        match (key, command, shared) {
            (Key::Ctrl('c'), ..) => self.close_down_to(0),
            (Key::Ctrl('z'), None, _) => {
                self.pause_clock();
                self.terminal_commands.retain(|order| *order != TerminalCommand::Suspend);
                self.terminal_commands.push(TerminalCommand::Suspend);
            }
            _ if !self.takes_input() => {}
            (_, Some(command), _) => self.send_to_top(Message::Command(command.action)),
            (_, None, Some(shared)) => self.run_app_command(shared.action),
            (_, None, None) => self.send_to_top(Message::Key(key)),
        }
    }

    pub(super) fn paste(&mut self, pasted: &str) {
        if self.takes_input() {
            let line = |line: &str| line.split('\t').map(text::clean).collect::<Vec<_>>().join("\t");
            let lines: Vec<String> = pasted.replace("\r\n", "\n").split(['\r', '\n']).map(line).collect();
            self.send_to_top(Message::Paste(lines.join("\n")));
        }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse) {
        if !self.wants_mouse() {
            return;
        }
        let before = self.pointer.at.replace(mouse.at);
        if mouse.kind == MouseKind::Move {
            self.pointer.has_moved = true;
            let is_dragging = self.stack.top().is_some_and(|top| top.is_dragging());
            if is_dragging || before.and_then(|at| self.target_at(at)) != self.target_at(mouse.at) {
                self.frame.invalidate();
            }
            return;
        }
        if !self.takes_input() {
            return self.send_to_top(Message::CancelDrag);
        }
        self.refresh_targets();
        let mut double = false;
        if mouse.kind == MouseKind::Press(Button::Left) {
            match self.pointer.press(mouse.at, self.target_at(mouse.at), self.services.now) {
                Press::Stray => return,
                press => double = press == Press::Double,
            }
            if let Some(&(_, key)) = self.frame.keys.at(mouse.at) {
                return self.command_key(key);
            }
        }
        self.send_to_top(Message::Mouse { mouse, double });
    }

    fn run_app_command(&mut self, command: AppCommand) {
        match command {
            AppCommand::Back => self.carry_out(self.stack.len() - 1, Request::Close(None)),
            AppCommand::Pause => self.pause(),
            AppCommand::Help => {
                let index = self.stack.visible().start;
                self.stack.mark_unsaved(index);
                self.open(screens::help(self.stack.screen(index)).into());
            }
            AppCommand::Warnings => {
                let warnings = std::mem::take(&mut self.exit_report.warnings);
                self.open(screens::warnings(warnings).into());
            }
        }
    }

    fn pause(&mut self) {
        let index = self.stack.visible().start;
        self.stack.mark_unsaved(index);
        let pause = screens::PauseMenu::new(self.stack.screen(index));
        self.open(pause.into());
    }

    /// Pauses a timed game that the player is not looking at.
    pub(super) fn pause_clock(&mut self) {
        if self.stack.is_timed() {
            self.pause();
            self.guard = self.services.now + GUARD;
        }
    }

    pub(super) fn poll_jobs(&mut self) {
        // A result waits until its screen is in view, so that what it opens cannot land on another.
        for index in self.stack.visible().rev() {
            self.send(index, Message::Poll);
        }
    }

    pub(super) fn send_to_top(&mut self, message: Message) {
        self.send(self.stack.len().wrapping_sub(1), message);
    }

    pub(super) fn send(&mut self, index: usize, message: Message) {
        if index >= self.stack.len() {
            return;
        }
        let is_tick = matches!(message, Message::Tick(_));
        let requests = self.stack.screen_mut(index).deliver(message, &mut self.services);
        if !is_tick || !requests.is_empty() {
            self.frame.invalidate();
        }
        for request in requests {
            if index < self.stack.len() {
                self.carry_out(index, request);
            }
        }
    }

    pub(super) fn open(&mut self, screen: BoxedScreen) {
        let waits = screen.resumed && screen.screen.resumes_paused();
        self.stack.push(screen);
        self.reveal();
        if self.stack.is_timed() && (waits || !self.fits()) {
            self.pause();
        }
    }

    pub(super) fn close_down_to(&mut self, index: usize) {
        self.stack.truncate(index, &mut *self.services.archive);
    }

    /// Tells the top screen that it is in view.
    fn reveal(&mut self) {
        self.pointer.screen_changed();
        self.send_to_top(Message::Shown);
        self.poll_jobs();
    }

    fn carry_out(&mut self, index: usize, request: Request) {
        match request {
            Request::Open(screen) => self.open(screen),
            Request::Replace(screen) => {
                self.close_down_to(index);
                self.open(screen);
            }
            Request::CannotOpen { title, cause } => self.open(Dialog::<()>::failure(title, cause).into()),
            Request::Close(answer) => self.return_from(index, answer.map(Message::Answer)),
            Request::CommandBeneath(command) => {
                let game = self.stack.page_below(index);
                self.return_from(game + 1, Some(Message::Command(command)));
            }
            Request::Leave if self.direct && index == 1 => self.close_down_to(0),
            Request::Leave => self.return_from(index, None),
            Request::Home => self.return_from(1, None),
            Request::Exit => self.close_down_to(0),
            Request::Save => self.stack.mark_unsaved(index),
            Request::Guard => self.guard = self.services.now + GUARD,
            Request::Bell => {
                self.terminal_commands
                    .extend(self.services.settings().get(&options::BELL).then_some(TerminalCommand::Bell));
            }
            Request::Share(result) => {
                let note = "Copied, if your terminal allows it. It is also printed when you quit.";
                self.open(Dialog::<()>::notice("Share", format!("{result}\n\n{note}")).into());
                self.terminal_commands.push(TerminalCommand::Copy(result.clone()));
                if !self.exit_report.shared.contains(&result) {
                    self.exit_report.shared.push(result);
                }
            }
        }
    }

    /// Closes a screen and those above it, with a message for the one beneath.
    fn return_from(&mut self, index: usize, message: Option<Message>) {
        self.close_down_to(index);
        self.direct &= index > 1;
        if let Some(message) = message {
            self.send_to_top(message);
        }
        if self.stack.len() <= index {
            self.reveal();
        }
    }

    /// The role of the top screen.
    pub(super) fn role(&self) -> Role {
        self.stack.top().map_or(Role::Page, |top| top.role())
    }
}
