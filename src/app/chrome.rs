//! The title bar and the key bar around every screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::App;
use super::frame::NEEDED;
use crate::ui::layout::Cut;
use crate::ui::{Canvas, Command, Ink, Key, Painter, Place, Role, Surface, columns, wrap};

const WARNINGS_KEY: Key = Key::Function(2);

/// What the app does for every screen that has no use of its own for the key.
#[derive(Clone, Copy, Debug)]
pub enum Shared {
    Back,
    Pause,
    Help,
    Warnings,
}

/// What the two bars show.
pub struct Bars {
    title: String,
    warning: Option<String>,
    is_failing: bool,
    own: Vec<Command<()>>,
    shared: Vec<Command<()>>,
}

impl App {
    pub(super) fn shared_commands(&self) -> Vec<Command<Shared>> {
        let Some(top) = self.stack.top() else { return Vec::new() };
        let mut commands = Vec::new();
        if !self.stack.layer(self.stack.visible().start).help().is_empty() {
            commands.push(match top.is_typing() {
                true => Command::new(Key::Function(1), "Help", Shared::Help),
                false => Command::new(Key::Char('?'), "Help", Shared::Help).or(Key::Function(1)),
            });
        }
        match self.role() {
            Role::Game | Role::Timed => commands.push(Command::new(Key::Esc, "Menu", Shared::Pause)),
            Role::Popup => commands.push(Command::new(Key::Esc, "Cancel", Shared::Back)),
            Role::Page if self.stack.len() > 1 => commands.push(Command::new(Key::Esc, "Back", Shared::Back)),
            Role::Page => {}
        }
        if !self.exit_report.warnings.is_empty() {
            commands.push(Command::new(WARNINGS_KEY, "Warnings", Shared::Warnings).help_only());
        }
        commands
    }

    pub(super) fn bars(&self) -> Bars {
        let own = self.stack.top().map_or_else(Vec::new, |top| top.commands());
        let mut shared = self.shared_commands();
        shared.retain(|shared| !own.iter().any(|command| command.takes(shared.key)));
        let listed = |command: &Command<()>| command.place != Place::HelpOnly && !self.is_guarded();
        Bars {
            title: self.stack.layer(self.stack.visible().start).title(),
            warning: self.exit_report.warnings.first().map(|warning| without_folders(warning)),
            is_failing: self.services.archive.is_failing(),
            own: own.into_iter().map(|command| command.with(())).filter(listed).collect(),
            shared: shared.into_iter().map(|command| command.with(())).filter(listed).collect(),
        }
    }
}

/// A warning with each path cut to its last part, so that its cause fits in the title bar.
fn without_folders(warning: &str) -> String {
    let words = warning.split(' ').map(|word| word.rsplit(std::path::is_separator).next().unwrap_or(word));
    words.collect::<Vec<_>>().join(" ")
}

impl Bars {
    pub fn draw(&self, painter: &mut Painter<Key>, title_bar: Rect, mut key_bar: Rect) {
        painter.fill(title_bar, Surface::Panel);
        painter.fill(key_bar, Surface::Panel);
        if title_bar.is_empty() && (self.warning.is_some() || self.is_failing) {
            self.draw_trouble(painter, key_bar.cut_right(27));
        }
        self.draw_title(painter, title_bar);
        for command in self.shared.iter().rev() {
            draw_entry(painter, key_bar.cut_right(width_of(command)), command);
        }
        for command in &self.own {
            if width_of(command) <= key_bar.width {
                draw_entry(painter, key_bar.cut_left(width_of(command)), command);
            }
        }
    }

    fn draw_title(&self, painter: &mut Painter<Key>, mut bar: Rect) {
        if self.warning.is_none() || self.is_failing {
            let theme = painter.theme;
            let mut spans = vec![theme.span(" tui-games", Ink::Accent)];
            if !self.title.is_empty() {
                spans.extend([theme.span("  ›  ", Ink::Faint), theme.span(self.title.as_str(), Ink::Strong)]);
            }
            bar.cut_left(painter.line(bar, Line::from(spans)).width);
        }
        self.draw_trouble(painter, bar);
    }

    fn draw_trouble(&self, painter: &mut Painter<Key>, mut bar: Rect) {
        if self.warning.is_some() {
            let read = Command::new(WARNINGS_KEY, "Read", ());
            draw_entry(painter, bar.cut_right(width_of(&read)), &read);
        }
        if self.is_failing {
            painter.right(bar, "! Not being saved ", Ink::Bad);
        } else if let Some(warning) = &self.warning {
            painter.text(bar, &format!(" ! {warning}"), Ink::Bad);
        }
    }
}

fn width_of(command: &Command<()>) -> u16 {
    columns(&command.legend()) + columns(&command.label) + 3
}

fn draw_entry(painter: &mut Painter<Key>, area: Rect, command: &Command<()>) {
    if painter.target(area, command.key) {
        painter.fill(area, Surface::Hover);
    }
    let theme = painter.theme;
    let spans =
        [theme.span(format!(" {} ", command.legend()), Ink::Accent), theme.span(&*command.label, Ink::Text)];
    painter.line(area, Line::from_iter(spans));
}

pub fn draw_too_small(canvas: &mut Canvas, area: Rect) {
    let note = format!(
        "{}x{} needed\nThis window is {}x{}. Make it larger to go on, or press Ctrl-C to save and quit.",
        NEEDED.width, NEEDED.height, area.width, area.height
    );
    let lines = wrap(&note, area.width.min(44));
    for (index, (row, line)) in area.middle(area.width, lines.len() as u16).rows().zip(lines).enumerate() {
        canvas.centred(row, line, if index == 0 { Ink::Accent } else { Ink::Text });
    }
}
