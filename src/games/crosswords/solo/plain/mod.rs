//! Solving alone in plain mode.

mod action;
mod choice;
mod clues;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::action::{Action, Query};
use self::choice::NextPuzzle;
pub use self::choice::{folder, library};
use super::results::SoloResult;
use super::rules::{CellScope, EntryMark, Event, GridStatus, Move, SoloAttempt};
use super::session::{self, SoloGame};
use super::{help, wording};
use crate::arcade::{Choice, Save, Session, text};
use crate::games::crosswords::model::Position;
use crate::games::crosswords::settings::HIDE_CLOCK;
use crate::ui::Help;
use crate::ui::plain::{NotUnderstood, PlainContext, PlainEnding, PlainPage, Refused, TypedLine};

pub struct SoloPage {
    session: Session<SoloGame>,
    hides_clock: bool,
    /// A saved puzzle's clock waits while its opening is read out, until the player goes on.
    is_paused: bool,
}

/// The end of a puzzle, whose grid is as it was left.
pub fn ending(game: &SoloGame, result: &SoloResult) -> PlainEnding {
    let next = NextPuzzle::after(game);
    let verdict =
        [result.headline()].into_iter().chain(wording::help_used(game, result)).map(|line| line + ".");
    let summary = verdict.chain([next.announcement()]).collect();
    PlainEnding::new(summary, clues::list(&game.attempt, |_| true), move |services| next.open(services))
}

impl SoloPage {
    pub fn new(session: Session<SoloGame>) -> Self {
        Self { is_paused: session.is_clock_running(), session, hides_clock: false }
    }

    fn attempt(&self) -> &SoloAttempt {
        &self.session.game().attempt
    }

    fn say_clue(&self, context: &mut PlainContext) {
        context.say(clues::clue(self.attempt().word(), self.attempt()));
    }

    /// Writes an answer, says which crossing words that has changed, and goes on to the next clue.
    fn write(&mut self, word: usize, cells: Vec<String>, context: &mut PlainContext) -> Result<(), Refused> {
        let texts = |attempt: &SoloAttempt| -> Vec<(Position, String)> {
            attempt
                .crossword()
                .word(word)
                .cells
                .iter()
                .map(|at| (*at, attempt.entry(*at).text().to_owned()))
                .collect()
        };
        let before = texts(self.attempt());
        self.session.play(Move::Select(word))?;
        self.session.play(Move::WriteWord(cells))?;
        let attempt = self.attempt();
        let is_replaced =
            |(at, text): &&(Position, String)| !text.is_empty() && attempt.entry(*at).text() != text;
        let replaced: Vec<Position> = before.iter().filter(is_replaced).map(|(at, _)| *at).collect();
        context.say(clues::letters(word, attempt));
        for other in clues::crossing_at(word, &replaced, attempt) {
            context.say(format!("That changes a letter: {}", clues::letters(other, attempt)));
        }
        if !replaced.is_empty() {
            context.say("Type undo to take it back.");
        }
        let has_mistake = before.iter().any(|(at, _)| attempt.entry(*at).mark() == EntryMark::Wrong);
        if attempt.status() == GridStatus::Incomplete && attempt.is_filled(word) && !has_mistake {
            self.session.play(Move::NextUnfinished)?;
            self.say_clue(context);
        }
        Ok(())
    }

    /// Checks, reveals, erases or undoes, and says what has come of it.
    fn play(&mut self, requested: Move, context: &mut PlainContext) -> Result<(), Refused> {
        let event = self.session.play(requested.clone())?;
        let attempt = self.attempt();
        context.say_all(wording::found(event));
        match (requested, event) {
            (Move::Check(CellScope::Puzzle), _) => {
                let mistaken = clues::mistaken(attempt);
                if let [first, others @ ..] = &mistaken[..] {
                    // The one that a bare answer would be for is said last.
                    context.say_all(others.iter().map(|word| clues::letters(*word, attempt)));
                    self.session.play(Move::Select(*first))?;
                    self.say_clue(context);
                }
            }
            (Move::Erase(CellScope::Puzzle), _) => {
                context.say("The grid is empty. Type undo to get it back.");
            }
            (Move::Reveal(CellScope::Puzzle) | Move::Finish, _) | (_, Event::Checked { wrong: 0 }) => {}
            _ => context.say(clues::letters(attempt.word(), attempt)),
        }
        Ok(())
    }

    fn reply_to(&self, query: Query, context: &mut PlainContext) {
        let attempt = self.attempt();
        let crossword = attempt.crossword();
        match query {
            Query::Clue => self.say_clue(context),
            Query::List(direction) => {
                context.say_all(clues::list(attempt, |word| crossword.word(word).direction == direction));
            }
            Query::Unfinished => {
                let is_open = |word| !attempt.is_filled(word) && !crossword.word(word).cells.is_empty();
                context.say_all(clues::list(attempt, is_open));
            }
            Query::Crossings(word) => context.say_all(clues::crossings(word, attempt)),
            Query::Row(row) => context.say(clues::row(row, attempt)),
            Query::Notes => {
                for (topic, text) in wording::notes(&self.session) {
                    context.say(format!("{topic}:"));
                    context.say_all(text.lines());
                }
            }
            Query::Status => {
                let (filled, words) =
                    (attempt.words().filter(|word| attempt.is_filled(*word)), attempt.words());
                let time = match self.hides_clock {
                    true => String::new(),
                    false => format!(" Time {}.", text::clock(self.session.elapsed())),
                };
                context.say(format!(
                    "{} of {} filled.{time}",
                    filled.count(),
                    text::count(words.count(), "word")
                ));
            }
        }
    }

    fn say_if_full(&self, context: &mut PlainContext) {
        match self.attempt().status() {
            GridStatus::Mistaken if self.attempt().require_solution().is_ok() => {
                context.say(format!("{} Type check to find it, which counts as help.", wording::MISTAKEN));
            }
            GridStatus::Mistaken => context.say(wording::MISTAKEN),
            GridStatus::Unverified => {
                context.say("The grid is full and cannot be checked. Type finish to end it.");
            }
            GridStatus::Incomplete | GridStatus::Over(_) => {}
        }
    }
}

impl PlainPage for SoloPage {
    type Action = Action;

    fn opened(&mut self, context: &mut PlainContext) {
        session::follow_settings(&mut self.session, context.settings());
        self.hides_clock = context.settings().get(&HIDE_CLOCK);
        self.session.look_up_answers(&*context.archive);
        let (game, grid) = (self.session.game(), self.session.game().grid());
        let clues = text::count(grid.words().len(), "clue");
        context.say(format!("{}: {}, with {clues}.", SoloGame::title(&self.session), grid.size()));
        if !game.attempt.has_begun() {
            context.say_all(grid.about.notes.lines());
        }
        context.say_all(game.warnings.iter().map(|warning| text::sentence(warning)));
        context.say_exclusion(self.session.exclusion().or(game.exclusion()));
        if game.attempt.options().check_as_you_type {
            context.say("Letters are checked as you type, which counts as help.");
        }
        if game.attempt.has_begun() {
            self.reply_to(Query::Status, context);
        }
        context.say(self.example());
        self.say_clue(context);
        self.say_if_full(context);
    }

    fn describe(&mut self, context: &mut PlainContext) {
        self.is_paused = false;
        context.say_all(clues::list(self.attempt(), |_| true));
        self.reply_to(Query::Status, context);
        context.say(format!("You are at {}.", clues::name(self.attempt().word(), self.attempt())));
    }

    fn commands(&self) -> Vec<String> {
        action::COMMANDS.map(str::to_owned).into()
    }

    fn rules(&self) -> Help {
        help::IN_PLAIN_MODE
    }

    fn read(&self, line: &TypedLine) -> Result<Action, NotUnderstood> {
        action::read(line, self.attempt())
    }

    fn example(&self) -> String {
        let word = self.attempt().crossword().word(self.attempt().word());
        let label = if word.label.is_empty() { "1" } else { &word.label };
        let number = format!("{label}{}", &word.direction.name()[..1]);
        format!("Type an answer, or Enter for the next clue, or a clue's number such as {number}.")
    }

    fn confirmation(&self, action: &Action) -> Option<String> {
        let question = match action {
            Action::Play(Move::Reveal(CellScope::Puzzle)) => {
                self.attempt().require_solution().ok().map(|()| wording::GIVE_UP)
            }
            Action::Play(Move::Finish) => self.attempt().ending_if_finished().map(wording::finish_question),
            _ => None,
        };
        question.map(str::to_owned)
    }

    fn act(&mut self, action: Action, context: &mut PlainContext) -> Result<(), Refused> {
        self.is_paused = false;
        match action {
            Action::Ask(query) => {
                self.reply_to(query, context);
                return Ok(());
            }
            Action::Go(requested) => {
                self.session.play(requested)?;
                self.say_clue(context);
                return Ok(());
            }
            Action::Write { word, cells } => self.write(word, cells, context)?,
            Action::OnWord(word, requested) => {
                self.session.play(Move::Select(word))?;
                self.play(requested, context)?;
            }
            Action::RevealLetter(step) => {
                self.session.play(Move::Step(step))?;
                self.play(Move::Reveal(CellScope::Letter), context)?;
            }
            Action::Play(requested) => self.play(requested, context)?,
        }
        if clues::mistaken(self.attempt()).is_empty() {
            self.say_if_full(context);
        }
        if let Some(finished) = self.session.finish(&mut *context.archive) {
            let ending =
                ending(self.session.game(), &SoloResult::of(&self.session)).with_record(finished, context);
            context.replace(ending);
        }
        Ok(())
    }

    fn tick(&mut self, elapsed: Duration, _: &mut PlainContext) {
        if !self.is_paused {
            self.session.advance(elapsed);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.session.until_next_second().filter(|_| !self.is_paused)
    }

    fn snapshot(&self) -> Option<Save> {
        session::to_save(&self.session, self.hides_clock)
    }
}
