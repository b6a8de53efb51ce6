//! The page on which a word list is chosen, checked and corrected, and a board begun from it.

mod review;
mod rows;
#[cfg(test)]
mod tests;

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::review::{Correction, ListReview, ReviewAction, ReviewPanel};
use self::rows::{BuilderSetupRow, OFFER, SetupGoal};
use crate::disk::FileError;
use crate::games::Game;
use crate::games::crosswords::Crosswords;
use crate::games::crosswords::boards::{self, NoWordFits};
use crate::games::crosswords::builder::any_project::AnyProject;
use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::builder::help::HELP;
use crate::games::crosswords::builder::newspaper::NewspaperProject;
use crate::games::crosswords::builder::project::BuilderProject;
use crate::games::crosswords::builder::reading::read_words;
use crate::games::crosswords::chooser::{
    BoardSource, Chooser, ChooserAction, ChooserPage, ChooserRow, Selection, SourceKind, USUAL_SIZE,
    WordSource,
};
use crate::games::crosswords::model::{Board, Size};
use crate::games::crosswords::newspaper::Style;
use crate::games::crosswords::route::CrosswordRoute;
use crate::ui::dialogs::{Dialog, Working, dropped_path};
use crate::ui::layout::centered;
use crate::ui::widgets::{Banner, Form, FormAction, FormRow, FormState, LongListState, Notice, panel};
use crate::ui::{Command, Context, Gesture, Help, Ink, Key, Question, RenderContext, Screen, Services};

/// A list of up to this many words gets a board that holds them all, unless a size is chosen.
const MOST_WORDS_TO_FIT: usize = 60;

#[derive(Clone)]
pub enum Action {
    Form(FormAction<BuilderSetupRow>),
    Chooser(ChooserAction),
    Review(ReviewAction),
    Correct(Correction),
    SwitchFocus,
    ListRead(Result<Box<ChosenWords>, FileError>),
    NewspaperGrid(Style),
    Generated(Result<Box<Board>, NoWordFits>),
    Back,
}

impl From<ChooserAction> for Action {
    fn from(action: ChooserAction) -> Self {
        Self::Chooser(action)
    }
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Self {
        Self::Review(action)
    }
}

pub struct BuilderSetupScreen {
    goal: SetupGoal,
    chooser: Chooser,
    form: FormState<BuilderSetupRow>,
    review: ListReview,
    review_list: LongListState,
}

impl BuilderSetupScreen {
    pub fn for_new_board(services: &Services) -> Self {
        let first_pack = ChosenWords::unread(Selection::default().pack.into());
        Self::new(SetupGoal::NewBoard, first_pack.read().expect("a pack can be read"), services)
    }

    /// Starts on a board's list, and answers with the list that takes its place.
    pub fn for_changing(words: ChosenWords, services: &Services) -> Self {
        Self::new(SetupGoal::ChangeList, words, services)
    }

    fn new(goal: SetupGoal, words: ChosenWords, services: &Services) -> Self {
        let selection = words.source().map(Selection::from).unwrap_or_default();
        let chooser = Chooser::new(&OFFER, selection, services.files(), &services.archive.boards_folder());
        let (form, review_list) = Default::default();
        let mut screen = Self { goal, chooser, form, review: ListReview::new(words), review_list };
        screen.update_default_size();
        screen
    }

    fn update_default_size(&mut self) {
        self.chooser.defaults.size =
            (self.review.words().list().len() > MOST_WORDS_TO_FIT).then_some(USUAL_SIZE);
    }

    fn rows(&self) -> Vec<FormRow<BuilderSetupRow>> {
        let words = self.review.words();
        let report = words.report().filter(|_| words.source().is_some());
        self.goal.rows(&self.chooser, report.map_or(&[], |report| &report.decisions))
    }

    /// A sentence on what has the cursor.
    fn about(&self) -> &'static str {
        if self.review.has_focus {
            return "Corrections are for this board. They never change your file.";
        }
        self.form.selected(&self.rows()).map_or("", BuilderSetupRow::about)
    }

    fn act_on_row(&mut self, action: FormAction<BuilderSetupRow>, context: &mut Context<Self>) {
        self.review.has_focus = false;
        self.form.select(*action.id());
        let Some(steps) = action.steps() else { return };
        match *action.id() {
            // Choosing the pack takes the one that is showing, where a stepper would go to the next.
            BuilderSetupRow::PACK if matches!(action, FormAction::Choose(_)) => {
                self.form.select(self.goal.next_row());
                self.read_list(self.chooser.selection.pack.into(), context);
            }
            BuilderSetupRow::Chooser(row) => {
                self.act_on_chooser(ChooserAction::Form(action.with_id(row)), context);
            }
            BuilderSetupRow::Reading(topic) => {
                let words = self.review.words();
                let Some(decision) = words.report().and_then(|report| report.decision(topic)) else { return };
                read_words(words.with_reading(decision.stepped(steps)), self, context, Action::ListRead);
            }
            BuilderSetupRow::Fill => self.generate(context),
            BuilderSetupRow::ByHand => {
                let project = self.project(self.chooser.size().unwrap_or(USUAL_SIZE));
                context.switch_to(CrosswordRoute::Builder { project, warnings: Vec::new() });
            }
            BuilderSetupRow::Newspaper => context.choose(newspaper_dialog()),
            BuilderSetupRow::UseList => self.act(Action::Back, context),
        }
    }

    fn act_on_chooser(&mut self, action: ChooserAction, context: &mut Context<Self>) {
        let Some(ChooserRow::Source(_)) = self.chooser.act(action, context) else { return };
        match self.chooser.source() {
            Ok(BoardSource::Words(source)) => self.read_list(source, context),
            Ok(BoardSource::File(path)) => open_board(&path, context),
            Ok(BoardSource::BuiltIn(_) | BoardSource::Newspaper(_)) | Err(_) => {}
        }
    }

    fn read_list(&mut self, source: WordSource, context: &mut Context<Self>) {
        read_words(ChosenWords::unread(source), self, context, Action::ListRead);
    }

    /// Unless a stepper brought the list, the cursor goes on to the next step.
    fn show_list(&mut self, words: ChosenWords) {
        if !matches!(
            self.form.selected(&self.rows()),
            Some(BuilderSetupRow::PACK | BuilderSetupRow::Reading(_))
        ) {
            self.form.select(self.goal.next_row());
        }
        self.review = ListReview::new(words);
    }

    fn generate(&self, context: &mut Context<Self>) {
        let (words, size, seed) = (self.review.words(), self.chooser.size(), context.seed());
        let (list, effort) = (words.list().clone(), words.effort(size));
        let work = Working::new("Making the board", move |progress| {
            boards::require_words(list.generate(size, effort, seed, progress).board).map(Box::new)
        });
        context.ask(work, Action::Generated);
    }

    fn project(&self, size: Size) -> Box<BuilderProject> {
        Box::new(BuilderProject::new(size, self.review.words().clone()))
    }
}

fn newspaper_dialog() -> Dialog<Action> {
    Dialog::new("Newspaper grid", "How large? Ctrl-G gives it any other size later.")
        .button('m', "Mini 5x5", Action::NewspaperGrid(Style::Mini))
        .button('d', "Midi 9x9", Action::NewspaperGrid(Style::Midi))
        .button('f', "Full 15x15", Action::NewspaperGrid(Style::Full))
}

fn open_board(path: &Path, context: &mut Context<BuilderSetupScreen>) {
    match AnyProject::open(path) {
        Ok((AnyProject::CrissCross(project), warnings)) => {
            context.switch_to(CrosswordRoute::Builder { project, warnings });
        }
        Ok((AnyProject::Newspaper(project), warnings)) => {
            context.switch_to(CrosswordRoute::NewspaperBuilder { project, warnings });
        }
        Err(error) => context.open(Dialog::<()>::failure("Cannot open this board", error)),
    }
}

impl Question for BuilderSetupScreen {
    type Answer = Box<ChosenWords>;
}

impl Screen for BuilderSetupScreen {
    type Action = Action;

    fn title(&self) -> String {
        match self.goal {
            SetupGoal::NewBoard => "Build a board".to_owned(),
            SetupGoal::ChangeList => "Word list".to_owned(),
        }
    }

    fn help(&self) -> Help {
        HELP
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let choose = |choice| Command::new(Key::Enter, "Choose", Action::Form(choice));
        let (mut commands, other_pane) = if self.review.has_focus {
            (self.review.commands(), "Choices")
        } else {
            (Vec::from_iter(self.form.choice(&self.rows()).map(choose)), "Correct the list")
        };
        commands.push(Command::new(Key::Tab, other_pane, Action::SwitchFocus).or(Key::BackTab));
        commands.push(match self.goal {
            SetupGoal::NewBoard => Command::new(Key::Char('q'), "Back", Action::Back).help_only(),
            SetupGoal::ChangeList => Command::new(Key::Esc, "Done", Action::Back).or(Key::Char('q')),
        });
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if self.review.has_focus {
            self.review.key(key);
        } else if let Some(action) = self.form.key(key, &self.rows()) {
            self.act(Action::Form(action), context);
        }
    }

    /// A file that is dropped on the window arrives as its path. Anything else is a list.
    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        let path = context.files().working_folder.join(dropped_path(text));
        let action = if path.is_file() {
            ChooserAction::ListFile(path)
        } else {
            ChooserAction::TypedList(text.to_owned())
        };
        self.form.select(BuilderSetupRow::Chooser(ChooserRow::Source(SourceKind::TypedList)));
        self.act(action.into(), context);
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Wheel { over: Some(Action::Review(_)), steps } => self.review.move_by(steps),
            gesture => self.default_gesture(gesture, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Form(action) => self.act_on_row(action, context),
            Action::Chooser(action) => self.act_on_chooser(action, context),
            Action::Review(action) => {
                if let Some(prompt) = self.review.act(action) {
                    context.ask(prompt, Action::Correct);
                }
            }
            Action::Correct(correction) => self.review.correct(&correction),
            Action::SwitchFocus => self.review.has_focus ^= true,
            Action::ListRead(Ok(words)) => self.show_list(*words),
            Action::ListRead(Err(error)) => {
                context.open(Dialog::<()>::failure("Cannot use this list", error));
            }
            Action::NewspaperGrid(style) => {
                let project = Box::new(NewspaperProject::blank(style.size()));
                context.switch_to(CrosswordRoute::NewspaperBuilder { project, warnings: Vec::new() });
            }
            Action::Generated(Ok(board)) => {
                context.switch_to(CrosswordRoute::BuilderWithGeneratedBoard {
                    project: self.project(board.size()),
                    board,
                });
            }
            Action::Generated(Err(error)) => context.open(Dialog::<()>::failure("Nothing fits", error)),
            Action::Back => match self.goal {
                SetupGoal::NewBoard => context.close(),
                SetupGoal::ChangeList => context.answer(Box::new(self.review.words().clone())),
            },
        }
        self.update_default_size();
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, rows, review) = (context.theme, self.rows(), &self.review);
        let page = ChooserPage::new(centered(area, 112, 30), 44.min((area.width - 2) / 2));
        let title = if self.goal == SetupGoal::NewBoard { "Builder" } else { "Words" };
        Banner::new(theme, title, Ink::Hue(Crosswords.hue())).render(page.banner, buf);
        let form = Form::new(theme, &rows).block(panel(theme, "")).focused(!review.has_focus);
        context.render_clickable(form, page.form, buf, &mut self.form, Action::Form);
        let click = |index| Action::Review(review.click_action(index));
        context.render_clickable(ReviewPanel { theme, review }, page.side, buf, &mut self.review_list, click);
        Notice::plain(self.about()).widget(theme).render(page.note, buf);
    }
}
