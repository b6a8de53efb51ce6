//! Choosing a file or a folder to open.

use std::path::{self, Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::disk::{self, Fault, FolderEntry};
use crate::ui::widgets::{Form, FormAction, FormRow, FormState, Label, Popup, TextField};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen, columns};

const LONGEST_PATH: usize = 1000;

/// A popup that browses folders. Typing narrows the list, or spells a path.
pub struct FilePicker {
    title: String,
    /// In lower case. Other files are listed only once something is typed.
    extensions: &'static [&'static str],
    /// The answer is the folder that is shown, which has a row of its own.
    picks_folder: bool,
    folder: PathBuf,
    listing: Result<Vec<FolderEntry>, Fault>,
    typed: TextField,
    /// The part of what was typed that names the folder.
    typed_folder: String,
    /// The folder that a typed path starts from.
    base: PathBuf,
    rows: Vec<FormRow<FolderEntry>>,
    form: FormState<FolderEntry>,
}

impl FilePicker {
    /// Starts in `folder`, or in the current one if there is none.
    pub fn new(title: impl Into<String>, folder: Option<&Path>, extensions: &'static [&'static str]) -> Self {
        let base = folder.filter(|folder| folder.is_dir()).map(Path::to_owned).unwrap_or_default();
        let (folder, typed_folder, rows, form) = Default::default();
        let typed = TextField::new("", LONGEST_PATH);
        Self {
            title: title.into(),
            extensions,
            picks_folder: false,
            folder,
            listing: Ok(Vec::new()),
            typed,
            typed_folder,
            base,
            rows,
            form,
        }
    }

    /// A picker that lists only folders, and answers with one.
    pub fn for_folder(title: impl Into<String>, folder: Option<&Path>) -> Self {
        Self { picks_folder: true, ..Self::new(title, folder, &[]) }
    }

    fn enter(&mut self, folder: PathBuf) {
        self.typed.clear();
        self.typed_folder.clear();
        self.listing = disk::list(&folder);
        (self.base, self.folder) = (folder.clone(), folder);
        self.refresh();
    }

    fn filter(&self) -> String {
        self.typed.text()[self.typed_folder.len()..].to_lowercase()
    }

    /// What is listed: the folder above while nothing is typed, and then what matches, best first.
    fn entries(&self) -> Vec<FolderEntry> {
        let filter = self.filter();
        let wanted = |entry: &&FolderEntry| {
            let name = entry.name().to_lowercase();
            let usual =
                entry.is_folder || self.extensions.iter().any(|end| name.ends_with(&format!(".{end}")));
            (entry.is_folder || !self.picks_folder)
                && (!name.starts_with('.') || filter.starts_with('.'))
                && if filter.is_empty() { usual } else { name.contains(&filter) }
        };
        let above = self.folder.parent().filter(|_| filter.is_empty() || filter == "..");
        let mut entries: Vec<FolderEntry> = self.listing.iter().flatten().filter(wanted).cloned().collect();
        entries.sort_by_key(|entry| entry.name().to_lowercase() != filter);
        let here =
            Some(&*self.folder).filter(|_| self.picks_folder && filter.is_empty() && self.listing.is_ok());
        entries.splice(
            ..0,
            above.into_iter().chain(here).map(|path| FolderEntry { path: path.to_owned(), is_folder: true }),
        );
        entries
    }

    fn is_parent(&self, entry: &FolderEntry) -> bool {
        self.folder.parent() == Some(&entry.path)
    }

    /// Lists the entries again, with the cursor on the first that is not the way up.
    fn refresh(&mut self) {
        let entries = self.entries();
        let row = |entry: &FolderEntry| match entry.is_folder {
            true if entry.path == self.folder => FormRow::item(entry.clone(), "Choose this folder", ""),
            true if self.is_parent(entry) => FormRow::item(entry.clone(), "..", "up"),
            true => FormRow::item(entry.clone(), format!("{}{}", entry.name(), path::MAIN_SEPARATOR), ""),
            false => FormRow::item(entry.clone(), entry.name(), ""),
        };
        self.rows = entries.iter().map(row).collect();
        self.form = FormState::default();
        let skips_parent = self.filter().is_empty();
        if let Some(first) = entries.into_iter().find(|entry| !(skips_parent && self.is_parent(entry))) {
            self.form.select(first);
        }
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
        self.refresh();
    }
}

/// A file that is dropped on a terminal is pasted as its path, often in quotes or with its spaces escaped.
pub fn dropped_path(text: &str) -> String {
    text.trim().trim_matches(['\'', '"']).replace("\\ ", " ")
}

impl Question for FilePicker {
    type Answer = PathBuf;
}

impl Screen for FilePicker {
    type Action = FormAction<FolderEntry>;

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
        self.enter(context.files().working_folder.join(&self.base).components().collect());
    }

    fn commands(&self) -> Vec<Command<Self::Action>> {
        Vec::from_iter(self.form.choice(&self.rows).map(|choice| Command::new(Key::Enter, "Open", choice)))
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if self.typed.key(key) {
            self.retype();
        } else if let Some(action) = self.form.key(key, &self.rows) {
            self.act(action, context);
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        dropped_path(text)
            .chars()
            .take(LONGEST_PATH)
            .for_each(|character| _ = self.typed.key(Key::Char(character)));
        self.retype();
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        match action {
            FormAction::Choose(entry) if entry.is_folder && entry.path != self.folder => {
                self.enter(entry.path);
            }
            FormAction::Choose(entry) => context.answer(entry.path),
            FormAction::Select(entry) | FormAction::Step(entry, _) => self.form.select(entry),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        use Constraint::{Fill, Length};
        let theme = context.theme;
        let popup = Popup::new(theme, &self.title, 64, (area.height * 2 / 3).max(16));
        let [heading, list, remark_area, typed] =
            Layout::vertical([Length(2), Fill(1), Length(1), Length(1)]).areas(popup.inner(area));
        popup.render(area, buf);
        let mut folder = disk::shown(&self.folder);
        while columns(&folder) > heading.width.max(2) {
            folder = std::iter::once('…').chain(folder.chars().skip(2)).collect();
        }
        theme.span(folder, Ink::Strong).render(heading, buf);
        context.render_clickable(Form::new(theme, &self.rows), list, buf, &mut self.form, |action| action);
        let remark = match &self.listing {
            Err(fault) => fault.to_string(),
            Ok(_) if self.rows.is_empty() => "Nothing here has that name.".to_owned(),
            Ok(_) => String::new(),
        };
        Label::new(theme.span(remark, Ink::Bad)).render(remark_area, buf);
        let [label, field] = Layout::horizontal([Length(14), Fill(1)]).areas(typed);
        theme.span("Name or path", Ink::Muted).render(label, buf);
        self.typed.widget(theme).render(field, buf);
    }
}
