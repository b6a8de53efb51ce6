//! What a table game starts from, on the full screen or in plain mode.

use super::plain::{self, TablePage};
use super::rules::TableGame;
use super::screen::TableScreen;
use super::screen::setup::TableSetupScreen;
use super::session::TableOptions;
use crate::arcade::{Save, SaveError, Session};
use crate::games::Openable;
use crate::ui::plain::BoxedPage;
use crate::ui::{BoxedScreen, Services};

pub struct TableStart {
    pub session: Session<TableGame>,
    pub options: TableOptions,
    /// The first thing that was odd in the board's file.
    pub warning: Option<String>,
}

impl TableStart {
    pub fn resume(save: &Save) -> Result<Self, SaveError> {
        let (session, options) = Session::from_save(save)?;
        Ok(Self { session, options: options.unwrap_or_default(), warning: None })
    }
}

impl Openable for TableStart {
    fn screen(self: Box<Self>, _: &mut Services) -> BoxedScreen {
        TableScreen::new(self.session, self.options).with_warning(self.warning).into()
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Ok(TablePage::new(*self).into())
    }
}

/// The choice of a board and its players.
pub struct TableChoice;

impl Openable for TableChoice {
    fn screen(self: Box<Self>, services: &mut Services) -> BoxedScreen {
        TableSetupScreen::new(services).into()
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Ok(plain::setup_menu())
    }
}
