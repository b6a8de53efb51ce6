//! Choosing a file to open.

use std::path::{self, Path, PathBuf};

use ratatui::layout::Rect;

use super::{Menu, MenuAction, Row, TextField, popup};
use crate::disk::{self, Fault, Listed};
use crate::ui::layout::Cut;
use crate::ui::{Command, Context, Ink, Key, Painter, Question, Role, Screen, columns};

const LONGEST_PATH: usize = 1000;

/// A popup that browses folders. Typing narrows the list, or spells a path.
pub struct FilePicker {
    title: String,
    /// In lower case. Other files are listed only once something is typed.
    extensions: &'static [&'static str],
    folder: PathBuf,
    listing: Result<Vec<Listed>, Fault>,
    typed: TextField,
    /// The part of what was typed that names the folder.
    typed_folder: String,
    /// The folder that a typed path starts from.
    base: PathBuf,
    menu: Menu,
}

impl FilePicker {
    /// Starts in `folder`, or in the current one if there is none.
    pub fn new(title: impl Into<String>, folder: Option<&Path>, extensions: &'static [&'static str]) -> Self {
        let base = folder.filter(|folder| folder.is_dir()).map(Path::to_owned).unwrap_or_default();
        let (folder, typed_folder, menu) = Default::default();
        let typed = TextField::new("", LONGEST_PATH);
        Self {
            title: title.into(),
            extensions,
            folder,
            listing: Ok(Vec::new()),
            typed,
            typed_folder,
            base,
            menu,
        }
    }

    fn enter(&mut self, folder: PathBuf) {
        self.typed.clear();
        self.typed_folder.clear();
        self.listing = disk::list(&folder);
        (self.base, self.folder) = (folder.clone(), folder);
        self.select_first();
    }

    fn filter(&self) -> String {
        self.typed.text()[self.typed_folder.len()..].to_lowercase()
    }

    /// What is listed: the folder above while nothing is typed, and then what matches, best first.
    fn entries(&self) -> Vec<Listed> {
        let filter = self.filter();
        let wanted = |entry: &&Listed| {
            let name = entry.name().to_lowercase();
            let usual =
                entry.is_folder || self.extensions.iter().any(|end| name.ends_with(&format!(".{end}")));
            (!name.starts_with('.') || filter.starts_with('.'))
                && if filter.is_empty() { usual } else { name.contains(&filter) }
        };
        let above = self.folder.parent().filter(|_| filter.is_empty() || filter == "..");
        let mut entries: Vec<Listed> = self.listing.iter().flatten().filter(wanted).cloned().collect();
        entries.sort_by_key(|entry| entry.name().to_lowercase() != filter);
        entries.splice(..0, above.map(|path| Listed { path: path.to_owned(), is_folder: true }));
        entries
    }

    fn rows(&self) -> Vec<Row> {
        let row = |entry: &Listed| match entry.is_folder {
            true if self.folder.parent() == Some(&entry.path) => Row::item("..", "up"),
            true => Row::item(format!("{}{}", entry.name(), path::MAIN_SEPARATOR), ""),
            false => Row::item(entry.name(), ""),
        };
        self.entries().iter().map(row).collect()
    }

    fn select_first(&mut self) {
        self.menu.select(usize::from(self.filter().is_empty() && self.folder.parent().is_some()));
    }

    /// Follows the folder part of what is typed.
    fn retype(&mut self) {
        let text = self.typed.text();
        let typed_folder = &text[..text.rfind(path::is_separator).map_or(0, |end| end + 1)];
        if typed_folder != self.typed_folder {
            self.typed_folder = typed_folder.to_owned();
            self.folder = self.base.join(disk::typed_path(typed_folder));
            self.listing = disk::list(&self.folder);
        }
        self.select_first();
    }
}

impl Question for FilePicker {
    type Answer = PathBuf;
}

impl Screen for FilePicker {
    type Action = MenuAction;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.enter(context.folder.join(&self.base).components().collect());
    }

    fn commands(&self) -> Vec<Command<MenuAction>> {
        vec![Command::new(Key::Enter, "Open", self.menu.choice(&self.rows()))]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if self.typed.key(key) {
            self.retype();
        } else if let Some(action) = self.menu.key(key, &self.rows()) {
            self.act(action, context);
        }
    }

    /// A file that is dropped on a terminal arrives as its path, often in quotes.
    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        let path = text.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
        path.chars().take(LONGEST_PATH).for_each(|character| _ = self.typed.key(Key::Char(character)));
        self.retype();
    }

    fn act(&mut self, action: MenuAction, context: &mut Context<Self>) {
        self.menu.select(action.row());
        let MenuAction::Choose(row) = action else { return };
        match self.entries().into_iter().nth(row) {
            Some(entry) if entry.is_folder => self.enter(entry.path),
            Some(entry) => context.answer(entry.path),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter<MenuAction>, area: Rect) {
        let mut inside = popup(painter, area, &self.title, 64, (area.height * 2 / 3).max(16));
        let mut folder = disk::shown(&self.folder);
        while columns(&folder) > inside.width.max(2) {
            folder = std::iter::once('…').chain(folder.chars().skip(2)).collect();
        }
        painter.text(inside.cut_top(1), &folder, Ink::Strong);
        let mut field = inside.cut_bottom(1);
        painter.text(field.cut_left(14), "Name or path", Ink::Muted);
        self.typed.draw(painter, field);
        let rows = self.rows();
        let remark = match &self.listing {
            Err(fault) => fault.to_string(),
            Ok(_) if rows.is_empty() => "Nothing here has that name.".to_owned(),
            Ok(_) => String::new(),
        };
        painter.text(inside.cut_bottom(1), &remark, Ink::Bad);
        inside.cut_top(1);
        self.menu.draw(painter, inside, &rows);
    }
}
