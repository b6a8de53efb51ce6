//! The statistics screen: for each game its totals, and a page for each set of rules.

mod careers;
mod charts;
mod totals;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, TableState, Widget};

use self::careers::CareersTable;
use self::charts::{Averages, GuessSpread, RecentScores};
use self::totals::TotalsRow;
use crate::arcade::summary::{GameSummary, TableSummary};
use crate::arcade::{SeenAnswers, text};
use crate::disk;
use crate::games::{self, Game};
use crate::ui::dialogs::Dialog;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{
    ButtonRow, Form, FormAction, FormRow, FormState, HighScores, Label, PushButton, panel,
};
use crate::ui::{Calendar, Command, Context, Help, Ink, Job, Key, RenderContext, Screen, Theme};

/// The lines by which the page keys scroll the players.
const PAGE: usize = 10;

const HELP: Help = &[
    (
        "Totals",
        "Every finished game counts. A streak is wins in a row; the daily streak is days in a row whose challenge you played.",
    ),
    (
        "High scores",
        "Each mode and set of rules has its own ten best, the earlier first on a tie. Lost Mastermind games, games with help or from a chosen seed, and games whose answers you may have seen stay out.",
    ),
    (
        "Clearing",
        "Clearing forgets the results of all games, and keeps a backup beside them. Saved games and settings stay, and a daily challenge that was played stays played.",
    ),
];

#[derive(Clone, Copy)]
pub enum Action {
    /// By its place in [`games::ALL`].
    Game(usize),
    Page(usize),
    /// The computer's average under the rules of the page in view.
    ComputerAverage(Option<f64>),
    AskToClear,
    Clear,
    Back,
}

enum Page {
    Table(TableSummary),
    Careers,
}

pub struct StatisticsScreen {
    game: usize,
    summary: GameSummary,
    pages: Vec<(String, Page)>,
    form: FormState<usize>,
    careers: TableState,
    computer_average: Option<f64>,
    average_job: Option<Job>,
    calendar: Calendar,
}

impl StatisticsScreen {
    pub fn new(calendar: Calendar) -> Self {
        let (summary, form, careers) = Default::default();
        Self {
            game: 0,
            summary,
            pages: Vec::new(),
            form,
            careers,
            computer_average: None,
            average_job: None,
            calendar,
        }
    }

    fn game(&self) -> &'static dyn Game {
        games::ALL[self.game]
    }

    fn rows(&self) -> Vec<FormRow<usize>> {
        let row = |(index, (name, page)): (usize, &(String, Page))| match page {
            Page::Table(table) => FormRow::item(index, name, table.totals.played.to_string()),
            Page::Careers => FormRow::item(index, name, ""),
        };
        self.pages.iter().enumerate().map(row).collect()
    }

    fn page(&self) -> usize {
        self.form.selected(&self.rows()).unwrap_or(0)
    }

    /// Reads a game's summary. The rules that were played most come first.
    fn load(&mut self, game: usize, context: &mut Context<Self>) {
        self.game = game;
        self.summary = context.archive.summary().game(self.game().id()).cloned().unwrap_or_default();
        let mut tables: Vec<(String, TableSummary)> = Vec::new();
        for (mode, rules) in std::mem::take(&mut self.summary.tables) {
            let name = |rules: &str| text::clean(&format!("{} · {rules}", text::label(&mode))).into_owned();
            tables.extend(rules.into_iter().map(|(rules, table)| (name(&rules), table)));
        }
        tables.sort_by_key(|(_, table)| std::cmp::Reverse(table.totals.played));
        self.pages = tables.into_iter().map(|(name, table)| (name, Page::Table(table))).collect();
        self.pages.extend((!self.summary.careers.is_empty()).then(|| ("Players".to_owned(), Page::Careers)));
        self.show_page(0, context);
    }

    fn show_page(&mut self, page: usize, context: &mut Context<Self>) {
        self.form.select(page);
        (self.computer_average, self.average_job) = (None, None);
        if let Some((_, Page::Table(table))) = self.pages.get(page)
            && !table.spread.is_empty()
        {
            let (game, rules) = (self.game(), table.rules.clone());
            self.average_job = Some(
                context
                    .spawn(move |progress| Action::ComputerAverage(game.computer_average(&rules, progress))),
            );
        }
    }

    /// The list of pages, with the game's picture below it if there is room.
    fn render_page_list(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, rows) = (context.theme, self.rows());
        let has_picture = usize::from(area.height) >= rows.len() + 20;
        let height = if has_picture { 10.max(rows.len() as u16 + 2) } else { area.height };
        let [list, picture] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
        if has_picture {
            let block = panel(theme, "");
            (&block).render(picture, buf);
            self.game().render_preview(block.inner(picture), buf, theme, 1.0);
        }
        let form = Form::new(theme, &rows).block(panel(theme, "Rules"));
        let action = |action: FormAction<usize>| Action::Page(*action.id());
        context.render_clickable(form, list, buf, &mut self.form, action);
    }

    /// The page's name between two arrows, where there is no room to list them all.
    fn render_page_stepper(&self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, page, count) = (context.theme, self.page(), self.pages.len());
        let [previous, _, name, number, next] =
            Layout::horizontal([Length(5), Length(8), Fill(1), Length(8), Length(5)]).areas(area);
        Label::new(theme.line(&self.pages[page].0, Ink::Strong).centered()).render(name, buf);
        if count > 1 {
            PushButton::new(theme, "▴", Action::Page((page + count - 1) % count)).render(
                previous,
                buf,
                context.clicks,
            );
            PushButton::new(theme, "▾", Action::Page((page + 1) % count)).render(next, buf, context.clicks);
            theme.line(format!("{}/{count} ", page + 1), Ink::Muted).right_aligned().render(number, buf);
        }
    }

    /// The high scores and the charts of one set of rules.
    fn render_table(&self, table: &TableSummary, area: Rect, buf: &mut Buffer, theme: &Theme) {
        use Constraint::{Fill, Length};
        let (hue, is_tall) = (self.game().hue(), area.height >= 20);
        let [top, below] =
            Layout::vertical([Length(if is_tall { 12 } else { area.height }), Fill(1)]).areas(area);
        let [scores, side] = Layout::horizontal([Length(area.width / 2), Fill(1)]).spacing(1).areas(top);
        let block = panel(theme, "High scores");
        let inside = block.inner(scores);
        HighScores::new(theme, &table.entries, self.calendar).block(block).render(scores, buf);
        let spread = GuessSpread { theme, table, computer_average: self.computer_average, hue };
        let recent = RecentScores { theme, table, hue };
        match (is_tall, table.spread.is_empty()) {
            (true, true) => Averages { theme, table, hue }.render(side, buf),
            (true, false) => spread.render(side, buf),
            (false, true) => recent.render(side, buf),
            (false, false) => {
                let [upper, lower] = Layout::vertical([Fill(1), Length(5)]).areas(side);
                spread.render(upper, buf);
                recent.render(lower, buf);
            }
        }
        if is_tall {
            RecentScores { theme, table, hue }.render(below, buf);
        } else if inside.height > 10 {
            let totals = &table.totals;
            let text = format!("{} played, {} won, {} lost", totals.played, totals.won, totals.lost);
            Label::new(theme.line(text, Ink::Muted).centered()).render(row(inside, inside.height - 1), buf);
        }
    }

    fn render_empty(&self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        let block = panel(theme, "");
        let [picture, note] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(block.inner(area));
        block.render(area, buf);
        self.game().render_preview(picture.inner(Margin::new(0, 1)), buf, theme, 1.0);
        theme
            .line("No finished games yet. Play one, and it shows here.", Ink::Muted)
            .centered()
            .render(note, buf);
    }
}

impl Screen for StatisticsScreen {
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
            let next = Action::Page((self.page() + 1) % self.pages.len());
            commands.push(Command::new(Key::Down, "Rules", next).shown_as("↑↓"));
        }
        commands.push(Command::new(Key::Char('c'), "Clear", Action::AskToClear));
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match key {
            Key::PageDown => *self.careers.offset_mut() += PAGE,
            Key::PageUp => *self.careers.offset_mut() = self.careers.offset().saturating_sub(PAGE),
            _ => {
                if let Some(action) = self.form.key(key, &self.rows()) {
                    self.show_page(*action.id(), context);
                }
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Game(game) => self.load(game, context),
            Action::Page(page) => self.show_page(page, context),
            Action::ComputerAverage(average) => self.computer_average = average,
            Action::AskToClear => {
                let question = "Forget all statistics and high scores, with the daily streak and calendar? A backup is kept.";
                context.choose(Dialog::confirm("Clear statistics", question, Action::Clear).cautious());
            }
            Action::Clear => {
                SeenAnswers::note_dailies(&mut *context.archive);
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

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, page) = (context.theme, centered(area, 156, 44).inner(Margin::new(1, 0)));
        let [above, tabs_height, totals_height] = if page.height >= 33 { [0, 3, 6] } else { [1, 1, 2] };
        let page = Rect { y: page.y + above, height: page.height - above, ..page };
        let [tabs, totals, body] =
            Layout::vertical([Length(tabs_height), Length(totals_height), Fill(1)]).spacing(1).areas(page);
        let games = games::ALL.iter().enumerate().map(|(index, game)| (game.title(), Action::Game(index)));
        ButtonRow::new(theme, games).focus(self.game).render(tabs, buf, context.clicks);
        TotalsRow { theme, summary: &self.summary, today: self.calendar.today(), hue: self.game().hue() }
            .render(totals, buf);
        if self.pages.is_empty() {
            return self.render_empty(body, buf, theme);
        }
        let content = if body.width >= 130 {
            let [list, content] = Layout::horizontal([Fill(1), Length(95)]).spacing(1).areas(body);
            self.render_page_list(list, buf, context);
            content
        } else {
            let [stepper, content] = Layout::vertical([Length(1), Fill(1)]).areas(body);
            self.render_page_stepper(stepper, buf, context);
            content
        };
        match &self.pages[self.page()].1 {
            Page::Table(table) => self.render_table(table, content, buf, theme),
            Page::Careers => {
                CareersTable { theme, careers: &self.summary.careers }.render(
                    content,
                    buf,
                    &mut self.careers,
                );
            }
        }
    }
}
