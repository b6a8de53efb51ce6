//! The list of everyone who is here, from which the host picks a guest to remove.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::lobby::overview::PersonLine;
use crate::ui::widgets::{Form, FormAction, FormRow, FormState, Popup};
use crate::ui::{Command, Context, Key, Question, RenderContext, Role, Screen};

const WIDTH: u16 = 40;

pub struct PeopleDialog {
    people: Vec<PersonLine>,
    /// Choosing a person answers with them.
    is_removing: bool,
    rows: Vec<FormRow<usize>>,
    form: FormState<usize>,
}

impl PeopleDialog {
    pub fn new(people: Vec<PersonLine>, is_removing: bool) -> Self {
        let row =
            |(index, person): (usize, &PersonLine)| FormRow::item(index, person.name.as_str(), person.doing);
        Self {
            rows: people.iter().enumerate().map(row).collect(),
            people,
            is_removing,
            form: FormState::default(),
        }
    }
}

impl Question for PeopleDialog {
    type Answer = PersonLine;
}

impl Screen for PeopleDialog {
    type Action = FormAction<usize>;

    fn title(&self) -> String {
        if self.is_removing { "Remove a guest" } else { "Who is here" }.to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Self::Action>> {
        let choice = self.form.choice(&self.rows).filter(|_| self.is_removing);
        Vec::from_iter(choice.map(|choice| Command::new(Key::Enter, "Remove", choice)))
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows) {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        self.form.select(*action.id());
        if let (FormAction::Choose(index), true) = (action, self.is_removing) {
            context.answer(self.people[index].clone());
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        let title = self.title();
        let popup = Popup::new(context.theme, &title, WIDTH, self.rows.len() as u16);
        let list = popup.inner(area);
        popup.render(area, buf);
        context.render_clickable(Form::new(context.theme, &self.rows), list, buf, &mut self.form, |action| {
            action
        });
    }
}
