//! The table game in a [`Session`]: dealing, the computers' moves, its save and its record.

mod shared;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bots;
use super::preset::Preset;
use super::rules::{
    ComputerView, Event, Move, Refusal, SeatStanding, SetupError, TableGame, TablePlayer, TableSetup,
};
use crate::arcade::{
    Answers, Archive, Caption, Choice, Difficulty, Exclusion, GameMeta, GameResult, MoveSearch, Outcome,
    Placing, Progress, Ranking, Rules, SaveError, SaveKind, SavedSession, Seat, Session,
};
use crate::games::crosswords::boards::{self, LoadedBoard};
use crate::games::crosswords::{GAME, seen};

pub const SAVE: SaveKind = SaveKind { game: GAME, name: "table", version: 3 };

/// Deals a new game from `meta`'s seed. The answers of the player's own board count as seen.
pub fn deal(
    loaded: &LoadedBoard,
    setup: TableSetup,
    meta: GameMeta,
    archive: &mut dyn Archive,
) -> Result<Session<TableGame>, SetupError> {
    let game = TableGame::new(loaded.board.clone(), setup, meta.seed)?;
    if loaded.is_own {
        seen::note_shown(&loaded.board, archive);
    }
    Ok(Session::new(meta, game))
}

/// The board on which a finished game is played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextBoard {
    /// A preset is dealt on a fresh board each time.
    Preset(Preset),
    /// Hidden letters are known once they have been played.
    Unseen,
    Same,
}

impl NextBoard {
    pub fn after(game: &TableGame, options: TableOptions) -> Self {
        match options.preset {
            Some(preset) => Self::Preset(preset),
            None if game.hides_letters() => Self::Unseen,
            None => Self::Same,
        }
    }
}

/// Deals again, with a game's board, players and rules.
pub fn rematch(game: &TableGame, meta: GameMeta) -> Session<TableGame> {
    let dealt = TableGame::new(game.board().clone(), game.setup().clone(), meta.seed);
    Session::new(meta, dealt.expect("this setup has been dealt on this board"))
}

/// Makes the next play if it is a computer's. The search is short enough to run between two frames.
pub fn play_for_computer(session: &mut Session<TableGame>) -> Option<Result<Event, Refusal>> {
    let found = session.computer_turn()?.decide(&Progress::default())?;
    session.play_computer(found)
}

/// What is saved beside a game, and is no part of its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableOptions {
    /// Whether the cells that the current hand can cover are lit.
    pub show_playable: bool,
    /// The board was generated for this game, so no file holds it.
    #[serde(default)]
    pub is_generated: bool,
    /// The choice that dealt it, which playing again deals afresh.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<Preset>,
}

/// Whether playable cells are lit unless the players choose otherwise.
pub fn shows_playable(difficulty: Difficulty) -> bool {
    difficulty != Difficulty::Hard
}

impl Rules for TableGame {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const SAVE: SaveKind = SAVE;

    fn play(&mut self, requested: Move) -> Result<Event, Refusal> {
        self.apply(requested)
    }

    fn is_over(&self) -> bool {
        TableGame::is_over(self)
    }

    fn is_at_stake(&self) -> bool {
        self.plays() > 0
    }

    fn answers(&self) -> Option<Answers> {
        let secret = seen::secret_of(self.board());
        Some(if self.hides_letters() { Answers::Hidden(secret) } else { Answers::Shown(secret) })
    }

    fn computer_search(&self) -> Option<MoveSearch<Move>> {
        let view = ComputerView::of(self)?;
        Some(Box::new(move |_| Some(Move::Play { seat: view.turn.seat, play: bots::choose(&view) })))
    }

    fn caption(session: &Session<Self>) -> Caption {
        let game = session.game();
        let title = format!("{} (table)", boards::title(game.board()));
        Caption { title, progress: game.progress(), tag: None }
    }

    /// The score is the highest of any seat, so it is ranked only if a person who stayed made it. In a game
    /// that is given up, every person forfeits.
    fn result(session: &Session<Self>) -> GameResult {
        let game = session.game();
        let seat = |(seat, player): (usize, &TablePlayer)| {
            let SeatStanding { score, placing, .. } = SeatStanding::of(game, seat);
            let (name, computer) = (player.name().cloned(), player.is_computer());
            let placing = if game.is_over() || computer { placing } else { Placing::Forfeit };
            Seat { name, computer, score, placing }
        };
        let seats: Vec<Seat> = game.players().iter().enumerate().map(seat).collect();
        let score = seats.iter().map(|seat| seat.score).max().unwrap_or_default();
        let has_won = |seat: &&Seat| !seat.computer && matches!(seat.placing, Placing::Won | Placing::Shared);
        let winning_person = seats.iter().find(has_won);
        let outcome = match winning_person {
            Some(_) => Outcome::Won,
            None if game.has_ended_early() => Outcome::Drawn,
            None => Outcome::Lost,
        };
        let is_ranked = winning_person.is_some_and(|seat| seat.score == score);
        let table = game.setup().table_key(game.board().size());
        GameResult {
            seats,
            ranking: if is_ranked { Ranking::HighestScore } else { Ranking::Unranked },
            excluded: game.has_ended_early().then_some(Exclusion::EndedEarly),
            ..GameResult::new(table, &RecordedTableRules::of(game), outcome, score)
                .with_figure("plays", game.plays())
        }
    }

    /// Versions 1 and 2 did not count the turns held back, so each seat starts with none.
    fn upgrade(version: u32, json: &str) -> Result<SavedSession<Self>, SaveError> {
        if version == 2 {
            return Ok(serde_json::from_str(json)?);
        }
        let TableSaveV1 { meta, game, options, duration_ms } = serde_json::from_str(json)?;
        let (elapsed, view) = (Duration::from_millis(duration_ms), Some(serde_json::to_value(options)?));
        Ok(SavedSession { meta, elapsed, aids: BTreeSet::new(), game, view })
    }
}

/// The rules as a record states them.
#[derive(Serialize)]
struct RecordedTableRules {
    rows: u8,
    columns: u8,
    words: usize,
    letters: usize,
    /// `person` or a computer's level, in the order of play.
    seats: Vec<&'static str>,
    hand: usize,
    must_insert: bool,
}

impl RecordedTableRules {
    fn of(game: &TableGame) -> Self {
        let board = game.board();
        let kind = |player: &TablePlayer| player.level().map_or("person", Choice::name);
        Self {
            rows: board.size().rows,
            columns: board.size().columns,
            words: board.words().len(),
            letters: board.letters().count(),
            seats: game.players().iter().map(kind).collect(),
            hand: game.hand_size(),
            must_insert: game.setup().must_insert,
        }
    }
}

/// The layout of a version 1 save.
#[derive(Deserialize)]
struct TableSaveV1 {
    #[serde(rename = "ticket")]
    meta: GameMeta,
    game: TableGame,
    #[serde(flatten)]
    options: TableOptions,
    duration_ms: u64,
}
