//! The message line and the effects that follow a play.

use super::cursor::BoardCursor;
use crate::arcade::text;
use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::rules::{Duty, DutyCause, LoggedPlay, PlayResult, TableGame};
use crate::games::crosswords::table::widgets::marks_legend;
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
    /// Tells of a play that scored or missed. The log is enough for any other.
    pub fn announce(&mut self, play: &LoggedPlay, game: &TableGame, services: &Services) {
        let is_you = game.you() == Some(play.seat);
        let (name, result) = (if is_you { "You".to_owned() } else { game.label(play.seat) }, play.result);
        (self.notice, self.board_flash) = match result {
            PlayResult::Inserted { .. } if !play.completed.is_empty() => {
                let words = text::list(&game.answers_of(play.completed.iter().copied()), "and");
                let points = text::count(play.completed.len(), "point");
                (Notice::good(format!("{name} finished {words}: +{points}")), services.effect(750))
            }
            PlayResult::Inserted { .. } => (Notice::default(), services.effect(400)),
            PlayResult::Missed { .. } => (Notice::bad(format!("{name} {result}")), Effect::default()),
            _ => (Notice::default(), Effect::default()),
        };
        if play.ended_turn {
            self.turn_flash = services.effect(450);
        }
        if held_back_duty(game).is_some() {
            self.notice = Notice::default();
        }
    }

    /// Answers a person's input during someone else's turn.
    pub fn ask_to_wait(&mut self, game: &TableGame) {
        let name = game.label(game.turn().seat);
        self.notice = Notice::plain(match game.is_shared() {
            true => format!("It is {name}'s turn"),
            false => format!("{name} is playing. Enter skips ahead"),
        });
    }

    /// What the message line shows: the latest notice, or else what to do next. Once a person has shown that
    /// they know how to insert, it explains the marks on the board instead.
    pub fn message(&self, game: &TableGame, lit: Option<&[Position]>, is_swapping: bool) -> Notice {
        let example =
            || lit.and_then(<[_]>::first).copied().unwrap_or_else(|| BoardCursor::new(game).position);
        if !self.notice.is_empty() {
            self.notice.clone()
        } else if game.is_others_turn() && game.is_shared() {
            marks_legend(game).map(Notice::plain).unwrap_or_default()
        } else if game.is_others_turn() {
            Notice::plain("Enter skips ahead")
        } else if let Some(duty) = held_back_duty(game) {
            Notice::bad(duty)
        } else if is_swapping {
            Notice::plain("Which tile? Click it, or type its letter and press Enter")
        } else if lit.is_some() && game.can_only_pass() {
            Notice::plain("No tile fits and the bag is empty, so press 3 to pass")
        } else if game.is_last_free_turn() {
            let verb = game.setup().mode.verb();
            Notice::plain(format!("If you hold back again, next turn you must {verb}"))
        } else if let Some(legend) = marks_legend(game).filter(|_| has_a_person_inserted(game)) {
            Notice::plain(legend)
        } else if let Some(tile) = game.hand(game.turn().seat).first().filter(|_| game.hides_letters()) {
            Notice::plain(format!("Pick a tile and a cell, or type both ({} {tile}) and Enter", example()))
        } else {
            Notice::plain(format!("Click a cell, or type its row and column ({}) and Enter", example()))
        }
    }
}

/// The duty of a person who has held back too long. The house rule holds in every play, so it is no news.
fn held_back_duty(game: &TableGame) -> Option<Duty> {
    game.duty().filter(|duty| duty.cause == DutyCause::HeldBack && !game.is_others_turn())
}

fn has_a_person_inserted(game: &TableGame) -> bool {
    let mut owners = game.board().letters().filter_map(|(at, _)| game.laid_by(at));
    owners.any(|seat| game.is_played_here(seat))
}
