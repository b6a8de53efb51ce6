//! The result of today's challenge, shown in its place once it has been played.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::route::AppRoute;
use crate::games::Game;
use crate::ui::widgets::{ButtonRow, Popup, WrappedText};
use crate::ui::{Command, Context, Ink, Key, RenderContext, Request, Role, Screen};

pub struct DailyResult {
    game: &'static dyn Game,
    result: String,
}

impl DailyResult {
    pub fn new(game: &'static dyn Game, result: String) -> Self {
        Self { game, result }
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Share,
    Practise,
}

impl Screen for DailyResult {
    type Action = Action;

    fn title(&self) -> String {
        "Today's challenge is played".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Char('s'), "Share", Action::Share).or(Key::Enter).or_digit_of(0),
            Command::new(Key::Char('p'), "Practise", Action::Practise).or_digit_of(1),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Share => context.request(Request::Share(self.result.clone())),
            Action::Practise => context.switch_to(AppRoute::Practice(self.game)),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, title) = (context.theme, self.title());
        let result = WrappedText::new(theme.text(&self.result, Ink::Text));
        let popup = Popup::new(theme, &title, 56, result.height(56).saturating_add(4));
        let [text, note, buttons] =
            Layout::vertical([Fill(1), Length(2), Length(1)]).areas(popup.inner(area));
        popup.render(area, buf);
        result.render(text, buf);
        theme.span("Another comes tomorrow. Practice is not ranked.", Ink::Muted).render(note, buf);
        ButtonRow::new(theme, [("Share", Action::Share), ("Practise", Action::Practise)])
            .numbered()
            .focus(0)
            .render(buttons, buf, context.clicks);
    }
}
