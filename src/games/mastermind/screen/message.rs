//! What the message lines of the controls say.

use super::coach::CoachWarning;
use super::in_play::GameInPlay;
use super::phase::InputPhase;
use super::row_edit::DraggedPeg;
use crate::games::mastermind::rules::{Awaiting, ComputerRound, MastermindGame, MastermindMode};
use crate::games::mastermind::wording;
use crate::ui::widgets::Notice;

pub const HOW_TO_GUESS: &str = "Type or click the colours,\nthen press Enter.";

/// How to end a drag, or else the answer to the last input, or else what is wrong or what to do now.
pub fn message(play: &GameInPlay, dragged: Option<DraggedPeg>) -> Notice {
    match dragged {
        Some(dragged) => dragged.prompt(),
        None if play.phase() == InputPhase::BetweenRounds => between_rounds(play.game()),
        None if !play.notice().is_empty() => play.notice().clone(),
        None => match play.game().computer_round() {
            Some(round) => in_computer_round(play, round),
            None => in_player_round(play),
        },
    }
}

fn in_player_round(play: &GameInPlay) -> Notice {
    let (turns, notes) = (play.game().latest_turns(), play.guess_editor().notes());
    let hint = || {
        Some(Notice::good(format!("{}\nAnother hint plays a guess.", notes.hint_sentence(play.peg_set())?)))
    };
    let coach_warning = play.coach_warning();
    // A warning about the row in play is newer than the hint.
    let is_warned = coach_warning.is_some() && !play.guess_editor().draft().is_empty();
    if let Some(notice) = notes.prompt().or_else(|| hint().filter(|_| !is_warned)) {
        return notice;
    }
    match coach_warning {
        Some(CoachWarning { guess, row }) => {
            let (guess, clue) = (play.peg_set().spell(guess), play.peg_set().spell_turn(turns[row]));
            Notice::bad(format_args!("{guess} contradicts clue {},\n{clue}", row + 1))
        }
        None if turns.is_empty() && play.game().mode() == MastermindMode::Duel => {
            Notice::plain("Break this code, then set one\nyourself. Fewer guesses win.")
        }
        None if turns.is_empty() => Notice::plain(HOW_TO_GUESS),
        None => Notice::default(),
    }
}

fn in_computer_round(play: &GameInPlay, round: &ComputerRound) -> Notice {
    match (play.phase(), round.awaiting(), play.clue_editor().earlier_row()) {
        (InputPhase::EnteringCode, Awaiting::Code, _) => {
            Notice::good("The computer is out of guesses.\nWhat was your code?")
        }
        (InputPhase::EnteringCode, ..) => {
            Notice::plain("Enter your code. The computer\nstill sees only the clues.")
        }
        (InputPhase::Watching, ..) => Notice::plain("The computer is at work."),
        (_, Awaiting::Correction { row, clue }, _) => {
            let turn = round.turns()[row];
            let (guess, number) = (play.peg_set().spell(turn.guess), row + 1);
            Notice::bad(format_args!("Clue {number} is wrong: {guess}\nearns {clue}, not {}", turn.clue))
        }
        _ if play.has_contradiction() => {
            Notice::bad("The clues contradict each other. Correct one, or give the code.")
        }
        (_, _, Some(row)) => {
            Notice::plain(format!("Correct clue {}. Later guesses\nare then taken back.", row + 1))
        }
        (_, Awaiting::Guess, None) => Notice::plain("The computer is thinking…"),
        (_, Awaiting::Code, None) => Notice::plain("Correct a clue, or give the code."),
        _ if round.turns().is_empty() => Notice::plain(
            "Think of a code. What clue\ndoes this guess earn?\n\
             Enter alone means no match.\nA guess may repeat colours.",
        ),
        _ => Notice::plain("What clue does this guess earn?\nEnter alone means no match."),
    }
}

fn between_rounds(game: &MastermindGame) -> Notice {
    let result = game.player_round().map(wording::round_result).unwrap_or_default();
    Notice::plain(format!("{result}\n\nNow think of a code\nfor the computer to break."))
}
