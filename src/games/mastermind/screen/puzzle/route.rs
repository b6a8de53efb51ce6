//! The ways to a puzzle, and to the choice of one.

use super::game::PuzzleScreen;
use super::levels::LevelsScreen;
use crate::arcade::{Rules, Save, SaveError, SaveInfo, Seed};
use crate::games;
use crate::games::mastermind::rules::{Level, PegSet, PuzzleRound, RuleSet};
use crate::games::mastermind::session::puzzle;
use crate::games::mastermind::{Mastermind, settings};
use crate::ui::{BoxedScreen, Route, Services};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleChoice {
    /// The page of all levels.
    Levels,
    /// The newest saved puzzle, or else the first level that is not solved, or else a random one.
    Next,
    /// Its saved game, if it has one.
    Level(Level),
    Random(RuleSet),
}

pub struct PuzzleRoute {
    pub choice: PuzzleChoice,
    pub peg_set: PegSet,
    pub seed: Option<Seed>,
}

impl PuzzleRoute {
    pub fn new(choice: PuzzleChoice, peg_set: PegSet) -> Self {
        Self { choice, peg_set, seed: None }
    }

    pub fn screen(self, services: &mut Services) -> BoxedScreen {
        let is_wanted = |save: &SaveInfo| match self.choice {
            PuzzleChoice::Next => true,
            PuzzleChoice::Level(level) => save.caption.tag == Some(puzzle::tag(level)),
            PuzzleChoice::Levels | PuzzleChoice::Random(_) => false,
        };
        let saved =
            games::resume_newest(&Mastermind, services, |save| save.is(PuzzleRound::SAVE) && is_wanted(save));
        saved.unwrap_or_else(|| self.start(services))
    }

    fn start(self, services: &Services) -> BoxedScreen {
        let (meta, archive) = (services.new_meta(self.seed), &*services.archive);
        let session = match self.choice {
            PuzzleChoice::Levels => return LevelsScreen::new(self.peg_set, archive).into(),
            PuzzleChoice::Next => match puzzle::level_stars(archive).first_unsolved() {
                Some(level) => puzzle::start_level(level, meta, archive),
                None => puzzle::start_random(settings::options(services.settings()).rules, meta),
            },
            PuzzleChoice::Level(level) => puzzle::start_level(level, meta, archive),
            PuzzleChoice::Random(rules) => puzzle::start_random(rules, meta),
        };
        PuzzleScreen::new(session, self.peg_set).into()
    }
}

impl Route for PuzzleRoute {
    fn open(self, services: &mut Services) -> Result<BoxedScreen, String> {
        Ok(self.screen(services))
    }
}

pub fn resume_puzzle(save: &Save, services: &Services) -> Result<BoxedScreen, SaveError> {
    Ok(PuzzleScreen::resume(save, settings::options(services.settings()).peg_set)?.into())
}
