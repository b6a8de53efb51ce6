//! What the message lines say.

use crate::arcade::text;
use crate::games::mastermind::play::{Need, Pursuit, Round};
use crate::games::mastermind::screens::action::Edit;
use crate::games::mastermind::screens::guessing::Warning;
use crate::games::mastermind::screens::{Action, MastermindScreen, Phase};
use crate::ui::widgets::Notice;

impl MastermindScreen {
    /// `dragged` is the target that the mouse is pulling from.
    pub(super) fn message(&self, dragged: Option<&Action>) -> Notice {
        match dragged.filter(|from| self.carried(from).is_some()) {
            Some(Action::Edit(Edit::Pick(_))) => {
                Notice::plain("Drop it in another hole,\nor elsewhere to take it out.")
            }
            Some(_) => Notice::plain("Drop it in a hole."),
            None => self.message_at_rest(),
        }
    }

    /// The answer to the last move, or else what is amiss, or else what to do now.
    fn message_at_rest(&self) -> Notice {
        match (self.phase(), self.contest().pursuit()) {
            (Phase::Interval, _) => self.half_time(),
            _ if !self.notice.is_empty() => self.notice.clone(),
            (_, Some(pursuit)) => self.prompt(pursuit),
            (_, None) => self.advice(),
        }
    }

    fn advice(&self) -> Notice {
        match self.warning() {
            Some(Warning { guess, row }) => {
                let (guess, clue) = (self.sitting.peg_set.spell(guess), self.spell(self.turns()[row]));
                Notice::bad(format_args!("{guess} contradicts clue {},\n{clue}", row + 1))
            }
            None if self.turns().is_empty() => Notice::plain("Type or click the colours,\nthen press Enter."),
            None => Notice::default(),
        }
    }

    fn prompt(&self, pursuit: &Pursuit) -> Notice {
        match (self.phase(), pursuit.need(), self.desk.earlier) {
            (Phase::Giving, Need::Code, _) => {
                Notice::good("The computer is out of guesses.\nWhat was your code?")
            }
            (Phase::Giving, ..) => Notice::plain("Enter your code. The computer\nstill sees only the clues."),
            (Phase::Watching, ..) => Notice::plain("The computer is at work."),
            (_, Need::Correction(row, clue), _) => {
                let turn = pursuit.turns()[row];
                let (guess, number) = (self.sitting.peg_set.spell(turn.guess), row + 1);
                Notice::bad(format_args!("Clue {number} is wrong: {guess}\nearns {clue}, not {}", turn.clue))
            }
            _ if self.is_stuck() => {
                Notice::bad("The clues contradict each other. Correct one, or give the code.")
            }
            (_, _, Some(row)) => {
                Notice::plain(format!("Correct clue {}. Later guesses\nare then taken back.", row + 1))
            }
            (_, Need::Guess, None) => Notice::plain("The computer is thinking…"),
            (_, Need::Code, None) => Notice::plain("Correct a clue, or give the code."),
            _ if pursuit.turns().is_empty() => {
                Notice::plain("Think of a code. What clue\ndoes this guess earn?")
            }
            _ => Notice::plain("What clue does this guess earn?\nEnter alone means no match."),
        }
    }

    fn half_time(&self) -> Notice {
        let result = match self.contest().round().and_then(Round::broken_in) {
            Some(guesses) => format!("You broke it in {}.", text::count(guesses, "guess")),
            None => "You did not break it.".to_owned(),
        };
        Notice::plain(format!("{result}\n\nNow think of a code\nfor the computer to break."))
    }
}
