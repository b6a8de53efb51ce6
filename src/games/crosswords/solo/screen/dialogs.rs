//! The dialogs that open over a puzzle.

use super::action::Action;
use super::ending::EndingAction;
use crate::arcade::{FinishedGame, Session};
use crate::games::crosswords::solo::rules::{CellEntry, CellScope, Move, Refusal, SoloAttempt};
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::wording;
use crate::ui::dialogs::{Dialog, Prompt, Reader};
use crate::ui::widgets::TextField;
use crate::ui::{Context, Screen};

/// Those that any solver has, alone or not.
#[derive(Clone, Debug)]
pub enum GridDialog {
    /// Asks for a clue's number, of which this much is typed already.
    GoTo {
        typed: String,
    },
    Rebus,
    Check,
    Reveal,
    Clear,
}

impl GridDialog {
    /// Opens the dialog, unless the move that it leads to would be refused. Revealing the whole puzzle
    /// leads to `give_up`.
    pub fn open<S: Screen<Action: From<Action>>>(
        self,
        attempt: &SoloAttempt,
        is_shared: bool,
        give_up: S::Action,
        context: &mut Context<S>,
    ) -> Result<(), Refusal> {
        let play = |play| S::Action::from(Action::Play(play));
        match self {
            Self::GoTo { typed } => {
                let hint = "A clue's number, with a or d for across or down: 12, 12a, 12d.";
                let prompt = Prompt::for_text("Go to", hint, TextField::new(&typed, 20));
                context.ask(prompt, move |number| play(Move::GoTo(number)));
            }
            Self::Rebus => {
                let field = TextField::suggesting(attempt.entry(attempt.cell()).text(), CellEntry::LONGEST);
                let prompt =
                    Prompt::for_text("Rebus", "Several letters, or any sign, for this one cell.", field);
                context.ask(prompt, move |text| play(Move::Write(text)));
            }
            Self::Check => {
                attempt.require_solution()?;
                let text = match is_shared {
                    true => "Wrong letters are marked, for everyone.",
                    false => "Wrong letters are marked. A puzzle that was checked sets no best time.",
                };
                context.ask(scope_dialog("Check", text), move |scope| play(Move::Check(scope)));
            }
            Self::Reveal => {
                attempt.require_solution()?;
                let text = match is_shared {
                    true => "The answer is written in, for everyone.",
                    false => "The answer is written in. A puzzle with a reveal sets no best time.",
                };
                context.ask(scope_dialog("Reveal", text), move |scope| match scope {
                    CellScope::Puzzle => give_up,
                    CellScope::Letter | CellScope::Word => play(Move::Reveal(scope)),
                });
            }
            Self::Clear => {
                let text = "Your letters are rubbed out. The clock runs on, and ^Z brings them back.";
                context.ask(scope_dialog("Clear", text), move |scope| play(Move::Erase(scope)));
            }
        }
        Ok(())
    }
}

/// Those that only a lone solver has.
#[derive(Clone, Debug)]
pub enum SoloDialog {
    GiveUp,
    Finish,
    Notes,
    SolveAgain,
    /// Asks for a name to put beside a best time.
    Name,
}

impl SoloDialog {
    /// Opens the dialog, unless the move that it leads to would be refused.
    pub fn open<S: Screen<Action = Action>>(
        self,
        session: &Session<SoloGame>,
        context: &mut Context<S>,
    ) -> Result<(), Refusal> {
        match self {
            Self::GiveUp => {
                context.choose(
                    Dialog::confirm("Give up", wording::GIVE_UP, Move::Reveal(CellScope::Puzzle).into())
                        .cautious(),
                );
            }
            Self::Finish => {
                let ending = session.game().attempt.ending_if_finished().ok_or(Refusal::CannotFinish)?;
                context.choose(Dialog::confirm(
                    "Finish",
                    wording::finish_question(ending),
                    Move::Finish.into(),
                ));
            }
            Self::Notes => context.open(Reader::new("About this puzzle", wording::notes(session))),
            Self::SolveAgain => {
                let text = "Solve this puzzle again from an empty grid? It sets no best time.";
                context.choose(Dialog::confirm("Solve again", text, Action::SolveAgain));
            }
            Self::Name => {
                let last = FinishedGame::last_name(&*context.archive);
                let prompt = Prompt::for_name("Name", "It goes beside your time.", last.as_ref());
                context.ask(prompt, |name| Action::Ending(EndingAction::Name(name)));
            }
        }
        Ok(())
    }
}

/// Asks which cells an action is for.
fn scope_dialog(title: &str, text: &str) -> Dialog<CellScope> {
    Dialog::new(title, text)
        .button('l', "Letter", CellScope::Letter)
        .button('w', "Word", CellScope::Word)
        .button('p', "Puzzle", CellScope::Puzzle)
        .dismissal('c', "Cancel")
}
