//! The ways to a puzzle, and to the choice of one.

use super::plain::LevelsPage;
use super::rules::{Level, PegSet, PuzzleRound, RuleSet};
use super::screen::puzzle::levels::LevelsScreen;
use super::session::puzzle;
use super::start::PuzzleStart;
use super::{Mastermind, settings};
use crate::arcade::{Rules, SaveInfo, Seed};
use crate::games::{self, Openable, Opening};
use crate::ui::plain::BoxedPage;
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

impl PuzzleChoice {
    /// After a level that was solved comes the next, and after the last one random puzzles.
    pub fn after(round: &PuzzleRound) -> Self {
        let level = round.level().and_then(|level| level.plus(round.is_solved().into()));
        level.map_or(Self::Random(round.puzzle().rules()), Self::Level)
    }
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

    pub fn opening(self, services: &mut Services) -> Opening {
        let is_wanted = |save: &SaveInfo| match self.choice {
            PuzzleChoice::Next => true,
            PuzzleChoice::Level(level) => save.caption.tag == Some(puzzle::tag(level)),
            PuzzleChoice::Levels | PuzzleChoice::Random(_) => false,
        };
        let saved =
            games::resume_newest(&Mastermind, services, |save| save.is(PuzzleRound::SAVE) && is_wanted(save));
        saved.unwrap_or_else(|| self.start(services))
    }

    fn start(self, services: &Services) -> Opening {
        let (meta, archive) = (services.new_meta(self.seed), &*services.archive);
        let session = match self.choice {
            PuzzleChoice::Levels => return Levels(self.peg_set).into(),
            PuzzleChoice::Next => match puzzle::level_stars(archive).first_unsolved() {
                Some(level) => puzzle::start_level(level, meta, archive),
                None => puzzle::start_random(settings::options(services.settings()).rules, meta),
            },
            PuzzleChoice::Level(level) => puzzle::start_level(level, meta, archive),
            PuzzleChoice::Random(rules) => puzzle::start_random(rules, meta),
        };
        PuzzleStart::new(session, self.peg_set).into()
    }
}

impl Route for PuzzleRoute {
    fn open(self, services: &mut Services) -> Result<BoxedScreen, String> {
        Ok(self.opening(services).screen(services))
    }
}

struct Levels(PegSet);

impl Openable for Levels {
    fn screen(self: Box<Self>, services: &mut Services) -> BoxedScreen {
        LevelsScreen::new(self.0, &*services.archive).into()
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Ok(LevelsPage::new(self.0).into())
    }
}
