//! The choice of a puzzle.

use crate::arcade::{Choice, text};
use crate::games;
use crate::games::mastermind::help;
use crate::games::mastermind::puzzle_route::{PuzzleChoice, PuzzleRoute};
use crate::games::mastermind::rules::{Level, PegSet, RulesLevel, Stars};
use crate::games::mastermind::session::puzzle::level_stars;
use crate::ui::Help;
use crate::ui::plain::{NotUnderstood, PlainContext, PlainPage, Refused, TypedLine};

/// Sixty items would be too many to listen to, so this is no menu.
pub struct LevelsPage {
    peg_set: PegSet,
}

impl LevelsPage {
    pub fn new(peg_set: PegSet) -> Self {
        Self { peg_set }
    }
}

impl PlainPage for LevelsPage {
    type Action = PuzzleChoice;

    fn opened(&mut self, context: &mut PlainContext) {
        let stars = level_stars(&*context.archive);
        let (solved, total) = (stars.solved(), text::count(stars.total(), "star"));
        context.say(format!("Puzzles: {solved} of {} levels solved, with {total}.", Level::COUNT));
        context.say(self.example());
    }

    fn describe(&mut self, context: &mut PlainContext) {
        let stars = level_stars(&*context.archive);
        for count in (1..=Stars::MOST).rev() {
            let levels = Level::all().filter(|level| stars.of(*level).count() == count);
            let numbers: Vec<String> = levels.map(|level| level.number().to_string()).collect();
            if !numbers.is_empty() {
                context.say(format!(
                    "With {}: level {}.",
                    text::count(count, "star"),
                    text::list(&numbers, "and")
                ));
            }
        }
        self.opened(context);
    }

    fn commands(&self) -> Vec<String> {
        let commands = [
            "7: play that level.",
            "next: go on with a saved puzzle, or else the first level that is not solved.",
            "easy, normal, hard, expert: play a random puzzle.",
        ];
        commands.map(str::to_owned).into()
    }

    fn rules(&self) -> Help {
        help::PUZZLES_IN_PLAIN_MODE
    }

    fn read(&self, line: &TypedLine) -> Result<PuzzleChoice, NotUnderstood> {
        let level =
            games::number(line.text(), &Level::NUMBERS).ok().and_then(|number| number.try_into().ok());
        let random = || RulesLevel::named(line.text())?.rules().map(PuzzleChoice::Random);
        let next = line.is("next").then_some(PuzzleChoice::Next);
        level.map(PuzzleChoice::Level).or(next).or_else(random).ok_or_else(NotUnderstood::default)
    }

    fn example(&self) -> String {
        format!(
            "Type next, a level from 1 to {}, or easy, normal, hard or expert for a random one.",
            Level::COUNT
        )
    }

    fn act(&mut self, choice: PuzzleChoice, context: &mut PlainContext) -> Result<(), Refused> {
        let page = PuzzleRoute::new(choice, self.peg_set).opening(context).page(context)?;
        context.replace(page);
        Ok(())
    }
}
