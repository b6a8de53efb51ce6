//! Whose terminal a game is shown on. It changes no rule, and is not saved.

use super::TableGame;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewer {
    /// All its people share one terminal.
    #[default]
    Everyone,
    Seat(usize),
    Watcher,
}

impl TableGame {
    /// The game for the terminal of one seat or, with `None`, of a watcher.
    pub fn seen_from(&self, seat: Option<usize>) -> Self {
        Self { viewer: seat.map_or(Viewer::Watcher, Viewer::Seat), ..self.clone() }
    }

    /// Whether its people have a terminal each.
    pub fn is_shared(&self) -> bool {
        self.viewer != Viewer::Everyone
    }

    /// The seat that the screen calls "you".
    pub fn you(&self) -> Option<usize> {
        match self.viewer {
            Viewer::Everyone => self.lone_person(),
            Viewer::Seat(seat) => Some(seat),
            Viewer::Watcher => None,
        }
    }

    /// Whether a seat is played at this terminal.
    pub fn is_played_here(&self, seat: usize) -> bool {
        match self.viewer {
            Viewer::Everyone => !self.players()[seat].is_computer(),
            Viewer::Seat(_) | Viewer::Watcher => self.you() == Some(seat),
        }
    }

    /// Whether the turn is a computer's, or that of someone at another terminal.
    pub fn is_others_turn(&self) -> bool {
        !self.is_played_here(self.turn.seat) && !self.is_over()
    }
}
