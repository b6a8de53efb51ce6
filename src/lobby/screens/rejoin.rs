//! Where a guest waits who has come under a name that has a seat.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::LobbyRoute;
use crate::arcade::Name;
use crate::lobby::Visit;
use crate::ui::widgets::{ButtonRow, Notice, Popup, TextField, WrappedText};
use crate::ui::{Command, Context, Ink, Key, RenderContext, Request, Screen};

const WIDTH: u16 = 58;
const LONGEST_WORD: usize = 20;

#[derive(Clone, Copy)]
pub enum Action {
    Rejoin,
    Leave,
}

pub struct RejoinScreen {
    visit: Visit,
    name: Name,
    can_be_approved: bool,
    field: TextField,
    notice: Notice,
}

impl RejoinScreen {
    pub fn new(visit: Visit, name: Name) -> Self {
        let (can_be_approved, field) = (visit.has_host_with_screen(), TextField::new("", LONGEST_WORD));
        Self { visit, name, can_be_approved, field, notice: Notice::default() }
    }

    fn go_in_if_allowed(&self, context: &mut Context<Self>) {
        if self.visit.claimed_name().is_none() {
            context.switch_to(LobbyRoute::Guest(self.visit.clone()));
        }
    }
}

impl Screen for RejoinScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Rejoin".to_owned()
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Enter, "Rejoin", Action::Rejoin),
            Command::new(Key::Esc, "Leave", Action::Leave),
        ]
    }

    fn tick(&mut self, _: Duration, context: &mut Context<Self>) {
        self.go_in_if_allowed(context);
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        if self.field.key(key) {
            self.notice = Notice::default();
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Leave => context.request(Request::Leave),
            Action::Rejoin if self.field.text().trim().is_empty() => {}
            Action::Rejoin => {
                self.notice =
                    self.visit.try_word(self.field.text()).err().map(Notice::bad).unwrap_or_default();
                self.field.clear();
                self.go_in_if_allowed(context);
            }
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, name) = (context.theme, &self.name);
        let approval = if self.can_be_approved { ", or wait for the host to let you in" } else { "" };
        let text = format!(
            "The name {name} is in use: a seat is kept for it. If it is yours, type the rejoin word that stood at \
             the top right of your screen{approval}.\n\nOtherwise, join under another name."
        );
        let text = WrappedText::new(theme.text(&text, Ink::Text));
        let heights = [text.height(WIDTH), 1, 2, 1];
        let popup = Popup::new(theme, "Welcome back?", WIDTH, heights.iter().sum::<u16>() + 3);
        let [words, field, notice, buttons] =
            Layout::vertical(heights.map(Length)).spacing(1).areas(popup.inner(area));
        popup.render(area, buf);
        text.render(words, buf);
        self.field.widget(theme).render(field, buf);
        self.notice.widget(theme).render(notice, buf);
        ButtonRow::new(theme, [("Rejoin", Action::Rejoin), ("Leave", Action::Leave)]).focus(0).render(
            buttons,
            buf,
            context.clicks,
        );
    }
}
