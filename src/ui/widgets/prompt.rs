//! A question that is answered by typing.

use ratatui::layout::Rect;

use super::{TextField, popup};
use crate::ui::layout::Cut;
use crate::ui::{Command, Context, Ink, Key, Painter, Question, Role, Screen};

/// Makes the answer from what was typed, or says why it cannot.
type Parse<T> = Box<dyn Fn(&str) -> Result<T, String>>;

/// A popup with one text field. It stays open until the text can be parsed, or Esc dismisses it.
pub struct Prompt<T> {
    title: String,
    hint: String,
    field: TextField,
    parse: Parse<T>,
    refusal: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Accept,
    Cancel,
}

impl<T> Prompt<T> {
    pub fn new(
        title: impl Into<String>,
        hint: impl Into<String>,
        field: TextField,
        parse: impl Fn(&str) -> Result<T, String> + 'static,
    ) -> Self {
        Self { title: title.into(), hint: hint.into(), field, parse: Box::new(parse), refusal: None }
    }
}

impl<T: 'static> Question for Prompt<T> {
    type Answer = T;
}

impl<T: 'static> Screen for Prompt<T> {
    type Action = Action;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![Command::new(Key::Enter, "OK", Action::Accept)]
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        if self.field.key(key) {
            self.refusal = None;
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Cancel => context.close(),
            Action::Accept => match (self.parse)(self.field.text()) {
                Ok(answer) => context.answer(answer),
                Err(refusal) => self.refusal = Some(refusal),
            },
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut inside = popup(painter, area, &self.title, 56, 6);
        self.field.draw(painter, inside.cut_top(2));
        painter.buttons(inside.cut_bottom(1), [("OK", Action::Accept), ("Cancel", Action::Cancel)], Some(0));
        match &self.refusal {
            Some(refusal) => painter.paragraph(inside, refusal, Ink::Bad),
            None => painter.paragraph(inside, &self.hint, Ink::Muted),
        };
    }
}
