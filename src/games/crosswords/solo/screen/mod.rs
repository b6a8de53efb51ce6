//! The solving screen.

mod about;
mod act;
mod action;
mod cell;
mod clues;
mod ending;
mod greeting;
mod grid;
mod layout;
pub mod library;
mod lists;
mod manual;
pub mod paper;
mod status;

use std::time::Duration;

use ratatui::layout::Rect;

use self::action::{Action, Move};
use self::ending::Close;
use self::layout::Layout;
use self::lists::Lists;
use super::rules::Attempt;
use super::shelf::Shelf;
use super::sitting::Sitting;
use crate::arcade::Save;
use crate::ui::legacy::Cut;
use crate::ui::legacy::Viewport;
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Effect, Gesture, Help, Key, Painter, Role, Screen, Services, columns};

pub struct Solver {
    sitting: Sitting,
    /// The word with the longest clue, which decides how much room clues get.
    wordiest: usize,
    viewport: Viewport,
    lists: Lists,
    notice: Notice,
    /// The word that was filled last, and its glow.
    glow: (usize, Effect),
    close: Option<Close>,
}

impl Solver {
    pub fn new(sitting: Sitting, services: &Services) -> Self {
        let is_repeat = Shelf::of(&*services.archive).has(&sitting.fingerprint);
        let notice = greeting::of(&sitting, is_repeat).map(Notice::plain).unwrap_or_default();
        Self { notice, ..Self::resumed(sitting) }
    }

    pub fn resumed(sitting: Sitting) -> Self {
        let words = sitting.attempt.crossword().grid().words();
        let wordiest = (0..words.len()).max_by_key(|word| words[*word].clue.as_deref().map(columns));
        Self {
            wordiest: wordiest.unwrap_or_default(),
            sitting,
            viewport: Viewport::default(),
            lists: Lists::default(),
            notice: Notice::default(),
            glow: (0, Effect::default()),
            close: None,
        }
    }

    fn attempt(&self) -> &Attempt {
        &self.sitting.attempt
    }

    /// Whether the cursor and the clues show. After the end they come back once the player moves.
    fn is_reading(&self) -> bool {
        self.close.as_ref().is_none_or(|close| close.is_reviewed)
    }
}

impl Screen for Solver {
    type Action = Action;

    fn title(&self) -> String {
        self.sitting.title()
    }

    fn role(&self) -> Role {
        if self.close.is_some() { Role::Game } else { Role::Timed }
    }

    fn resumes_paused(&self) -> bool {
        false
    }

    fn help(&self) -> Help {
        manual::HELP
    }

    fn is_typing(&self) -> bool {
        self.close.as_ref().is_some_and(|close| close.finale.is_typing())
    }

    fn commands(&self) -> Vec<Command<Action>> {
        self.close.as_ref().map_or_else(|| self.solving_commands(), |close| self.closing_commands(close))
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.conclude(context);
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(close) = self.close.as_mut().filter(|close| close.finale.is_typing()) {
            close.finale.key(key);
        } else if let Some(action) = self.action_of(key) {
            self.act(action, context);
        }
    }

    /// Pasted letters go into the current word, and no further.
    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        if self.is_typing() {
            return self.paste_as_keys(text, context);
        }
        let crossword = self.attempt().crossword();
        let room = crossword
            .word(self.attempt().word())
            .cells
            .iter()
            .skip_while(|cell| **cell != self.attempt().cell());
        let letters: Vec<char> =
            text.chars().take(1000).filter(|letter| crossword.takes(*letter)).take(room.count()).collect();
        letters.into_iter().for_each(|letter| self.key(Key::Char(letter), context));
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Wheel { over: Some(Action::Move(Move::Select(word))), steps } => {
                self.lists.scroll(self.attempt().crossword().word(word).direction, steps);
            }
            Gesture::Wheel { steps, .. } => self.act(Move::ChangeClue(steps.signum()).into(), context),
            other => self.default_gesture(other, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        self.notice = self.carry_out(action, context).unwrap_or_else(Notice::bad);
        self.conclude(context);
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context<Self>) {
        if self.close.is_none() {
            self.sitting.elapsed = self.sitting.elapsed.saturating_add(elapsed);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        let past_the_second = Duration::from_nanos(self.sitting.elapsed.subsec_nanos().into());
        self.close.is_none().then(|| Duration::from_secs(1) - past_the_second)
    }

    fn snapshot(&self) -> Option<Save> {
        self.close.is_none().then(|| self.sitting.save())
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let size = self.attempt().crossword().grid().size();
        let Layout { tile, grid, mut side, band } =
            Layout::new(area, size, painter.theme, |width| self.usual_clue_rows(width) + 1);
        self.draw_grid(painter, grid, tile);
        if let Some(close) = &self.close {
            self.draw_close(painter, close, side);
            if let Some(band) = band.filter(|_| close.is_reviewed) {
                self.draw_clues(painter, band);
            }
            return painter.confetti(area, close.cheer);
        }
        self.draw_status(painter, side.cut_top(2));
        match band.filter(|band| self.clue_rows(band.width) < band.height) {
            Some(mut band) => {
                self.draw_notice(painter, band.cut_bottom(1));
                self.draw_clues(painter, band);
            }
            None => {
                // A clue that would not otherwise fit takes the room of the lists, and then of the notice.
                let rows = self.clue_rows(side.width).max(self.usual_clue_rows(side.width));
                self.draw_clues(painter, side.cut_top(rows));
                self.draw_notice(painter, side.cut_top(2));
            }
        }
        self.lists.draw(painter, side, self.attempt());
    }
}
