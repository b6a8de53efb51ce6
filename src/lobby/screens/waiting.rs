//! A room whose players gather, before the deal or after all of them were gone.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::route::RoomRoute;
use crate::arcade::text;
use crate::lobby::attendance::{Attendance, RoomView};
use crate::lobby::room::Stage;
use crate::lobby::widgets::{Scoreboard, render_picture};
use crate::ui::dialogs::Dialog;
use crate::ui::layout::centered;
use crate::ui::widgets::{ButtonRow, Notice, WrappedText};
use crate::ui::{Command, Context, Ink, Key, RenderContext, Screen};

#[derive(Clone, Copy)]
pub enum Action {
    Start,
    Leave,
}

pub struct WaitingScreen {
    attendance: Attendance,
    room: RoomView,
    /// Why the game could not be dealt.
    failure: Option<String>,
}

impl WaitingScreen {
    pub fn new(attendance: Attendance, room: RoomView) -> Self {
        Self { attendance, room, failure: None }
    }

    fn refresh(&mut self, context: &mut Context<Self>) {
        match self.attendance.view() {
            Some(room) if matches!(room.stage, Stage::Gathering | Stage::Held) => self.room = room,
            Some(_) => context.switch_to(RoomRoute::Room(Ok(self.attendance.clone()))),
            None => context.replace(Dialog::<()>::notice("Game closed", "This game has been called off.")),
        }
    }

    /// How many more people it takes.
    fn lacking(&self) -> usize {
        self.room.people.as_ref().map_or(0, |people| people.start().saturating_sub(self.room.seats.len()))
    }

    /// What starting is called, if the viewer can.
    fn start_label(&self) -> Option<&'static str> {
        match (self.room.stage, self.room.you?) {
            (Stage::Held, _) => Some("Go on now"),
            (_, 0) if self.lacking() == 0 => Some("Start"),
            _ => None,
        }
    }

    fn message(&self) -> Notice {
        match (&self.failure, self.room.seats.first()) {
            (Some(cause), _) => Notice::bad(text::sentence(cause)),
            _ if self.room.stage == Stage::Held => {
                Notice::plain("The clock has stopped. The game goes on when all its players are back.")
            }
            _ if self.lacking() > 0 => Notice::plain(format!(
                "Waiting for {} to join from the lobby.",
                text::count(self.lacking(), "player")
            )),
            (None, Some(first)) if self.room.you != Some(0) => {
                Notice::plain(format!("Waiting for {} to start the game.", first.name))
            }
            _ => Notice::good("Start when everyone is here."),
        }
    }
}

impl Screen for WaitingScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("{} · {}", self.room.kind.title, self.room.title)
    }

    fn remark(&self) -> Option<String> {
        Some(self.room.remark.clone())
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn commands(&self) -> Vec<Command<Action>> {
        Vec::from_iter(self.start_label().map(|label| Command::new(Key::Enter, label, Action::Start)))
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.refresh(context);
    }

    fn tick(&mut self, _: Duration, context: &mut Context<Self>) {
        self.refresh(context);
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Start => {
                self.failure = self.attendance.start().err();
                self.refresh(context);
            }
            Action::Leave => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, room) = (context.theme, &self.room);
        let page = centered(area, (area.width * 3 / 4).clamp(76, 120), (area.height * 3 / 4).clamp(20, 34));
        let [about, body, message, buttons] =
            Layout::vertical([Length(1), Fill(1), Length(2), Length(1)]).spacing(1).areas(page);
        let [picture, seats] = Layout::horizontal([Fill(1), Length(38)]).spacing(1).areas(body);
        WrappedText::new(theme.text(room.kind.about, Ink::Muted)).centered().render(about, buf);
        render_picture(&room.kind, picture, buf, theme);
        let free = room.people.as_ref().map_or(0, |people| people.end() - room.seats.len());
        Scoreboard::new(theme, "Players", &room.seats, room.you)
            .free_seats(free)
            .watchers(&room.watchers)
            .render(seats, buf);
        self.message().widget(theme).render(message, buf);
        let start = self.start_label().map(|label| (label, Action::Start));
        ButtonRow::new(theme, start.into_iter().chain([("Back to the lobby", Action::Leave)]))
            .focus(start.map(|_| 0))
            .render(buttons, buf, context.clicks);
    }
}
