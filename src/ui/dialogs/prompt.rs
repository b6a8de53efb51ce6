//! A question that is answered by typing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::arcade::Name;
use crate::ui::widgets::{ButtonRow, Popup, TextField, WrappedText};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen};

/// Makes the answer from what was typed, or says why it cannot.
type Parse<T> = Box<dyn Fn(&str) -> Result<T, String>>;

/// A popup with one text field. It stays open until the text can be parsed, or Esc dismisses it.
pub struct Prompt<T> {
    title: String,
    hint: String,
    pub(super) field: TextField,
    parse: Parse<T>,
    pub(super) refusal: Option<String>,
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

    pub(super) fn parsed(&self) -> Result<T, String> {
        (self.parse)(self.field.text())
    }

    /// Renders the field, the hint or refusal, and the buttons that accept and cancel, each in its area.
    pub(super) fn render_parts<A: Clone>(
        &self,
        [field, hint, buttons]: [Rect; 3],
        [accept, cancel]: [A; 2],
        buf: &mut Buffer,
        context: &mut RenderContext<A>,
    ) {
        let theme = context.theme;
        self.field.widget(theme).render(field, buf);
        let text = match &self.refusal {
            Some(refusal) => theme.text(refusal, Ink::Bad),
            None => theme.text(&self.hint, Ink::Muted),
        };
        WrappedText::new(text).render(hint, buf);
        ButtonRow::new(theme, [("OK", accept), ("Cancel", cancel)]).focus(0).render(
            buttons,
            buf,
            context.clicks,
        );
    }
}

impl Prompt<String> {
    /// Takes whatever is typed.
    pub fn for_text(title: impl Into<String>, hint: impl Into<String>, field: TextField) -> Self {
        Self::new(title, hint, field, |typed| Ok(typed.to_owned()))
    }
}

impl Prompt<Name> {
    /// Asks for a player's name. Typing replaces the one suggested.
    pub fn for_name(title: &str, hint: &str, suggested: Option<&Name>) -> Self {
        let field = TextField::suggesting(suggested.map_or("", Name::as_str), Name::WIDTH);
        Self::new(title, hint, field, |typed| Name::new(typed).ok_or_else(|| "Type a name first.".to_owned()))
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
            Action::Accept => match self.parsed() {
                Ok(answer) => context.answer(answer),
                Err(refusal) => self.refusal = Some(refusal),
            },
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let popup = Popup::new(context.theme, &self.title, 56, 6);
        let parts = Layout::vertical([Length(2), Fill(1), Length(1)]).areas(popup.inner(area));
        popup.render(area, buf);
        self.render_parts(parts, [Action::Accept, Action::Cancel], buf, context);
    }
}
