//! The screen on which a table game is set up.

mod board_rows;
mod choices;
mod layout;
mod preview;
mod rules_form;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use self::choices::RememberedSetup;
use self::layout::TableSetupAreas;
use self::preview::{BoardPreview, BoardPreviewPanel};
use self::rules_form::{RuleRow, RulesForm, TypedRule};
use crate::arcade::{Choice, PlayId, Progress, SaveInfo, Value, text};
use crate::games::Game;
use crate::games::crosswords::Crosswords;
use crate::games::crosswords::chooser::{
    Chooser, ChooserAction, ChooserRow, LoadedBoard, NoBoard, SourceKind,
};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::settings::DIFFICULTY;
use crate::games::crosswords::table::help::{HELP, HOW_TO_PLAY};
use crate::games::crosswords::table::rules::TableSetup;
use crate::games::crosswords::table::session::{self, SAVE, TableOptions};
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{Banner, Form, FormAction, FormRow, FormState, Notice, panel};
use crate::ui::{Command, Context, Help, Ink, Key, RenderContext, Screen, Services};

/// The most saved games that are offered. The menu lists the others.
const MOST_SAVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSetupRow {
    Start,
    Continue(PlayId),
    Board(ChooserRow),
    Rule(RuleRow),
}

#[derive(Clone, Debug)]
pub enum Action {
    Form(FormAction<TableSetupRow>),
    Chooser(ChooserAction),
    Typed(TypedRule),
    /// Generate another board from the same words.
    Regenerate,
    Loaded(Result<LoadedBoard, NoBoard>),
    Start,
    Continue(PlayId),
    AskToDiscard(PlayId),
    Discard(PlayId),
    Back,
}

impl From<ChooserAction> for Action {
    fn from(action: ChooserAction) -> Self {
        Self::Chooser(action)
    }
}

pub struct TableSetupScreen {
    /// Newest first.
    saves: Vec<SaveInfo>,
    chooser: Chooser,
    rules: RulesForm,
    preview: BoardPreview,
    form: FormState<TableSetupRow>,
}

impl TableSetupScreen {
    pub fn new(services: &Services) -> Self {
        let RememberedSetup { board, choices } = RememberedSetup::load(&*services.archive);
        let difficulty = services.settings().get(&DIFFICULTY);
        let mut chooser =
            Chooser::new(&board_rows::OFFER, board, &services.files, &services.archive.boards_folder());
        chooser.defaults = board_rows::defaults(difficulty);
        let rules = RulesForm { choices, difficulty };
        Self {
            saves: Vec::new(),
            chooser,
            rules,
            preview: BoardPreview::NotLoaded,
            form: FormState::default(),
        }
    }

    /// The players and rules of a finished game, with a generated board whose answers they have not seen.
    pub fn with_fresh_board(setup: &TableSetup, options: TableOptions, services: &Services) -> Self {
        let mut screen = Self::new(services);
        screen.rules.copy_from(setup, options.show_playable);
        screen.chooser.defaults = board_rows::defaults(screen.rules.difficulty);
        if !(options.is_generated && screen.generates_board()) {
            screen.chooser.selection.kind = SourceKind::Pack;
        }
        screen
    }

    fn generates_board(&self) -> bool {
        self.chooser.selection.kind.is_generated()
    }

    fn rows(&self) -> Vec<FormRow<TableSetupRow>> {
        let continue_row = |SaveInfo { id, caption, .. }: &SaveInfo| {
            FormRow::item(TableSetupRow::Continue(*id), &caption.title, &caption.progress)
        };
        let mut rows = vec![FormRow::item(TableSetupRow::Start, "Start game", "")];
        if !self.saves.is_empty() {
            rows.extend([FormRow::heading(""), FormRow::heading("Continue")]);
            rows.extend(self.saves.iter().map(continue_row));
        }
        rows.push(FormRow::heading(""));
        rows.extend(board_rows::rows(&self.chooser).into_iter().map(|row| row.map(TableSetupRow::Board)));
        rows.push(FormRow::heading(""));
        rows.extend(
            self.rules.rows(self.preview.board()).into_iter().map(|row| row.map(TableSetupRow::Rule)),
        );
        rows
    }

    fn selected(&self) -> TableSetupRow {
        self.form.selected(&self.rows()).unwrap_or(TableSetupRow::Start)
    }

    /// Why the game cannot start, or else what the selected row is for.
    fn note(&self) -> Notice {
        let selected = self.selected();
        if let BoardPreview::Ready(LoadedBoard { board, warning }) = &self.preview {
            if let Err(error) = self.rules.setup(board).check(board) {
                return Notice::bad(text::sentence(&error.to_string()));
            }
            if let (Some(warning), TableSetupRow::Board(_)) = (warning, selected) {
                return Notice::bad(warning);
            }
        }
        Notice::plain(match selected {
            TableSetupRow::Start => "Deal the tiles and play.",
            TableSetupRow::Continue(_) => "Go on with a saved game, just as it was left.",
            TableSetupRow::Board(row) => board_rows::about(row),
            TableSetupRow::Rule(row) => row.about(),
        })
    }

    fn act_on_row(&mut self, action: FormAction<TableSetupRow>, context: &mut Context<Self>) {
        self.form.select(*action.id());
        let Some(steps) = action.steps() else { return };
        match *action.id() {
            TableSetupRow::Start => self.start(context),
            TableSetupRow::Continue(id) => self.act(Action::Continue(id), context),
            TableSetupRow::Board(row) => self.act(ChooserAction::Form(action.with_id(row)).into(), context),
            TableSetupRow::Rule(row) => match (action, self.rules.prompt(row, self.preview.board())) {
                (FormAction::Choose(_), Some((_, prompt))) => context.ask(prompt, Action::Typed),
                _ => self.step_rule(row, steps, context),
            },
        }
    }

    fn step_rule(&mut self, row: RuleRow, steps: isize, context: &mut Context<Self>) {
        self.rules.step(row, steps, self.preview.board());
        if row == RuleRow::Difficulty {
            context.archive.set(&DIFFICULTY.field, Value::Choice(self.rules.difficulty.name()));
            self.chooser.defaults = board_rows::defaults(self.rules.difficulty);
        }
        let changes_board = match row {
            RuleRow::Difficulty if self.chooser.selection.kind.gives_words() => {
                self.chooser.selection.size.is_none()
            }
            RuleRow::Difficulty => self.chooser.selection.kind == SourceKind::BuiltIn,
            // The preview has shown the letters that are now to be hidden.
            RuleRow::Letters => self.generates_board(),
            _ => false,
        };
        if changes_board {
            self.load_board(context);
        }
    }

    /// Reads the chosen board at once, or starts to generate it. That cancels any earlier generating.
    fn load_board(&mut self, context: &mut Context<Self>) {
        let (source, size, seed) = (self.chooser.source(), self.chooser.size(), context.seed());
        let load = move |progress: &Progress| source?.load(size, seed, progress);
        self.preview = if self.generates_board() {
            BoardPreview::Generating {
                job: context.spawn(|progress| Action::Loaded(load(progress))),
                then_start: false,
            }
        } else {
            load(&Progress::default()).into()
        };
    }

    fn start(&mut self, context: &mut Context<Self>) {
        let dealt = match &mut self.preview {
            BoardPreview::NotLoaded => return,
            BoardPreview::Generating { then_start, .. } => return *then_start = true,
            BoardPreview::Missing(cause) => Err(cause.to_string()),
            BoardPreview::Ready(LoadedBoard { board, .. }) => {
                session::deal(board.clone(), self.rules.setup(board), context.new_meta(None))
                    .map_err(|error| error.to_string())
            }
        };
        let session = match dealt {
            Ok(session) => Box::new(session),
            Err(cause) => return context.open(Dialog::<()>::failure("Cannot start", cause)),
        };
        let remembered =
            RememberedSetup { board: self.chooser.selection.clone(), choices: self.rules.choices.clone() };
        remembered.store(&mut *context.archive);
        let options =
            TableOptions { show_playable: self.rules.shows_playable(), is_generated: self.generates_board() };
        context.switch_to(CrosswordRoute::TableGame { session, options });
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
        self.saves =
            context.archive.saves().into_iter().filter(|save| save.is(SAVE)).take(MOST_SAVES).collect();
        if matches!(self.preview, BoardPreview::NotLoaded) {
            self.load_board(context);
        }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let (rows, selected) = (self.rows(), self.selected());
        let enter_label = match selected {
            TableSetupRow::Start => None,
            TableSetupRow::Continue(_) => Some("Continue"),
            TableSetupRow::Board(row) => board_rows::popup_name(row),
            TableSetupRow::Rule(row) => self.rules.prompt(row, self.preview.board()).map(|(name, _)| name),
        };
        let mut commands = Vec::from_iter(
            enter_label
                .map(|label| Command::new(Key::Enter, label, Action::Form(FormAction::Choose(selected)))),
        );
        if let TableSetupRow::Continue(id) = selected {
            commands.push(Command::new(Key::Delete, "Discard", Action::AskToDiscard(id)));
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
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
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
                if self.chooser.act(action, context).is_some() {
                    self.load_board(context);
                }
            }
            Action::Typed(typed) => self.rules.set(typed),
            Action::Regenerate => self.load_board(context),
            Action::Loaded(board) => {
                let before = std::mem::replace(&mut self.preview, board.into());
                if matches!(before, BoardPreview::Generating { then_start: true, .. }) {
                    self.start(context);
                }
            }
            Action::Start => self.start(context),
            Action::Continue(id) => context.switch_to(CrosswordRoute::Resume(id)),
            Action::AskToDiscard(id) => {
                let text = "It is deleted for good, and counts for nobody.";
                context.choose(Dialog::confirm("Discard this game?", text, Action::Discard(id)).cautious());
            }
            Action::Discard(id) => {
                if context.archive.claim(id).is_some() {
                    context.archive.discard(id);
                }
                self.form.select(TableSetupRow::Start);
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
        let how_to_play = Paragraph::new(theme.text(HOW_TO_PLAY, Ink::Muted)).wrap(Wrap { trim: true });
        how_to_play.block(panel(theme, "How to play")).render(areas.how_to_play, buf);
        BoardPreviewPanel { theme, preview: &self.preview, shows_letters: self.rules.shows_letters() }
            .render(areas.preview, buf);
        self.note().widget(theme).render(areas.note, buf);
    }
}
