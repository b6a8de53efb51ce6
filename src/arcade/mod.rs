//! The vocabulary that the games, the screens and the store share. It depends on none of them.

mod archive;
mod choice;
pub mod daily;
mod dice;
mod meta;
mod name;
pub mod options;
mod progress;
mod ranking;
mod record;
mod rules;
mod save;
mod scorecard;
mod seen;
mod session;
mod setting;
pub mod summary;
pub mod text;
mod warning;

pub use archive::Archive;
pub(crate) use choice::cycled;
pub use choice::{Choice, Difficulty};
pub use dice::{Dice, Seed};
pub use meta::{GameMeta, Origin, PlayId};
pub use name::Name;
pub use progress::Progress;
pub use ranking::Exclusion;
pub use record::{Outcome, Placing, Ranking, Record, Seat, TableKey};
pub use rules::{Aid, Clock, MoveSearch, Rules};
pub use save::{Caption, Save, SaveError, SaveInfo, SaveKind};
pub use scorecard::{Mark, MarkRow, Scorecard};
pub use seen::{Answers, Secret, SeenAnswers, Sighting};
pub use session::{ComputerMove, ComputerTurn, FinishedGame, GameResult, Rank, SavedSession, Session};
pub use setting::{Field, Kind, Setting, Settings, Value};
pub use warning::Warning;
