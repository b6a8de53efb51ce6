//! The screen on which a puzzle is solved.

mod action;
mod clues;
mod dialogs;
mod ending;
mod grid;
mod layout;
pub mod library;
mod messages;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::action::Action;
use self::clues::SoloCluePane;
use self::ending::SoloEndPane;
use self::grid::SoloGridPane;
use self::layout::SoloLayout;
use super::help::HELP;
use super::history::PuzzleHistory;
use super::rules::{Event, Move, Refusal, SoloAttempt, SoloEnding, TypingOptions};
use super::session::SoloGame;
use super::source::{self, PuzzleSource};
use super::widgets::{SoloStatus, WordPattern};
use crate::arcade::{GameMeta, Save, Session};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::settings;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{Confetti, GameOver, Naming, Notice};
use crate::ui::{Command, Context, Gesture, Help, Key, RenderContext, Role, Screen, Services};

/// The most characters of a paste that are looked at.
const LONGEST_PASTE: usize = 1000;

pub struct SoloScreen {
    session: Session<SoloGame>,
    grid: SoloGridPane,
    clues: SoloCluePane,
    /// What the last action had to say.
    notice: Notice,
    end: Option<SoloEndPane>,
}

impl SoloScreen {
    pub fn new(session: Session<SoloGame>, services: &Services) -> Self {
        let was_played_before =
            PuzzleHistory::load(&*services.archive).has_played(&session.game().fingerprint);
        Self { notice: messages::at_start(&session, was_played_before), ..Self::resumed(session) }
    }

    pub fn resumed(session: Session<SoloGame>) -> Self {
        let clues = SoloCluePane::new(session.game().grid());
        Self { session, grid: SoloGridPane::default(), clues, notice: Notice::default(), end: None }
    }

    fn attempt(&self) -> &SoloAttempt {
        &self.session.game().attempt
    }

    /// Passes on the typing settings if they have changed. A command of the pause menu, where they are changed,
    /// can arrive before this screen is shown again.
    fn follow_settings(&mut self, services: &Services) -> Result<(), Refusal> {
        let typing = TypingOptions {
            skip_filled: services.settings().get(&settings::SKIP_FILLED),
            next_clue: services.settings().get(&settings::NEXT_CLUE),
        };
        if typing != self.attempt().typing() {
            self.session.play(Move::SetTyping(typing))?;
        }
        Ok(())
    }

    fn play(&mut self, requested: Move, context: &mut Context<Self>) -> Result<(), Refusal> {
        self.follow_settings(context)?;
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
        let Some(finished) = self.session.finish(&mut *context.archive) else { return };
        self.end = Some(SoloEndPane::new(GameOver::new(finished, Naming::Offered, context)));
        if self.session.game().ending() == SoloEnding::Solved {
            self.grid.wave = context.effect(2000);
        }
        context.bell();
    }

    /// Another puzzle of the same pack and size, or after a file the library.
    fn start_next(&mut self, meta: GameMeta, context: &mut Context<Self>) {
        let PuzzleSource::Generated(spec) = self.session.game().source else {
            return context.switch_to(CrosswordRoute::SoloLibrary);
        };
        match source::generate(spec, meta) {
            // A puzzle in which nothing was written is not kept among the saved games.
            Ok(next) if self.attempt().is_untouched() && self.session.meta().day().is_none() => {
                self.session.abandon(&mut *context.archive);
                *self = Self::new(next, context);
                context.save();
            }
            Ok(next) => context.replace(Self::new(next, context)),
            Err(error) => context.open(Dialog::<()>::failure("Cannot start", error)),
        }
    }

    fn render_solving(&mut self, layout: &SoloLayout, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, attempt) = (context.theme, &self.session.game().attempt);
        let areas = layout.solving_areas(&self.clues.current(theme, attempt));
        SoloStatus::new(theme, attempt, self.session.elapsed()).render(areas.status, buf);
        self.clues.render_current(attempt, areas.current_clues, buf, context);
        match [&self.notice, &messages::about_grid(attempt)].into_iter().find(|notice| !notice.is_empty()) {
            Some(notice) => notice.widget(theme).render(areas.message, buf),
            None => WordPattern::new(theme, attempt).render(areas.message, buf),
        }
        self.clues.render_lists(attempt, areas.lists, buf, context);
    }
}

impl Screen for SoloScreen {
    type Action = Action;

    fn title(&self) -> String {
        SoloGame::title(&self.session)
    }

    fn role(&self) -> Role {
        if self.session.is_clock_running() { Role::Timed } else { Role::Game }
    }

    fn resumes_paused(&self) -> bool {
        false
    }

    fn help(&self) -> Help {
        HELP
    }

    fn is_typing(&self) -> bool {
        self.end.as_ref().is_some_and(|end| end.game_over.is_typing())
    }

    fn commands(&self) -> Vec<Command<Action>> {
        match &self.end {
            Some(end) => action::game_over_commands(&end.game_over),
            None => action::solving_commands(self.attempt()),
        }
    }

    /// A puzzle whose every letter is given is over as it opens.
    fn shown(&mut self, context: &mut Context<Self>) {
        self.finish_if_over(context);
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(end) = self.end.as_mut().filter(|end| end.game_over.is_typing()) {
            end.game_over.key(key);
        } else if let Some(action) = action::action_for(key, self.attempt()) {
            self.act(action, context);
        }
    }

    /// Pasted letters go into the current word, and no further.
    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        if self.is_typing() {
            return self.paste_as_keys(text, context);
        }
        let (attempt, crossword) = (self.attempt(), self.attempt().crossword());
        let room = crossword.word(attempt.word()).cells.iter().skip_while(|cell| **cell != attempt.cell());
        let letters = text.chars().take(LONGEST_PASTE).filter(|letter| crossword.accepts(*letter));
        for letter in letters.take(room.count()).collect::<Vec<_>>() {
            self.key(Key::Char(letter), context);
        }
    }

    /// The wheel scrolls the list that it is over, and elsewhere changes clue.
    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Wheel { over: Some(Action::Play(Move::Select(word))), steps } => {
                self.clues.scroll(self.attempt().crossword().word(word).direction, steps);
            }
            Gesture::Wheel { steps, .. } => self.act(Move::ChangeClue(steps.signum()).into(), context),
            other => self.default_gesture(other, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        self.notice = Notice::default();
        let mut result = Ok(());
        match action {
            Action::Play(requested) => result = self.play(requested, context),
            Action::Open(dialog) => result = dialog.open(&self.session, context),
            Action::Save => {
                self.notice = Notice::good("Saved, as every letter is.");
                context.save();
            }
            Action::NewPuzzle => self.start_next(context.new_meta(None), context),
            Action::GoToLibrary => context.switch_to(CrosswordRoute::SoloLibrary),
            Action::GameOver(action) => {
                if let Some(next) = self.end.as_mut().and_then(|end| end.game_over.act(action, context)) {
                    self.start_next(next.meta, context);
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
        self.session.to_save(&())
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, game) = (context.theme, self.session.game());
        let layout = SoloLayout::new(area, theme, game.grid(), &self.clues.current(theme, &game.attempt));
        let shows_cursor = self.end.as_ref().is_none_or(|end| end.is_reviewing);
        self.grid.render(&game.attempt, shows_cursor, layout.grid, buf, context);
        match &self.end {
            None => self.render_solving(&layout, buf, context),
            Some(end) if end.is_reviewing => {
                let [panel, lists] = SoloEndPane::review_areas(layout.side);
                end.render(&self.session, panel, buf, context);
                self.clues.render_lists(&game.attempt, lists, buf, context);
                if let Some(footer) = layout.footer {
                    self.clues.render_current(&game.attempt, footer, buf, context);
                }
            }
            Some(end) => end.render(&self.session, layout.side, buf, context),
        }
        Confetti::new(theme, context.effects.progress(self.grid.wave)).render(area, buf);
    }
}
