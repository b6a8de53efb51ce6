//! What the end of a daily challenge adds to any game's: the streak, sharing, and the next challenge.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{ButtonRow, PushButton};
use crate::arcade::FinishedGame;
use crate::arcade::daily::{Challenge, Post, streak_text};
use crate::arcade::summary::AttemptKind;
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
pub struct DailyEnding {
    day: Date,
    /// `None` for an earlier day, which adds nothing to it.
    streak: Option<usize>,
    next: Option<Challenge>,
    /// Only a first attempt is shared.
    post: Option<Post>,
}

impl DailyEnding {
    /// `None` unless the game was a daily challenge.
    pub fn new(game: &FinishedGame, services: &Services) -> Option<Self> {
        let (day, today, summary) = (game.day?, services.calendar.today(), services.archive.summary());
        let progress = services.daily_progress(day);
        let first = summary.attempt(&game.table.game, day).filter(|first| first.id == game.id);
        let counts = day == today || first.is_some_and(|first| first.kind == AttemptKind::OnTheDay);
        Some(Self {
            day,
            streak: counts.then(|| summary.daily_streak(today)),
            next: progress.next(),
            post: first.and_then(|_| progress.post_of_game(&game.table.game, today)),
        })
    }

    /// The streak or, for an earlier day, its date.
    pub fn line(&self, theme: &Theme) -> Line<'static> {
        match self.streak {
            Some(days) => theme.line(streak_text(days), Ink::Accent),
            None => theme.line(self.day.strftime("%-d %b %Y").to_string(), Ink::Muted),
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
        let widths = [line.width() as u16].into_iter().chain(self.post.as_ref().map(|_| SHARE_WIDTH));
        let places = Layout::horizontal(widths).spacing(1).flex(Flex::Center).split(row(area, 0));
        line.render(places[0], buf);
        if let Some(place) = places.get(1) {
            PushButton::new(theme, "Share", action(DailyAction::Share)).render(*place, buf, clicks);
        }
        let label = self.next.map_or_else(|| SEE_THE_DAY.to_owned(), |next| format!("Next: {}", next.title));
        ButtonRow::new(theme, [(label, action(DailyAction::Next))]).focus(0).render(
            row(area, 1),
            buf,
            clicks,
        );
    }

    pub fn commands<A>(&self, action: impl Fn(DailyAction) -> A) -> Vec<Command<A>> {
        let next = self.next.map_or(SEE_THE_DAY, |_| "Next challenge");
        let share =
            self.post.as_ref().map(|_| Command::new(Key::Char('s'), "Share", action(DailyAction::Share)));
        [Command::new(Key::Enter, next, action(DailyAction::Next))].into_iter().chain(share).collect()
    }

    pub fn request(&self, action: DailyAction) -> Option<Request> {
        match action {
            DailyAction::Next => Some(Request::NextChallenge(self.day)),
            DailyAction::Share => self.post.clone().map(Request::Share),
        }
    }
}
