//! Carrying out the solver's actions.

use super::Solver;
use super::action::{Action, Edit, Move, Open};
use crate::arcade::text;
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::settings;
use crate::games::crosswords::solo::rules::{Ending, Entry, Habits, Refusal, Scope};
use crate::games::crosswords::solo::sitting::Source;
use crate::ui::Context;
use crate::ui::dialogs::{Dialog, Prompt};
use crate::ui::widgets::{Notice, TextField};

impl Solver {
    /// Returns what there is to say of it.
    pub(super) fn carry_out(
        &mut self,
        action: Action,
        context: &mut Context<Self>,
    ) -> Result<Notice, Refusal> {
        let habits = Habits {
            skip_filled: context.settings().get(&settings::SKIP_FILLED),
            next_clue: context.settings().get(&settings::NEXT_CLUE),
        };
        match action {
            Action::Move(action) => self.travel(action, habits).map(|()| Notice::default()),
            Action::Edit(action) => self.edit(action, habits, context),
            Action::Open(action) => self.open(action, context).map(|()| Notice::default()),
        }
    }

    fn travel(&mut self, action: Move, habits: Habits) -> Result<(), Refusal> {
        let attempt = &mut self.sitting.attempt;
        match action {
            Move::Point(cell) => attempt.point(cell),
            Move::Select(word) => attempt.select(word, habits),
            Move::Arrow(way, steps) => attempt.arrow(way, steps),
            Move::Step(step) => attempt.go_to_step(step),
            Move::Turn => attempt.turn(),
            Move::ChangeClue(steps) => attempt.change_clue(steps, habits),
            Move::NextUnfinished => attempt.next_unfinished(habits),
            Move::GoTo(number) => attempt.select(attempt.find(&number)?, habits),
        }
        if let Some(close) = &mut self.close {
            close.is_reviewed = true;
        }
        Ok(())
    }

    fn edit(&mut self, action: Edit, habits: Habits, context: &mut Context<Self>) -> Result<Notice, Refusal> {
        let attempt = &mut self.sitting.attempt;
        let mut notice = Notice::default();
        match action {
            Edit::Write(text) => {
                let word = attempt.word();
                let was_filled = attempt.is_filled(word);
                attempt.write(&text, habits)?;
                if attempt.is_filled(word) && !was_filled {
                    self.glow = (word, context.effect(350));
                }
            }
            Edit::Pencil => attempt.switch_pencil(),
            Edit::Backspace => attempt.backspace()?,
            Edit::Erase(scope) => attempt.erase(scope)?,
            Edit::Check(scope) => {
                notice = match attempt.check(scope)? {
                    0 => Notice::good("Nothing is wrong there."),
                    1 => Notice::bad("1 letter is wrong."),
                    wrong => Notice::bad(format!("{wrong} letters are wrong.")),
                }
            }
            Edit::Reveal(scope) => {
                notice = match attempt.reveal(scope)? {
                    0 => Notice::good("That was right already."),
                    count => Notice::plain(format!("Revealed {}.", text::count(count, "letter"))),
                }
            }
            Edit::HandIn => attempt.hand_in()?,
            Edit::Undo => attempt.undo()?,
            Edit::Redo => attempt.redo()?,
            Edit::Save => notice = Notice::good("Saved, as every letter is."),
        }
        context.save();
        Ok(notice)
    }

    fn open(&mut self, action: Open, context: &mut Context<Self>) -> Result<(), Refusal> {
        let attempt = self.attempt();
        match action {
            Open::Number(typed) => {
                let hint = "A clue's number, with a or d for across or down: 12, 12a, 12d.";
                let prompt =
                    Prompt::new("Go to", hint, TextField::new(&typed, 20), |text| Ok(text.to_owned()));
                context.ask(prompt, |number| Move::GoTo(number).into());
            }
            Open::Rebus => {
                let field = TextField::suggesting(attempt.entry(attempt.cell()).text(), Entry::LONGEST);
                let hint = "Several letters, or any sign, for this one cell.";
                context.ask(Prompt::new("Rebus", hint, field, |text| Ok(text.to_owned())), |text| {
                    Edit::Write(text).into()
                });
            }
            Open::Check => {
                attempt.require_aid()?;
                let text = "Wrong letters are marked. A puzzle that was checked sets no best time.";
                context.choose(scopes("Check", text, |scope| Edit::Check(scope).into()));
            }
            Open::Reveal => {
                attempt.require_aid()?;
                let text = "The answer is written in. A puzzle with a reveal sets no best time.";
                context.choose(scopes("Reveal", text, |scope| match scope {
                    Scope::Puzzle => Open::GiveUp.into(),
                    _ => Edit::Reveal(scope).into(),
                }));
            }
            Open::Clear => {
                let text = "Your letters are rubbed out. The clock runs on, and ^Z brings them back.";
                context.choose(scopes("Clear", text, |scope| Edit::Erase(scope).into()));
            }
            Open::GiveUp => {
                let text = "Reveal every answer? That ends the puzzle, as given up.";
                context
                    .choose(Dialog::confirm("Give up", text, Edit::Reveal(Scope::Puzzle).into()).cautious());
            }
            Open::HandIn => {
                let text = match attempt.ending_by_hand().ok_or(Refusal::CannotFinish)? {
                    Ending::GivenUp => "Something is wrong, and a locked puzzle cannot say what. Give it up?",
                    _ => "The file has no solution to compare this with. Finish it as it stands?",
                };
                context.choose(Dialog::confirm("Finish", text, Edit::HandIn.into()));
            }
            Open::About => context.open(self.about()),
            Open::New if matches!(self.sitting.source, Source::Made(_)) => {
                self.again(context.new_meta(None), context);
            }
            Open::Finale(action) => {
                if let Some(ticket) = self.close.as_mut().and_then(|close| close.finale.act(action, context))
                {
                    self.again(ticket, context);
                }
            }
            Open::New | Open::Library => context.switch_to(CrosswordRoute::SoloLibrary),
        }
        Ok(())
    }
}

/// Asks which cells an action is for.
fn scopes(title: &str, text: &str, action: fn(Scope) -> Action) -> Dialog<Action> {
    Dialog::new(title, text)
        .button('l', "Letter", action(Scope::Letter))
        .button('w', "Word", action(Scope::Word))
        .button('p', "Puzzle", action(Scope::Puzzle))
        .dismissal('c', "Cancel")
}
