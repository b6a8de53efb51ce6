//! What a game or a puzzle starts from, on the full screen or in plain mode.

use super::plain::{GamePage, PuzzlePage};
use super::rules::{MastermindGame, MastermindMode, PegSet, PuzzleRound, RuleSet, WinTally};
use super::screen::MastermindScreen;
use super::screen::puzzle::game::PuzzleScreen;
use super::session::view::{MastermindView, PuzzleSaveView};
use super::settings::{self, MastermindOptions};
use crate::arcade::{Aid, GameMeta, Save, SaveError, Session, Settings};
use crate::games::Openable;
use crate::ui::plain::BoxedPage;
use crate::ui::{BoxedScreen, Services};

pub struct GameStart {
    pub session: Session<MastermindGame>,
    pub view: MastermindView,
    /// For the game after this one.
    pub next_options: MastermindOptions,
    /// Whether the player has done anything, so that the game is worth saving.
    pub is_touched: bool,
}

impl GameStart {
    pub fn new(meta: GameMeta, mode: MastermindMode, options: MastermindOptions) -> Self {
        let session = Session::new(meta, MastermindGame::new(mode, options.rules, &mut meta.dice()));
        let coach = options.coach && mode != MastermindMode::Computer;
        let view = MastermindView { coach, ..MastermindView::new(options.rules, options.peg_set) };
        Self { session, view, next_options: options, is_touched: false }.with_coach_noted()
    }

    /// The day's challenge. Of the settings, only the peg set applies before the next game.
    pub fn daily(meta: GameMeta, settings: &Settings) -> Self {
        let options = settings::options(settings);
        let fixed = MastermindOptions { rules: RuleSet::HARD, coach: false, ..options };
        Self { next_options: options, ..Self::new(meta, MastermindMode::Classic, fixed) }
    }

    pub fn resume(save: &Save, settings: &Settings) -> Result<Self, SaveError> {
        let (session, view) = Session::<MastermindGame>::from_save(save)?;
        let (rules, next_options) = (session.game().rules(), settings::options(settings));
        let view = view.unwrap_or_else(|| MastermindView::new(rules, next_options.peg_set)).checked(rules)?;
        Ok(Self { session, view, next_options, is_touched: true }.with_coach_noted())
    }

    fn with_coach_noted(mut self) -> Self {
        if self.view.coach {
            self.session.use_aid(Aid::Coach);
        }
        self
    }

    /// For a game that follows others.
    pub fn after(self, earlier: WinTally) -> Self {
        Self { view: MastermindView { earlier, ..self.view }, ..self }
    }
}

impl Openable for GameStart {
    fn screen(self: Box<Self>, services: &mut Services) -> BoxedScreen {
        MastermindScreen::new(*self, services).into()
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Ok(GamePage::new(*self).into())
    }
}

pub struct PuzzleStart {
    pub session: Session<PuzzleRound>,
    pub view: PuzzleSaveView,
    /// Whether the player has done anything, so that the puzzle is worth saving.
    pub is_touched: bool,
}

impl PuzzleStart {
    pub fn new(session: Session<PuzzleRound>, peg_set: PegSet) -> Self {
        Self {
            view: PuzzleSaveView::new(session.game().puzzle().rules(), peg_set),
            session,
            is_touched: false,
        }
    }

    pub fn resume(save: &Save, settings: &Settings) -> Result<Self, SaveError> {
        let (session, view) = Session::<PuzzleRound>::from_save(save)?;
        let rules = session.game().puzzle().rules();
        let view = view.unwrap_or_else(|| PuzzleSaveView::new(rules, settings::options(settings).peg_set));
        Ok(Self { session, view: view.checked(rules)?, is_touched: true })
    }
}

impl Openable for PuzzleStart {
    fn screen(self: Box<Self>, _: &mut Services) -> BoxedScreen {
        PuzzleScreen::new(*self).into()
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Ok(PuzzlePage::new(*self).into())
    }
}
