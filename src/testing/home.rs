//! A throw-away home folder.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;

use super::workers::ManualWorkers;
use super::{PlainPlayer, Player};
use crate::app;
use crate::arcade::{Dice, Seed};
use crate::cli;
use crate::games::{self, Failure, Launch, Printout};
use crate::store::{Paths, Store};
use crate::ui::theme::Capabilities;
use crate::ui::{BoxedScreen, Calendar, FileAccess, Services};

/// A home folder, in which the program can be run any number of times.
#[derive(Clone)]
pub struct Home {
    folder: Rc<TempDir>,
    /// Seeded, so that even a test of a random game is the same each time.
    seed_rng: Rc<RefCell<Dice>>,
    pub capabilities: Capabilities,
    pub calendar: Calendar,
}

impl Home {
    pub fn new() -> Self {
        let calendar = Calendar::Fixed("2026-03-14T12:00:00Z".parse().unwrap());
        Self {
            folder: Rc::new(tempfile::tempdir().unwrap()),
            seed_rng: Rc::new(Dice::new(Seed(0)).into()),
            capabilities: Capabilities::FULL,
            calendar,
        }
    }

    /// A home whose config file has this text.
    pub fn with_config(config: &str) -> Self {
        let home = Self::new();
        let (_, path) = home.paths().listed().into_iter().find(|(name, _)| *name == "config").unwrap();
        crate::disk::replace(&path, config.as_bytes()).unwrap();
        home
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn paths(&self) -> Paths {
        Paths::under(self.path())
    }

    /// Writes a file that commands can name as `~/NAME`.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        crate::disk::replace(&self.path().join(name), contents.as_ref()).unwrap();
    }

    /// Puts the file of a saved game where the store looks for it.
    pub fn write_save(&self, file: &str) {
        let save: serde_json::Value = serde_json::from_str(file).unwrap();
        self.write(&format!("data/tui-games/saves/{}.json", save["info"]["id"].as_str().unwrap()), file);
    }

    pub fn services(&self) -> Services {
        let archive = Box::new(Store::open(self.paths(), &app::fields(), || {}));
        Services {
            archive,
            calendar: self.calendar,
            challenges: games::challenges(),
            workers: ManualWorkers::default().workers(),
            now: Duration::ZERO,
            files: Some(FileAccess {
                working_folder: self.path().to_owned(),
                system_root: self.path().to_owned(),
            }),
            hosting: None,
            seed_rng: self.seed_rng.borrow_mut().fork().into(),
        }
    }

    /// Starts a full-screen command, given without the program's name, at 80x24.
    pub fn play(&self, command: &str) -> Player {
        let mut player = self.play_holding_jobs(command);
        player.release_jobs();
        player
    }

    /// [`Home::play`], with jobs left waiting for [`Player::finish_job`].
    pub fn play_holding_jobs(&self, command: &str) -> Player {
        self.start(|services| match self.launch(command, services) {
            Ok(None) => None,
            Ok(Some(Launch::Play(game))) => Some(game.screen(services)),
            Ok(Some(Launch::Print(printout))) => panic!("`{command}` printed {printout:?}"),
            Err(failure) => panic!("`{command}` failed: {failure}"),
        })
    }

    /// Starts the app on a screen of the test's own making, with jobs held.
    pub fn start(&self, first: impl FnOnce(&mut Services) -> Option<BoxedScreen>) -> Player {
        let workers = ManualWorkers::default();
        let mut services = Services { workers: workers.workers(), ..self.services() };
        let first = first(&mut services);
        Player::start(self.clone(), services, workers, first)
    }

    /// Starts a command in plain mode.
    pub fn play_plain(&self, command: &str) -> PlainPlayer {
        let mut services = self.services();
        let first = match self.launch(command, &mut services) {
            Ok(None) => None,
            Ok(Some(Launch::Play(game))) => Some(game.page(&mut services).unwrap()),
            Ok(Some(Launch::Print(printout))) => panic!("`{command}` printed {printout:?}"),
            Err(failure) => panic!("`{command}` failed: {failure}"),
        };
        PlainPlayer::start(self.clone(), services, first)
    }

    /// Runs a game's command that prints or fails.
    pub fn print(&self, command: &str) -> Result<Printout, Failure> {
        match self.launch(command, &mut self.services())? {
            Some(Launch::Print(printout)) => Ok(printout),
            _ => panic!("`{command}` opened a screen"),
        }
    }

    fn launch(&self, command: &str, services: &mut Services) -> Result<Option<Launch>, Failure> {
        let word = |word: &str| word.strip_prefix("~/").map_or(word.into(), |name| self.path().join(name));
        let words = ["tui-games"].into_iter().chain(command.split_whitespace()).map(word);
        cli::launch(&cli::command().try_get_matches_from(words)?, services)
    }
}
