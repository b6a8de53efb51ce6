//! A question with buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::arcade::text;
use crate::ui::widgets::{ButtonRow, Popup, WrappedText};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen, columns};

/// The columns that a button takes besides its label: its digit, its sides and the gap to the next.
const BUTTON_PADDING: u16 = 7;

/// A popup whose buttons answer with a `T`. Each has a letter and a digit. Esc dismisses it.
pub struct Dialog<T> {
    title: String,
    text: String,
    buttons: Vec<(Key, &'static str, Option<T>)>,
    focus: usize,
}

impl<T> Dialog<T> {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), buttons: Vec::new(), focus: 0 }
    }

    /// Asks yes or no. Only yes answers.
    pub fn confirm(title: impl Into<String>, text: impl Into<String>, yes: T) -> Self {
        Self::new(title, text).button('y', "Yes", yes).dismissal('n', "No")
    }

    /// Only informs.
    pub fn notice(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(title, text).dismissal('o', "OK")
    }

    /// Shows an error as a sentence.
    pub fn failure(title: impl Into<String>, cause: impl std::fmt::Display) -> Self {
        Self::notice(title, text::sentence(&cause.to_string()))
    }

    /// Adds a button with its letter. The first one has the focus.
    pub fn button(mut self, letter: char, label: &'static str, answer: T) -> Self {
        self.buttons.push((Key::Char(letter), label, Some(answer)));
        self
    }

    /// Adds a button that closes the dialog without an answer.
    pub fn dismissal(mut self, letter: char, label: &'static str) -> Self {
        self.buttons.push((Key::Char(letter), label, None));
        self
    }

    /// Gives the focus to the last button, so that a stray Enter destroys nothing.
    pub fn cautious(self) -> Self {
        Self { focus: self.buttons.len().saturating_sub(1), ..self }
    }
}

impl<T: 'static> Question for Dialog<T> {
    type Answer = T;
}

impl<T: 'static> Screen for Dialog<T> {
    /// The index of a button.
    type Action = usize;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<usize>> {
        if let [(_, label, _)] = self.buttons[..] {
            return vec![Command::new(Key::Enter, label, 0usize).or(Key::SPACE).or_digit_of(0)];
        }
        let buttons = self
            .buttons
            .iter()
            .enumerate()
            .map(|(index, (key, label, _))| Command::new(*key, *label, index).or_digit_of(index));
        [Command::new(Key::Enter, "Choose", self.focus).or(Key::SPACE)].into_iter().chain(buttons).collect()
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        let count = self.buttons.len().max(1);
        match key {
            Key::Left | Key::Up | Key::BackTab => self.focus = (self.focus + count - 1) % count,
            Key::Right | Key::Down | Key::Tab => self.focus = (self.focus + 1) % count,
            _ => {}
        }
    }

    fn act(&mut self, button: usize, context: &mut Context<Self>) {
        match self.buttons.get_mut(button).and_then(|(_, _, answer)| answer.take()) {
            Some(answer) => context.answer(answer),
            None => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<usize>) {
        let theme = context.theme;
        let longest_line = self.text.lines().map(columns).max().unwrap_or(0);
        let buttons: u16 = self.buttons.iter().map(|(_, label, _)| columns(label) + BUTTON_PADDING).sum();
        let width = longest_line.min(if self.text.len() > 200 { 70 } else { 54 });
        let width = width.max(buttons).max(columns(&self.title)).max(30);
        let text = WrappedText::new(theme.text(&self.text, Ink::Text));
        let popup = Popup::new(theme, &self.title, width, text.height(width).saturating_add(2));
        let [text_area, buttons_area] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)])
            .spacing(1)
            .areas(popup.inner(area));
        popup.render(area, buf);
        text.render(text_area, buf);
        let labels = self.buttons.iter().enumerate().map(|(index, (_, label, _))| (*label, index));
        ButtonRow::new(theme, labels).numbered().focus(self.focus).render(buttons_area, buf, context.clicks);
    }
}
