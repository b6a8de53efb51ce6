//! The screen on which a puzzle is solved.

mod action;
mod clues;
mod dialogs;
mod ending;
pub mod folder;
mod grid;
mod layout;
pub mod library;
mod messages;
mod onward;
mod preview;
pub mod team;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::action::Action;
use self::clues::SoloCluePane;
use self::dialogs::SoloDialog;
use self::ending::SoloEndPane;
use self::grid::SoloGridPane;
use self::layout::SoloLayout;
use super::help::HELP;
use super::results::SoloResult;
use super::rules::{Event, Move, Refusal, SoloAttempt, SoloEnding};
use super::session::{self, SoloGame};
use super::widgets::SoloStatus;
use crate::arcade::{Field, Save, Session};
use crate::games::crosswords::printing::{Answers, PrintForm};
use crate::games::crosswords::settings;
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Gesture, Help, Key, RenderContext, Request, Role, Screen, Services};

pub struct SoloScreen {
    session: Session<SoloGame>,
    /// Where the puzzle's file is now, which may not be where it was when the attempt began.
    file: Option<PathBuf>,
    grid: SoloGridPane,
    clues: SoloCluePane,
    hides_clock: bool,
    /// What the last action had to say.
    notice: Notice,
    end: Option<SoloEndPane>,
}

impl SoloScreen {
    pub fn new(session: Session<SoloGame>, services: &Services) -> Self {
        Self { notice: messages::at_start(&session, services), ..Self::resumed(session) }
    }

    pub fn resumed(session: Session<SoloGame>) -> Self {
        Self {
            file: session.game().source.file().map(Path::to_owned),
            grid: SoloGridPane::default(),
            clues: SoloCluePane::new(session.game().grid()),
            hides_clock: false,
            notice: Notice::default(),
            end: None,
            session,
        }
    }

    /// A puzzle that was finished earlier, to be read.
    pub fn finished(puzzle: &Session<SoloGame>, result: SoloResult) -> Self {
        let session = Session::new(*puzzle.meta(), puzzle.game().finished(&result));
        Self { end: Some(SoloEndPane::new(puzzle.game(), result)), ..Self::resumed(session) }
    }

    pub fn found_in(self, file: Option<&Path>) -> Self {
        Self { file: file.map(Path::to_owned).or(self.file), ..self }
    }

    fn attempt(&self) -> &SoloAttempt {
        &self.session.game().attempt
    }

    fn follow_settings(&mut self, services: &Services) {
        self.hides_clock = services.settings().get(&settings::HIDE_CLOCK);
        session::follow_settings(&mut self.session, services.settings());
    }

    fn switch(&mut self, field: &Field, context: &mut Context<Self>) {
        let value = field.stepped(context.settings().value(field), 1);
        let was_checking = self.attempt().options().check_as_you_type;
        context.archive.set(field, value);
        self.follow_settings(context);
        if self.attempt().options().check_as_you_type && !was_checking {
            self.notice = Notice::plain(messages::CHECKING);
        }
        context.save();
    }

    fn play(&mut self, requested: Move, context: &mut Context<Self>) -> Result<(), Refusal> {
        let event = self.session.play(requested)?;
        self.notice = messages::after(event);
        if let Event::WordFilled(word) = event {
            self.grid.light_word(word, context);
        }
        match &mut self.end {
            Some(end) => end.is_reviewing = true,
            None if event == Event::CursorMoved => {}
            None => context.save(),
        }
        self.finish_if_over(context);
        Ok(())
    }

    fn finish_if_over(&mut self, context: &mut Context<Self>) {
        if self.end.is_none()
            && let Some(record) = self.session.finish(&mut *context.archive)
        {
            let end = SoloEndPane::new(self.session.game(), SoloResult::of(&self.session));
            self.end = Some(end.with_record(record, context));
            if self.session.game().ending() == SoloEnding::Solved {
                self.grid.wave = context.effect(2000);
            }
            context.ignore_input_briefly();
            context.bell();
            self.find_next(context);
        }
    }

    fn find_next(&mut self, context: &mut Context<Self>) {
        if let (Some(end), Some(file)) = (&mut self.end, &self.file) {
            end.find_next(file, context);
        }
    }

    fn print_form(&self, services: &Services) -> PrintForm {
        let (grid, answers) = match self.end {
            Some(_) => (self.session.game().grid().clone(), Answers::Known),
            None => (self.attempt().crossword().grid_with_blank_clues(), Answers::Hidden),
        };
        PrintForm::new(grid, answers, self.file.as_deref(), &services.files().working_folder, services)
    }

    fn render_solving(&mut self, layout: &SoloLayout, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, attempt) = (context.theme, &self.session.game().attempt);
        let areas = layout.solving_areas(&self.clues.current(theme, attempt));
        let time = (!self.hides_clock).then(|| self.session.elapsed());
        SoloStatus::new(theme, attempt, time).render(areas.status, buf);
        self.clues.render_current(attempt, areas.current_clues, buf, context);
        messages::render(&self.notice, attempt, areas.message, buf, theme);
        self.clues.render_lists(attempt, areas.lists, buf, context);
    }
}

impl Screen for SoloScreen {
    type Action = Action;

    fn title(&self) -> String {
        SoloGame::title(&self.session)
    }

    fn role(&self) -> Role {
        match self.end {
            Some(_) => Role::Finished,
            None if self.session.is_clock_running() => Role::Timed,
            None => Role::Game,
        }
    }

    fn resumes_paused(&self) -> bool {
        false
    }

    fn help(&self) -> Help {
        HELP
    }

    fn commands(&self) -> Vec<Command<Action>> {
        match &self.end {
            Some(end) => action::ending_commands(end),
            None => action::solving_commands(self.session.game(), self.hides_clock),
        }
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.follow_settings(context);
        self.find_next(context);
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = action::action_for(key, self.attempt()) {
            self.act(action, context);
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        self.act(Move::Paste(text.to_owned()).into(), context);
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        if let Some(gesture) = self.clues.follow_wheel(gesture, &self.session.game().attempt) {
            self.default_gesture(gesture, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        self.notice = Notice::default();
        let mut result = Ok(());
        match action {
            Action::Play(requested) => result = self.play(requested, context),
            Action::Ask(dialog) => {
                result = dialog.open(self.attempt(), false, SoloDialog::GiveUp.into(), context);
            }
            Action::Open(dialog) => result = dialog.open(&self.session, context),
            Action::Save => {
                let has_begun = self.attempt().has_begun();
                self.notice = Notice::good(if has_begun {
                    "Saved, as every letter is."
                } else {
                    "Nothing to save yet."
                });
                context.save();
            }
            Action::Print => context.ask(self.print_form(context), Action::Printed),
            Action::Printed(sheet) => context.open(sheet.dialog()),
            Action::NewPuzzle => {
                let next = self.end.as_ref().map(|end| &end.next);
                onward::to_next(self.session.game(), self.file.as_deref(), next, context);
            }
            Action::GoToLibrary => onward::to_list(self.file.as_deref(), context),
            Action::Switch(field) => self.switch(field, context),
            Action::SolveAgain => onward::to_new_attempt(&self.session, context),
            Action::Leave => context.request(Request::Leave),
            Action::Ending(action) => {
                if let Some(end) = &mut self.end {
                    end.act(action, context);
                }
            }
        }
        if let Err(refusal) = result {
            self.notice = Notice::bad(refusal);
        }
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context<Self>) {
        self.session.advance(elapsed);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.session.until_next_second()
    }

    fn snapshot(&self) -> Option<Save> {
        session::to_save(&self.session, self.hides_clock)
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, game) = (context.theme, self.session.game());
        let layout = SoloLayout::new(area, theme, game.grid(), &self.clues.current(theme, &game.attempt));
        let shows_cursor = self.end.as_ref().is_none_or(|end| end.is_reviewing);
        self.grid.render(&game.attempt, shows_cursor, layout.grid, buf, context);
        let Some(end) = &self.end else { return self.render_solving(&layout, buf, context) };
        let lists =
            end.render(game, if end.is_reviewing { layout.side } else { layout.whole_side() }, buf, context);
        self.clues.render_lists(&game.attempt, lists, buf, context);
        if let Some(footer) = layout.footer.filter(|_| end.is_reviewing) {
            self.clues.render_current(&game.attempt, footer, buf, context);
        }
    }
}
