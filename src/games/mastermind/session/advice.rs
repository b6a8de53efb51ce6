//! The hint that explains, and plays nothing.

use crate::arcade::{Aid, Session, text};
use crate::games::mastermind::rules::{MastermindGame, Notes, PegSet};
use crate::games::mastermind::solver::{self, deduction::Hint};

/// What a hint has said since the last guess.
pub enum Advice {
    Step(Box<Hint>),
    /// No step is left to explain, and so many codes fit the clues.
    CodesLeft(usize),
}

impl Advice {
    /// The first hint after a guess is the next step that follows from the clues, which goes into the notes.
    /// `None` for any other hint, which is to play a guess.
    pub fn take(
        session: &mut Session<MastermindGame>,
        notes: &mut Notes,
        earlier: Option<&Self>,
    ) -> Option<Self> {
        let (rules, turns) = (session.game().rules(), session.game().latest_turns());
        if turns.is_empty() || earlier.is_some() {
            return None;
        }
        let advice = match Hint::in_game(rules, turns, notes) {
            Some(hint) => {
                hint.write_in(notes);
                Self::Step(Box::new(hint))
            }
            None => Self::CodesLeft(solver::codes_left(rules, turns)),
        };
        session.use_aid(Aid::Hint);
        Some(advice)
    }

    pub fn sentence(&self, peg_set: PegSet) -> String {
        match self {
            Self::Step(hint) => hint.step.sentence(peg_set),
            Self::CodesLeft(codes) => format!("The clues leave {}.", text::count(*codes, "code")),
        }
    }
}
