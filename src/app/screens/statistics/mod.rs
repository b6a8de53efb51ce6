//! The statistics screen: for each game its totals, and a page for each set of rules.

mod careers;
mod charts;

use ratatui::layout::Rect;

use crate::arcade::summary::{GameSummary, Table};
use crate::arcade::text;
use crate::disk;
use crate::games::{self, Game};
use crate::ui::layout::Cut;
use crate::ui::widgets::{Dialog, Menu, MenuAction, Row, Scroll, draw_scores};
use crate::ui::{Calendar, Canvas, Command, Context, Help, Ink, Job, Key, Painter, Screen, Surface};

const HELP: Help = &[
    (
        "Totals",
        "Every finished game counts. A streak is wins in a row; the daily streak is days in a row whose challenge you played.",
    ),
    (
        "High scores",
        "Each mode and set of rules has its own ten best, the earlier first on a tie. Lost Mastermind games, games with help, games from a chosen seed and second attempts at a daily challenge stay out.",
    ),
    (
        "Clearing",
        "Clearing forgets the results of all games, and keeps a backup beside them. Saved games and settings stay.",
    ),
];

#[derive(Clone, Copy)]
pub enum Action {
    /// By its place in [`games::ALL`].
    Game(usize),
    Page(MenuAction),
    /// The computer's average under the rules of the page in view.
    Par(Option<f64>),
    AskToClear,
    Clear,
    Back,
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Page(action)
    }
}

enum Page {
    Table(Table),
    Careers,
}

pub struct Statistics {
    game: usize,
    summary: GameSummary,
    pages: Vec<(String, Page)>,
    menu: Menu,
    scroll: Scroll,
    par: Option<f64>,
    par_job: Option<Job>,
    calendar: Calendar,
}

impl Statistics {
    pub fn new(calendar: Calendar) -> Self {
        let (summary, menu, scroll) = Default::default();
        Self { game: 0, summary, pages: Vec::new(), menu, scroll, par: None, par_job: None, calendar }
    }

    fn game(&self) -> &'static dyn Game {
        games::ALL[self.game]
    }

    fn rows(&self) -> Vec<Row> {
        let row = |(name, page): &(String, Page)| match page {
            Page::Table(table) => Row::item(name, table.totals.played.to_string()),
            Page::Careers => Row::item(name, ""),
        };
        self.pages.iter().map(row).collect()
    }

    fn page(&self) -> usize {
        self.menu.selected(&self.rows())
    }

    /// Reads a game's summary. The rules that were played most come first.
    fn load(&mut self, game: usize, context: &mut Context<Self>) {
        self.game = game;
        self.summary = context.archive.summary().game(self.game().id()).cloned().unwrap_or_default();
        let mut tables: Vec<(String, Table)> = Vec::new();
        for (mode, rules) in std::mem::take(&mut self.summary.tables) {
            let name = |rules: &str| text::clean(&format!("{} · {rules}", text::label(&mode))).into_owned();
            tables.extend(rules.into_iter().map(|(rules, table)| (name(&rules), table)));
        }
        tables.sort_by_key(|(_, table)| std::cmp::Reverse(table.totals.played));
        self.pages = tables.into_iter().map(|(name, table)| (name, Page::Table(table))).collect();
        self.pages.extend((!self.summary.careers.is_empty()).then(|| ("Players".to_owned(), Page::Careers)));
        self.turn_to(0, context);
    }

    fn turn_to(&mut self, page: usize, context: &mut Context<Self>) {
        self.menu.select(page);
        (self.par, self.par_job) = (None, None);
        if let Some((_, Page::Table(table))) = self.pages.get(page)
            && !table.spread.is_empty()
        {
            let (game, rules) = (self.game(), table.rules.clone());
            self.par_job = Some(context.spawn(move |progress| Action::Par(game.par(&rules, progress))));
        }
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect) {
        let totals = &self.summary.totals;
        let figures = [
            ("Played", totals.played),
            ("Won", totals.won),
            ("Lost", totals.lost),
            ("Streak", totals.streak),
            ("Best streak", totals.best_streak),
            ("Daily streak", self.summary.daily_streak(self.calendar.today()) as u32),
        ];
        for (mut place, (label, figure)) in area.split(figures.len(), 1).into_iter().zip(figures) {
            canvas.fill(place, Surface::Panel);
            place = place.inset(0, u16::from(place.height > 4));
            canvas.centred(place.cut_bottom(1), label, Ink::Muted);
            canvas.banner(place, &figure.to_string(), |_| Ink::Hue(self.game().hue()));
        }
    }

    /// The page's name between two arrows, where there is no room to list them all.
    fn draw_stepper(&self, painter: &mut Painter<Action>, mut row: Rect) {
        let (page, count) = (self.page(), self.pages.len());
        if count > 1 {
            painter.button(row.cut_left(5), "▴", MenuAction::Select((page + count - 1) % count), false);
            painter.button(row.cut_right(5), "▾", MenuAction::Select((page + 1) % count), false);
            painter.right(row.cut_right(8), &format!("{}/{count} ", page + 1), Ink::Muted);
        }
        painter.centred(row, &self.pages[page].0, Ink::Strong);
    }

    fn draw_table(&self, canvas: &mut Canvas, mut area: Rect, table: &Table) {
        let hue = self.game().hue();
        let recent = (area.height >= 20).then(|| area.cut_bottom(area.height - 12));
        let mut scores = canvas.panel(area.cut_left(area.width / 2), "High scores");
        area.cut_left(1);
        let totals =
            format!("{} played, {} won, {} lost", table.totals.played, table.totals.won, table.totals.lost);
        draw_scores(canvas, scores.cut_top(10), &table.entries, None, self.calendar);
        if let Some(recent) = recent {
            charts::draw_recent(canvas, recent, table, hue);
            if table.spread.is_empty() {
                return charts::draw_shares(canvas, area, table, hue);
            }
            return charts::draw_spread(canvas, area, table, self.par, hue);
        }
        canvas.centred(scores.cut_bottom(1), &totals, Ink::Muted);
        if !table.spread.is_empty() {
            charts::draw_spread(canvas, area.cut_top(area.height.saturating_sub(5)), table, self.par, hue);
        }
        charts::draw_recent(canvas, area, table, hue);
    }
}

impl Screen for Statistics {
    type Action = Action;

    fn title(&self) -> String {
        "Statistics".to_owned()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        if self.pages.is_empty() {
            let summary = context.archive.summary();
            let played = games::ALL.iter().position(|game| summary.game(game.id()).is_some());
            self.load(played.filter(|_| self.game == 0).unwrap_or(self.game), context);
        }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let count = games::ALL.len();
        let mut commands = vec![
            Command::new(Key::Right, "Game", Action::Game((self.game + 1) % count))
                .or(Key::Tab)
                .shown_as("←→"),
            Command::new(Key::Left, "Previous game", Action::Game((self.game + count - 1) % count))
                .or(Key::BackTab)
                .help_only(),
        ];
        if self.pages.len() > 1 {
            let next = MenuAction::Select((self.page() + 1) % self.pages.len());
            commands.push(Command::new(Key::Down, "Rules", next).shown_as("↑↓"));
        }
        commands.push(Command::new(Key::Char('c'), "Clear", Action::AskToClear));
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match key {
            Key::PageDown => self.scroll.move_by(careers::PAGE),
            Key::PageUp => self.scroll.move_by(-careers::PAGE),
            _ => self
                .menu
                .key(key, &self.rows())
                .into_iter()
                .for_each(|action| self.act(action.into(), context)),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Game(game) => self.load(game, context),
            Action::Page(action) => self.turn_to(action.row(), context),
            Action::Par(par) => self.par = par,
            Action::AskToClear => {
                let question = "Forget the statistics and high scores of all games? A backup is kept.";
                context.choose(Dialog::confirm("Clear statistics", question, Action::Clear).cautious());
            }
            Action::Clear => {
                let dialog = match context.archive.clear_results() {
                    Ok(backup) => {
                        Dialog::<()>::notice("Cleared", format!("The backup is {}", disk::shown(&backup)))
                    }
                    Err(cause) => Dialog::failure("Nothing was cleared", cause),
                };
                context.open(dialog);
                self.load(self.game, context);
            }
            Action::Back => context.close(),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut page = area.middle(area.width.min(156), area.height.min(44)).inset(1, 0);
        let is_roomy = page.height >= 33;
        let tabs = games::ALL.iter().enumerate().map(|(index, game)| (game.title(), Action::Game(index)));
        let tab_rows = if is_roomy { page.cut_top(4).cut_top(3) } else { page.cut_top(3).line(1) };
        painter.buttons(tab_rows, tabs, Some(self.game));
        self.draw_totals(
            painter,
            if is_roomy { page.cut_top(7).cut_top(6) } else { page.cut_top(3).cut_top(2) },
        );
        if self.pages.is_empty() {
            let mut inside = painter.panel(page, "");
            painter.centred(
                inside.cut_bottom(2),
                "No finished games yet. Play one, and it shows here.",
                Ink::Muted,
            );
            return self.game().preview(painter, inside.inset(0, 1), 1.0);
        }
        if page.width >= 130 {
            let mut side = page.cut_left(page.width - 96);
            if usize::from(side.height) >= self.pages.len() + 20 {
                let picture =
                    painter.panel(side.cut_bottom(side.height - 10.max(self.pages.len() as u16 + 2)), "");
                self.game().preview(painter, picture, 1.0);
            }
            let list = painter.panel(side, "Rules");
            self.menu.draw(painter, list, &self.rows());
            page.cut_left(1);
        } else {
            self.draw_stepper(painter, page.cut_top(1));
        }
        match &self.pages[self.page()].1 {
            Page::Table(table) => self.draw_table(painter, page, table),
            Page::Careers => careers::draw(painter, page, &self.summary.careers, &self.scroll),
        }
    }
}
