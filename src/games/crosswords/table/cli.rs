//! `tui-games crossword` without a subcommand.

use std::path::{Path, PathBuf};

use super::rules::{LetterMode, SEATS, SetupError, TablePlayer, TableSetup};
use super::session::{self, TableOptions};
use super::start::{TableChoice, TableStart};
use crate::arcade::Difficulty;
use crate::disk::Fault;
use crate::games::crosswords::boards::{self, BuiltIn};
use crate::games::crosswords::{Crosswords, settings};
use crate::games::{self, Deal, Failure, Opening, choice};
use crate::ui::Services;

#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
#[group(id = "table")]
pub struct Arguments {
    /// The board for a table game: a board file, .puz, .ipuz, .jpz, .xd or Across Lite text [default: a built-in one, by difficulty]
    #[arg(conflicts_with = "daily")]
    file: Option<PathBuf>,
    /// Seats at the table, from 2 to 4 [default: 2, or as many as --bots]
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true, conflicts_with = "daily")]
    players: Option<usize>,
    /// How many of the seats, the last ones, are computers [default: 0]
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true, conflicts_with = "daily")]
    bots: Option<usize>,
    /// Tiles in a hand, up to 80% of the board's letters shared out [default: 50%]
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true, conflicts_with = "daily")]
    hand: Option<usize>,
    /// The default board, the computers' skill, and whether playable cells show
    #[arg(long, value_name = "D", ignore_case = true, value_parser = choice::<Difficulty>(), conflicts_with = "daily")]
    difficulty: Option<Difficulty>,
    /// Hide the letters and show the clues
    #[arg(long, conflicts_with = "daily")]
    hidden: bool,
    #[command(flatten)]
    deal: Deal,
}

impl Arguments {
    pub(super) fn two_seats(file: &Path, computers: usize, mode: LetterMode) -> Self {
        let hidden = mode == LetterMode::HiddenLetters;
        Self {
            file: Some(file.to_owned()),
            players: Some(2),
            bots: Some(computers),
            hidden,
            ..Self::default()
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The setup screen if there is no argument at all, and otherwise a game.
    pub fn run(self, services: &mut Services) -> Result<Opening, Failure> {
        if self == Self::default() {
            return Ok(TableChoice.into());
        }
        if self.deal.daily {
            return Ok(games::start_daily(&Crosswords, services));
        }
        let difficulty = self.difficulty.unwrap_or_else(|| services.settings().get(&settings::DIFFICULTY));
        let mode = if self.hidden { LetterMode::HiddenLetters } else { LetterMode::Open };
        let setup = TableSetup { hand: self.hand, mode, ..TableSetup::new(self.players(difficulty)?) };
        let loaded = match &self.file {
            Some(path) => boards::open(path)?,
            None => BuiltIn::of(difficulty).board().into(),
        };
        let options =
            TableOptions { show_playable: session::shows_playable(difficulty), ..TableOptions::default() };
        let meta = services.new_meta(self.deal.seed);
        match (session::deal(&loaded, setup, meta, &mut *services.archive), &self.file) {
            (Ok(session), _) => Ok(TableStart { session, options, warning: loaded.warning }.into()),
            (Err(error @ SetupError::NoWords), Some(path)) => Err(Fault::new(error).in_file(path).into()),
            (Err(error), _) => Err(Failure::usage(error)),
        }
    }

    fn players(&self, difficulty: Difficulty) -> Result<Vec<TablePlayer>, Failure> {
        let bots = self.bots.unwrap_or(0);
        let seats = self.players.unwrap_or(bots.clamp(*SEATS.start(), *SEATS.end()));
        if !SEATS.contains(&seats) {
            return Err(Failure::usage(SetupError::Players(seats)));
        }
        let people = seats.checked_sub(bots).ok_or_else(|| {
            Failure::usage(format!("a table of {seats} seats has from 0 to {seats} computers, not {bots}"))
        })?;
        Ok([vec![TablePlayer::Person(None); people], vec![TablePlayer::Computer(difficulty); bots]].concat())
    }
}

/// Its range depends on the other arguments, and is checked with them.
fn count(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "it must be a number, such as 2")
}
