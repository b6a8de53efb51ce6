//! The home screen: the way to today's challenges, a card for each game, and the ways to everything else.

mod card;
mod status;

use std::time::Duration;

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use self::card::GameCard;
use self::status::GameStatus;
use super::PREVIEW_LENGTH;
use super::route::AppRoute;
use crate::arcade::{Name, SaveInfo};
use crate::games::{self, Game};
use crate::lobby;
use crate::ui::layout::centered;
use crate::ui::widgets::{Banner, ButtonRow, PushButton};
use crate::ui::{
    Command, Context, Effect, Help, Hue, Ink, Key, RenderContext, Request, Screen, Services, Theme, columns,
    shorten,
};

const TITLE: &str = "TUI-GAMES";
const TITLE_HUES: [Hue; 6] = [Hue::Red, Hue::Orange, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Pink];
const CARD_WIDTH: u16 = 25;

const HELP: Help = &[
    (
        "Getting around",
        "Arrows, Tab, j and k move; Enter or Space chooses; Esc goes back. Everything on the screen can be clicked too, the bar at the bottom included.",
    ),
    (
        "Nothing is lost",
        "Every game is saved after each move. Close the window whenever you like, and choose Continue next time.",
    ),
    (
        "Today",
        "Each game has one challenge a day, the same for everyone. Play any of them each day to build a streak.",
    ),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Today,
    /// By its place in [`games::ALL`].
    Game(usize),
    Daily(usize),
    /// Scroll to a game that the window has no room for.
    Show(usize),
    Friends,
    Host(Name),
    Statistics,
    Settings,
    Quit,
    Continue,
}

pub struct HomeScreen {
    cursor: Action,
    /// The day that the labels are of, and how long it has left.
    today: Date,
    until_tomorrow: Duration,
    today_label: String,
    /// One for each game.
    statuses: Vec<GameStatus>,
    newest: Option<(&'static dyn Game, SaveInfo)>,
    /// The first card in view.
    first_card: usize,
    /// The games' pictures play once, whenever the screen comes into view.
    previews: Effect,
}

impl Default for HomeScreen {
    fn default() -> Self {
        Self {
            cursor: Action::Today,
            today: Date::MIN,
            until_tomorrow: Duration::ZERO,
            today_label: String::new(),
            statuses: Vec::new(),
            newest: None,
            first_card: 0,
            previews: Effect::default(),
        }
    }
}

impl HomeScreen {
    const BUTTONS: [(&str, Action); 4] = [
        ("Play with friends", Action::Friends),
        ("Statistics", Action::Statistics),
        ("Settings", Action::Settings),
        ("Quit", Action::Quit),
    ];

    /// Where the cursor can be, in order.
    fn stops(&self) -> Vec<Action> {
        let top = [Action::Today].into_iter().chain(self.newest.as_ref().map(|_| Action::Continue));
        top.chain((0..games::ALL.len()).map(Action::Game))
            .chain(Self::BUTTONS.map(|(_, action)| action))
            .collect()
    }

    fn follow_calendar(&mut self, services: &Services) {
        (self.today, self.until_tomorrow) = (services.calendar.today(), services.calendar.until_tomorrow());
        self.today_label = status::today_label(&services.daily_progress(self.today));
    }

    /// Today and, if there is a saved game, Continue.
    fn render_top(&self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let today_width = (columns(&self.today_label) + 4).max(area.width / 3);
        let resume = self.newest.as_ref().map(|(game, save)| {
            let label = format!("Continue {}: {}", game.title(), save.caption);
            (shorten(&label, area.width.saturating_sub(today_width + 5)).to_string(), Action::Continue)
        });
        let widths = [today_width].into_iter().chain(resume.iter().map(|(label, _)| columns(label) + 4));
        let places = Layout::horizontal(widths).spacing(1).flex(Flex::Center).split(area);
        let buttons = [(self.today_label.clone(), Action::Today)].into_iter().chain(resume);
        for ((label, action), place) in buttons.zip(places.iter()) {
            PushButton::new(context.theme, label, action.clone()).focused(self.cursor == action).render(
                *place,
                buf,
                context.clicks,
            );
        }
    }

    fn caption(&self) -> &'static str {
        match self.cursor {
            Action::Today => "A new challenge in each game every day, the same for everyone.",
            Action::Game(index) | Action::Daily(index) | Action::Show(index) => games::ALL[index].tagline(),
            Action::Friends | Action::Host(_) => {
                "Host games for friends, who join by ssh and install nothing."
            }
            Action::Statistics => "Your wins, streaks and high scores.",
            Action::Settings => "Difficulty, theme, mouse and effects.",
            Action::Quit => "Everything is saved.",
            Action::Continue => "Go on where you stopped.",
        }
    }

    /// As many cards as fit, with an arrow at each side where more are hidden.
    fn render_cards(&mut self, area: Rect, gap: u16, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, total) = (context.theme, self.statuses.len());
        let count = total.min((area.width / (CARD_WIDTH + 1)).into()).max(1);
        if let Action::Game(index) = self.cursor {
            self.first_card = self.first_card.clamp((index + 1).saturating_sub(count), index);
        }
        let first = self.first_card.min(total.saturating_sub(count));
        let arrows = [(area.x, "◂", first.checked_sub(1)), (area.right() - 1, "▸", Some(first + count))];
        for (x, arrow, hidden) in arrows {
            if let Some(index) = hidden.filter(|index| *index < total) {
                let edge = Rect { x, width: 1, ..area };
                context.clicks.add(edge, Action::Show(index));
                theme.span(arrow, Ink::Accent).render(centered(edge, 1, 1), buf);
            }
        }
        let area = area.inner(Margin::new(gap, 0));
        let width = (area.width + gap) / count as u16 - gap;
        let places = Layout::horizontal(vec![width; count]).spacing(gap).flex(Flex::Center).split(area);
        let progress = context.effects.progress(self.previews).unwrap_or(1.0);
        for (place, (index, status)) in places.iter().zip(self.statuses.iter().enumerate().skip(first)) {
            let is_selected = self.cursor == Action::Game(index);
            GameCard { theme, index, status, is_selected, progress }.render(*place, buf, context.clicks);
        }
    }
}

fn title_banner(theme: &Theme) -> Banner<'_> {
    let mut hues = TITLE_HUES.into_iter().cycle();
    let ink = |letter| (letter != '-').then(|| hues.next()).flatten().map_or(Ink::Muted, Ink::Hue);
    Banner::coloured(theme, TITLE.chars().zip(TITLE.chars().map(ink)))
}

impl Screen for HomeScreen {
    type Action = Action;

    fn title(&self) -> String {
        String::new()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.follow_calendar(context);
        self.statuses = games::ALL.iter().map(|game| GameStatus::of(*game, &*context.archive)).collect();
        self.newest =
            context.archive.saves().into_iter().find_map(|save| Some((games::find(&save.game)?, save)));
        if !self.stops().contains(&self.cursor) {
            self.cursor = Action::Today;
        }
        self.previews = context.effect(PREVIEW_LENGTH);
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = vec![Command::new(Key::Enter, "Choose", self.cursor.clone()).or(Key::SPACE)];
        commands
            .extend(self.newest.as_ref().map(|_| Command::new(Key::Char('c'), "Continue", Action::Continue)));
        commands.push(Command::new(Key::Char('t'), "Today", Action::Today));
        if let Action::Game(index) = self.cursor {
            commands
                .push(Command::new(Key::Char('d'), "Its daily challenge", Action::Daily(index)).help_only());
        }
        commands.push(Command::new(Key::Char('q'), "Quit", Action::Quit));
        commands
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        let stops = self.stops();
        let place = stops.iter().position(|stop| *stop == self.cursor).unwrap_or(0);
        let place = match key {
            Key::Right | Key::Down | Key::Tab | Key::Char('j' | 'l') => place + 1,
            Key::Left | Key::Up | Key::BackTab | Key::Char('k' | 'h') => place + stops.len() - 1,
            _ => return,
        };
        self.cursor = stops[place % stops.len()].clone();
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        self.cursor = match action {
            Action::Daily(index) | Action::Show(index) => Action::Game(index),
            Action::Host(_) => Action::Friends,
            _ => action.clone(),
        };
        match action {
            Action::Today => context.go_to(AppRoute::Today),
            Action::Game(index) => context.go_to(AppRoute::GamePage(games::ALL[index])),
            Action::Daily(index) => context.go_to(AppRoute::Daily(games::ALL[index])),
            Action::Show(_) => {}
            Action::Friends => context.ask(lobby::host_prompt(&*context.archive), Action::Host),
            Action::Host(name) => context.go_to(AppRoute::Host(name)),
            Action::Statistics => context.go_to(AppRoute::Statistics),
            Action::Settings => context.go_to(AppRoute::Settings),
            Action::Quit => context.request(Request::Exit),
            Action::Continue => {
                if let Some((game, save)) = &self.newest {
                    context.go_to(AppRoute::Resume(*game, save.id));
                }
            }
        }
    }

    fn tick(&mut self, _: Duration, context: &mut Context<Self>) {
        self.until_tomorrow = context.calendar.until_tomorrow();
        if context.calendar.today() != self.today {
            self.follow_calendar(context);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        Some(self.until_tomorrow)
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, page) = (context.theme, centered(area, 168, 50));
        let (banner_height, margin) = match page.height {
            ..30 => (3, 0),
            30..42 => (5, 1),
            _ => (8, 1),
        };
        let strip = Length(1 + 2 * margin);
        let [_, banner, _, top, _, cards, caption, buttons, _] = Layout::vertical([
            Length(1),
            Length(banner_height),
            Length(margin),
            strip,
            Length(margin),
            Fill(1),
            strip,
            strip,
            Length(1 - margin),
        ])
        .vertical_margin(margin)
        .areas(page);
        title_banner(theme).render(banner, buf);
        self.render_top(top.inner(Margin::new(1, 0)), buf, context);
        self.render_cards(cards, 1 + 2 * margin, buf, context);
        theme.line(self.caption(), Ink::Muted).centered().render(centered(caption, caption.width, 1), buf);
        let focus = Self::BUTTONS.iter().position(|(_, action)| *action == self.cursor);
        ButtonRow::new(theme, Self::BUTTONS).focus(focus).render(buttons, buf, context.clicks);
    }
}
