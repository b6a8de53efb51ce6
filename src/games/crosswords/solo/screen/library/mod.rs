//! The page of puzzles: a new one, today's, a file, a folder, those in progress, finished ones and the player's own boards.

mod listing;
mod new_puzzle;
#[cfg(test)]
mod tests;
mod today;

use std::path::PathBuf;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::listing::ListedPuzzle;
use self::new_puzzle::NewPuzzle;
use self::today::TodaysPuzzles;
use super::preview::PuzzlePreview;
use crate::arcade::{Choice, PlayId, Session};
use crate::disk;
use crate::games::crosswords::Crosswords;
use crate::games::crosswords::chooser::{BoardSource, ChooserAction, ChooserPage, ChooserRow, SourceKind};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::solo::folder;
use crate::games::crosswords::solo::history::PuzzleHistory;
use crate::games::crosswords::solo::results::SoloResults;
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::{self, Game};
use crate::ui::dialogs::{Dialog, FilePicker};
use crate::ui::layout::centered;
use crate::ui::widgets::{Banner, Form, FormAction, FormRow, FormState, Notice, panel};
use crate::ui::{Command, Context, Gesture, Help, Ink, Key, RenderContext, Screen, Services};

const PACK: ChooserRow = ChooserRow::Source(SourceKind::Pack);
const FILE: ChooserRow = ChooserRow::Source(SourceKind::BoardFile);

#[derive(Clone, PartialEq)]
pub enum LibraryRow {
    New,
    Style,
    Clues,
    Daily,
    Chooser(ChooserRow),
    ChooseFolder,
    /// The folder that was listed last.
    Folder(PathBuf),
    Listed(ListedPuzzle),
}

#[derive(Clone)]
pub enum Action {
    Form(FormAction<LibraryRow>),
    Chooser(ChooserAction),
    Generated(Option<Box<Session<SoloGame>>>),
    Dailies(Vec<SoloGame>),
    OpenFolder(PathBuf),
    Remove(ListedPuzzle),
    Discard(PlayId),
    Back,
}

impl From<ChooserAction> for Action {
    fn from(action: ChooserAction) -> Self {
        Self::Chooser(action)
    }
}

pub struct SoloLibraryScreen {
    new_puzzle: NewPuzzle,
    today: TodaysPuzzles,
    last_folder: Option<PathBuf>,
    listed: Vec<FormRow<ListedPuzzle>>,
    form: FormState<LibraryRow>,
    /// If a listed puzzle is selected, that puzzle or why it cannot be had.
    selected_puzzle: Option<Result<Session<SoloGame>, String>>,
}

impl SoloLibraryScreen {
    pub fn new(services: &Services) -> Self {
        let (today, listed, form) = Default::default();
        let last_folder = folder::last_listed(&*services.archive);
        Self { new_puzzle: NewPuzzle::new(services), today, last_folder, listed, form, selected_puzzle: None }
    }

    fn rows(&self) -> Vec<FormRow<LibraryRow>> {
        let mut rows = vec![FormRow::item(LibraryRow::New, "New puzzle", "")];
        rows.extend(self.new_puzzle.rows());
        rows.push(self.today.row());
        rows.push(self.new_puzzle.chooser.row(FILE, "Open a file").map(LibraryRow::Chooser));
        rows.push(FormRow::item(LibraryRow::ChooseFolder, "Open a folder", ""));
        rows.extend(self.last_folder.iter().map(|folder| {
            FormRow::item(
                LibraryRow::Folder(folder.clone()),
                format!("  {}", disk::file_name(folder)),
                "last opened",
            )
        }));
        rows.extend(self.listed.iter().map(|row| row.clone().map(LibraryRow::Listed)));
        rows
    }

    fn selected(&self) -> LibraryRow {
        self.form.selected(&self.rows()).unwrap_or(LibraryRow::New)
    }

    /// A sentence on the selected row.
    fn about(&self) -> String {
        let about = match self.selected() {
            LibraryRow::New => "A fresh crossword, made on the spot from the built-in words and clues.",
            LibraryRow::Style => "Three sizes of newspaper puzzle, or a loose criss-cross on a theme.",
            LibraryRow::Clues => "Easy clues are plain definitions. Hard ones mislead, and play on words.",
            LibraryRow::Daily => return self.today.about(),
            LibraryRow::Chooser(PACK) => "The new puzzle's theme. Mixed draws on every pack.",
            LibraryRow::Chooser(FILE) => "A puzzle file, or a board with clues. The file is never changed.",
            LibraryRow::Chooser(_) => "The new puzzle's rows and columns. Best times go by size.",
            LibraryRow::ChooseFolder | LibraryRow::Folder(_) => {
                "A folder's puzzles, newest first, with how far each is."
            }
            LibraryRow::Listed(puzzle) => puzzle.about(),
        };
        about.to_owned()
    }

    fn select(&mut self, row: LibraryRow, services: &mut Services) {
        self.selected_puzzle = match &row {
            LibraryRow::Listed(puzzle) => Some(puzzle.load(services)),
            _ => None,
        };
        self.form.select(row);
    }

    fn act_on_row(&mut self, action: &FormAction<LibraryRow>, context: &mut Context<Self>) {
        self.select(action.id().clone(), context);
        if *action.id() == LibraryRow::Daily {
            self.today.generate(context);
        }
        let Some(steps) = action.steps() else { return };
        let route = match action.id() {
            LibraryRow::Style => {
                self.new_puzzle.step_style(steps);
                return self.new_puzzle.generate(context, Action::Generated);
            }
            LibraryRow::Clues => {
                self.new_puzzle.step_clues(steps);
                return self.new_puzzle.generate(context, Action::Generated);
            }
            LibraryRow::Daily if matches!(action, FormAction::Step(..)) => {
                return self.today.style = self.today.style.cycled(steps);
            }
            LibraryRow::Daily => Ok(CrosswordRoute::Daily(self.today.style)),
            LibraryRow::Chooser(row) => {
                return self.act_on_chooser(ChooserAction::Form(action.with_id(*row)), context);
            }
            LibraryRow::ChooseFolder => {
                let picker = FilePicker::for_folder("Open a folder", self.last_folder.as_deref());
                return context.ask(picker, Action::OpenFolder);
            }
            LibraryRow::Folder(folder) => Ok(CrosswordRoute::SoloFolder(folder.clone())),
            LibraryRow::New => {
                let session = self.new_puzzle.start(context).map_err(|error| error.to_string());
                session.map(|session| CrosswordRoute::SoloGame(Box::new(session)))
            }
            LibraryRow::Listed(ListedPuzzle::InProgress(id)) => Ok(CrosswordRoute::Resume(*id)),
            LibraryRow::Listed(_) => {
                let Some(session) = self.selected_puzzle.clone() else { return };
                session.map(|session| CrosswordRoute::SoloGameOrResume(Box::new(session)))
            }
        };
        play(route, context);
    }

    fn act_on_chooser(&mut self, action: ChooserAction, context: &mut Context<Self>) {
        let chooser = &mut self.new_puzzle.chooser;
        match (chooser.act(action, context), chooser.source()) {
            (Some(FILE), Ok(BoardSource::File(path))) => {
                let session = ListedPuzzle::File(path).load(context);
                play(session.map(|session| CrosswordRoute::SoloGameOrResume(Box::new(session))), context);
            }
            _ => self.new_puzzle.generate(context, Action::Generated),
        }
    }

    fn remove(&mut self, puzzle: ListedPuzzle, context: &mut Context<Self>) {
        match puzzle {
            ListedPuzzle::InProgress(id) => context.choose(games::deletion_question(Action::Discard(id))),
            ListedPuzzle::Finished(finished) => {
                PuzzleHistory::forget(&mut *context.archive, &finished.fingerprint);
                self.shown(context);
            }
            ListedPuzzle::File(_) => {}
        }
    }
}

/// Leaves the library for a puzzle, or says why that cannot be opened.
fn play(route: Result<CrosswordRoute, String>, context: &mut Context<SoloLibraryScreen>) {
    match route {
        Ok(route) => context.switch_to(route),
        Err(cause) => context.open(Dialog::<()>::failure("Cannot open", cause)),
    }
}

impl Screen for SoloLibraryScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Solve alone".to_owned()
    }

    fn help(&self) -> Help {
        Crosswords.help()
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        let results = SoloResults::load(&mut *context.archive);
        self.listed = listing::rows(context, &results);
        self.select(self.selected(), context);
        self.new_puzzle.generate(context, Action::Generated);
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let choose = |label, row| Command::new(Key::Enter, label, Action::Form(FormAction::Choose(row)));
        let selected = self.selected();
        let change = Command::new(Key::Right, "Change", Action::Form(FormAction::Step(selected.clone(), 1)))
            .shown_as("←→");
        let mut commands = match &selected {
            LibraryRow::Daily => vec![choose("Play", selected), change],
            LibraryRow::Style | LibraryRow::Clues | LibraryRow::Chooser(PACK | ChooserRow::Size) => {
                vec![choose("New puzzle", LibraryRow::New), change]
            }
            LibraryRow::Listed(puzzle @ (ListedPuzzle::InProgress(_) | ListedPuzzle::Finished(_))) => {
                vec![
                    choose("Choose", selected.clone()),
                    Command::new(Key::Delete, "Remove", Action::Remove(puzzle.clone())).or(Key::Backspace),
                ]
            }
            _ => vec![choose("Choose", selected)],
        };
        let browse = ChooserAction::Form(FormAction::Choose(FILE));
        commands.push(Command::new(Key::Char('o'), "Open a file", browse).or(Key::Ctrl('o')));
        commands.push(Command::new(
            Key::Char('f'),
            "Open a folder",
            Action::Form(FormAction::Choose(LibraryRow::ChooseFolder)),
        ));
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows()) {
            self.act_on_row(&action, context);
        }
    }

    /// A click on a stepper's label only selects it, but this one names a puzzle.
    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Click(Action::Form(FormAction::Select(LibraryRow::Daily))) => {
                self.act_on_row(&FormAction::Choose(LibraryRow::Daily), context);
            }
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Form(action) => self.act_on_row(&action, context),
            Action::Chooser(action) => self.act_on_chooser(action, context),
            Action::Generated(session) => self.new_puzzle.generated = session.map(|session| *session),
            Action::Dailies(games) => self.today.take(games, &mut *context.archive),
            Action::OpenFolder(folder) => context.switch_to(CrosswordRoute::SoloFolder(folder)),
            Action::Remove(puzzle) => self.remove(puzzle, context),
            Action::Discard(id) => games::delete(&Crosswords, id, &mut *context.archive),
            Action::Back => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, rows, area) = (context.theme, self.rows(), centered(area, 124, 40));
        let page = ChooserPage::new(area, ((area.width - 2) * 11 / 20).min(60));
        Banner::new(theme, "Solve alone", Ink::Hue(Crosswords.hue())).render(page.banner, buf);
        let form = Form::new(theme, &rows).block(panel(theme, ""));
        context.render_clickable(form, page.form, buf, &mut self.form, Action::Form);
        let puzzle = match (self.selected(), &self.selected_puzzle) {
            (LibraryRow::Daily, _) => self.today.game().map(Ok),
            (_, Some(listed)) => Some(listed.as_ref().map(Session::game)),
            (_, None) => self.new_puzzle.generated.as_ref().map(Session::game).map(Ok),
        };
        PuzzlePreview { theme, puzzle }.render(page.side, buf);
        Notice::plain(self.about()).widget(theme).render(page.note, buf);
    }
}
