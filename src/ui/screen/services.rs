//! What lies outside the screens: the store, the clocks and the worker threads.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{BoxedScreen, Workers};
use crate::arcade::daily::{Challenge, DailyOutcome, DailyProgress};
use crate::arcade::{Archive, Dice, FinishedGame, GameMeta, Name, Origin, Seed, Settings, options};
use crate::ui::Effect;

/// The date and the time of day.
#[derive(Clone, Copy, Debug)]
pub enum Calendar {
    System,
    /// This instant, in UTC, until it is moved on.
    Fixed(Timestamp),
}

impl Calendar {
    pub fn now(self) -> Timestamp {
        match self {
            Self::System => Timestamp::now(),
            Self::Fixed(instant) => instant,
        }
    }

    /// Moves a fixed calendar on. The system's moves by itself.
    pub fn advance(&mut self, elapsed: Duration) {
        if let Self::Fixed(instant) = self {
            *instant += elapsed;
        }
    }

    /// The local date of an instant.
    pub fn date_of(self, instant: Timestamp) -> Date {
        self.zone().to_datetime(instant).date()
    }

    pub fn today(self) -> Date {
        self.date_of(self.now())
    }

    /// How long until the local date changes.
    pub fn until_tomorrow(self) -> Duration {
        let now = self.now();
        let midnight = self.date_of(now).tomorrow().and_then(|day| self.zone().to_timestamp(day.into()));
        midnight
            .map_or(Duration::from_secs(24 * 3600), |midnight| midnight.duration_since(now).unsigned_abs())
    }

    fn zone(self) -> TimeZone {
        static LOCAL: OnceLock<TimeZone> = OnceLock::new();
        match self {
            Self::System => LOCAL.get_or_init(local_zone).clone(),
            Self::Fixed(_) => TimeZone::UTC,
        }
    }
}

/// The usual file is tried first, since the general way lists the whole zone database at start-up.
fn local_zone() -> TimeZone {
    let file = std::env::var_os("TZ").is_none().then(|| std::fs::read("/etc/localtime").ok()).flatten();
    file.and_then(|bytes| TimeZone::tzif("Local", &bytes).ok()).unwrap_or_else(TimeZone::system)
}

/// The places where a screen may look for the user's files.
#[derive(Clone, Debug)]
pub struct FileAccess {
    /// Where the program was started.
    pub working_folder: PathBuf,
    /// The folder under which the system keeps its own files, such as its dictionary.
    pub system_root: PathBuf,
}

/// Starts to host under a name. Gives the host's lobby, or why there is none.
pub type StartHosting = Rc<dyn Fn(Name, &mut Services) -> Result<BoxedScreen, String>>;

pub struct Services {
    pub archive: Box<dyn Archive>,
    pub calendar: Calendar,
    /// The games, in the order in which their daily challenges are offered.
    pub challenges: Vec<Challenge>,
    pub workers: Workers,
    /// Monotonic time since the program started.
    pub now: Duration,
    /// A guest has none.
    pub files: Option<FileAccess>,
    /// A guest has none.
    pub hosting: Option<StartHosting>,
    /// The source of every seed that the player does not choose.
    pub seed_rng: RefCell<Dice>,
}

impl Services {
    pub fn settings(&self) -> &Settings {
        self.archive.settings()
    }

    /// For the screens that read or write the user's files.
    pub fn files(&self) -> &FileAccess {
        self.files.as_ref().expect("no route leads a guest to the host's files")
    }

    /// The identity of a game that starts now, from the seed that the player chose or a random one.
    pub fn new_meta(&self, chosen: Option<Seed>) -> GameMeta {
        let (seed, origin) =
            chosen.map_or_else(|| (self.seed(), Origin::Random), |seed| (seed, Origin::Chosen));
        GameMeta::new(seed, origin, self.calendar.now())
    }

    /// How far the challenges of a day are played.
    pub fn daily_progress(&self, day: Date) -> DailyProgress {
        DailyProgress::load(day, &self.challenges, &*self.archive)
    }

    /// `None` unless the game was a daily challenge.
    pub fn daily_outcome(&self, game: &FinishedGame) -> Option<DailyOutcome> {
        let progress = self.daily_progress(game.day?);
        Some(DailyOutcome::new(game, &progress, self.calendar.today(), self.archive.summary()))
    }

    /// A fresh random seed.
    pub fn seed(&self) -> Seed {
        Seed(self.seed_rng.borrow_mut().below(Seed::SHORT as usize) as u64)
    }

    /// An effect that starts now. It is over at once if effects are switched off.
    pub fn effect(&self, milliseconds: u64) -> Effect {
        let length = if self.settings().get(&options::EFFECTS) { milliseconds } else { 0 };
        Effect::new(self.now, Duration::from_millis(length))
    }
}
