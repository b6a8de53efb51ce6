//! How a person's keys and clicks add up to a play.

use super::cursor::BoardCursor;
use super::play_text::PlayText;
use crate::arcade::text;
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::table::rules::{
    LoggedPlay, NotAPosition, Play, PlayResult, Refusal, TableGame, TypedPlay,
};
use crate::games::crosswords::widgets::moved;
use crate::ui::Key;
use crate::ui::widgets::Notice;

/// One step towards a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayInput {
    /// Whatever has been typed, or else the cell under the cursor.
    Enter,
    Insert,
    BeginSwap,
    CancelSwap,
    Pass,
    AskToQuit,
    Quit,
    Cell(Position),
    Tile(Letter),
    /// A tile dragged from the hand to a cell.
    Drop(Letter, Position),
    /// Select the tile that is this many letters on in the hand.
    StepTile(isize),
}

/// What the screen should do after an input.
pub enum PickerOutcome {
    Nothing,
    Play(Play),
    AskToQuit,
    Say(Notice),
}

/// The play that a person is putting together: a cell, a tile, or typed text.
#[derive(Debug)]
pub struct PlayPicker {
    pub cursor: BoardCursor,
    /// The selected tile of the current hand.
    tile: Option<Letter>,
    typed: PlayText,
    /// Swap has been pressed, and waits for its tile.
    is_swapping: bool,
}

impl PlayPicker {
    pub fn new(game: &TableGame) -> Self {
        let typed = PlayText::new(game.board().casing());
        Self { cursor: BoardCursor::new(game), tile: None, typed, is_swapping: false }
    }

    pub fn selected_tile(&self) -> Option<Letter> {
        self.tile
    }

    pub fn typed(&self) -> &PlayText {
        &self.typed
    }

    pub fn is_swapping(&self) -> bool {
        self.is_swapping
    }

    /// The cell that Enter would play on: the one that has been typed, or else the cursor's.
    pub fn target_cell(&self, game: &TableGame) -> Position {
        match self.typed.play() {
            Ok(TypedPlay::Cell(at) | TypedPlay::CellAndTile(at, _)) if game.board().size().contains(at) => at,
            _ => self.cursor.position,
        }
    }

    /// The tile that has been typed, or else the selected one.
    pub fn target_tile(&self, game: &TableGame) -> Option<Letter> {
        match self.typed.play() {
            Ok(TypedPlay::Tile(tile)) if self.is_swapping || game.hides_letters() => Some(tile),
            Ok(TypedPlay::CellAndTile(_, tile)) => Some(tile),
            _ => self.tile,
        }
    }

    /// Forgets what has been typed, and calls off a swap.
    pub fn clear(&mut self) {
        self.typed.take();
        self.is_swapping = false;
    }

    /// Moves the cursor or types. Neither makes a play.
    pub fn key(&mut self, key: Key, game: &TableGame) {
        if let Some(at) = moved(self.cursor.position, key, game.board().size(), game.board().reading_order())
        {
            self.cursor.move_to(at, game);
            return self.clear();
        }
        match key {
            _ if game.is_over() => {}
            Key::Char(character) if !text::is_unsafe(character) => self.typed.push(character),
            // With nothing left to erase, these call off the swap.
            Key::Backspace | Key::Delete => self.is_swapping &= self.typed.erase(),
            _ => {}
        }
    }

    /// Takes an input, which uses up whatever has been typed. `lit` are the cells shown as playable.
    pub fn input(&mut self, input: PlayInput, game: &TableGame, lit: &[Position]) -> PickerOutcome {
        let (typed, was_swapping) = (self.typed.take(), std::mem::take(&mut self.is_swapping));
        match input {
            PlayInput::Enter if was_swapping => self.enter_swap(&typed, game),
            PlayInput::Enter | PlayInput::Insert => self.enter(&typed, game),
            PlayInput::BeginSwap => self.begin_swap(game),
            PlayInput::CancelSwap => PickerOutcome::Say(Notice::default()),
            PlayInput::Pass => PickerOutcome::Play(Play::Pass),
            PlayInput::AskToQuit => PickerOutcome::AskToQuit,
            PlayInput::Quit => PickerOutcome::Play(Play::Quit),
            PlayInput::Cell(at) => self.insert(at, None, game),
            PlayInput::Drop(tile, at) => self.insert(at, Some(tile), game),
            PlayInput::Tile(tile) if was_swapping => PickerOutcome::Play(Play::Swap(tile)),
            PlayInput::Tile(tile) => {
                self.tile = (self.tile != Some(tile)).then_some(tile);
                PickerOutcome::Nothing
            }
            PlayInput::StepTile(steps) => {
                self.is_swapping = was_swapping;
                self.step_tile(steps, game, lit);
                PickerOutcome::Nothing
            }
        }
    }

    /// Drops the selection after anyone's play. The cursor follows others only if nobody here needs it.
    pub fn follow_play(&mut self, play: &LoggedPlay, game: &TableGame) {
        self.tile = None;
        let follows =
            game.is_played_here(play.seat) || !game.people_playing().any(|seat| game.is_played_here(seat));
        match play.result {
            PlayResult::Inserted { at, .. } | PlayResult::Missed { at, .. } if follows => {
                self.cursor.follow_play(at, game);
            }
            _ => {}
        }
    }

    fn enter_swap(&mut self, typed: &PlayText, game: &TableGame) -> PickerOutcome {
        match (typed.play(), self.tile) {
            (Ok(TypedPlay::Tile(tile)), _) | (Ok(TypedPlay::Nothing), Some(tile)) => {
                PickerOutcome::Play(Play::Swap(tile))
            }
            (Ok(TypedPlay::Nothing), None) => self.begin_swap(game),
            _ => self.enter(typed, game),
        }
    }

    fn enter(&mut self, typed: &PlayText, game: &TableGame) -> PickerOutcome {
        match typed.play() {
            Ok(TypedPlay::Nothing) => self.insert(self.cursor.position, None, game),
            Ok(TypedPlay::Tile(tile)) if game.hides_letters() => {
                self.insert(self.cursor.position, Some(tile), game)
            }
            Ok(TypedPlay::Cell(at)) => self.insert(at, None, game),
            Ok(TypedPlay::CellAndTile(at, tile)) => self.insert(at, Some(tile), game),
            Ok(TypedPlay::Quit) => PickerOutcome::AskToQuit,
            Ok(TypedPlay::Tile(_)) => PickerOutcome::Say(Notice::bad(NotAPosition(typed.to_string()))),
            Err(error) => PickerOutcome::Say(Notice::bad(error)),
        }
    }

    /// An open letter names its own tile, so the selected one matters only for a hidden letter.
    fn insert(&mut self, at: Position, tile: Option<Letter>, game: &TableGame) -> PickerOutcome {
        if game.board().size().contains(at) {
            self.cursor.move_to(at, game);
        }
        let play = Play::Insert { at, tile: tile.or(self.tile.filter(|_| game.hides_letters())) };
        match game.check(play) {
            Err(next_step @ Refusal::NoTile(_)) => PickerOutcome::Say(Notice::plain(next_step.to_string())),
            _ => PickerOutcome::Play(play),
        }
    }

    /// The tile is awaited even if the swap is bound to fail, so that its letter is not read as a cell's.
    fn begin_swap(&mut self, game: &TableGame) -> PickerOutcome {
        self.is_swapping = true;
        let any_tile = game.hand(game.turn().seat).first();
        let refusal = any_tile.and_then(|tile| game.check(Play::Swap(*tile)).err());
        PickerOutcome::Say(refusal.map(Notice::bad).unwrap_or_default())
    }

    /// Selects another letter of the hand. The cursor goes to a lit cell that needs it, if there is one.
    fn step_tile(&mut self, steps: isize, game: &TableGame, lit: &[Position]) {
        let letters: Vec<Letter> = game.hand(game.turn().seat).groups().map(|(letter, _)| letter).collect();
        let next = match letters.iter().position(|letter| Some(*letter) == self.tile) {
            Some(index) => index as isize + steps,
            None => steps.min(0),
        };
        let Some(index) = next.checked_rem_euclid(letters.len() as isize) else { return };
        self.tile = Some(letters[index as usize]);
        let needs_tile = |at: &Position| lit.contains(at) && game.letter(*at) == self.tile;
        if let Some(at) = [self.cursor.position].iter().chain(lit).copied().find(needs_tile) {
            self.cursor.move_to(at, game);
        }
    }
}
