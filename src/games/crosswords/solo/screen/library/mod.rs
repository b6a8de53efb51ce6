//! The page of puzzles: a new one, a file, those in progress, finished ones and the player's own boards.

mod item;
mod preview;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use self::item::Item;
use crate::arcade::{GameMeta, PlayId, Session};
use crate::games::Game;
use crate::games::crosswords::Crosswords;
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::solo::history::PuzzleHistory;
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::source::{self, PuzzleSource};
use crate::games::crosswords::solo::spec::PuzzleSpec;

use crate::ui::dialogs::{Dialog, FilePicker};
use crate::ui::legacy::Cut;
use crate::ui::legacy::{Menu, MenuAction, Row};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Help, Ink, Job, Key, Painter, Route, Screen, Services};

/// The memos of the last new puzzle's recipe, and of the folder that a file was last opened from.
const RECIPE: &str = "solo-recipe";
const FOLDER: &str = "solo-folder";

#[derive(Clone)]
pub enum Action {
    Menu(MenuAction),
    Browse,
    Open(PathBuf),
    Made(Box<Option<Session<SoloGame>>>),
    AskRemove,
    Discard(PlayId),
    Back,
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

pub struct Library {
    recipe: PuzzleSpec,
    /// That of the new puzzle, so that the one in the picture is the one that is played.
    ticket: GameMeta,
    items: Vec<Item>,
    menu: Menu,
    /// The puzzle of the selected row, or why it has none.
    preview: Result<Session<SoloGame>, String>,
    made: Option<Session<SoloGame>>,
    making: Option<(PuzzleSpec, Job)>,
}

impl Library {
    pub fn new(services: &Services) -> Self {
        Self {
            recipe: services.archive.recall(RECIPE).unwrap_or_default(),
            ticket: services.new_meta(None),
            items: Vec::new(),
            menu: Menu::default(),
            preview: Err(String::new()),
            made: None,
            making: None,
        }
    }

    fn rows(&self) -> Vec<Row> {
        self.items.iter().map(|item| item.row(self.recipe)).collect()
    }

    fn selected(&self) -> &Item {
        self.items.get(self.menu.selected(&self.rows())).unwrap_or(&Item::New)
    }

    /// The new puzzle, once it is made by the recipe that is showing.
    fn fresh(&self) -> Option<&Session<SoloGame>> {
        self.made.as_ref().filter(|made| made.game().source == PuzzleSource::Generated(self.recipe))
    }

    fn refresh_preview(&mut self, context: &mut Context<Self>) {
        self.preview = self.selected().sitting(context);
        if self.making.as_ref().is_none_or(|(recipe, _)| *recipe != self.recipe) {
            let (recipe, ticket) = (self.recipe, self.ticket);
            let make = move |_: &_| Action::Made(Box::new(source::generate(recipe, ticket).ok()));
            self.making = Some((recipe, context.spawn(make)));
        }
    }

    fn start_new(&self, context: &mut Context<Self>) {
        context.archive.remember(RECIPE, &self.recipe);
        let ticket = GameMeta { started: context.calendar.now(), ..self.ticket };
        let made = self.fresh().cloned().map_or_else(|| source::generate(self.recipe, ticket), Ok);
        enter(
            made.map(|sitting| {
                CrosswordRoute::SoloGame(Box::new(Session::new(ticket, sitting.game().clone())))
            }),
            context,
        );
    }

    fn choose(&mut self, steps: isize, context: &mut Context<Self>) {
        match self.selected() {
            Item::Heading(_) => {}
            Item::Pack => self.recipe = self.recipe.with_next_pack(steps),
            Item::Size => self.recipe = self.recipe.with_next_size(steps),
            Item::File => self.act(Action::Browse, context),
            Item::New => self.start_new(context),
            Item::Saved(save) => enter(Ok::<_, String>(CrosswordRoute::Resume(save.id)), context),
            item @ (Item::Finished(_) | Item::Nearby(..)) => {
                enter(
                    item.sitting(context).map(|sitting| CrosswordRoute::SoloGameOrResume(Box::new(sitting))),
                    context,
                );
            }
        }
    }

    fn remove(&mut self, context: &mut Context<Self>) {
        match self.selected() {
            Item::Saved(save) => {
                let text = format!("Throw away your progress in {}?", save.caption.title);
                context.choose(Dialog::confirm("Remove", text, Action::Discard(save.id)).cautious());
            }
            Item::Finished(finished) => {
                PuzzleHistory::forget(&mut *context.archive, &finished.fingerprint);
                self.shown(context);
            }
            _ => {}
        }
    }
}

fn enter(route: Result<CrosswordRoute, impl std::fmt::Display>, context: &mut Context<Library>) {
    match route.map_err(|cause| cause.to_string()).and_then(|route| route.open(context)) {
        Ok(screen) => context.replace(screen),
        Err(cause) => context.open(Dialog::<()>::failure("Cannot open", cause)),
    }
}

impl Screen for Library {
    type Action = Action;

    fn title(&self) -> String {
        "Solve alone".to_owned()
    }

    fn help(&self) -> Help {
        Crosswords.help()
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.items = Item::all(context);
        self.refresh_preview(context);
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let row = self.menu.selected(&self.rows());
        let mut commands = match self.selected() {
            Item::Pack | Item::Size => vec![
                Command::new(Key::Enter, "New puzzle", MenuAction::Choose(0)),
                Command::new(Key::Right, "Change", MenuAction::Step(row, 1)).shown_as("←→"),
            ],
            Item::Saved(_) | Item::Finished(_) => vec![
                Command::new(Key::Enter, "Choose", MenuAction::Choose(row)),
                Command::new(Key::Delete, "Remove", Action::AskRemove).or(Key::Backspace),
            ],
            _ => vec![Command::new(Key::Enter, "Choose", MenuAction::Choose(row))],
        };
        commands.push(Command::new(Key::Char('o'), "Open a file", Action::Browse).or(Key::Ctrl('o')));
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.menu.key(key, &self.rows()) {
            self.act(action.into(), context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Menu(action) => {
                self.menu.select(action.row());
                if let Some(steps) = action.steps() {
                    self.choose(steps, context);
                }
                if action.steps().is_none() || matches!(self.selected(), Item::Pack | Item::Size) {
                    self.refresh_preview(context);
                }
            }
            Action::Browse => {
                let folder: Option<PathBuf> = context.archive.recall(FOLDER);
                context.ask(
                    FilePicker::new("Open a puzzle", folder.as_deref(), &["puz", "ipuz", "txt"]),
                    Action::Open,
                );
            }
            Action::Open(path) => {
                context.archive.remember(FOLDER, &path.parent().unwrap_or(Path::new(".")));
                let sitting = source::open_file(&path, context.new_meta(None));
                enter(sitting.map(|sitting| CrosswordRoute::SoloGameOrResume(Box::new(sitting))), context);
            }
            Action::Made(sitting) => self.made = *sitting,
            Action::AskRemove => self.remove(context),
            Action::Discard(id) => {
                let Some(save) = context.archive.claim(id) else { return };
                match Session::from_save::<()>(&save) {
                    Ok((sitting, _)) => PuzzleHistory::add(&mut *context.archive, &sitting),
                    Err(error) => {
                        context.archive.release(id);
                        return context.open(Dialog::<()>::failure("Cannot remove", error));
                    }
                }
                context.archive.discard(id);
            }
            Action::Back => context.close(),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut page = area.middle(area.width.min(124), area.height.min(40)).inset(1, 0);
        let banner = page.cut_top(if page.height < 32 { 4 } else { 8 });
        painter.banner(banner.inset(0, u16::from(banner.height > 4)), "Solve alone", |_| {
            Ink::Hue(Crosswords.hue())
        });
        Notice::plain(self.selected().about()).draw(painter, page.cut_bottom(2));
        let (list, rows) = (painter.panel(page.cut_left((page.width * 11 / 20).min(60)), ""), self.rows());
        self.menu.draw(painter, list.inset(0, u16::from(usize::from(list.height) >= rows.len() + 2)), &rows);
        if !self.items.iter().any(|item| matches!(item, Item::Heading(_))) {
            let hint = "The puzzles that you begin and finish will be listed here, with the boards that you give clues in the builder.";
            painter.paragraph({ list }.cut_bottom(4).inset(2, 0), hint, Ink::Muted);
        }
        page.cut_left(1);
        let shown = match self.selected() {
            Item::New | Item::Pack | Item::Size | Item::File => self.made.as_ref().ok_or(""),
            _ => self.preview.as_ref().map_err(String::as_str),
        };
        preview::draw(painter, page, shown);
    }
}
