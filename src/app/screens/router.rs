//! Constructs the screen of each route.

use super::daily_result::DailyResult;
use super::game_page::GamePage;
use super::route::AppRoute;
use super::settings::SettingsScreen;
use super::statistics::StatisticsScreen;
use crate::arcade::todays_result;
use crate::games;
use crate::ui::{BoxedScreen, Route, Services};

impl Route for AppRoute {
    fn open(self, services: &mut Services) -> Result<BoxedScreen, String> {
        Ok(match self {
            Self::GamePage(game) => GamePage::new(game, services.calendar).into(),
            Self::Statistics => StatisticsScreen::new(services.calendar).into(),
            Self::Settings => SettingsScreen::default().into(),
            Self::Start(entry) => (entry.open)(services)?,
            Self::Resume(game, id) => games::resume(game, id, services)?,
            Self::Daily(game) => {
                match todays_result(game.id(), services.calendar.today(), &*services.archive) {
                    Some(result) => DailyResult::new(game, result).into(),
                    None => games::start_daily(game, services),
                }
            }
            Self::Practice(game) => games::start_daily(game, services),
        })
    }
}
