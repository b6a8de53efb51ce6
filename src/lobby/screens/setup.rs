//! The form on which a game is set up.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::opening::Prepared;
use crate::arcade::Choice;
use crate::lobby::kind::AnySetup;
use crate::lobby::{SharedKind, SharedSetup, Visit};
use crate::ui::widgets::{ButtonRow, Form, FormAction, FormRow, FormState, Popup, WrappedText};
use crate::ui::{Command, Context, Ink, Key, RenderContext, Role, Screen};

const WIDTH: u16 = 52;

#[derive(Clone)]
pub enum Action<Row> {
    Form(FormAction<Row>),
    Open,
    Prepared(Prepared),
    Cancel,
}

pub struct SetupScreen<S: SharedSetup> {
    visit: Visit,
    setup: S,
    form: FormState<S::Row>,
}

impl<S: SharedSetup> SetupScreen<S> {
    pub fn new(visit: Visit) -> Self {
        Self { setup: S::new(&visit.offers()), visit, form: FormState::default() }
    }

    fn rows(&self) -> Vec<FormRow<S::Row>> {
        S::Row::ALL.iter().map(|&row| FormRow::stepper(row, row.label(), self.setup.value(row))).collect()
    }
}

impl<S: SharedSetup> Screen for SetupScreen<S> {
    type Action = Action<S::Row>;

    fn title(&self) -> String {
        S::TITLE.to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Self::Action>> {
        let step = self.form.selected(&self.rows()).map(|row| Action::Form(FormAction::Step(row, 1)));
        let change = step.map(|step| Command::new(Key::Right, "Change", step).shown_as("←→"));
        [Command::new(Key::Enter, "Open the game", Action::Open)].into_iter().chain(change).collect()
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows()) {
            self.act(Action::Form(action), context);
        }
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        match action {
            Action::Form(action) => {
                self.form.select(*action.id());
                if let Some(steps) = action.steps() {
                    self.setup.step(*action.id(), steps);
                }
            }
            Action::Open => {
                Prepared::ask(AnySetup::of(self.setup.clone()), &self.visit, Action::Prepared, context);
            }
            Action::Prepared(prepared) => prepared.open(SharedKind::of::<S>(), None, &self.visit, context),
            Action::Cancel => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        let (theme, rows) = (context.theme, self.rows());
        let heights = [2, rows.len() as u16, 1];
        let popup = Popup::new(theme, S::TITLE, WIDTH, heights.iter().sum::<u16>() + 2);
        let [about, form, buttons] =
            Layout::vertical(heights.map(Length)).spacing(1).areas(popup.inner(area));
        popup.render(area, buf);
        WrappedText::new(theme.text(S::ABOUT, Ink::Muted)).render(about, buf);
        context.render_clickable(Form::new(theme, &rows), form, buf, &mut self.form, Action::Form);
        ButtonRow::new(theme, [("Open the game", Action::Open), ("Cancel", Action::Cancel)]).focus(0).render(
            buttons,
            buf,
            context.clicks,
        );
    }
}
