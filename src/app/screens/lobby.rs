//! A game's page in the menu: ways to start it, its saved games, its rules to set and its best scores.

use ratatui::layout::Rect;

use super::daily;
use super::home::PREVIEW;
use super::standing::{self, Standing};
use crate::arcade::{Field, PlayId, SaveInfo};
use crate::games::{self, Game, MenuEntry};
use crate::ui::layout::Cut;
use crate::ui::widgets::{Dialog, Menu, MenuAction, Notice, Row, draw_scores};
use crate::ui::{
    BoxedScreen, Calendar, Command, Context, Effect, Help, Ink, Key, Painter, Role, Screen, wrap,
};

enum Entry {
    Heading,
    MenuEntry(MenuEntry),
    Daily,
    Saved(SaveInfo),
    Setting(Field),
}

#[derive(Clone, Copy)]
pub enum Action {
    Menu(MenuAction),
    /// Go through the first door, wherever the cursor is.
    Play,
    AskToDelete(PlayId),
    Delete(PlayId),
    Back,
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

pub struct Lobby {
    game: &'static dyn Game,
    entries: Vec<Entry>,
    rows: Vec<Row>,
    standing: Option<Standing>,
    calendar: Calendar,
    preview: Effect,
    menu: Menu,
}

impl Lobby {
    pub fn new(game: &'static dyn Game, calendar: Calendar) -> Self {
        Self {
            game,
            entries: Vec::new(),
            rows: Vec::new(),
            standing: None,
            calendar,
            preview: Effect::default(),
            menu: Menu::default(),
        }
    }

    fn refresh(&mut self, context: &Context<Self>) {
        let (game, settings) = (self.game, context.settings());
        let mut saves = context.archive.saves();
        saves.retain(|save| save.game == game.id());
        let standing = Standing::of(game, &saves, context);
        let heading = |label| [(Entry::Heading, Row::heading("")), (Entry::Heading, Row::heading(label))];
        let mut list: Vec<(Entry, Row)> = game
            .menu_entries()
            .iter()
            .map(|door| (Entry::MenuEntry(*door), Row::item(door.label, "")))
            .collect();
        list.push((Entry::Daily, Row::item("Daily challenge", &standing.daily.0)));
        list.extend(heading("Continue").into_iter().filter(|_| !saves.is_empty()));
        for save in saves {
            let row = Row::item(&*save.caption.title, &*save.caption.progress);
            list.push((Entry::Saved(save), row));
        }
        list.extend(heading("Options"));
        let fields = game.fields().iter().filter(|field| (field.applies)(settings));
        list.extend(fields.map(|field| (Entry::Setting(*field), Row::setting(field, settings))));
        (self.entries, self.rows) = list.into_iter().unzip();
        self.standing = Some(standing);
    }

    fn selected(&self) -> &Entry {
        self.entries.get(self.menu.selected(&self.rows)).unwrap_or(&Entry::Heading)
    }

    /// A game takes this page's place, so that leaving it leads home; a further page goes above.
    fn enter(screen: Result<BoxedScreen, String>, context: &mut Context<Self>) {
        match screen {
            Ok(screen) if matches!(screen.layer.role(), Role::Game | Role::Timed) => context.replace(screen),
            Ok(screen) => context.open(screen),
            Err(cause) => context.open(Dialog::<()>::failure("Cannot start", cause)),
        }
    }

    /// The list, and below it as many of the rules as fit whole.
    fn draw_list(&self, painter: &mut Painter<Action>, mut area: Rect) {
        let room = usize::from(area.height).saturating_sub(self.rows.len() + 4);
        let mut rules: Vec<(&str, Ink)> = Vec::new();
        for (heading, text) in self.game.help() {
            let lines = wrap(text, area.width.saturating_sub(4));
            if rules.len() + 1 + lines.len() > room {
                break;
            }
            rules.push((heading, Ink::Strong));
            rules.extend(lines.into_iter().map(|line| (line, Ink::Muted)));
        }
        if !rules.is_empty() {
            let inside = painter.panel(area.cut_bottom(rules.len() as u16 + 2), "How to play");
            for (row, (line, ink)) in inside.rows().zip(rules) {
                painter.text(row, line, ink);
            }
        }
        let list = painter.panel(area, "");
        self.menu.draw(
            painter,
            list.inset(0, u16::from(usize::from(list.height) >= self.rows.len() + 2)),
            &self.rows,
        );
    }

    /// Today's challenge stays, or deleting it would give a second first attempt.
    fn deletion(&self, id: PlayId) -> Dialog<Action> {
        match self.selected() {
            Entry::Saved(save) if save.is_daily(self.game.id(), self.calendar.today()) => Dialog::notice(
                "Delete",
                "Today's challenge cannot be deleted, as its first attempt is the one that counts.",
            ),
            _ => Dialog::confirm("Delete", "Delete this saved game for good?", Action::Delete(id)).cautious(),
        }
    }

    fn resume(&self, id: PlayId, context: &mut Context<Self>) {
        Self::enter(games::resume(self.game, id, context), context);
    }
}

impl Screen for Lobby {
    type Action = Action;

    fn title(&self) -> String {
        self.game.title().to_owned()
    }

    fn help(&self) -> Help {
        self.game.help()
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.refresh(context);
        self.preview = context.effect(PREVIEW);
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let row = self.menu.selected(&self.rows);
        let mut commands = match self.selected() {
            Entry::Setting(_) => vec![
                Command::new(Key::Enter, self.game.menu_entries()[0].label, Action::Play),
                Command::new(Key::Right, "Change", MenuAction::Step(row, 1)).shown_as("←→"),
            ],
            Entry::Saved(save) => vec![
                Command::new(Key::Enter, "Continue", MenuAction::Choose(row)),
                Command::new(Key::Delete, "Delete", Action::AskToDelete(save.id)).or(Key::Backspace),
            ],
            _ => vec![Command::new(Key::Enter, "Choose", MenuAction::Choose(row))],
        };
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.menu.key(key, &self.rows) {
            self.act(action.into(), context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        let action = match action {
            Action::Back => return context.close(),
            Action::AskToDelete(id) => return context.choose(self.deletion(id)),
            Action::Delete(id) => {
                if context.archive.claim(id).is_some() {
                    context.archive.discard(id);
                }
                return;
            }
            Action::Play => MenuAction::Choose(0),
            Action::Menu(action) => action,
        };
        self.menu.select(action.row());
        let Some(steps) = action.steps() else { return };
        match self.selected() {
            Entry::Heading => {}
            Entry::MenuEntry(door) => Self::enter((door.open)(context), context),
            Entry::Daily => Self::enter(Ok(daily::open(self.game, context)), context),
            Entry::Saved(save) => self.resume(save.id, context),
            Entry::Setting(field) => {
                let value = field.stepped(context.settings().value(field), steps);
                context.archive.set(field, value);
                self.refresh(context);
            }
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut page = area.middle(area.width.min(140), area.height.min(40)).inset(1, 0);
        let banner =
            if page.height < 32 { page.cut_top(4).cut_bottom(3) } else { page.cut_top(8).inset(0, 1) };
        painter.banner(banner, self.game.title(), |_| Ink::Hue(self.game.hue()));
        let about = match self.selected() {
            Entry::Heading => String::new(),
            Entry::MenuEntry(door) => door.about.to_owned(),
            Entry::Daily => {
                "The same game for everyone today, with fixed rules. Your first attempt counts.".to_owned()
            }
            Entry::Saved(save) => {
                format!("{}. Saved on {}.", standing::caption(save), self.calendar.date_of(save.saved))
            }
            Entry::Setting(field) => field.help.to_owned(),
        };
        Notice::plain(about).draw(painter, page.cut_bottom(2));
        self.draw_list(painter, page.cut_left((page.width * 11 / 20).min(56)));
        page.cut_left(1);
        if let Some(Standing { table: Some((name, entries)), .. }) = &self.standing
            && !entries.is_empty()
        {
            let height = (entries.len() as u16).min(page.height.saturating_sub(12)) + 2;
            let inside = painter.panel(page.cut_bottom(height), &format!("Best · {name}"));
            draw_scores(painter, inside, entries, None, self.calendar);
        }
        let inside = painter.panel(page, "");
        let progress = painter.progress(self.preview).unwrap_or(1.0);
        self.game.preview(painter, inside, progress);
    }
}
