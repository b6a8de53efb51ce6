//! The one screen on which a table game is set up.

mod draw;
mod edit;
mod form;
mod plan;
mod supply;

use std::path::PathBuf;

use ratatui::layout::Rect;

use self::edit::Edit;
use self::form::Entry;
use self::plan::{MEMO, Plan, Source};
use self::supply::{Supplied, supply};
use crate::arcade::{Difficulty, PlayId, Progress, SaveInfo};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::settings;
use crate::games::crosswords::table::SAVE;
use crate::games::crosswords::table::help::{HELP, sentence};
use crate::games::crosswords::table::rules::{HandSizes, TablePlayer, TableSetup};
use crate::games::crosswords::table::session::{self, TableOptions};
use crate::ui::dialogs::Dialog;
use crate::ui::legacy::{Menu, MenuAction};
use crate::ui::{Command, Context, Help, Job, Key, Painter, Route, Screen, Services};

/// The saved games that are offered here. The menu lists them all.
const OFFERED_SAVES: usize = 2;

#[derive(Clone, Debug)]
pub enum Action {
    Menu(MenuAction),
    Start,
    Continue(PlayId),
    AskToDiscard(PlayId),
    Discard(PlayId),
    Edit(Edit),
    /// Generate another board from the same words.
    Regenerate,
    Generated(Result<Supplied, String>),
    Back,
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

/// The board of the plan.
enum Preview {
    /// Until the screen is first shown.
    Unfetched,
    Generating {
        job: Job,
        /// The player has already asked for the game.
        then_start: bool,
    },
    Ready(Supplied),
    Missing(String),
}

pub struct SetupScreen {
    plan: Plan,
    difficulty: Difficulty,
    saves: Vec<SaveInfo>,
    saved_boards: Vec<PathBuf>,
    preview: Preview,
    menu: Menu,
}

impl SetupScreen {
    pub fn new(services: &Services) -> Self {
        let mut plan: Plan = services.archive.recall(MEMO).unwrap_or_default();
        let saved_boards = supply::saved_boards(&services.archive.boards_folder());
        plan.saved =
            plan.saved.filter(|path| saved_boards.contains(path)).or_else(|| saved_boards.first().cloned());
        let difficulty = services.settings().get(&settings::DIFFICULTY);
        Self {
            plan,
            difficulty,
            saves: Vec::new(),
            saved_boards,
            preview: Preview::Unfetched,
            menu: Menu::default(),
        }
    }

    /// The table of a finished game with hidden letters, at a board whose answers it has not seen.
    pub fn with_fresh_board(setup: &TableSetup, options: TableOptions, services: &Services) -> Self {
        let mut screen = Self::new(services);
        screen.difficulty = setup.players.iter().find_map(TablePlayer::level).unwrap_or(screen.difficulty);
        screen.plan.adopt(setup);
        if options.show_playable != screen.plan.shows_playable(screen.difficulty) {
            screen.plan.show_playable = Some(options.show_playable);
        }
        if !(options.is_generated && screen.plan.source.is_generated()) {
            screen.plan.source = Source::Pack;
        }
        screen
    }

    fn selected(&self) -> Entry {
        self.entries()[self.menu.selected(&self.rows())]
    }

    fn hand_sizes(&self) -> Option<HandSizes> {
        let Preview::Ready(supplied) = &self.preview else { return None };
        self.plan.hand_sizes(&supplied.board)
    }

    /// Reads the plan's board at once, or starts to generate it.
    fn fetch_board(&mut self, context: &mut Context<Self>) {
        let (plan, difficulty, seed) = (self.plan.clone(), self.difficulty, context.seed());
        if plan.source.is_generated() {
            let job =
                context.spawn(move |progress| Action::Generated(supply(&plan, difficulty, seed, progress)));
            self.preview = Preview::Generating { job, then_start: false };
        } else {
            self.receive(supply(&plan, difficulty, seed, &Progress::default()), context);
        }
    }

    fn receive(&mut self, board: Result<Supplied, String>, context: &mut Context<Self>) {
        let before =
            std::mem::replace(&mut self.preview, board.map_or_else(Preview::Missing, Preview::Ready));
        if matches!(before, Preview::Generating { then_start: true, .. }) {
            self.start(context);
        }
    }

    fn start(&mut self, context: &mut Context<Self>) {
        let dealt = match &mut self.preview {
            Preview::Unfetched => return,
            Preview::Generating { then_start, .. } => return *then_start = true,
            Preview::Missing(cause) => Err(cause.clone()),
            Preview::Ready(Supplied { board, .. }) => {
                let setup = self.plan.setup(board, self.difficulty);
                session::deal(board.clone(), setup, context.new_meta(None)).map_err(|error| sentence(&error))
            }
        };
        match dealt {
            Ok(session) => {
                let options = TableOptions {
                    show_playable: self.plan.shows_playable(self.difficulty),
                    is_generated: self.plan.source.is_generated(),
                };
                context.archive.remember(MEMO, &self.plan);
                context.switch_to(CrosswordRoute::TableGame { session: Box::new(session), options });
            }
            Err(cause) => context.open(Dialog::<()>::failure("Cannot start", cause)),
        }
    }

    fn choose(&mut self, action: MenuAction, context: &mut Context<Self>) {
        self.menu.select(action.row());
        match (action, self.selected()) {
            (MenuAction::Select(_), _) => {}
            (MenuAction::Step(_, steps), entry) => self.step(entry, steps, context),
            (MenuAction::Choose(_), Entry::Start) => self.start(context),
            (MenuAction::Choose(_), Entry::Continue(save)) => {
                self.act(Action::Continue(self.saves[save].id), context);
            }
            (MenuAction::Choose(_), entry) if self.editor(entry).is_some() => {
                self.open_editor(entry, context);
            }
            (MenuAction::Choose(_), entry) => self.step(entry, 1, context),
        }
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Crosswords · New table game".to_owned()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        let saves = context.archive.saves().into_iter().filter(|save| save.is(SAVE));
        self.saves = saves.take(OFFERED_SAVES).collect();
        if matches!(self.preview, Preview::Unfetched) {
            self.fetch_board(context);
        }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let (row, entry) = (self.menu.selected(&self.rows()), self.selected());
        let start = |key| Command::new(key, "Start", Action::Start);
        let mut commands = match (entry, self.editor(entry)) {
            (Entry::Continue(save), _) => vec![
                Command::new(Key::Enter, "Continue", MenuAction::Choose(row)),
                Command::new(Key::Delete, "Discard", Action::AskToDiscard(self.saves[save].id)),
                start(Key::Char('s')),
            ],
            (_, Some(label)) => {
                vec![Command::new(Key::Enter, label, MenuAction::Choose(row)), start(Key::Char('s'))]
            }
            (_, None) => vec![start(Key::Enter).or(Key::Char('s'))],
        };
        if !matches!(entry, Entry::Start | Entry::Continue(_) | Entry::File | Entry::List) {
            commands.push(Command::new(Key::Right, "Change", MenuAction::Step(row, 1)).shown_as("←→"));
        }
        if self.plan.source.is_generated() {
            commands.push(Command::new(Key::Char('g'), "Another board", Action::Regenerate));
        }
        if let Some(newest) = self.saves.first().filter(|_| !matches!(entry, Entry::Continue(_))) {
            commands.push(Command::new(Key::Char('c'), "Continue", Action::Continue(newest.id)));
        }
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.menu.key(key, &self.rows()) {
            self.choose(action, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Menu(action) => self.choose(action, context),
            Action::Start => self.start(context),
            Action::Continue(id) => match CrosswordRoute::Resume(id).open(context) {
                Ok(table) => context.replace(table),
                Err(cause) => context.open(Dialog::<()>::failure("Cannot continue", cause)),
            },
            Action::AskToDiscard(id) => {
                let text = "It is deleted for good, and counts for nobody.";
                context.choose(Dialog::confirm("Discard this game?", text, Action::Discard(id)).cautious());
            }
            Action::Discard(id) => {
                if context.archive.claim(id).is_some() {
                    context.archive.discard(id);
                }
                self.menu.select(0);
            }
            Action::Edit(edit) => self.edit(edit, context),
            Action::Regenerate => self.fetch_board(context),
            Action::Generated(board) => self.receive(board, context),
            Action::Back => context.close(),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        self.draw_page(painter, area);
    }
}
