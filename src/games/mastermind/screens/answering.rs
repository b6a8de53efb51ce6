//! The computer's turn as codebreaker: the player gives clues, corrects them, or gives the code.

use std::time::Duration;

use super::action::Clueing;
use super::guessing::DROP_IN;
use super::{MastermindScreen, Phase};
use crate::games::mastermind::look::Marks;
use crate::games::mastermind::play::{Need, Pursuit, Refusal};
use crate::games::mastermind::rules::{Clue, ClueError};
use crate::games::mastermind::solver;
use crate::ui::Context;
use crate::ui::widgets::Notice;

/// How long each of the computer's guesses waits for its clue while the player watches.
const PACE: Duration = Duration::from_millis(700);

/// The clue that is being given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Desk {
    /// The earlier row that it is for, if not for the newest guess.
    pub earlier: Option<usize>,
    pub marks: Marks,
    /// The marks were put there by the game, so the first one typed replaces them.
    is_suggested: bool,
    pub is_giving: bool,
    /// How long until the clue gives itself.
    pub pause: Option<Duration>,
}

impl Desk {
    fn suggesting(row: usize, clue: Clue) -> Self {
        Self { earlier: Some(row), marks: clue.into(), is_suggested: true, ..Self::default() }
    }

    /// Whether Enter would say of the newest guess that nothing matches.
    pub fn is_blank(self) -> bool {
        self.earlier.is_none() && self.marks == Marks::default()
    }

    fn add(&mut self, exact: bool, holes: usize) -> Result<(), ClueError> {
        if std::mem::take(&mut self.is_suggested) {
            self.marks = Marks::default();
        }
        if self.marks.exact + self.marks.misplaced == holes {
            return Err(ClueError::TooMany(holes));
        }
        *if exact { &mut self.marks.exact } else { &mut self.marks.misplaced } += 1;
        Ok(())
    }

    fn undo(&mut self) {
        let Marks { exact, misplaced } = &mut self.marks;
        let last = if *misplaced > 0 { misplaced } else { exact };
        *last = last.saturating_sub(1);
        self.is_suggested = false;
    }
}

impl MastermindScreen {
    /// Sees to what the computer's turn needs next, if it has begun.
    pub(super) fn attend(&mut self, context: &mut Context<Self>) {
        let Some(pursuit) = self.sitting.contest.pursuit() else { return };
        let (rules, turns) = (pursuit.rules(), pursuit.turns());
        match pursuit.need() {
            Need::Correction(row, clue) => self.desk = Desk::suggesting(row, clue),
            _ if self.is_stuck() => {
                self.desk = Desk::suggesting(turns.len() - 1, turns[turns.len() - 1].clue);
            }
            Need::Guess => {
                let history = turns.to_vec();
                self.job = Some(context.spawn(move |progress| {
                    Clueing::Thought(solver::next_guess(rules, &history, progress).ok().flatten()).into()
                }));
            }
            Need::Clue(_) => self.desk.pause = pursuit.code().map(|_| PACE),
            Need::Code => self.desk.is_giving = true,
            Need::Nothing => {}
        }
    }

    /// Whether no code fits the clues.
    pub(super) fn is_stuck(&self) -> bool {
        self.codes_left == Some(0)
    }

    pub(super) fn clue(&mut self, step: Clueing, context: &mut Context<Self>) {
        self.notice = self.try_clue(step, context).err().map(Notice::bad).unwrap_or_default();
    }

    fn try_clue(&mut self, step: Clueing, context: &mut Context<Self>) -> Result<(), Refusal> {
        let (rules, row) = (self.sitting.rules(), self.clue_row());
        let pursuit = self.sitting.contest.pursuit_mut().ok_or(Refusal::OutOfTurn)?;
        match step {
            Clueing::Exact | Clueing::Misplaced => self.desk.add(step == Clueing::Exact, rules.length())?,
            Clueing::Undo => self.desk.undo(),
            Clueing::Select(row) => {
                let earlier = pursuit.turns().get(row);
                self.desk = earlier.map_or_else(Desk::default, |turn| Desk::suggesting(row, turn.clue));
            }
            Clueing::Giving(is_giving) => self.desk.is_giving = is_giving,
            Clueing::Thought(guess) => {
                self.job = None;
                pursuit.ask(guess.ok_or(Refusal::OutOfTurn)?)?;
                self.attend(context);
            }
            Clueing::Answer => {
                let Marks { exact, misplaced } = self.desk.marks;
                pursuit.answer(row, Clue::new(exact, misplaced, rules.length())?)?;
                self.go_on(context);
            }
            Clueing::Give => {
                pursuit.give(self.sitting.draft.guess(rules)?)?;
                self.go_on(context);
            }
            Clueing::Next => {
                if let (Need::Clue(guess), Some(code)) = (pursuit.need(), pursuit.code()) {
                    pursuit.answer(row, Clue::between(code, guess))?;
                    self.drop_in = context.effect(DROP_IN);
                    self.go_on(context);
                }
            }
        }
        Ok(())
    }

    fn go_on(&mut self, context: &mut Context<Self>) {
        self.keep(context);
        self.settle(context);
    }

    /// Lets the clues give themselves, one at a time, once the code is known.
    pub(super) fn watch(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        let Some(pause) = self.desk.pause.filter(|_| self.phase() == Phase::Watching) else { return };
        self.desk.pause = Some(pause.saturating_sub(elapsed));
        if elapsed >= pause {
            self.clue(Clueing::Next, context);
        }
    }

    pub(super) fn answer_label(&self) -> &'static str {
        if self.desk.earlier.is_some() { "Correct" } else { "Answer" }
    }

    /// The row that the clue on the desk is for.
    pub(super) fn clue_row(&self) -> usize {
        self.desk.earlier.unwrap_or(self.turns().len())
    }

    /// Goes to a row above or below, among those that have a guess.
    pub(super) fn select_by(&self, steps: isize) -> Clueing {
        let is_asked = self.contest().pursuit().and_then(Pursuit::asked).is_some();
        let last = (self.turns().len() + usize::from(is_asked)).saturating_sub(1);
        Clueing::Select(self.clue_row().saturating_add_signed(steps).min(last))
    }
}
