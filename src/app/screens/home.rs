//! The home menu: a row of cabinets, of which the selected one comes to life.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::daily;
use super::lobby::Lobby;
use super::settings::SettingsPage;
use super::standing::{self, Standing};
use super::statistics::Statistics;
use crate::arcade::SaveInfo;
use crate::games::{self, Game};
use crate::ui::layout::Cut;
use crate::ui::widgets::{Dialog, Scroll};
use crate::ui::{Command, Context, Effect, Help, Hue, Ink, Key, Painter, Request, Screen, Surface, columns};

const TITLE: &str = "TUI-GAMES";
const TITLE_HUES: [Hue; 6] = [Hue::Red, Hue::Orange, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Pink];
/// How long a preview plays, in milliseconds.
pub const PREVIEW: u64 = 3000;
/// A preview does not start again sooner, so that the menu is calm while the cursor wanders.
const PREVIEW_REST: Duration = Duration::from_secs(10);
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
        "Daily challenges",
        "Each game has one challenge a day, the same for everyone. Your first attempt counts, and days in a row make a streak.",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// By its place in [`games::ALL`].
    Game(usize),
    Daily(usize),
    /// Scroll to a game that the window has no room for.
    Show(usize),
    Statistics,
    Settings,
    Quit,
    Continue,
}

struct Card {
    standing: Standing,
    preview: Effect,
    last_played: Option<Duration>,
}

pub struct Home {
    cursor: Action,
    cards: Vec<Card>,
    newest: Option<(&'static dyn Game, SaveInfo)>,
    scroll: Scroll,
}

impl Default for Home {
    fn default() -> Self {
        Self { cursor: Action::Game(0), cards: Vec::new(), newest: None, scroll: Scroll::default() }
    }
}

impl Home {
    const BUTTONS: [(&str, Action); 3] =
        [("Statistics", Action::Statistics), ("Settings", Action::Settings), ("Quit", Action::Quit)];

    /// Where the cursor can be, in order.
    fn stops(&self) -> Vec<Action> {
        let games = (0..games::ALL.len()).map(Action::Game);
        games
            .chain(Self::BUTTONS.map(|(_, action)| action))
            .chain(self.newest.as_ref().map(|_| Action::Continue))
            .collect()
    }

    fn select(&mut self, stop: Action, context: &Context<Self>) {
        self.cursor = stop;
        if let Action::Game(index) = stop
            && let Some(card) = self.cards.get_mut(index)
            && card.last_played.is_none_or(|last| context.now - last > PREVIEW_REST)
        {
            (card.preview, card.last_played) = (context.effect(PREVIEW), Some(context.now));
        }
    }

    fn draw_card(&self, painter: &mut Painter<Action>, area: Rect, index: usize) {
        let (game, card, theme) = (games::ALL[index], &self.cards[index], painter.theme);
        let selected = self.cursor == Action::Game(index);
        let hovered = painter.target(area, Action::Game(index));
        painter.fill(area, Surface::Panel);
        let mut inside = painter.frame(
            area,
            "",
            if selected {
                Ink::Accent
            } else if hovered {
                Ink::Text
            } else {
                Ink::Faint
            },
        );
        let roomy = inside.height >= 20;
        let marquee = if selected { Surface::Solid(game.hue()) } else { Surface::Tint(game.hue()) };
        painter.tile(inside.cut_top(if roomy { 3 } else { 1 }), game.title(), theme.surface(marquee).bold());
        let daily = inside.cut_bottom(1);
        if painter.target(daily, Action::Daily(index)) {
            painter.fill(daily, Surface::Hover);
        }
        let (status, ink) = &card.standing.daily;
        painter.line(
            daily,
            Line::from(vec![theme.span("Daily: ", Ink::Muted), theme.span(status, *ink)]).centered(),
        );
        painter.centred(inside.cut_bottom(1), &card.standing.best, Ink::Text);
        let progress = if selected { painter.progress(card.preview) } else { None };
        game.preview(painter, inside.inset(0, u16::from(inside.height >= 10)), progress.unwrap_or(1.0));
    }

    fn draw_caption(&self, painter: &mut Painter<Action>, row: Rect) {
        let caption = match self.cursor {
            Action::Game(index) | Action::Daily(index) | Action::Show(index) => games::ALL[index].tagline(),
            Action::Statistics => "Your wins, streaks and high scores.",
            Action::Settings => "Difficulty, theme, mouse and effects.",
            Action::Quit => "Everything is saved.",
            Action::Continue => "Go on where you stopped.",
        };
        painter.centred(row, caption, Ink::Muted);
    }
}

impl Screen for Home {
    type Action = Action;

    fn title(&self) -> String {
        String::new()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        let saves = context.archive.saves();
        let card = |game: &&dyn Game| Card {
            standing: Standing::of(*game, &saves, context),
            preview: Effect::default(),
            last_played: None,
        };
        self.cards = games::ALL.iter().map(card).collect();
        let with_cabinet =
            |save: SaveInfo| Some((*games::ALL.iter().find(|game| game.id() == save.game)?, save));
        self.newest = saves.into_iter().find_map(with_cabinet);
        self.select(if self.stops().contains(&self.cursor) { self.cursor } else { Action::Game(0) }, context);
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = vec![Command::new(Key::Enter, "Choose", self.cursor).or(Key::SPACE)];
        commands
            .extend(self.newest.as_ref().map(|_| Command::new(Key::Char('c'), "Continue", Action::Continue)));
        if let Action::Game(index) = self.cursor {
            commands.push(Command::new(Key::Char('d'), "Daily challenge", Action::Daily(index)));
        }
        commands.push(Command::new(Key::Char('q'), "Quit", Action::Quit));
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let stops = self.stops();
        let place = stops.iter().position(|stop| *stop == self.cursor).unwrap_or(0);
        let place = match key {
            Key::Right | Key::Down | Key::Tab | Key::Char('j' | 'l') => place + 1,
            Key::Left | Key::Up | Key::BackTab | Key::Char('k' | 'h') => place + stops.len() - 1,
            _ => return,
        };
        self.select(stops[place % stops.len()], context);
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        self.cursor = if let Action::Daily(index) = action { Action::Game(index) } else { action };
        let screen = match action {
            Action::Game(index) => Lobby::new(games::ALL[index], context.calendar).into(),
            Action::Daily(index) => daily::open(games::ALL[index], context),
            Action::Show(index) => return self.select(Action::Game(index), context),
            Action::Statistics => Statistics::new(context.calendar).into(),
            Action::Settings => SettingsPage::default().into(),
            Action::Quit => return context.request(Request::Exit),
            Action::Continue => {
                let Some((game, save)) = &self.newest else { return };
                games::resume(*game, save.id, context)
                    .unwrap_or_else(|cause| Dialog::<()>::failure("Cannot continue", cause).into())
            }
        };
        context.open(screen);
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut page = area.middle(area.width.min(168), area.height.min(50));
        let (banner, gap) = match page.height {
            ..30 => (3, 0),
            30..42 => (5, 1),
            _ => (8, 1),
        };
        page.cut_top(gap);
        painter.banner(page.cut_top(banner + 1).cut_bottom(banner), TITLE, |index| {
            match TITLE.as_bytes()[index] {
                b'-' => Ink::Muted,
                _ => Ink::Hue(TITLE_HUES[(index - usize::from(index > 3)) % TITLE_HUES.len()]),
            }
        });
        let strip = page.cut_top(1 + 2 * gap).middle(page.width, 1);
        if let Some((game, save)) = &self.newest {
            let label = format!("Continue {}: {}", game.title(), standing::caption(save));
            painter.button(
                strip.middle(columns(&label).saturating_add(4), 1),
                &label,
                Action::Continue,
                self.cursor == Action::Continue,
            );
        }
        page.cut_bottom(gap);
        let focus = Self::BUTTONS.iter().position(|(_, action)| *action == self.cursor);
        let buttons = page.cut_bottom(2 + gap).cut_top(1 + 2 * gap);
        painter.buttons(buttons, Self::BUTTONS, focus);
        self.draw_caption(painter, page.cut_bottom(1 + 2 * gap).middle(page.width, 1));
        let cursor = if let Action::Game(index) = self.cursor { index } else { 0 };
        let shown = self.scroll.follow(cursor, (page.width / (CARD_WIDTH + 1)).into(), self.cards.len());
        for (edge, arrow, hidden) in [
            ({ page }.cut_left(1), "◂", shown.start.checked_sub(1)),
            ({ page }.cut_right(1), "▸", Some(shown.end)),
        ] {
            if let Some(index) = hidden.filter(|index| *index < self.cards.len()) {
                painter.target(edge, Action::Show(index));
                painter.text(edge.middle(1, 1), arrow, Ink::Accent);
            }
        }
        for (card, index) in page.inset(1 + 2 * gap, 0).split(shown.len(), 1 + 2 * gap).into_iter().zip(shown)
        {
            self.draw_card(painter, card, index);
        }
    }
}
