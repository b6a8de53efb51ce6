//! The keys and the buttons of each phase.

use super::Action;
use super::action::PlayAction;
use super::clue_editor::ClueEdit;
use super::ending::GameEnding;
use super::in_play::GameInPlay;
use super::phase::InputPhase;
use super::row_commands::{Buttons, GuessActions, row_editing};
use super::row_edit::RowEdit;
use crate::games::mastermind::rules::Awaiting;
use crate::ui::{Command, Key};

const GUESS_ACTIONS: GuessActions<Action> =
    GuessActions { guess: Action::Play(PlayAction::Guess), hint: Some(Action::Play(PlayAction::Hint)) };

pub fn commands(play: &GameInPlay, ending: Option<&GameEnding>) -> Vec<Command<Action>> {
    let mut commands = match play.phase() {
        InputPhase::Guessing => return guessing(play),
        InputPhase::BetweenRounds => vec![Command::new(Key::Enter, "Continue", PlayAction::ChangeSides)],
        InputPhase::Answering => answering(play),
        InputPhase::EnteringCode => entering_code(play),
        InputPhase::Watching => vec![Command::new(Key::Enter, "Next", PlayAction::NextClue).or(Key::SPACE)],
        InputPhase::Over => ending.map(|ending| ending.commands(play.game())).unwrap_or_default(),
    };
    if !ending.is_some_and(GameEnding::is_typing) {
        commands.extend([new_game(), change_rules()]);
    }
    commands
}

/// The tools and the buttons of the controls. The first button does what Enter does.
pub fn buttons(play: &GameInPlay) -> (Buttons<Action>, Buttons<Action>) {
    let new_game = ("New game", Action::NewGame(None));
    let buttons = match play.phase() {
        InputPhase::Guessing => return GUESS_ACTIONS.buttons(play.guess_editor(), new_game),
        InputPhase::BetweenRounds => vec![("Continue", PlayAction::ChangeSides.into())],
        InputPhase::Answering => vec![
            (play.clue_editor().submit_label(), PlayAction::GiveClue.into()),
            ("Undo", ClueEdit::Undo.into()),
            ("Give code", PlayAction::OpenCodeEntry.into()),
        ],
        InputPhase::EnteringCode => vec![
            ("Give code", PlayAction::GiveCode.into()),
            ("Undo", RowEdit::Undo.into()),
            ("Back", PlayAction::CloseCodeEntry.into()),
        ],
        InputPhase::Watching => vec![("Next", PlayAction::NextClue.into()), new_game],
        InputPhase::Over => Vec::new(),
    };
    (Vec::new(), buttons)
}

fn guessing(play: &GameInPlay) -> Vec<Command<Action>> {
    let coach = if play.has_coach() { "Coach off" } else { "Coach on" };
    let own =
        vec![new_game(), change_rules(), Command::new(Key::Ctrl('o'), coach, Action::SwitchCoach).in_menu()];
    GUESS_ACTIONS.commands(play.guess_editor(), play.game().latest_turns().len(), own)
}

fn answering(play: &GameInPlay) -> Vec<Command<Action>> {
    vec![
        Command::new(Key::Enter, play.clue_editor().submit_label(), PlayAction::GiveClue),
        Command::new(Key::Backspace, "Undo", ClueEdit::Undo).or(Key::Delete),
        Command::new(Key::Up, "Earlier", ClueEdit::Step(-1)),
        Command::new(Key::Tab, "Give code", PlayAction::OpenCodeEntry),
        Command::new(Key::Down, "Later", ClueEdit::Step(1)).help_only(),
        Command::new(Key::Char('+'), "Right place", ClueEdit::AddExact).or(Key::Char('=')).help_only(),
        Command::new(Key::Char('-'), "Wrong place", ClueEdit::AddMisplaced).help_only(),
    ]
}

fn entering_code(play: &GameInPlay) -> Vec<Command<Action>> {
    let is_due = play.game().computer_round().is_some_and(|round| round.awaiting() == Awaiting::Code);
    let mut commands = vec![
        Command::new(Key::Enter, "Give code", PlayAction::GiveCode),
        Command::new(Key::Backspace, "Undo", RowEdit::Undo),
        Command::new(Key::Tab, if is_due { "Check clues" } else { "Back" }, PlayAction::CloseCodeEntry),
    ];
    commands.extend(row_editing());
    commands
}

fn new_game() -> Command<Action> {
    Command::new(Key::Ctrl('n'), "New game", Action::NewGame(None)).in_menu()
}

fn change_rules() -> Command<Action> {
    Command::new(Key::Ctrl('r'), "Change rules", Action::ChangeRules).in_menu()
}
