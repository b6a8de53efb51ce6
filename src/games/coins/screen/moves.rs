//! Making moves, and telling the player what came of them.

use super::ending::Ending;
use super::{Cursor, Play};
use crate::games::coins::rules::{Cell, CoinGame, Event, Mode, Refusal};
use crate::ui::Context;
use crate::ui::widgets::Notice;

type Move = fn(&mut CoinGame, Cell) -> Result<Vec<Event>, Refusal>;

impl Play {
    pub(super) fn play_at(&mut self, cell: Cell, play: Move, context: &mut Context<Self>) {
        self.cursor = Cursor::at(cell);
        match play(&mut self.game, cell) {
            Ok(events) => self.follow(events, context),
            Err(refusal) => self.notice = Notice::bad(refusal),
        }
    }

    pub(super) fn play_at_cursor(&mut self, play: Move, context: &mut Context<Self>) {
        match self.cursor.choose() {
            Ok(cell) => self.play_at(cell, play, context),
            Err(slip) => self.notice = Notice::bad(slip),
        }
    }

    /// Moves the cursor for a letter or a digit.
    pub(super) fn type_in(&mut self, character: char) {
        if let Err(slip) = self.cursor.type_in(character) {
            self.notice = Notice::bad(slip);
        }
    }

    pub(super) fn follow(&mut self, events: impl IntoIterator<Item = Event>, context: &mut Context<Self>) {
        self.notice = if self.game.has_started() { Notice::default() } else { self.invitation() };
        let mut rings = false;
        for event in events {
            self.effects.follow(event, context);
            match event {
                Event::Pit(cell) if self.game.provably_safe().is_empty() => {
                    self.notice = Notice::bad(format!("A pit at {cell}! You lose a life."));
                }
                Event::Pit(cell) => {
                    self.notice =
                        Notice::bad(format!("A pit at {cell}! Stones with a ✓ were provably safe."));
                }
                Event::ExtraLife => self.notice = Notice::good("An extra life!"),
                Event::NewBoard => {
                    let start = self.game.start().map(|cell| format!(" Start at the ★, {cell}."));
                    self.notice = Notice::good(format!("Board cleared!{}", start.unwrap_or_default()));
                }
                Event::Over(_) => {
                    self.ending = self.game.record().map(|record| Ending::new(&self.game, record, context));
                }
                Event::Opened { .. } | Event::Coin(_) | Event::Flagged(_) | Event::Unflagged(_) => continue,
            }
            rings = true;
        }
        if rings {
            context.bell();
        }
        context.save();
    }

    /// What to say before the first stone.
    pub(super) fn invitation(&self) -> Notice {
        Notice::plain(match (self.game.start(), self.game.rules().mode()) {
            (Some(cell), _) => format!("Turn the ★ stone, {cell}, to start the clock. It is safe."),
            (None, Mode::Prospector) => "Turn any stone to start the clock. The first is safe.".to_owned(),
            (None, Mode::Classic) => {
                "Turn a stone to start the clock. Click a coin to pick it up.".to_owned()
            }
        })
    }
}
