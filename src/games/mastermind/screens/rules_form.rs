//! Choosing the next game's rules from inside a game. Nothing here is stored in the settings.

use ratatui::layout::Rect;

use crate::arcade::Settings;
use crate::games::mastermind::play::Options;
use crate::games::mastermind::settings::{self, DIFFICULTY, FIELDS};
use crate::ui::legacy::Cut;
use crate::ui::legacy::{Menu, MenuAction, Row, popup};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Key, Painter, Question, Role, Screen};

#[derive(Clone, Copy)]
pub enum Action {
    Menu(MenuAction),
    Start,
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

/// Every rule is shown, and the difficulty and the rules follow each other.
pub struct RulesForm {
    settings: Settings,
    menu: Menu,
}

impl RulesForm {
    pub fn new(options: Options) -> Self {
        Self { settings: settings::describing(options), menu: Menu::default() }
    }

    fn rows(&self) -> Vec<Row> {
        FIELDS.iter().map(|field| Row::setting(field, &self.settings)).collect()
    }

    fn step(&mut self, row: usize, steps: isize) {
        let field = &FIELDS[row];
        let value = field.stepped(self.settings.value(field), steps);
        self.settings.set(field, value);
        let is_level = field.key == DIFFICULTY.field.key;
        let mut options = settings::options(&self.settings);
        if !is_level {
            options.rules = settings::custom_rules(&self.settings);
        }
        self.settings = settings::describing(options);
        // Custom starts from the rules before it, and keeps its name although they have another.
        self.settings.set(field, value);
    }
}

impl Question for RulesForm {
    type Answer = Options;
}

impl Screen for RulesForm {
    type Action = Action;

    fn title(&self) -> String {
        "Rules of the next game".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let change = MenuAction::Step(self.menu.selected(&self.rows()), 1);
        vec![
            Command::new(Key::Enter, "Start", Action::Start),
            Command::new(Key::Right, "Change", change).shown_as("←→"),
        ]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match self.menu.key(key, &self.rows()) {
            Some(action) => self.act(action.into(), context),
            None if key == Key::Char('q') => context.close(),
            None => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        let Action::Menu(action) = action else { return context.answer(settings::options(&self.settings)) };
        self.menu.select(action.row());
        if let Some(steps) = action.steps() {
            self.step(action.row(), steps);
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let rows = self.rows();
        let mut inside = popup(painter, area, &self.title(), 52, rows.len() as u16 + 5);
        self.menu.draw(painter, inside.cut_top(rows.len() as u16), &rows);
        painter.buttons(inside.cut_bottom(1), [("Start", Action::Start)], Some(0));
        Notice::plain(FIELDS[self.menu.selected(&rows)].help).draw(painter, inside.inset(0, 1));
    }
}
