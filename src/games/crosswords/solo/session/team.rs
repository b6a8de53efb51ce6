//! A puzzle that is solved together in a lobby.

use crate::arcade::{
    Aid, Answers, Caption, GameResult, Name, Outcome, Placing, Ranking, Rules, SaveKind, Seat, Session,
    TableKey,
};
use crate::games::crosswords::solo::rules::{
    CellScope, Event, Move, Refusal, SoloEnding, TeamAttempt, TeamMove,
};
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::{GAME, seen};
use crate::lobby::{AgreedEnd, SharedRules};

const MODE: &str = "together";

/// It shows no clock, so that a grid which nobody writes in costs nothing.
impl Rules for TeamAttempt {
    type Move = TeamMove;
    /// With the seat that moved.
    type Event = (usize, Event);
    type Refusal = Refusal;

    const SAVE: SaveKind = SaveKind { game: GAME, name: MODE, version: 1 };

    fn play(&mut self, play: TeamMove) -> Result<(usize, Event), Refusal> {
        match play {
            TeamMove::Play { seat, play } => self.play_for(seat, play).map(|event| (seat, event)),
            TeamMove::Leave { seat } => {
                self.leave(seat);
                Ok((seat, Event::Edited))
            }
        }
    }

    fn is_over(&self) -> bool {
        self.attempt().ending().is_some()
    }

    fn is_at_stake(&self) -> bool {
        self.attempt().has_begun()
    }

    fn aid_in((_, event): &(usize, Event)) -> Option<Aid> {
        SoloGame::aid_in(event)
    }

    fn answers(&self) -> Option<Answers> {
        seen::secret_of_grid(self.attempt().crossword().grid()).map(Answers::Hidden)
    }

    fn caption(session: &Session<Self>) -> Caption {
        Caption { title: "Crossword together".to_owned(), progress: session.game().status(), tag: None }
    }

    /// The score is the words solved unaided, and a seat's is the letters that it wrote.
    fn result(session: &Session<Self>) -> GameResult {
        let (team, attempt) = (session.game(), session.game().attempt());
        let is_solved = attempt.ending() == Some(SoloEnding::Solved);
        let (outcome, placing) =
            if is_solved { (Outcome::Won, Placing::Shared) } else { (Outcome::Lost, Placing::Lost) };
        let seat = |(seat, name): (usize, &Name)| Seat {
            name: Some(name.clone()),
            computer: false,
            score: team.letters_by(seat) as u32,
            placing: if team.has_left(seat) || !team.is_over() { Placing::Forfeit } else { placing },
        };
        let size = attempt.crossword().grid().size();
        GameResult {
            seats: team.names().iter().enumerate().map(seat).collect(),
            ranking: Ranking::Unranked,
            ..GameResult::new(
                TableKey::new(GAME, MODE, size.to_string()),
                &size,
                outcome,
                attempt.unaided() as u32,
            )
        }
    }
}

impl SharedRules for TeamAttempt {
    type Input = Move;

    const LATE_SEATS: usize = 8;

    fn move_of(seat: usize, play: Move) -> TeamMove {
        TeamMove::Play { seat, play }
    }

    fn leave(seat: usize) -> TeamMove {
        TeamMove::Leave { seat }
    }

    fn keeps(&self, seat: usize) -> bool {
        !self.has_left(seat)
    }

    fn agreed_end() -> Option<AgreedEnd<Move>> {
        Some(AgreedEnd {
            label: "reveal the puzzle",
            needs_absent: false,
            input: Move::Reveal(CellScope::Puzzle),
        })
    }

    fn is_worth_saving((_, event): &(usize, Event)) -> bool {
        *event != Event::CursorMoved
    }

    fn names(&self) -> Vec<Name> {
        TeamAttempt::names(self).to_vec()
    }

    fn status(&self) -> String {
        match self.attempt().ending() {
            None => format!("{}% filled", self.attempt().percent()),
            Some(SoloEnding::GivenUp) => "Given up".to_owned(),
            Some(SoloEnding::Solved | SoloEnding::Unchecked) => "Solved".to_owned(),
        }
    }

    fn add_seat(&mut self, name: Name) {
        self.add_solver(name);
    }
}
