//! A question with buttons.

use ratatui::layout::Rect;

use crate::arcade::text;
use crate::ui::layout::Cut;
use crate::ui::{
    Canvas, Command, Context, Ink, Key, Painter, Question, Role, Screen, Surface, columns, wrap,
};

/// Lets an area recede and draws a popup's frame in its middle. Returns the room inside, which has
/// the given size if that fits.
pub fn popup(canvas: &mut Canvas, area: Rect, title: &str, width: u16, height: u16) -> Rect {
    canvas.fade(area);
    let frame = area.middle(width.saturating_add(6), height.saturating_add(4));
    canvas.fill(frame, Surface::Panel);
    canvas.frame(frame, title, Ink::Accent).inset(1, 1)
}

/// A popup whose buttons answer with a `T`. Esc dismisses it.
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

    /// Tells of an error, as it words itself.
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
            return vec![Command::new(Key::Enter, label, 0usize).or(Key::SPACE)];
        }
        let buttons =
            self.buttons.iter().enumerate().map(|(index, (key, label, _))| Command::new(*key, *label, index));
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

    fn draw(&self, painter: &mut Painter<usize>, area: Rect) {
        let lines = wrap(&self.text, if self.text.len() > 200 { 70 } else { 54 });
        let buttons: u16 = self.buttons.iter().map(|(_, label, _)| columns(label) + 5).sum();
        let width =
            lines.iter().map(|line| columns(line)).fold(buttons.max(columns(&self.title)).max(30), u16::max);
        let mut inside = popup(painter, area, &self.title, width, lines.len().min(999) as u16 + 2);
        let labels = self.buttons.iter().enumerate().map(|(index, (_, label, _))| (label, index));
        painter.buttons(inside.cut_bottom(1), labels, Some(self.focus));
        inside.cut_bottom(1);
        painter.paragraph(inside, &self.text, Ink::Text);
    }
}
