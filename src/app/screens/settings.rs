//! The settings screen. A change is stored at once, and a theme shows as it is chosen.

use ratatui::layout::Rect;

use crate::arcade::{Field, Settings, options};
use crate::games::{self, Game};
use crate::ui::layout::Cut;
use crate::ui::widgets::{Menu, MenuAction, Notice, Row};
use crate::ui::{Canvas, Command, Context, Help, Hue, Ink, Key, Painter, Screen, Surface};

const HELP: Help = &[
    (
        "Settings",
        "Left and Right change a setting, and it is stored at once. A game's settings apply from its next new game.",
    ),
    (
        "The config file",
        "Settings live in config.toml, which you can also edit; there you can give any of the theme's colours a value of your own. `tui-games paths` says where it is.",
    ),
];

#[derive(Clone, Copy)]
pub enum Action {
    Menu(MenuAction),
    Reset,
    Back,
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

/// A setting, and the game that it belongs to.
type Entry = (Field, Option<&'static dyn Game>);

#[derive(Default)]
pub struct SettingsPage {
    /// One for each row; `None` for a heading.
    entries: Vec<Option<Entry>>,
    rows: Vec<Row>,
    menu: Menu,
}

impl SettingsPage {
    fn refresh(&mut self, settings: &Settings) {
        let games = games::ALL.iter().map(|game| (game.title(), game.fields(), Some(*game)));
        let mut list = Vec::new();
        for (title, fields, game) in games.chain([("Display", options::FIELDS, None)]) {
            list.push((None, Row::heading(title)));
            let fields = fields.iter().filter(|field| (field.applies)(settings));
            list.extend(fields.map(|field| (Some((*field, game)), Row::setting(field, settings))));
        }
        (self.entries, self.rows) = list.into_iter().unzip();
    }

    fn selected(&self) -> Option<Entry> {
        *self.entries.get(self.menu.selected(&self.rows))?
    }
}

impl Screen for SettingsPage {
    type Action = Action;

    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.refresh(context.settings());
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Right, "Change", MenuAction::Step(self.menu.selected(&self.rows), 1))
                .shown_as("←→"),
            Command::new(Key::Char('d'), "Default", Action::Reset),
            Command::new(Key::Char('q'), "Back", Action::Back).help_only(),
        ]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.menu.key(key, &self.rows) {
            self.act(action.into(), context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        if let Action::Menu(action) = action {
            self.menu.select(action.row());
        }
        let Some((field, _)) = self.selected() else { return };
        let value = match action {
            Action::Back => return context.close(),
            Action::Reset => Some(field.default),
            Action::Menu(action) => {
                action.steps().map(|steps| field.stepped(context.settings().value(&field), steps))
            }
        };
        if let Some(value) = value {
            context.archive.set(&field, value);
            self.refresh(context.settings());
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut page = area.middle(area.width.min(120), area.height.min(38)).inset(1, 0);
        if page.height >= 32 {
            painter.banner(page.cut_top(7), "Settings", |_| Ink::Accent);
        }
        let selected = self.selected();
        Notice::plain(selected.map_or("", |(field, _)| field.help)).draw(painter, page.cut_bottom(2));
        let list = painter.panel(page.cut_left((page.width * 3 / 5).min(58)), "");
        self.menu.draw(painter, list, &self.rows);
        page.cut_left(1);
        let swatches = painter.panel(page.cut_bottom(8), "Colours");
        draw_swatches(painter, swatches);
        let game = selected.and_then(|(_, game)| game).unwrap_or(games::ALL[0]);
        let inside = painter.panel(page, game.title());
        game.preview(painter, inside, 1.0);
    }
}

/// The theme's inks and hues, side by side.
fn draw_swatches(canvas: &mut Canvas, area: Rect) {
    let area = area.middle(26, 5);
    let inks = [("Text", Ink::Text), ("Key", Ink::Accent), ("Good", Ink::Good), ("Bad", Ink::Bad)];
    for (place, (word, ink)) in area.line(0).split(inks.len(), 1).into_iter().zip(inks) {
        canvas.centred(place, word, ink);
    }
    let pegs = [
        [("R", Hue::Red), ("G", Hue::Green), ("B", Hue::Blue), ("Y", Hue::Yellow), ("O", Hue::Orange)],
        [("P", Hue::Pink), ("C", Hue::Cyan), ("W", Hue::White), ("K", Hue::Black), ("T", Hue::Tan)],
    ];
    for (row, pegs) in [area.line(2), area.line(4)].into_iter().zip(pegs) {
        for (place, (letter, hue)) in row.split(pegs.len(), 2).into_iter().zip(pegs) {
            canvas.tile(place, letter, canvas.theme.surface(Surface::Solid(hue)));
        }
    }
}
