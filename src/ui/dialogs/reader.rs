//! A page of text to read.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::arcade::Warning;
use crate::ui::layout::centered;
use crate::ui::widgets::{VerticalScrollbar, panel};
use crate::ui::{Command, Context, Ink, Key, RenderContext, Screen, Theme, columns};

/// Headed paragraphs and a table of keys, which scroll if they must.
#[derive(Clone)]
pub struct Reader {
    title: String,
    sections: Vec<(String, String)>,
    keys: Vec<(String, String)>,
    /// The first line in view.
    first: u16,
    /// How many lines did not fit, once it has been rendered.
    hidden: Option<u16>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(i16),
    Close,
}

impl Reader {
    const PAGE: i16 = 16;

    /// Each section is a heading, which may be empty, and its text.
    pub fn new(
        title: impl Into<String>,
        sections: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        let sections = sections.into_iter().map(|(heading, text)| (heading.into(), text.into())).collect();
        Self { title: title.into(), sections, keys: Vec::new(), first: 0, hidden: None }
    }

    pub fn of_warnings(warnings: Vec<Warning>) -> Self {
        Self::new("Warnings", warnings.into_iter().map(|warning| ("", warning.to_string())))
    }

    /// Adds a column of keys with what they do.
    pub fn with_keys(self, keys: Vec<(String, String)>) -> Self {
        Self { keys, ..self }
    }

    fn prose(&self, theme: &Theme) -> Paragraph<'_> {
        let mut lines = Vec::new();
        for (heading, text) in &self.sections {
            lines.extend((!heading.is_empty()).then(|| theme.line(heading, Ink::Accent)));
            lines.extend(theme.text(text, Ink::Text));
            lines.push(Line::default());
        }
        lines.pop();
        Paragraph::new(lines).wrap(Wrap { trim: false })
    }

    fn scroll_by(&mut self, lines: i16) {
        self.first = self.first.saturating_add_signed(lines).min(self.hidden.unwrap_or(u16::MAX));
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
        if self.hidden != Some(0) {
            commands.push(Command::new(Key::PageDown, "Further", Action::Scroll(Self::PAGE)).or(Key::SPACE));
            commands.push(Command::new(Key::PageUp, "Earlier", Action::Scroll(-Self::PAGE)));
        }
        commands
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        self.scroll_by(match key {
            Key::Down | Key::Char('j') => 1,
            Key::Up | Key::Char('k') => -1,
            Key::End => i16::MAX,
            Key::Home => i16::MIN,
            _ => 0,
        });
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Scroll(lines) => self.scroll_by(lines),
            Action::Close => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let theme = context.theme;
        let (prose, keys) = (self.prose(theme), self.key_lines(theme));
        let keys_width =
            keys.iter().map(|line| line.width() as u16 + 4).max().unwrap_or(0).min(area.width * 2 / 5 - 1);
        let gap = u16::from(keys_width > 0);
        let width = area.width.min(keys_width + gap + 77);
        let prose_height = prose.line_count((width - keys_width - gap).saturating_sub(4)).min(9999) as u16;
        let keys_height = keys.len() as u16;
        let total = prose_height.max(keys_height);
        let page = centered(area, width, total + 2);
        let [prose_area, keys_area] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(keys_width)])
                .spacing(gap)
                .areas(page);
        let shown = page.height.saturating_sub(2);
        let first = self.first.min(total - shown);
        // The shorter column stops at its own end.
        let scroll = |height: u16| (first.min(height.saturating_sub(shown)), 0);
        prose.block(panel(theme, &self.title)).scroll(scroll(prose_height)).render(prose_area, buf);
        Paragraph::new(keys).block(panel(theme, "Keys")).scroll(scroll(keys_height)).render(keys_area, buf);
        VerticalScrollbar::new(theme, first.into(), shown.into(), total.into())
            .render(prose_area.inner(Margin::new(0, 1)), buf);
        (self.first, self.hidden) = (first, Some(total - shown));
    }
}
