//! A puzzle.

use std::time::Duration;

use super::rows;
use crate::arcade::{FinishedGame, Save, Session, text};
use crate::games::mastermind::puzzle_route::{PuzzleChoice, PuzzleRoute};
use crate::games::mastermind::rules::{Code, PuzzleEvent, PuzzleMove, PuzzleRound, RepeatGuard, Stars};
use crate::games::mastermind::session::puzzle;
use crate::games::mastermind::session::view::PuzzleSaveView;
use crate::games::mastermind::start::PuzzleStart;
use crate::games::mastermind::{help, wording};
use crate::ui::Help;
use crate::ui::plain::{NotUnderstood, PlainContext, PlainEnding, PlainPage, Refused, TypedLine};

pub enum Action {
    Try(Code),
    Hint,
    GiveUp,
    OpenLevels,
}

pub struct PuzzlePage {
    session: Session<PuzzleRound>,
    view: PuzzleSaveView,
    is_touched: bool,
    repeats: RepeatGuard,
}

impl PuzzlePage {
    pub fn new(PuzzleStart { session, view, is_touched }: PuzzleStart) -> Self {
        Self { session, view, is_touched, repeats: RepeatGuard::default() }
    }

    fn play(&mut self, play: PuzzleMove, context: &mut PlainContext) -> Result<(), Refused> {
        let event = self.session.play(play)?;
        (self.is_touched, self.repeats) = (true, RepeatGuard::default());
        let (round, peg_set) = (self.session.game(), self.view.peg_set);
        match (event, round.tries().last()) {
            (PuzzleEvent::Hinted(hint), _) => {
                hint.write_in(&mut self.view.notes);
                context.say(hint.step.sentence(peg_set));
            }
            (PuzzleEvent::Solved, Some(turn)) => context.say(peg_set.spell_turn(*turn)),
            (PuzzleEvent::Slipped { clue }, Some(turn)) => {
                let fault = clue.map_or("The code has no repeats.".to_owned(), |clue| {
                    format!("It does not fit clue {}.", clue + 1)
                });
                context.say(peg_set.spell_turn(*turn));
                context.say(format!("{} {fault}", rows::in_words(turn.clue)));
            }
            _ => {}
        }
        match self.session.finish(&mut *context.archive) {
            Some(finished) => {
                let ending = self.ending(finished, context);
                context.replace(ending);
            }
            None => context.say(self.standing()),
        }
        Ok(())
    }

    /// `Try 2 of 3, for 2 stars.`
    fn standing(&self) -> String {
        let round = self.session.game();
        let stars = text::count(round.stars_at_stake().count(), "star");
        format!("Try {} of {}, for {stars}.", round.tries().len() + 1, PuzzleRound::TRIES)
    }

    fn ending(&self, finished: FinishedGame, context: &PlainContext) -> PlainEnding {
        let (round, peg_set) = (self.session.game(), self.view.peg_set);
        let headline = match round.is_solved() {
            true => format!("You win, with {} of {} stars", round.stars().count(), Stars::MOST),
            false => "You lose".to_owned(),
        };
        let was_met_elsewhere = puzzle::was_met_elsewhere(&self.session, &*context.archive);
        let summary = [headline].into_iter().chain(wording::puzzle_result(round, peg_set, was_met_elsewhere));
        let (summary, next) = (summary.map(|line| line + ".").collect(), PuzzleChoice::after(round));
        PlainEnding::new(summary, rows::turns(round.rows(), peg_set), move |services| {
            PuzzleRoute::new(next, peg_set).opening(services).page(services)
        })
        .with_record(finished, context)
    }
}

impl PlainPage for PuzzlePage {
    type Action = Action;

    fn opened(&mut self, context: &mut PlainContext) {
        let (round, peg_set) = (self.session.game(), self.view.peg_set);
        let rules = round.puzzle().rules();
        context.say(format!("Mastermind, {}: {}.", puzzle::title(round), rules.describe_code()));
        context.say(rows::palette(rules, peg_set));
        context.say_all(rows::turns(round.rows(), peg_set));
        context.say(format!("One code fits every clue. {} {}", self.standing(), self.example()));
    }

    fn commands(&self) -> Vec<String> {
        let commands = [
            "RGBY: try a code, with a letter, a digit or a name for each colour.",
            "hint: explain the next step, for a star.",
            "give up: end the puzzle, and hear its code.",
            "levels: choose another puzzle.",
        ];
        commands.map(str::to_owned).into()
    }

    fn rules(&self) -> Help {
        help::PUZZLES_IN_PLAIN_MODE
    }

    fn read(&self, line: &TypedLine) -> Result<Action, NotUnderstood> {
        let rules = self.session.game().puzzle().rules();
        match line.words() {
            ("hint", "") => Ok(Action::Hint),
            ("levels", "") => Ok(Action::OpenLevels),
            _ if line.is("give up") => Ok(Action::GiveUp),
            _ => rows::read_guess(line, rules, self.view.peg_set, self.repeats).map(Action::Try),
        }
    }

    fn example(&self) -> String {
        rows::example(self.session.game().puzzle().rules(), self.view.peg_set)
    }

    fn confirmation(&self, action: &Action) -> Option<String> {
        matches!(action, Action::GiveUp).then(|| wording::GIVE_UP_PUZZLE.to_owned())
    }

    fn act(&mut self, action: Action, context: &mut PlainContext) -> Result<(), Refused> {
        let play = match action {
            Action::Try(code) => PuzzleMove::Try(self.repeats.check(code, self.session.game().rows())?),
            Action::Hint => PuzzleMove::Hint(self.view.notes.clone()),
            Action::GiveUp => PuzzleMove::GiveUp,
            Action::OpenLevels => {
                context.replace(super::LevelsPage::new(self.view.peg_set));
                return Ok(());
            }
        };
        self.play(play, context)
    }

    fn tick(&mut self, elapsed: Duration, _: &mut PlainContext) {
        self.session.advance(elapsed);
    }

    fn snapshot(&self) -> Option<Save> {
        self.is_touched.then(|| self.session.to_save(&self.view))?
    }
}
