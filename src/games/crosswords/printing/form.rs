//! The popup that sets a sheet up and saves it.

use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::arcade::{Choice, text};
use crate::disk;
use crate::games::crosswords::boards;
use crate::games::crosswords::file_name;
use crate::games::crosswords::formats::{self, Format, Pages, SheetOptions};
use crate::games::crosswords::model::Grid;
use crate::ui::dialogs::{Dialog, Prompt};
use crate::ui::widgets::{Form, FormAction, FormRow, FormState, Popup, TextField, WrappedText};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen, Services};

const TITLE: &str = "Page to print";
const WIDTH: u16 = 62;
const HINT_HEIGHT: u16 = 2;
/// The memo of the last options, as a teacher hands out the same kind of sheet each week.
const MEMO: &str = "sheet";
const TITLE_LIMIT: usize = 80;
const INSTRUCTIONS_LIMIT: usize = 400;

/// Whether the person who prints may see the answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Known,
    /// They are still solving, so there is no key and no word bank.
    Hidden,
}

/// A page that has been saved.
#[derive(Clone, Debug)]
pub struct PrintedSheet {
    pub title: String,
    path: PathBuf,
    losses: Vec<String>,
}

impl PrintedSheet {
    /// Says where the page is and what to do with it.
    pub fn dialog(&self) -> Dialog<()> {
        let losses: String = self.losses.iter().map(|loss| format!("\n\n{}", text::sentence(loss))).collect();
        let path = disk::shown(&self.path);
        Dialog::notice(
            "Page saved",
            format!("{path}\n\nOpen it in a browser to print it, or to save it as a PDF.{losses}"),
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Title,
    Instructions,
    NameLine,
    WordBank,
    Pages,
    File,
    Save,
}

impl Row {
    fn hint(self) -> &'static str {
        match self {
            Self::Title => "The heading of the sheet.",
            Self::Instructions => "A line or two above the grid.",
            Self::NameLine => "Lines at the top, for a name and a date.",
            Self::WordBank => "The answers in alphabetical order, to choose from.",
            Self::Pages => "With both, a blank page keeps the key off the back of the puzzle.",
            Self::File => "A web page, which any browser prints or saves as a PDF.",
            Self::Save => "Writes the page, for A4 or Letter paper.",
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Row(FormAction<Row>),
    SetTitle(String),
    SetInstructions(String),
    SetFile(PathBuf),
    /// Save the page, after asking if that would replace a file.
    Save,
    Overwrite,
}

pub struct PrintForm {
    grid: Grid,
    answers: Answers,
    options: SheetOptions,
    folder: PathBuf,
    /// What the suggested name is made from, if not from the title.
    stem: Option<String>,
    chosen_path: Option<PathBuf>,
    form: FormState<Row>,
}

impl PrintForm {
    /// The page goes beside a related file and is named after it, or else into `folder`.
    pub fn new(
        grid: Grid,
        answers: Answers,
        beside: Option<&Path>,
        folder: &Path,
        services: &Services,
    ) -> Self {
        let options = match answers {
            Answers::Known => services.archive.recall(MEMO).unwrap_or_default(),
            Answers::Hidden => SheetOptions { pages: Pages::Puzzle, ..SheetOptions::default() },
        };
        let folder = beside.and_then(Path::parent).unwrap_or(folder).to_owned();
        let stem = beside.and_then(file_name::stem);
        Self { grid, answers, options, folder, stem, chosen_path: None, form: FormState::default() }
    }

    /// The file that was chosen, or else a free name.
    fn path(&self) -> PathBuf {
        self.chosen_path.clone().unwrap_or_else(|| {
            let stem = self.stem.clone().unwrap_or_else(|| file_name::stem_from(&self.grid.about.title));
            let ending = if self.options.pages == Pages::Key { "-key" } else { "" };
            self.folder.join(file_name::suggest(&(stem + ending), &self.folder, Format::Html))
        })
    }

    fn rows(&self) -> Vec<FormRow<Row>> {
        let or_none = |text: &str| if text.is_empty() { "None".to_owned() } else { text.to_owned() };
        let switch = |is_on| if is_on { "On" } else { "Off" };
        let options = &self.options;
        let mut rows = vec![
            FormRow::item(Row::Title, "Title", or_none(&self.grid.about.title)),
            FormRow::item(Row::Instructions, "Instructions", or_none(&options.instructions)),
            FormRow::stepper(Row::NameLine, "Name and date line", switch(options.name_line)),
        ];
        if self.answers == Answers::Known {
            // A puzzle without clues lists its words anyway.
            let has_clues = self.grid.words().iter().any(|word| word.clue.is_some());
            rows.extend(
                has_clues.then(|| FormRow::stepper(Row::WordBank, "Word bank", switch(options.word_bank))),
            );
            let pages = match options.pages {
                Pages::Both => "Puzzle and key",
                Pages::Puzzle => "Puzzle only",
                Pages::Key => "Key only",
            };
            rows.push(FormRow::stepper(Row::Pages, "Pages", pages));
        }
        rows.extend([
            FormRow::item(Row::File, "File", disk::file_name(&self.path())),
            FormRow::heading(""),
            FormRow::item(Row::Save, "Save the page", ""),
        ]);
        rows
    }

    fn change(&mut self, action: FormAction<Row>, context: &mut Context<Self>) {
        let row = *action.id();
        self.form.select(row);
        let Some(steps) = action.steps() else { return };
        let prompt = |title, text: &str, limit| {
            Prompt::new(title, row.hint(), TextField::suggesting(text, limit), |typed| {
                Ok(typed.trim().to_owned())
            })
        };
        match row {
            Row::Title => context.ask(prompt("Title", &self.grid.about.title, TITLE_LIMIT), Action::SetTitle),
            Row::Instructions => context.ask(
                prompt("Instructions", &self.options.instructions, INSTRUCTIONS_LIMIT),
                Action::SetInstructions,
            ),
            Row::NameLine => self.options.name_line ^= true,
            Row::WordBank => self.options.word_bank ^= true,
            Row::Pages => self.options.pages = self.options.pages.cycled(steps),
            Row::File => context.ask(self.file_prompt(), Action::SetFile),
            Row::Save => self.act(Action::Save, context),
        }
    }

    fn file_prompt(&self) -> Prompt<PathBuf> {
        let path = self.path();
        let folder = path.parent().unwrap_or(&self.folder).to_owned();
        let hint = format!("A name goes into {}. A path goes where it says.", disk::shown(&folder));
        let field = TextField::suggesting(&disk::file_name(&path), file_name::PATH_LIMIT);
        Prompt::new("File", hint, field, move |typed| {
            match file_name::resolve(typed.trim(), &folder, Format::Html)? {
                path if Format::of(&path) == Some(Format::Html) => Ok(path),
                _ => Err("The name of a page ends in .html.".to_owned()),
            }
        })
    }

    fn save(&self, context: &mut Context<Self>) {
        let path = self.path();
        boards::prepare_folder_for(&path, &*context.archive);
        match formats::check_writable(&path)
            .and_then(|()| formats::save_sheet(&self.grid, &self.options, &path))
        {
            Ok(losses) => {
                if self.answers == Answers::Known {
                    context.archive.remember(MEMO, &self.options);
                }
                context.answer(PrintedSheet { title: self.grid.about.title.clone(), path, losses });
            }
            Err(error) => context.open(Dialog::<()>::failure("Not saved", error)),
        }
    }
}

impl Question for PrintForm {
    type Answer = PrintedSheet;
}

impl Screen for PrintForm {
    type Action = Action;

    fn title(&self) -> String {
        TITLE.to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let choice = self
            .form
            .choice(&self.rows())
            .map(|choice| Command::new(Key::Enter, "Choose", Action::Row(choice)));
        choice.into_iter().chain([Command::new(Key::Ctrl('s'), "Save", Action::Save)]).collect()
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows()) {
            self.change(action, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Row(action) => self.change(action, context),
            Action::SetTitle(title) => self.grid.about.title = title,
            Action::SetInstructions(instructions) => self.options.instructions = instructions,
            Action::SetFile(path) => self.chosen_path = Some(path),
            Action::Save if self.path().exists() => {
                let text = formats::replacement_warning(&self.path());
                context.choose(Dialog::confirm("Replace the file?", text, Action::Overwrite).cautious());
            }
            Action::Save | Action::Overwrite => self.save(context),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, rows) = (context.theme, self.rows());
        let popup = Popup::new(theme, TITLE, WIDTH, rows.len() as u16 + 1 + HINT_HEIGHT);
        let [form, hint] = Layout::vertical([Constraint::Fill(1), Constraint::Length(HINT_HEIGHT)])
            .spacing(1)
            .areas(popup.inner(area));
        popup.render(area, buf);
        context.render_clickable(Form::new(theme, &rows), form, buf, &mut self.form, Action::Row);
        let text = self.form.selected(&rows).map_or("", Row::hint);
        WrappedText::new(theme.line(text, Ink::Muted)).render(hint, buf);
    }
}
