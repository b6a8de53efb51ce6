//! A game's page in the menu: ways to start it, its saved games, its rules to set and its best scores.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::PREVIEW_LENGTH;
use super::route::AppRoute;
use crate::arcade::daily::ChallengeState;
use crate::arcade::summary::HighScore;
use crate::arcade::{Field, PlayId, SaveInfo, text};
use crate::games::{self, Game, MenuEntry};
use crate::ui::layout::centered;
use crate::ui::widgets::{Banner, Form, FormAction, FormRow, FormState, HighScores, WrappedText, panel};
use crate::ui::{Calendar, Command, Context, Effect, Help, Ink, Key, RenderContext, Screen, Services, Theme};

#[derive(Clone, Copy, PartialEq)]
pub enum PageRow {
    /// By its place in the game's menu entries.
    Start(usize),
    Daily,
    Saved(PlayId),
    Setting(Field),
}

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction<PageRow>),
    AskToDelete(PlayId),
    Delete(PlayId),
    Back,
}

impl From<FormAction<PageRow>> for Action {
    fn from(action: FormAction<PageRow>) -> Self {
        Self::Form(action)
    }
}

pub struct GamePage {
    game: &'static dyn Game,
    saves: Vec<SaveInfo>,
    /// The place of the menu entry that stands for the game while no entry is selected.
    usual_entry: usize,
    /// For each menu entry, the name of its high-score table and the scores, if it has any.
    tables: Vec<Option<(String, Vec<HighScore>)>>,
    calendar: Calendar,
    preview: Effect,
    rows: Vec<FormRow<PageRow>>,
    form: FormState<PageRow>,
}

impl GamePage {
    pub fn new(game: &'static dyn Game, services: &Services) -> Self {
        let (saves, tables, preview, rows) = Default::default();
        let (usual_entry, mut form) = (game.usual_entry(services.settings()), FormState::default());
        form.select(PageRow::Start(usual_entry));
        Self { game, saves, usual_entry, tables, calendar: services.calendar, preview, rows, form }
    }

    /// The place of the menu entry whose rules and high scores are in view.
    fn entry(&self) -> usize {
        if let Some(PageRow::Start(entry)) = self.form.selected(&self.rows) {
            entry
        } else {
            self.usual_entry
        }
    }

    fn refresh(&mut self, context: &Context<Self>) {
        let (game, settings) = (self.game, context.settings());
        self.saves = context.archive.saves();
        self.saves.retain(|save| save.game == game.id());
        let table = |entry: &MenuEntry| {
            let key = (entry.table)(settings)?;
            let scores = context.archive.summary().entries(&key).to_vec();
            (!scores.is_empty()).then_some((key.table, scores))
        };
        self.tables = game.menu_entries().iter().map(table).collect();
        let heading = |label| [FormRow::heading(""), FormRow::heading(label)];
        let row = |(index, entry): (usize, &MenuEntry)| {
            FormRow::item(PageRow::Start(index), entry.label, (entry.remark)(&*context.archive))
        };
        self.rows = game.menu_entries().iter().enumerate().map(row).collect();
        let daily = match context.daily_progress(context.calendar.today()).state(game.id()) {
            Some(ChallengeState::Played(card)) => text::clean(&card.headline).into_owned(),
            Some(ChallengeState::Begun(_)) => "begun".to_owned(),
            Some(ChallengeState::Practice) => "played".to_owned(),
            Some(ChallengeState::New) | None => "new".to_owned(),
        };
        self.rows.push(FormRow::item(PageRow::Daily, "Daily challenge", daily));
        self.rows.extend(heading("Continue").into_iter().filter(|_| !self.saves.is_empty()));
        for SaveInfo { id, caption, .. } in &self.saves {
            self.rows.push(FormRow::item(PageRow::Saved(*id), &caption.title, &caption.progress));
        }
        self.rows.extend(heading("Options").into_iter().filter(|_| !game.page_fields().is_empty()));
        let fields = game.page_fields().iter().filter(|field| (field.applies)(settings));
        self.rows.extend(fields.map(|field| FormRow::setting(PageRow::Setting(*field), field, settings)));
    }

    fn save(&self, id: PlayId) -> Option<&SaveInfo> {
        self.saves.iter().find(|save| save.id == id)
    }

    /// A game takes this page's place, so that leaving it leads home; a further page goes above.
    fn choose(&mut self, row: PageRow, steps: isize, context: &mut Context<Self>) {
        let route = match row {
            PageRow::Start(index) => AppRoute::Start(self.game.menu_entries()[index]),
            PageRow::Daily => AppRoute::Daily(self.game),
            PageRow::Saved(id) => AppRoute::Resume(self.game, id),
            PageRow::Setting(field) => {
                let value = field.stepped(context.settings().value(&field), steps);
                context.archive.set(&field, value);
                return self.refresh(context);
            }
        };
        context.switch_to_game_or_go_to(route);
    }

    /// A sentence about the selected row.
    fn about(&self) -> Option<String> {
        Some(match self.form.selected(&self.rows)? {
            PageRow::Start(index) => self.game.menu_entries()[index].about.to_owned(),
            PageRow::Daily => {
                "The same game for everyone today, with fixed rules. Your first attempt counts.".to_owned()
            }
            PageRow::Saved(id) => {
                let save = self.save(id)?;
                format!("{}. Saved on {}.", save.caption, self.calendar.date_of(save.saved))
            }
            PageRow::Setting(field) => field.help.to_owned(),
        })
    }

    /// The list, and below it as many of the rules as fit whole.
    fn render_list(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, width) = (context.theme, area.width.saturating_sub(4));
        let room = usize::from(area.height).saturating_sub(self.rows.len() + 4);
        let help = self.help();
        let longest_first = (1..=help.len()).rev().map(|count| how_to_play(&help[..count], theme));
        let without_heading = help.first().map(|(_, text)| WrappedText::new(theme.text(text, Ink::Muted)));
        let rules =
            longest_first.chain(without_heading).find(|rules| usize::from(rules.height(width)) <= room);
        let rules_height = rules.as_ref().map_or(0, |rules| rules.height(width) + 2);
        let [list, below] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(rules_height)]).areas(area);
        if let Some(rules) = rules {
            let block = panel(theme, "How to play");
            (&block).render(below, buf);
            rules.render(block.inner(below), buf);
        }
        let form = Form::new(theme, &self.rows).block(panel(theme, ""));
        context.render_clickable(form, list, buf, &mut self.form, Action::Form);
    }

    /// The game's picture, and below it the high scores under the current settings.
    fn render_side(&self, area: Rect, buf: &mut Buffer, context: &RenderContext<Action>) {
        let theme = context.theme;
        let table = self.tables.get(self.entry()).and_then(Option::as_ref);
        let height =
            table.map_or(0, |(_, entries)| (entries.len() as u16).min(area.height.saturating_sub(12)) + 2);
        let [picture, below] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area);
        if let Some((name, entries)) = table {
            let block = panel(theme, &format!("Best · {name}"));
            HighScores::new(theme, entries, self.calendar).block(block).render(below, buf);
        }
        let block = panel(theme, "");
        (&block).render(picture, buf);
        let progress = context.effects.progress(self.preview).unwrap_or(1.0);
        self.game.render_preview(block.inner(picture), buf, theme, progress);
    }
}

fn how_to_play(sections: Help, theme: &Theme) -> WrappedText<'static> {
    let lines = |(heading, text): &(&'static str, &'static str)| {
        [theme.line(*heading, Ink::Strong)].into_iter().chain(theme.text(text, Ink::Muted))
    };
    WrappedText::new(sections.iter().flat_map(lines).collect::<Vec<_>>())
}

impl Screen for GamePage {
    type Action = Action;

    fn title(&self) -> String {
        self.game.title().to_owned()
    }

    fn help(&self) -> Help {
        self.game.menu_entries()[self.entry()].help.unwrap_or(self.game.help())
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.refresh(context);
        self.preview = context.effect(PREVIEW_LENGTH);
    }

    fn commands(&self) -> Vec<Command<Action>> {
        use FormAction::{Choose, Step};
        let mut commands = match self.form.selected(&self.rows) {
            Some(row @ PageRow::Setting(_)) => vec![
                Command::new(
                    Key::Enter,
                    self.game.menu_entries()[self.usual_entry].label,
                    Choose(PageRow::Start(self.usual_entry)),
                ),
                Command::new(Key::Right, "Change", Step(row, 1)).shown_as("←→"),
            ],
            Some(row @ PageRow::Saved(id)) => vec![
                Command::new(Key::Enter, "Continue", Choose(row)),
                Command::new(Key::Delete, "Delete", Action::AskToDelete(id)).or(Key::Backspace),
            ],
            Some(row) => vec![Command::new(Key::Enter, "Choose", Choose(row))],
            None => Vec::new(),
        };
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows) {
            self.act(action.into(), context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Back => context.close(),
            Action::AskToDelete(id) => context.choose(games::deletion_question(Action::Delete(id))),
            Action::Delete(id) => games::delete(self.game, id, &mut *context.archive),
            Action::Form(action) => {
                self.form.select(*action.id());
                if let Some(steps) = action.steps() {
                    self.choose(*action.id(), steps, context);
                }
            }
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, page) = (context.theme, centered(area, 140, 40).inner(Margin::new(1, 0)));
        let (banner_height, gap) = if page.height < 32 { (3, 0) } else { (6, 1) };
        let [_, banner, _, body, about] =
            Layout::vertical([Length(1), Length(banner_height), Length(gap), Fill(1), Length(2)]).areas(page);
        let [list, side] =
            Layout::horizontal([Length((page.width * 11 / 20).min(56)), Fill(1)]).spacing(1).areas(body);
        Banner::new(theme, self.game.title(), Ink::Hue(self.game.hue())).render(banner, buf);
        self.render_list(list, buf, context);
        self.render_side(side, buf, context);
        WrappedText::new(theme.line(self.about().unwrap_or_default(), Ink::Text))
            .centered()
            .render(about, buf);
    }
}
