//! The screen on which a table game is set up.

mod action;
mod board_rows;
mod choices;
mod how_to_play;
mod layout;
mod more_page;
mod plan;
mod preview;
mod rules_form;
mod start_page;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::action::{Action, TableSetupRow};
use self::how_to_play::HowToPlay;
use self::layout::TableSetupAreas;
use self::more_page::MorePage;
use self::plan::Plan;
use self::preview::{BoardPreview, BoardPreviewPanel, PreviewLetters};
use crate::arcade::{Progress, SaveInfo, Seed, text};
use crate::games::crosswords::boards::LoadedBoard;
use crate::games::crosswords::chooser::ChooserAction;
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::table::help::HELP;
use crate::games::crosswords::table::preset::Preset;
use crate::games::crosswords::table::rules::TableSetup;
use crate::games::crosswords::table::session::{self, TableOptions};
use crate::games::crosswords::{Crosswords, seen};
use crate::games::{self, Game};
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{Banner, Form, FormAction, FormRow, FormState, Notice, panel};
use crate::ui::{Command, Context, Help, Ink, Key, RenderContext, Screen, Services};

pub struct TableSetupScreen {
    plan: Plan,
    /// Newest first.
    saves: Vec<SaveInfo>,
    more: MorePage,
    preview: BoardPreview,
    /// Each preset keeps its board until another is asked for.
    seeds: HashMap<Preset, Seed>,
    /// The game has been asked for, and is dealt as soon as its board is made.
    is_starting: bool,
    /// The board takes the place of one whose hidden letters have just been played.
    replaces_played_board: bool,
    form: FormState<TableSetupRow>,
}

impl TableSetupScreen {
    pub fn new(services: &Services) -> Self {
        Self {
            plan: Plan::Preset(Preset::Classic),
            saves: Vec::new(),
            more: MorePage::new(services),
            preview: BoardPreview::NotLoaded,
            seeds: HashMap::new(),
            is_starting: false,
            replaces_played_board: false,
            form: FormState::default(),
        }
    }

    /// Makes a preset's board, and goes on to its game.
    pub fn dealing(preset: Preset, services: &Services) -> Self {
        let mut screen = Self { plan: Plan::Preset(preset), is_starting: true, ..Self::new(services) };
        screen.form.select(TableSetupRow::Preset(preset));
        screen
    }

    /// The players and rules of a finished game, with a generated board whose answers they have not seen.
    pub fn with_fresh_board(setup: &TableSetup, options: TableOptions, services: &Services) -> Self {
        let mut screen = Self { plan: Plan::More, replaces_played_board: true, ..Self::new(services) };
        screen.more.follow_game(setup, options);
        screen
    }

    fn generates_board(&self) -> bool {
        self.plan.options(&self.more).is_generated
    }

    fn preview_letters(&self) -> PreviewLetters {
        self.preview
            .board()
            .map_or(PreviewLetters::Hidden, |board| self.plan.preview_letters(&self.more, board))
    }

    fn rows(&self) -> Vec<FormRow<TableSetupRow>> {
        match self.plan {
            Plan::Preset(_) => start_page::rows(&self.saves),
            Plan::More => self.more.rows(self.preview.board()),
        }
    }

    fn selected(&self) -> TableSetupRow {
        self.form.selected(&self.rows()).unwrap_or(TableSetupRow::Start)
    }

    /// Why the game cannot start, or else what the selected row is for.
    fn note(&self) -> Notice {
        let selected = self.selected();
        if let BoardPreview::Ready(LoadedBoard { board, warning, .. }) = &self.preview {
            if let Err(error) = self.plan.setup(&self.more, board).check(board) {
                return Notice::bad(text::sentence(&error.to_string()));
            }
            if let (Some(warning), TableSetupRow::Board(_)) = (warning, selected) {
                return Notice::bad(warning);
            }
        }
        if self.replaces_played_board && selected == TableSetupRow::Start {
            return Notice::plain("You know the last board's answers now, so here is a new one.");
        }
        Notice::plain(selected.about(self.more.rules.difficulty))
    }

    fn act_on_row(&mut self, action: FormAction<TableSetupRow>, context: &mut Context<Self>) {
        self.form.select(*action.id());
        if let TableSetupRow::Preset(preset) = *action.id() {
            self.follow(Plan::Preset(preset), context);
        }
        let Some(steps) = action.steps() else { return };
        let board = self.preview.board();
        match *action.id() {
            TableSetupRow::Preset(_) | TableSetupRow::Start => self.start(context),
            TableSetupRow::More => {
                self.follow(Plan::More, context);
                self.form.select(TableSetupRow::Start);
            }
            TableSetupRow::Continue(id) => self.act(Action::Continue(id), context),
            TableSetupRow::Board(row) => self.act(ChooserAction::Form(action.with_id(row)).into(), context),
            TableSetupRow::Rule(row) => {
                if let (FormAction::Choose(_), Some((_, prompt))) =
                    (action, self.more.rules.prompt(row, board))
                {
                    context.ask(prompt, Action::Typed);
                } else if self.more.step_rule(row, steps, board, &mut *context.archive) {
                    self.change_board(context);
                }
            }
        }
    }

    fn follow(&mut self, plan: Plan, context: &mut Context<Self>) {
        if std::mem::replace(&mut self.plan, plan) != plan {
            self.change_board(context);
        }
    }

    /// Calls off a game that was waiting for the earlier board.
    fn change_board(&mut self, context: &mut Context<Self>) {
        (self.is_starting, self.replaces_played_board) = (false, false);
        self.load_board(context);
    }

    /// Reads the chosen board at once, or starts to generate it. That cancels any earlier generating.
    fn load_board(&mut self, context: &mut Context<Self>) {
        let seed = match self.plan {
            Plan::Preset(preset) => *self.seeds.entry(preset).or_insert_with(|| context.seed()),
            Plan::More => context.seed(),
        };
        let (source, size) = self.plan.source(&self.more, seed);
        let load = move |progress: &Progress| {
            Action::Loaded(source.and_then(|source| source.load(size, seed, progress)))
        };
        if self.generates_board() {
            self.preview = BoardPreview::Generating(context.spawn(load));
        } else {
            self.act(load(&Progress::default()), context);
        }
    }

    fn start(&mut self, context: &mut Context<Self>) {
        let dealt = match &self.preview {
            BoardPreview::NotLoaded | BoardPreview::Generating(_) => return self.is_starting = true,
            BoardPreview::Missing(cause) => Err(cause.to_string()),
            BoardPreview::Ready(loaded) => {
                let (setup, meta) = (self.plan.setup(&self.more, &loaded.board), context.new_meta(None));
                session::deal(loaded, setup, meta, &mut *context.archive).map_err(|error| error.to_string())
            }
        };
        let session = match dealt {
            Ok(session) => Box::new(session),
            Err(cause) => return context.open(Dialog::<()>::failure("Cannot start", cause)),
        };
        if self.plan == Plan::More {
            self.more.remember(&mut *context.archive);
        }
        context.switch_to(CrosswordRoute::TableGame { session, options: self.plan.options(&self.more) });
    }
}

impl Screen for TableSetupScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Crosswords · New table game".to_owned()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.saves = start_page::saves(&*context.archive);
        if matches!(self.preview, BoardPreview::NotLoaded) {
            self.load_board(context);
        }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let (rows, selected) = (self.rows(), self.selected());
        let enter_label = match selected {
            TableSetupRow::Preset(_) | TableSetupRow::Start => None,
            TableSetupRow::More => Some("More"),
            TableSetupRow::Continue(_) => Some("Continue"),
            TableSetupRow::Board(row) => board_rows::popup_name(row),
            TableSetupRow::Rule(row) => {
                self.more.rules.prompt(row, self.preview.board()).map(|(name, _)| name)
            }
        };
        let mut commands = Vec::from_iter(
            enter_label
                .map(|label| Command::new(Key::Enter, label, Action::Form(FormAction::Choose(selected)))),
        );
        if let TableSetupRow::Continue(id) = selected {
            commands.push(Command::new(Key::Delete, "Delete", Action::AskToDelete(id)));
        }
        commands.push(match enter_label {
            Some(_) => Command::new(Key::Char('s'), "Start", Action::Start),
            None => Command::new(Key::Enter, "Start", Action::Start).or(Key::Char('s')),
        });
        if let Some(step) = self.form.key(Key::Right, &rows) {
            commands.push(Command::new(Key::Right, "Change", Action::Form(step)).shown_as("←→"));
        }
        if self.generates_board() {
            commands.push(Command::new(Key::Char('g'), "Another board", Action::Regenerate));
        }
        if let Some(newest) = self.saves.first().filter(|_| !matches!(selected, TableSetupRow::Continue(_))) {
            commands.push(Command::new(Key::Char('c'), "Continue", Action::Continue(newest.id)));
        }
        commands.push(match self.plan {
            Plan::Preset(_) => Command::new(Key::Char('q'), "Back", Action::Back).help_only(),
            Plan::More => Command::new(Key::Esc, "Back", Action::LeaveMore).or(Key::Char('q')),
        });
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows()) {
            self.act_on_row(action, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Form(action) => self.act_on_row(action, context),
            Action::Chooser(action) => {
                if self.more.chooser.act(action, context).is_some() {
                    self.change_board(context);
                }
            }
            Action::Typed(typed) => self.more.rules.set(typed),
            Action::Regenerate => {
                self.seeds.retain(|preset, _| Plan::Preset(*preset) != self.plan);
                self.change_board(context);
            }
            Action::Loaded(board) => {
                self.preview = board.into();
                if let Some(board) =
                    self.preview.board().filter(|_| self.preview_letters() == PreviewLetters::Shown)
                {
                    seen::note_shown(board, &mut *context.archive);
                }
                if std::mem::take(&mut self.is_starting) {
                    self.start(context);
                }
            }
            Action::Start => self.start(context),
            Action::Continue(id) => context.switch_to(CrosswordRoute::Resume(id)),
            Action::AskToDelete(id) => context.choose(games::deletion_question(Action::Delete(id))),
            Action::Delete(id) => games::delete(&Crosswords, id, &mut *context.archive),
            Action::LeaveMore => {
                self.act_on_row(FormAction::Select(TableSetupRow::Preset(Preset::Classic)), context);
            }
            Action::Back => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, rows) = (context.theme, self.rows());
        let areas = TableSetupAreas::new(area, rows.len());
        Banner::new(theme, "Table game", Ink::Hue(Crosswords.hue())).render(areas.banner, buf);
        let form = Form::new(theme, &rows).block(panel(theme, ""));
        context.render_clickable(form, areas.form, buf, &mut self.form, Action::Form);
        HowToPlay { theme, mode: self.plan.mode(&self.more), must_insert: self.plan.must_insert(&self.more) }
            .render(areas.how_to_play, buf);
        BoardPreviewPanel { theme, preview: &self.preview, letters: self.preview_letters() }
            .render(areas.preview, buf);
        self.note().widget(theme).render(areas.note, buf);
    }
}
