//! Constructs the screen of each route.

use super::game_page::GamePage;
use super::route::AppRoute;
use super::settings::SettingsScreen;
use super::statistics::StatisticsScreen;
use super::today::TodayScreen;
use crate::games;
use crate::ui::{BoxedScreen, Route, Services};

impl Route for AppRoute {
    fn open(self, services: &mut Services) -> Result<BoxedScreen, String> {
        let today = services.calendar.today();
        Ok(match self {
            Self::Today => TodayScreen::new(today, services).into(),
            Self::GamePage(game) => GamePage::new(game, services).into(),
            Self::Host(name) => services.hosting.clone().ok_or("a guest cannot host")?(name, services)?,
            Self::Statistics => StatisticsScreen::new(services.calendar).into(),
            Self::Settings => SettingsScreen::default().into(),
            Self::Start(entry) => (entry.open)(services)?.screen(services),
            Self::Resume(game, id) => games::resume(game, id, services)?.screen(services),
            Self::Daily(game) if services.archive.summary().attempt(game.id(), today).is_some() => {
                TodayScreen::new(today, services).at(game).into()
            }
            Self::Daily(game) => games::start_daily(game, services).screen(services),
            Self::Challenge(game, day) => games::start_challenge(game, day, services).screen(services),
        })
    }
}
