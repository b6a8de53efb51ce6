//! Choosing the next game's rules from inside a game. Nothing here is stored in the settings.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::arcade::{Field, Settings};
use crate::games::mastermind::settings::{self, DIFFICULTY, FIELDS, MastermindOptions};
use crate::ui::widgets::{ButtonRow, Form, FormAction, FormRow, FormState, Popup, WrappedText};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen};

/// A row is known by its setting's key in the config.
type SettingKey = &'static str;

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction<SettingKey>),
    Start,
}

/// Every rule is shown, and the difficulty and the rules follow each other.
pub struct NextRulesForm {
    settings: Settings,
    form: FormState<SettingKey>,
}

impl NextRulesForm {
    pub fn new(options: MastermindOptions) -> Self {
        Self { settings: settings::from_options(options), form: FormState::default() }
    }

    fn rows(&self) -> Vec<FormRow<SettingKey>> {
        FIELDS.iter().map(|field| FormRow::setting(field.key, field, &self.settings)).collect()
    }

    fn selected_field(&self) -> Option<&'static Field> {
        let key = self.form.selected(&self.rows())?;
        FIELDS.iter().find(|field| field.key == key)
    }

    fn step(&mut self, field: &Field, steps: isize) {
        let value = field.stepped(self.settings.value(field), steps);
        self.settings.set(field, value);
        let mut options = settings::options(&self.settings);
        if field.key != DIFFICULTY.field.key {
            options.rules = settings::custom_rules(&self.settings);
        }
        self.settings = settings::from_options(options);
        // Custom starts from the rules before it, and stays chosen although they equal a difficulty.
        self.settings.set(field, value);
    }
}

impl Question for NextRulesForm {
    type Answer = MastermindOptions;
}

impl Screen for NextRulesForm {
    type Action = Action;

    fn title(&self) -> String {
        "Rules of the next game".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let change = self.selected_field().map(|field| Action::Form(FormAction::Step(field.key, 1)));
        let change = change.map(|action| Command::new(Key::Right, "Change", action).shown_as("←→"));
        [Command::new(Key::Enter, "Start", Action::Start)].into_iter().chain(change).collect()
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match self.form.key(key, &self.rows()) {
            Some(action) => self.act(Action::Form(action), context),
            None if key == Key::Char('q') => context.close(),
            None => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Start => context.answer(settings::options(&self.settings)),
            Action::Form(action) => {
                self.form.select(action.id());
                if let Some((field, steps)) = self.selected_field().zip(action.steps()) {
                    self.step(field, steps);
                }
            }
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, title, rows) = (context.theme, self.title(), self.rows());
        let popup = Popup::new(theme, &title, 52, rows.len() as u16 + 5);
        let [form, help, button] =
            Layout::vertical([Fill(1), Length(2), Length(1)]).spacing(1).areas(popup.inner(area));
        popup.render(area, buf);
        context.render_clickable(Form::new(theme, &rows), form, buf, &mut self.form, Action::Form);
        if let Some(field) = self.selected_field() {
            WrappedText::new(theme.text(field.help, Ink::Text)).centered().render(help, buf);
        }
        ButtonRow::new(theme, [("Start", Action::Start)]).focus(0).render(button, buf, context.clicks);
    }
}
