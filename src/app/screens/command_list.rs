//! All that can be done with a finished game, where the key bar has no room for it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::widgets::{Form, FormAction, FormRow, FormState, Popup};
use crate::ui::{Command, Context, DynScreen, Key, Place, RenderContext, Request, Role, Screen};

/// Each row is known by its command's place in the game's list.
pub struct CommandList {
    rows: Vec<FormRow<usize>>,
    form: FormState<usize>,
}

impl CommandList {
    pub fn new(game: &dyn DynScreen) -> Self {
        let commands = game.commands().into_iter().filter(|command| command.place != Place::HelpOnly);
        let rows = commands.map(|command| FormRow::item(command.action, &*command.label, command.legend()));
        Self { rows: rows.collect(), form: FormState::default() }
    }
}

impl Screen for CommandList {
    type Action = FormAction<usize>;

    fn title(&self) -> String {
        "More".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Self::Action>> {
        Vec::from_iter(self.form.choice(&self.rows).map(|choice| Command::new(Key::Enter, "Choose", choice)))
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows) {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        match action {
            FormAction::Choose(command) => context.request(Request::CommandBeneath(command)),
            _ => self.form.select(*action.id()),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        let (theme, title) = (context.theme, self.title());
        let popup = Popup::new(theme, &title, 36, self.rows.len() as u16);
        let inside = popup.inner(area);
        popup.render(area, buf);
        context.render_clickable(Form::new(theme, &self.rows), inside, buf, &mut self.form, |action| action);
    }
}
