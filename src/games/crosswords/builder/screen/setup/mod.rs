//! The page on which a word list is chosen, checked and corrected, and a board begun from it.

mod choosing;
mod entry;
mod pad;
mod sheet;

use std::path::PathBuf;

use ratatui::layout::Rect;

use self::entry::Entry;
use self::sheet::{Correction, Sheet, SheetAction};
use super::HELP;
use crate::arcade::Choice;
use crate::disk::FileError;
use crate::games::crosswords::builder::project::{BuilderProject, USUAL_SIZE};
use crate::games::crosswords::builder::source::Source;
use crate::games::crosswords::builder::vocabulary::Vocabulary;
use crate::games::crosswords::model::{Board, Size};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::words::{self, Pack};
use crate::ui::dialogs::Dialog;
use crate::ui::legacy::Cut;
use crate::ui::legacy::{Menu, MenuAction, Row};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Gesture, Help, Hue, Ink, Key, Painter, Question, Screen, Services};

/// The memo of the folder from which a list was last taken.
const LIST_FOLDER: &str = "list-folder";
/// A list of up to this many words gets a board that holds them all, unless a size is chosen.
const FITTED: usize = 60;

#[derive(Clone)]
pub enum Action {
    Menu(MenuAction),
    Sheet(SheetAction),
    SwitchPane,
    Pick(PathBuf),
    Typed(String),
    Read(Result<Box<Vocabulary>, FileError>),
    Correct(Correction),
    Size(Size),
    Made(Box<Board>),
    Open(PathBuf),
    Back,
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

impl From<SheetAction> for Action {
    fn from(action: SheetAction) -> Self {
        Self::Sheet(action)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    NewBoard,
    /// The editor has asked, and gets the list as the answer.
    ChangeList,
}

pub struct Setup {
    purpose: Purpose,
    vocabulary: Vocabulary,
    /// Counting clues takes too long to do for each frame.
    summary: String,
    /// The pack on offer; `None` is all of them.
    pack: Option<Pack>,
    dictionary: Option<PathBuf>,
    size: Option<Size>,
    menu: Menu,
    sheet: Sheet,
}

impl Setup {
    pub fn for_new_board(services: &Services) -> Self {
        let first = Vocabulary::unread(Source::Pack(Pack::ALL[0]), None);
        Self::new(Purpose::NewBoard, first.read().expect("a pack can be read"), services)
    }

    pub fn for_changing(vocabulary: Vocabulary, services: &Services) -> Self {
        Self::new(Purpose::ChangeList, vocabulary, services)
    }

    fn new(purpose: Purpose, vocabulary: Vocabulary, services: &Services) -> Self {
        Self {
            purpose,
            summary: vocabulary.summary(),
            vocabulary,
            pack: Some(Pack::ALL[0]),
            dictionary: words::system_dictionary(&services.files.system_root),
            size: None,
            menu: Menu::default(),
            sheet: Sheet::default(),
        }
    }

    fn rows(&self) -> Vec<Row> {
        self.entries().into_iter().map(|entry| self.row(entry)).collect()
    }

    fn selected(&self) -> Entry {
        self.entries()[self.menu.selected(&self.rows())]
    }

    fn select(&mut self, wanted: &[Entry]) {
        self.menu.select(self.entries().iter().position(|entry| wanted.contains(entry)).unwrap_or(0));
    }

    /// The size of the board; `None` is whatever holds the whole list.
    fn board_size(&self) -> Option<Size> {
        self.size.or((self.vocabulary.list().len() > FITTED).then_some(USUAL_SIZE))
    }

    fn pack_source(&self) -> Source {
        self.pack.map_or(Source::AllPacks, Source::Pack)
    }

    fn read(&mut self, source: Source, context: &mut Context<Self>) {
        Vocabulary::unread(source, None).read_for(self, context, Action::Read);
    }

    /// Takes a list that has been read. Unless a stepper brought it, the cursor goes on to the next step.
    fn take(&mut self, vocabulary: Vocabulary) {
        let selected = self.selected();
        (self.summary, self.vocabulary, self.sheet) = (vocabulary.summary(), vocabulary, Sheet::default());
        match selected {
            Entry::Pack | Entry::Layout => self.select(&[selected]),
            _ => self.select(&[Entry::Fill, Entry::Use]),
        }
    }
}

impl Question for Setup {
    type Answer = Box<Vocabulary>;
}

impl Screen for Setup {
    type Action = Action;

    fn title(&self) -> String {
        match self.purpose {
            Purpose::NewBoard => "Build a board".to_owned(),
            Purpose::ChangeList => "Word list".to_owned(),
        }
    }

    fn help(&self) -> Help {
        HELP
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = self.sheet.commands(&self.vocabulary);
        if commands.is_empty() {
            commands.push(Command::new(Key::Enter, "Choose", self.menu.choice(&self.rows())));
        }
        let other_pane = if self.sheet.has_focus() { "Choices" } else { "Correct the list" };
        commands.push(Command::new(Key::Tab, other_pane, Action::SwitchPane).or(Key::BackTab));
        commands.push(match self.purpose {
            Purpose::NewBoard => Command::new(Key::Char('q'), "Back", Action::Back).help_only(),
            Purpose::ChangeList => Command::new(Key::Esc, "Done", Action::Back).or(Key::Char('q')),
        });
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if self.sheet.has_focus() {
            self.sheet.key(key, &self.vocabulary);
        } else if let Some(action) = self.menu.key(key, &self.rows()) {
            self.choose(action, context);
        }
    }

    /// A file that is dropped on the window arrives as its path. Anything else is a list.
    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        let path = PathBuf::from(text.trim().trim_matches(['\'', '"']).replace("\\ ", " "));
        self.select(&[Entry::Type]);
        self.act(if path.is_file() { Action::Pick(path) } else { Action::Typed(text.to_owned()) }, context);
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Wheel { over: Some(Action::Sheet(_)), steps } => {
                self.sheet.move_by(steps, &self.vocabulary);
            }
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Menu(action) => self.choose(action, context),
            Action::Sheet(action) => {
                if let Some(prompt) = self.sheet.act(action, &mut self.vocabulary) {
                    context.ask(prompt, Action::Correct);
                } else if matches!(action, SheetAction::Remove(_)) {
                    self.summary = self.vocabulary.summary();
                }
            }
            Action::SwitchPane => self.sheet.switch_focus(),
            Action::Pick(path) => {
                context.archive.remember(LIST_FOLDER, &path.parent());
                self.read(Source::file(&path), context);
            }
            Action::Typed(text) => self.read(Source::Typed(text), context),
            Action::Read(Ok(vocabulary)) => self.take(*vocabulary),
            Action::Read(Err(error)) => context.open(Dialog::<()>::failure("Cannot use this list", error)),
            Action::Correct(correction) => {
                self.sheet.correct(&correction, &mut self.vocabulary);
                self.summary = self.vocabulary.summary();
            }
            Action::Size(size) => self.size = Some(size),
            Action::Made(board) if board.words().is_empty() => {
                context.open(Dialog::<()>::notice(
                    "Nothing fits",
                    "No word of the list fits on a board of this size.",
                ));
            }
            Action::Made(board) => {
                let project = Box::new(self.project(board.size()));
                context.switch_to(CrosswordRoute::BuilderFilled { project, board });
            }
            Action::Open(path) => match BuilderProject::open(&path) {
                Ok((project, warnings)) => {
                    context.switch_to(CrosswordRoute::Builder { project: Box::new(project), warnings })
                }
                Err(error) => context.open(Dialog::<()>::failure("Cannot open this board", error)),
            },
            Action::Back => match self.purpose {
                Purpose::NewBoard => context.close(),
                Purpose::ChangeList => context.answer(Box::new(self.vocabulary.clone())),
            },
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut page = area.middle(area.width.min(112), area.height.min(30)).inset(1, 0);
        let banner = page.cut_top(if page.height < 30 { 4 } else { 8 });
        let title = if self.purpose == Purpose::NewBoard { "Builder" } else { "Words" };
        painter.banner(banner.inset(0, u16::from(banner.height > 4)), title, |_| Ink::Hue(Hue::Cyan));
        Notice::plain(self.about()).draw(painter, page.cut_bottom(2));
        let rows = self.rows();
        let choices = painter.panel(page.cut_left((page.width / 2).min(44)), "");
        let is_roomy = usize::from(choices.height) >= rows.len() + 2;
        self.menu.draw(painter, choices.inset(0, u16::from(is_roomy)), &rows);
        if self.sheet.has_focus() {
            painter.fade(choices);
        }
        page.cut_left(1);
        self.sheet.draw(painter, page, &self.vocabulary, &self.summary);
    }
}
