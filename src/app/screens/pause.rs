//! The pause menu. It fills the window, so the board is hidden while the clock stands.

use ratatui::layout::Rect;

use crate::ui::layout::Cut;
use crate::ui::widgets::{Menu, MenuAction, Reader, Row};
use crate::ui::{Command, Context, DynScreen, Help, Ink, Key, Painter, Place, Request, Screen};

enum Entry {
    Resume,
    /// One of the game's own commands.
    Game(Command<usize>),
    Rules,
    Home,
}

pub struct Pause {
    title: String,
    /// How far the game is, if it is being saved.
    progress: Option<String>,
    entries: Vec<Entry>,
    help: Help,
    rules: Reader,
    menu: Menu,
}

impl Pause {
    pub fn new(game: &dyn DynScreen) -> Self {
        let own = game.commands().into_iter().filter(|command| command.place == Place::Menu).map(Entry::Game);
        Self {
            title: game.title(),
            progress: game.snapshot().map(|save| save.info.caption.progress),
            entries: [Entry::Resume].into_iter().chain(own).chain([Entry::Rules, Entry::Home]).collect(),
            help: game.help(),
            rules: super::help(game),
            menu: Menu::default(),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let row = |entry: &Entry| match entry {
            Entry::Resume => Row::item("Resume", "Esc"),
            Entry::Game(command) => Row::item(&*command.label, command.legend()),
            Entry::Rules => Row::item("Rules", "?"),
            Entry::Home => Row::item("Menu", "Q"),
        };
        self.entries.iter().map(row).collect()
    }
}

impl Screen for Pause {
    type Action = MenuAction;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn help(&self) -> Help {
        self.help
    }

    fn commands(&self) -> Vec<Command<MenuAction>> {
        let command = |(row, entry): (usize, &Entry)| {
            let action = MenuAction::Choose(row);
            match entry {
                Entry::Resume => Command::new(Key::Esc, "Resume", action),
                Entry::Game(command) => command.clone().with(action).help_only(),
                Entry::Rules => Command::new(Key::Char('?'), "Rules", action).or(Key::Function(1)),
                Entry::Home => Command::new(Key::Char('q'), "Menu", action),
            }
        };
        let choose = Command::new(Key::Enter, "Choose", self.menu.choice(&self.rows()));
        [choose].into_iter().chain(self.entries.iter().enumerate().map(command)).collect()
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.menu.key(key, &self.rows()) {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: MenuAction, context: &mut Context<Self>) {
        self.menu.select(action.row());
        let MenuAction::Choose(row) = action else { return };
        match &self.entries[row] {
            Entry::Resume => context.close(),
            Entry::Game(command) => context.request(Request::CommandBeneath(command.action)),
            Entry::Rules => context.open(self.rules.clone()),
            Entry::Home => context.request(Request::Home),
        }
    }

    fn draw(&self, painter: &mut Painter<MenuAction>, area: Rect) {
        let list = self.entries.len() as u16 + 2;
        let banner = [5, 3].into_iter().find(|rows| area.height >= list + 3 * rows).unwrap_or(0);
        let mut page = area.middle(area.width, banner + 3 + list);
        painter.banner(page.cut_top(banner), "Paused", |_| Ink::Accent);
        let note = self
            .progress
            .as_ref()
            .map_or_else(|| "Paused".to_owned(), |progress| format!("Paused · {progress}"));
        painter.centred(page.cut_top(3).line(1), &note, Ink::Muted);
        let inside = painter.panel(page.middle(42, list), "");
        self.menu.draw(painter, inside, &self.rows());
    }
}
