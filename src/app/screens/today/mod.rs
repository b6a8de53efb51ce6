//! The Today page: a day's challenges, the streak, and a calendar that leads to earlier days.

mod card;
mod month;
mod streak;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::civil::Date;
use jiff::{Span, ToSpan};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use self::card::ChallengeCard;
use self::month::{Month, MonthCalendar};
use self::streak::StreakPanel;
use super::PREVIEW_LENGTH;
use super::route::AppRoute;
use crate::arcade::daily::{ChallengeState, DailyProgress};
use crate::games::{self, Game};
use crate::ui::layout::centered;
use crate::ui::widgets::Banner;
use crate::ui::{Command, Context, Effect, Help, Ink, Key, RenderContext, Request, Screen, Services};

const HELP: Help = &[
    (
        "Daily challenges",
        "Each game has one a day, the same for everyone, with fixed rules. Only your first attempt counts. New ones come at midnight.",
    ),
    ("The streak", "It is the days in a row on which you played any of that day's challenges, won or lost."),
    (
        "Earlier days",
        "Choose a day in the calendar to play what you missed. Each game has a mark there: ● played on the day, ○ played later, which adds nothing to the streak.",
    ),
    (
        "The squares",
        "They are what you share, and give no answer away. In Mastermind ■ is a + and ◆ a -. In the crossword ■ was right at once, ◆ was put right and ✗ was not solved. In Coin Collector each row is a board: ■ cleared, ◆ as far as you got, ✗ a pit.",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Play a challenge, or share its result. By its game's place in [`games::ALL`].
    Choose(usize),
    Play(usize),
    ShareDay,
    Day(Date),
    Focus(Focus),
    Back,
}

/// What the arrow keys move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Cards,
    Calendar,
}

pub struct TodayScreen {
    today: Date,
    until_tomorrow: Duration,
    /// Up to today, whichever day is in view.
    streak: usize,
    /// Of the day in view.
    progress: DailyProgress,
    month: Month,
    focus: Focus,
    /// The selected card, once the player has moved. Until then it is the next to be played.
    chosen_card: Option<usize>,
    previews: Effect,
}

impl TodayScreen {
    pub fn new(day: Date, services: &Services) -> Self {
        let (today, summary) = (services.calendar.today(), services.archive.summary());
        let day = day.min(today);
        Self {
            today,
            until_tomorrow: services.calendar.until_tomorrow(),
            streak: summary.daily_streak(today),
            progress: services.daily_progress(day),
            month: Month::of(day, summary),
            focus: Focus::Cards,
            chosen_card: None,
            previews: Effect::default(),
        }
    }

    /// With a game's card selected.
    pub fn at(self, game: &dyn Game) -> Self {
        Self { chosen_card: games::ALL.iter().position(|other| other.id() == game.id()), ..self }
    }

    fn show_day(&mut self, day: Date, services: &Services) {
        let chosen_card = self.chosen_card.filter(|_| day == self.progress.day);
        *self = Self { focus: self.focus, chosen_card, previews: self.previews, ..Self::new(day, services) };
    }

    fn card(&self) -> usize {
        let next = || self.progress.challenges.iter().position(|(_, state)| state.is_open());
        self.chosen_card.or_else(next).unwrap_or(0)
    }

    fn state(&self, card: usize) -> &ChallengeState {
        &self.progress.challenges[card].1
    }

    fn moved(&self, by: Span) -> Action {
        Action::Day(self.progress.day.saturating_add(by))
    }

    fn render_cards(&self, area: Rect, gap: u16, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let theme = context.theme;
        let places = Layout::horizontal(vec![Constraint::Fill(1); games::ALL.len()]).spacing(gap).split(area);
        let progress = context.effects.progress(self.previews).unwrap_or(1.0);
        for (index, place) in places.iter().enumerate() {
            let is_selected = self.focus == Focus::Cards && index == self.card();
            ChallengeCard { theme, index, state: self.state(index), is_selected, progress }.render(
                *place,
                buf,
                context.clicks,
            );
        }
    }
}

impl Screen for TodayScreen {
    type Action = Action;

    fn title(&self) -> String {
        let day = self.progress.day;
        let date = day.strftime("%A %-d %B %Y");
        if day == self.today { format!("Today · {date}") } else { format!("Earlier · {date}") }
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.tick(Duration::ZERO, context);
        self.show_day(self.progress.day, context);
        self.previews = context.effect(PREVIEW_LENGTH);
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let (card, mut commands) = (self.card(), Vec::new());
        match self.focus {
            Focus::Cards => {
                let state = self.state(card);
                commands
                    .push(Command::new(Key::Enter, card::verb(state), Action::Choose(card)).or(Key::SPACE));
                if matches!(state, ChallengeState::Played(_)) {
                    commands.push(Command::new(Key::Char('p'), "Practise", Action::Play(card)));
                }
                let calendar = Command::new(Key::Down, "Earlier days", Action::Focus(Focus::Calendar));
                commands.push(calendar.or(Key::Tab).or(Key::BackTab).or(Key::Char('j')));
            }
            Focus::Calendar => {
                let cards = Command::new(Key::Enter, "This day's games", Action::Focus(Focus::Cards));
                commands.push(cards.or(Key::SPACE).or(Key::Tab).or(Key::BackTab));
                commands.push(Command::new(Key::Left, "Day", self.moved((-1).day())).shown_as("←→↑↓"));
            }
        }
        if self.progress.day != self.today {
            commands.push(Command::new(Key::Char('t'), "Today", Action::Day(self.today)).or(Key::Home));
        }
        if self.progress.post_of_day(self.today).is_some() {
            commands.push(Command::new(Key::Char('s'), "Share the day", Action::ShareDay).help_only());
        }
        commands.extend([
            Command::new(Key::PageUp, "Month before", self.moved((-1).month())).help_only(),
            Command::new(Key::PageDown, "Month after", self.moved(1.month())).help_only(),
            Command::new(Key::Char('q'), "Back", Action::Back).help_only(),
        ]);
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let (rows, columns) = match key {
            Key::Left | Key::Char('h') => (0, -1),
            Key::Right | Key::Char('l') => (0, 1),
            Key::Up | Key::Char('k') => (-1, 0),
            Key::Down | Key::Char('j') => (1, 0),
            _ => return,
        };
        match self.focus {
            Focus::Cards => {
                let card = (self.card() as i32 + columns).rem_euclid(games::ALL.len() as i32);
                self.chosen_card = Some(card as usize);
            }
            Focus::Calendar => self.act(self.moved((7 * rows + columns).days()), context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Choose(card) => match self.progress.post_of_game(games::ALL[card].id(), self.today) {
                Some(post) => {
                    (self.focus, self.chosen_card) = (Focus::Cards, Some(card));
                    context.request(Request::Share(post));
                }
                None => self.act(Action::Play(card), context),
            },
            Action::Play(card) => {
                (self.focus, self.chosen_card) = (Focus::Cards, None);
                context.go_to(AppRoute::Challenge(games::ALL[card], self.progress.day));
            }
            Action::ShareDay => {
                if let Some(post) = self.progress.post_of_day(self.today) {
                    context.request(Request::Share(post));
                }
            }
            Action::Day(day) => self.show_day(day, context),
            Action::Focus(focus) => self.focus = focus,
            Action::Back => context.close(),
        }
    }

    /// At midnight the page turns over, unless an earlier day is in view.
    fn tick(&mut self, _: Duration, context: &mut Context<Self>) {
        let (today, day) = (context.calendar.today(), self.progress.day);
        self.until_tomorrow = context.calendar.until_tomorrow();
        if today != self.today {
            self.show_day(if day == self.today { today } else { day }, context);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        Some(streak::until_next_minute(self.until_tomorrow))
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, count) = (context.theme, games::ALL.len() as u16);
        let (banner_height, gap) = if area.height < 40 { (0, 1) } else { (7, 2) };
        let card_width = (area.width.min(134) - 2 + gap) / count - gap;
        let page = centered(area, count * (card_width + gap) - gap, 48);
        let calendar = MonthCalendar {
            theme,
            month: &self.month,
            selected: self.progress.day,
            today: self.today,
            has_focus: self.focus == Focus::Calendar,
            is_spacious: page.height >= 34,
        };
        let [banner, cards, below] =
            Layout::vertical([Length(banner_height), Fill(1), Length(calendar.height())]).areas(page);
        let [month, streak] = Layout::horizontal([Fill(1), Length(card_width)]).spacing(gap).areas(below);
        let heading = match self.progress.day {
            day if day == self.today => "Today".to_owned(),
            day => day.strftime("%-d %B").to_string(),
        };
        Banner::new(theme, &heading, Ink::Accent).render(banner, buf);
        self.render_cards(cards, gap, buf, context);
        calendar.render(month, buf, context.clicks);
        let can_share = self.progress.post_of_day(self.today).is_some();
        StreakPanel { theme, days: self.streak, until_tomorrow: self.until_tomorrow, can_share }.render(
            streak,
            buf,
            context.clicks,
        );
    }
}
