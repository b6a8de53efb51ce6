//! What a game starts from, on the full screen or in plain mode.

use super::plain::CoinPage;
use super::rules::{CoinGame, RuleSet, Square};
use super::screen::CoinScreen;
use super::session::{self, CoinSaveView};
use super::settings;
use crate::arcade::{GameMeta, Save, SaveError, Session, Settings};
use crate::games::Openable;
use crate::ui::plain::BoxedPage;
use crate::ui::{BoxedScreen, Services};

pub struct CoinStart {
    pub session: Session<CoinGame>,
    pub cursor: Square,
    /// The rules of the game after this one.
    pub next_rules: RuleSet,
}

impl CoinStart {
    pub fn new(rules: RuleSet, meta: GameMeta) -> Self {
        Self::of(session::start(rules, meta), None)
    }

    pub fn resume(save: &Save) -> Result<Self, SaveError> {
        let (session, view) = Session::from_save::<CoinSaveView>(save)?;
        Ok(Self::of(session, view.map(|view| view.cursor)))
    }

    fn of(session: Session<CoinGame>, cursor: Option<Square>) -> Self {
        let game = session.game();
        Self {
            cursor: cursor.or(game.start()).unwrap_or(Square::TOP_LEFT),
            next_rules: game.rules(),
            session,
        }
    }

    /// Later games are played by the settings, as long as those allow a game. They keep this one's mode,
    /// unless it is a daily challenge, and its lack of a clock.
    pub fn with_next_rules_from(self, settings: &Settings) -> Self {
        let own = self.session.game().rules().in_plain_mode(false);
        let rules = match self.session.meta().day() {
            Some(_) => settings::rules(settings),
            None => settings::rules_in(own.mode(), settings),
        };
        let rules = rules.unwrap_or(own);
        Self { next_rules: rules.without_clock().filter(|_| !own.has_clock()).unwrap_or(rules), ..self }
    }
}

impl Openable for CoinStart {
    fn screen(self: Box<Self>, _: &mut Services) -> BoxedScreen {
        CoinScreen::new(*self).into()
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Ok(CoinPage::new(*self).into())
    }
}
