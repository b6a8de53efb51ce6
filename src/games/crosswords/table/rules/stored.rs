//! The saved form of a game.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Viewer;
use super::covered_board::CoveredBoard;
use super::game::{LOG_LENGTH, SeatState};
use super::{
    LetterMode, LetterTiles, LoggedPlay, PLAYS_PER_TURN, PlayResult, SetupError, TableGame, TableSetup,
    TableTurn,
};
use crate::arcade::{Dice, Seed};
use crate::games::crosswords::model::{Board, Letter, Position};

/// A game without what follows from the rest: the bag, the scores and who won each word.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredTableGame {
    board: Arc<Board>,
    setup: TableSetup,
    /// The row, column and seat of each tile, in the order of play.
    laid: Vec<(u8, u8, usize)>,
    seats: Vec<SeatState>,
    misses: BTreeSet<(Position, Letter)>,
    turn: TableTurn,
    #[serde(rename = "agreed")]
    ended_early: bool,
    plays: u32,
    log: VecDeque<LoggedPlay>,
    seed: Seed,
    dice: Dice,
}

/// What is wrong with a saved game.
#[derive(Debug, thiserror::Error)]
pub(super) enum InvalidTableGame {
    #[error(transparent)]
    TableSetup(#[from] SetupError),
    #[error("the tile at {0} cannot have been laid")]
    Tile(Position),
    #[error("the hands do not fit the board and its players")]
    Hands,
    #[error("the turn is not one that the game can reach")]
    TableTurn,
    #[error("the wrong tiles do not fit the board")]
    Misses,
    #[error("the log is not of this game")]
    Log,
}

impl From<TableGame> for StoredTableGame {
    fn from(game: TableGame) -> Self {
        let TableGame { setup, covered, seats, misses, turn, ended_early, plays, log, seed, dice, .. } = game;
        let laid = covered.laid().iter().map(|(at, seat)| (at.row, at.column, *seat)).collect();
        Self { board: covered.board, setup, laid, seats, misses, turn, ended_early, plays, log, seed, dice }
    }
}

impl TryFrom<StoredTableGame> for TableGame {
    type Error = InvalidTableGame;

    fn try_from(stored: StoredTableGame) -> Result<Self, InvalidTableGame> {
        let StoredTableGame { board, setup, laid, seats, misses, turn, ended_early, plays, log, seed, dice } =
            stored;
        let hand_size = setup.check(&board)?;
        let mut covered = CoveredBoard::new(board);
        for (row, column, seat) in laid {
            let at = Position::new(row, column);
            require(seat < setup.players.len() && covered.check(at).is_ok(), InvalidTableGame::Tile(at))?;
            covered.lay(at, seat);
        }
        let mut bag: LetterTiles = covered.uncovered().collect();
        for tile in seats.iter().flat_map(|seat| seat.hand.iter()) {
            bag.take(*tile).ok_or(InvalidTableGame::Hands)?;
        }
        let game = Self {
            setup,
            hand_size,
            covered,
            seats,
            bag,
            misses,
            turn,
            ended_early,
            plays,
            log,
            seed,
            dice,
            viewer: Viewer::default(),
        };
        require(has_valid_hands(&game), InvalidTableGame::Hands)?;
        require(has_valid_turn(&game), InvalidTableGame::TableTurn)?;
        require(has_valid_misses(&game), InvalidTableGame::Misses)?;
        require(has_valid_log(&game), InvalidTableGame::Log)?;
        Ok(game)
    }
}

fn require(is_valid: bool, error: InvalidTableGame) -> Result<(), InvalidTableGame> {
    if is_valid { Ok(()) } else { Err(error) }
}

fn has_valid_hands(game: &TableGame) -> bool {
    let fewest = if game.bag.is_empty() { 0 } else { game.hand_size };
    game.seats.len() == game.setup.players.len()
        && game.remaining().next().is_some()
        && game.seats.iter().zip(&game.setup.players).all(|(seat, player)| {
            if seat.quit {
                seat.hand.is_empty() && !player.is_computer()
            } else {
                (fewest..=game.hand_size).contains(&seat.hand.len())
            }
        })
}

fn has_valid_turn(game: &TableGame) -> bool {
    (1..=PLAYS_PER_TURN).contains(&game.turn.play)
        && game.seats.get(game.turn.seat).is_some_and(|seat| game.is_over() || !seat.hand.is_empty())
}

fn has_valid_misses(game: &TableGame) -> bool {
    game.misses.iter().all(|&(at, tile)| {
        game.setup.mode == LetterMode::HiddenLetters
            && game.covered.check(at).is_ok_and(|letter| letter != tile)
    })
}

fn has_valid_log(game: &TableGame) -> bool {
    let is_valid = |play: &LoggedPlay| {
        let won = |word: &usize| game.covered.winners().get(*word) == Some(&Some(play.seat));
        let placed = match play.result {
            PlayResult::Inserted { at, .. } => game.laid_by(at) == Some(play.seat),
            PlayResult::Missed { at, .. } => game.board().letter(at).is_some(),
            PlayResult::Swapped { .. } | PlayResult::Passed | PlayResult::Quit => true,
        };
        play.seat < game.seats.len() && placed && play.completed.iter().all(won)
    };
    game.log.len() <= LOG_LENGTH && game.log.iter().all(is_valid)
}
