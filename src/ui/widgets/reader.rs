//! A page of text to read.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Scroll;
use crate::ui::layout::Cut;
use crate::ui::{Command, Context, Ink, Key, Painter, Screen, Theme, columns, wrap};

/// Headed paragraphs and a table of keys, which scroll if they must.
#[derive(Clone)]
pub struct Reader {
    title: String,
    sections: Vec<(String, String)>,
    keys: Vec<(String, String)>,
    scroll: Scroll,
    /// Whether it did not all fit when it was last drawn.
    overflows: Cell<bool>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(isize),
    Close,
}

impl Reader {
    const PAGE: isize = 16;

    /// Each section is a heading, which may be empty, and its text.
    pub fn new(
        title: impl Into<String>,
        sections: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        let sections = sections.into_iter().map(|(heading, text)| (heading.into(), text.into())).collect();
        Self {
            title: title.into(),
            sections,
            keys: Vec::new(),
            scroll: Scroll::default(),
            overflows: Cell::new(true),
        }
    }

    /// Adds a column of keys with what they do.
    pub fn with_keys(self, keys: Vec<(String, String)>) -> Self {
        Self { keys, ..self }
    }

    fn prose(&self, theme: &Theme, width: u16) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for (heading, text) in &self.sections {
            lines.extend((!heading.is_empty()).then(|| theme.span(heading, Ink::Accent).into()));
            lines.extend(wrap(text, width).into_iter().map(|line| theme.span(line, Ink::Text).into()));
            lines.push(Line::default());
        }
        lines.pop();
        lines
    }

    fn key_lines(&self, theme: &Theme) -> Vec<Line<'_>> {
        let width = self.keys.iter().map(|(key, _)| usize::from(columns(key))).max().unwrap_or(0);
        let line = |(key, label): &(String, String)| {
            Line::from(vec![
                theme.span(format!("{key:>width$} "), Ink::Accent),
                theme.span(label.clone(), Ink::Text),
            ])
        };
        self.keys.iter().map(line).collect()
    }
}

impl Screen for Reader {
    type Action = Action;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = vec![Command::new(Key::Enter, "Close", Action::Close).or(Key::Char('q'))];
        if self.overflows.get() {
            commands.push(Command::new(Key::PageDown, "Further", Action::Scroll(Self::PAGE)).or(Key::SPACE));
            commands.push(Command::new(Key::PageUp, "Earlier", Action::Scroll(-Self::PAGE)));
        }
        commands
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        self.scroll.move_by(match key {
            Key::Down | Key::Char('j') => 1,
            Key::Up | Key::Char('k') => -1,
            Key::End => isize::MAX / 2,
            Key::Home => isize::MIN,
            _ => 0,
        });
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Scroll(lines) => self.scroll.move_by(lines),
            Action::Close => context.close(),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let keys = self.key_lines(painter.theme);
        let keys_width =
            keys.iter().map(|line| line.width() as u16 + 5).max().unwrap_or(0).min(area.width * 2 / 5);
        let width = area.width.min(keys_width + 78);
        let prose = self.prose(painter.theme, (width - keys_width).saturating_sub(5));
        let mut page = area.middle(width, prose.len().max(keys.len()).min(999) as u16 + 2);
        let keys_area = page.cut_right(keys_width);
        let prose_area = painter.panel(page, &self.title);
        let total = prose.len().max(keys.len());
        let shown = self.scroll.view(prose_area.height.into(), total);
        self.overflows.set(shown.len() < total);
        Scroll::draw_bar(painter, page.inset(1, 1), &shown, total);
        let mut columns = vec![(prose_area, prose)];
        if !keys.is_empty() {
            columns.push((painter.panel({ keys_area }.cut_right(keys_width - 1), "Keys"), keys));
        }
        for (column, lines) in columns {
            let first = shown.start.min(lines.len().saturating_sub(shown.len()));
            for (row, line) in column.rows().zip(lines.into_iter().skip(first)) {
                painter.line(row, line);
            }
        }
    }
}
