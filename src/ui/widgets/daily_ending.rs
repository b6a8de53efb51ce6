//! What the end of a daily challenge adds to any game's: the streak, sharing, and the next challenge.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{ButtonRow, PushButton};
use crate::arcade::FinishedGame;
use crate::arcade::daily::{DailyOutcome, streak_text};
use crate::ui::layout::row;
use crate::ui::{ClickMap, Command, Ink, Key, Request, Services, Theme};

const SHARE_WIDTH: u16 = 7;
/// Where the ending leads once no challenge is left.
const SEE_THE_DAY: &str = "See the whole day";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyAction {
    Next,
    Share,
}

#[derive(Clone, Debug)]
pub struct DailyEnding(DailyOutcome);

impl DailyEnding {
    /// `None` unless the game was a daily challenge.
    pub fn new(game: &FinishedGame, services: &Services) -> Option<Self> {
        services.daily_outcome(game).map(Self)
    }

    /// The streak or, for an earlier day, its date.
    pub fn line(&self, theme: &Theme) -> Line<'static> {
        match self.0.streak {
            Some(days) => theme.line(streak_text(days), Ink::Accent),
            None => theme.line(self.0.day.strftime("%-d %b %Y").to_string(), Ink::Muted),
        }
    }

    /// Renders two rows of at least 24 columns: the streak with its Share button, and the button that leads on.
    pub fn render<A>(
        &self,
        area: Rect,
        buf: &mut Buffer,
        theme: &Theme,
        clicks: &mut ClickMap<A>,
        action: impl Fn(DailyAction) -> A,
    ) {
        let line = self.line(theme);
        let widths = [line.width() as u16].into_iter().chain(self.0.post.as_ref().map(|_| SHARE_WIDTH));
        let places = Layout::horizontal(widths).spacing(1).flex(Flex::Center).split(row(area, 0));
        line.render(places[0], buf);
        if let Some(place) = places.get(1) {
            PushButton::new(theme, "Share", action(DailyAction::Share)).render(*place, buf, clicks);
        }
        let label =
            self.0.next.map_or_else(|| SEE_THE_DAY.to_owned(), |next| format!("Next: {}", next.title));
        ButtonRow::new(theme, [(label, action(DailyAction::Next))]).focus(0).render(
            row(area, 1),
            buf,
            clicks,
        );
    }

    pub fn commands<A>(&self, action: impl Fn(DailyAction) -> A) -> Vec<Command<A>> {
        let next = self.0.next.map_or(SEE_THE_DAY, |_| "Next challenge");
        let share =
            self.0.post.as_ref().map(|_| Command::new(Key::Char('s'), "Share", action(DailyAction::Share)));
        [Command::new(Key::Enter, next, action(DailyAction::Next))].into_iter().chain(share).collect()
    }

    pub fn request(&self, action: DailyAction) -> Option<Request> {
        match action {
            DailyAction::Next => Some(Request::NextChallenge(self.0.day)),
            DailyAction::Share => self.0.post.clone().map(Request::Share),
        }
    }
}
