//! Constructs the screen of each route.

use super::builder::newspaper::screen::NewspaperScreen;
use super::builder::screen::BuilderScreen;
use super::builder::screen::setup::BuilderSetupScreen;
use super::route::CrosswordRoute;
use super::solo::screen::folder::SoloFolderScreen;
use super::solo::screen::library::SoloLibraryScreen;
use super::solo::start::SoloStart;
use super::table::screen::TableScreen;
use super::table::screen::setup::TableSetupScreen;
use super::{Crosswords, solo, table};
use crate::games::{self, Opening};
use crate::ui::{BoxedScreen, Route, Services};

impl Route for CrosswordRoute {
    fn open(self, services: &mut Services) -> Result<BoxedScreen, String> {
        Ok(match self {
            Self::Resume(id) => games::resume(&Crosswords, id, services)?.screen(services),
            Self::TableSetup => TableSetupScreen::new(services).into(),
            Self::TablePreset(preset) => TableSetupScreen::dealing(preset, services).into(),
            Self::TableSetupAfter { setup, options } => {
                TableSetupScreen::with_fresh_board(&setup, options, services).into()
            }
            Self::TableGame { session, options } => TableScreen::new(*session, options).into(),
            Self::TableGameOnFile { path, computers, mode } => {
                table::play_file(&path, computers, mode, services)
                    .map_err(|failure| failure.to_string())?
                    .screen(services)
            }
            Self::SoloLibrary => SoloLibraryScreen::new(services).into(),
            Self::Daily(style) => solo::daily::open(style, services).screen(services),
            Self::SoloFolder(path) => SoloFolderScreen::new(&path, services).into(),
            Self::SoloGame(game) => Opening::from(SoloStart::new(*game)).screen(services),
            Self::SoloGameOrResume(game) => solo::start::open(*game, services).screen(services),
            Self::SoloGameOnFile(path) => {
                solo::play_file(&path, services).map_err(|failure| failure.to_string())?.screen(services)
            }
            Self::BuilderSetup => BuilderSetupScreen::for_new_board(services).into(),
            Self::Builder { project, warnings } => {
                BuilderScreen::new(*project).with_warnings(&warnings).into()
            }
            Self::NewspaperBuilder { project, warnings } => {
                NewspaperScreen::new(*project).with_warnings(&warnings).into()
            }
            Self::BuilderWithGeneratedBoard { project, board } => {
                BuilderScreen::new(*project).with_generated_board(*board, services).into()
            }
        })
    }

    fn failure_title(&self) -> &'static str {
        match self {
            Self::Resume(_) => "Cannot continue",
            Self::TableGameOnFile { .. } | Self::SoloGameOnFile(_) => "Cannot play this board",
            _ => "Cannot open",
        }
    }
}
