//! The message line and the effects that follow a play.

use crate::arcade::text;
use crate::games::crosswords::table::rules::{LoggedPlay, PlayResult, TableGame, TablePhase};
use crate::ui::widgets::Notice;
use crate::ui::{Effect, Services};

#[derive(Debug, Default)]
pub struct PlayFeedback {
    pub notice: Notice,
    /// On the tile last laid, or along the words that it finished.
    pub board_flash: Effect,
    /// On the banner, when the turn passes.
    pub turn_flash: Effect,
}

impl PlayFeedback {
    /// Tells of a play that has just been made.
    pub fn announce(&mut self, play: &LoggedPlay, game: &TableGame, services: &Services) {
        let (name, result) = (game.label(play.seat), play.result);
        (self.notice, self.board_flash) = match result {
            PlayResult::Inserted { .. } if !play.completed.is_empty() => {
                let words = text::list(&game.answers(play.completed.iter().copied()), "and");
                let points = text::count(play.completed.len(), "point");
                (Notice::good(format!("{name} finished {words}: +{points}")), services.effect(750))
            }
            PlayResult::Inserted { .. } => (Notice::plain(format!("{name} {result}")), services.effect(400)),
            PlayResult::Missed { .. } => (Notice::bad(format!("{name} {result}")), Effect::default()),
            _ => (Notice::plain(format!("{name} {result}")), Effect::default()),
        };
        if play.ended_turn {
            self.turn_flash = services.effect(450);
        }
    }

    /// Answers a person's input during a computer's turn.
    pub fn ask_to_wait(&mut self, game: &TableGame) {
        let name = game.label(game.turn().seat);
        self.notice = Notice::plain(format!("{name} is playing. Enter skips ahead"));
    }

    /// What the message line shows: a stalled game's question, the latest notice, or else what to do next.
    pub fn message(&self, game: &TableGame, is_swapping: bool) -> Notice {
        if game.phase() == TablePhase::Stalled {
            Notice::bad("No insert for two rounds. End the game as it stands? (Y/N)")
        } else if !self.notice.is_empty() {
            self.notice.clone()
        } else if game.is_computers_turn() {
            Notice::plain("Enter skips ahead")
        } else if is_swapping {
            Notice::plain("Which tile? Click it, or type its letter and press Enter")
        } else if game.hides_letters() {
            Notice::plain("Pick a tile and a cell, or type both (Ak T) and Enter")
        } else {
            Notice::plain("Click a cell, or type its row and column (Ak) and Enter")
        }
    }
}
