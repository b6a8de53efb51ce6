//! The title bar and the key bar around every screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::App;
use crate::ui::widgets::Label;
use crate::ui::{ClickMap, Command, Ink, Key, Place, Role, Surface, Theme, columns};

const WARNINGS_KEY: Key = Key::Function(2);

/// What the app does for every screen that has no use of its own for the key.
#[derive(Clone, Copy, Debug)]
pub enum AppCommand {
    Back,
    Pause,
    Help,
    Warnings,
}

impl App {
    pub(super) fn app_commands(&self) -> Vec<Command<AppCommand>> {
        let Some(top) = self.stack.top() else { return Vec::new() };
        let mut commands = Vec::new();
        if !self.stack.screen(self.stack.visible().start).help().is_empty() {
            commands.push(match top.is_typing() {
                true => Command::new(Key::Function(1), "Help", AppCommand::Help),
                false => Command::new(Key::Char('?'), "Help", AppCommand::Help).or(Key::Function(1)),
            });
        }
        match self.role() {
            Role::Game | Role::Timed => commands.push(Command::new(Key::Esc, "Menu", AppCommand::Pause)),
            Role::Popup => commands.push(Command::new(Key::Esc, "Cancel", AppCommand::Back)),
            Role::Page if self.stack.len() > 1 => {
                commands.push(Command::new(Key::Esc, "Back", AppCommand::Back));
            }
            Role::Page => {}
        }
        if !self.exit_report.warnings.is_empty() {
            commands.push(Command::new(WARNINGS_KEY, "Warnings", AppCommand::Warnings).help_only());
        }
        commands
    }

    pub(super) fn render_bars(&mut self, title_area: Rect, mut key_area: Rect, buf: &mut Buffer) {
        let own = self.stack.top().map_or_else(Vec::new, |top| top.commands());
        let mut shared = self.app_commands();
        shared.retain(|shared| !own.iter().any(|command| command.takes(shared.key)));
        let listed = |command: &Command<()>| command.place != Place::HelpOnly && !self.is_guarded();
        let key_bar = KeyBar {
            theme: &self.theme,
            left: own.into_iter().map(|command| command.with(())).filter(listed).collect(),
            right: shared.into_iter().map(|command| command.with(())).filter(listed).collect(),
        };
        let mut title_bar = TitleBar {
            theme: &self.theme,
            title: Some(self.stack.screen(self.stack.visible().start).title()),
            warning: self.exit_report.warnings.first().map(|warning| without_folders(warning)),
            is_failing: self.services.archive.is_failing(),
        };
        let mut title_area = title_area;
        if title_area.is_empty() && (title_bar.warning.is_some() || title_bar.is_failing) {
            // With no row for the title bar, its warning moves into the key bar.
            [key_area, title_area] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(27)]).areas(key_area);
            title_bar.title = None;
        }
        title_bar.render(title_area, buf, &mut self.frame.keys);
        key_bar.render(key_area, buf, &mut self.frame.keys);
    }
}

/// A warning with each path cut to its last part, so that its cause fits in the title bar.
fn without_folders(warning: &str) -> String {
    let words = warning.split(' ').map(|word| word.rsplit(std::path::is_separator).next().unwrap_or(word));
    words.collect::<Vec<_>>().join(" ")
}

/// The program's and the screen's name, or a warning in their place.
struct TitleBar<'a> {
    theme: &'a Theme,
    title: Option<String>,
    warning: Option<String>,
    is_failing: bool,
}

impl StatefulWidget for TitleBar<'_> {
    type State = ClickMap<Key>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Key>) {
        let theme = self.theme;
        buf.set_style(area, theme.surface(Surface::Panel));
        let read = self.warning.is_some().then(|| Command::new(WARNINGS_KEY, "Read", ()));
        let failure = if self.is_failing { "! Not being saved " } else { "" };
        let [text_area, failure_area, read_area] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(columns(failure)),
            Constraint::Length(read.as_ref().map_or(0, width_of)),
        ])
        .areas(area);
        let program = theme.span(" tui-games", Ink::Accent);
        let text = match (self.warning.filter(|_| !self.is_failing), self.title) {
            (Some(warning), _) => theme.line(format!(" ! {warning}"), Ink::Bad),
            (None, Some(title)) if title.is_empty() => program.into(),
            (None, Some(title)) => {
                Line::from(vec![program, theme.span("  ›  ", Ink::Faint), theme.span(title, Ink::Strong)])
            }
            (None, None) => Line::default(),
        };
        Label::new(text).render(text_area, buf);
        theme.span(failure, Ink::Bad).render(failure_area, buf);
        if let Some(read) = read {
            render_command(&read, read_area, buf, theme, clicks);
        }
    }
}

/// The keys that work now. Those on the left are shown while there is room.
struct KeyBar<'a> {
    theme: &'a Theme,
    left: Vec<Command<()>>,
    right: Vec<Command<()>>,
}

impl StatefulWidget for KeyBar<'_> {
    type State = ClickMap<Key>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Key>) {
        buf.set_style(area, self.theme.surface(Surface::Panel));
        let middle = area.right().saturating_sub(self.right.iter().map(width_of).sum());
        for (commands, mut x, end) in [(&self.left, area.x, middle), (&self.right, middle, area.right())] {
            for command in commands {
                let width = width_of(command);
                if x + width <= end {
                    render_command(command, Rect { x, width, ..area }, buf, self.theme, clicks);
                    x += width;
                }
            }
        }
    }
}

fn width_of(command: &Command<()>) -> u16 {
    columns(&command.legend()) + columns(&command.label) + 3
}

fn render_command(
    command: &Command<()>,
    area: Rect,
    buf: &mut Buffer,
    theme: &Theme,
    clicks: &mut ClickMap<Key>,
) {
    if clicks.add(area, command.key) {
        buf.set_style(area, theme.surface(Surface::Hover));
    }
    let key = theme.span(format!(" {} ", command.legend()), Ink::Accent);
    Line::from(vec![key, theme.span(&*command.label, Ink::Text)]).render(area, buf);
}
