//! The player's turn as codebreaker: guesses, hints and the coach.

use super::{Action, MastermindScreen, Phase};
use crate::games::mastermind::play::{Aid, Contest, Draft, Refusal};
use crate::games::mastermind::rules::Code;
use crate::games::mastermind::solver;
use crate::ui::Context;
use crate::ui::widgets::Notice;

/// How long the key pegs take to drop in, in milliseconds.
pub const DROP_IN: u64 = 240;

/// What the coach has against a row: the earlier clue that rules it out.
#[derive(Clone, Copy, Debug)]
pub struct Warning {
    pub guess: Code,
    pub row: usize,
}

impl MastermindScreen {
    pub(super) fn guess(&mut self, context: &mut Context<Self>) {
        let guess = self.sitting.draft.guess(self.sitting.rules());
        if let Err(refusal) = guess.and_then(|guess| self.play(guess, context)) {
            self.notice = Notice::bad(refusal);
        }
    }

    fn play(&mut self, guess: Code, context: &mut Context<Self>) -> Result<(), Refusal> {
        self.sitting.contest.round_mut().ok_or(Refusal::OutOfTurn)?.guess(guess)?;
        self.sitting.draft = Draft::new(self.sitting.rules());
        self.drop_in = context.effect(DROP_IN);
        self.keep(context);
        self.settle(context);
        if self.phase() == Phase::Interval {
            context.guard();
        }
        Ok(())
    }

    pub(super) fn seek_hint(&mut self, context: &mut Context<Self>) {
        let (rules, history) = (self.sitting.rules(), self.turns().to_vec());
        self.notice = Notice::plain("Looking for the best guess…");
        self.job = Some(context.spawn(move |progress| {
            Action::Hinted(solver::next_guess(rules, &history, progress).ok().flatten())
        }));
    }

    pub(super) fn play_hint(&mut self, guess: Option<Code>, context: &mut Context<Self>) {
        self.job = None;
        let Some(guess) = guess else { return };
        self.sitting.note_aid(Aid::Hint);
        self.notice = match self.play(guess, context) {
            Ok(()) => Notice::plain("That was a hint, so this game is not ranked."),
            Err(refusal) => Notice::bad(refusal),
        };
    }

    pub(super) fn switch_coach(&mut self, context: &mut Context<Self>) {
        self.options.coach = !self.sitting.has_coach();
        self.sitting.set_coach(self.options.coach);
        let state = if self.options.coach { "on" } else { "off" };
        self.notice = Notice::plain(format!("The coach is {state}. This game is not ranked."));
        self.count_codes();
        self.keep(context);
    }

    /// The coach's warning of the draft once it is full or, while it is empty, of the last guess.
    pub(super) fn warning(&self) -> Option<Warning> {
        let (draft, turns) = (&self.sitting.draft, self.turns());
        let (guess, earlier) = match turns.split_last() {
            _ if !self.sitting.has_coach() || self.phase() != Phase::Guessing => return None,
            Some((last, earlier)) if draft.holes().iter().all(Option::is_none) => (last.guess, earlier),
            _ => (draft.guess(self.sitting.rules()).ok()?, turns),
        };
        solver::contradicted(earlier, guess).map(|row| Warning { guess, row })
    }

    pub(super) fn change_sides(&mut self, context: &mut Context<Self>) {
        if let Contest::Duel(duel) = &mut self.sitting.contest
            && duel.change_sides().is_ok()
        {
            self.keep(context);
            self.settle(context);
        }
    }
}
