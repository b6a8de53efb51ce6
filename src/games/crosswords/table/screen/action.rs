//! What can be done on the game's screen, and the keys that do it.

use super::picker::{PlayInput, PlayPicker};
use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::table::session::TableOptions;
use crate::games::crosswords::table::widgets::{ControlButton, PLAY_BUTTONS};
use crate::ui::widgets::GameOverAction;
use crate::ui::{Command, Gesture, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A step towards a person's play. It is not taken while a computer is to play.
    Input(PlayInput),
    /// Let the computers make their plays at once.
    Skip,
    AskToEnd,
    EndAsItStands,
    TogglePlayable,
    /// Move the cursor without making a play, which scrolls a large board.
    MoveCursor(Position),
    ListClues,
    /// Move the cursor to the next cell of an unfinished word.
    GoToWord(usize),
    NewGame,
    /// Save a generated board among the builder's.
    KeepBoard,
    GameOver(GameOverAction),
}

impl From<PlayInput> for Action {
    fn from(input: PlayInput) -> Self {
        Self::Input(input)
    }
}

impl From<GameOverAction> for Action {
    fn from(action: GameOverAction) -> Self {
        Self::GameOver(action)
    }
}

impl From<ControlButton> for Action {
    fn from(button: ControlButton) -> Self {
        match button {
            ControlButton::Insert => PlayInput::Insert.into(),
            ControlButton::Swap => PlayInput::BeginSwap.into(),
            ControlButton::Pass => PlayInput::Pass.into(),
            ControlButton::Quit => PlayInput::AskToQuit.into(),
        }
    }
}

/// The commands of a game that is not over.
pub fn commands_in_play(
    game: &TableGame,
    picker: &PlayPicker,
    options: TableOptions,
) -> Vec<Command<Action>> {
    let mut commands = if game.is_computers_turn() {
        vec![enter_command(picker, "Skip ahead", Action::Skip)]
    } else {
        turn_commands(picker)
    };
    commands.extend(game.hides_letters().then(clues_command));
    commands.extend([playable_command(options.show_playable), new_game_command().in_menu()]);
    if game.people_playing().next().is_some() {
        commands.push(Command::new(Key::Ctrl('e'), "End as it stands", Action::AskToEnd).in_menu());
    }
    commands
}

pub fn clues_command() -> Command<Action> {
    Command::new(Key::Ctrl('l'), "Clues", Action::ListClues).in_menu()
}

pub fn playable_command(is_shown: bool) -> Command<Action> {
    let label = if is_shown { "Hide playable" } else { "Show playable" };
    Command::new(Key::Ctrl('p'), label, Action::TogglePlayable).in_menu()
}

/// What a gesture stands for. A tile that is dropped on a cell is played there.
pub fn as_play(gesture: Gesture<Action>) -> Option<Gesture<Action>> {
    use PlayInput::{Cell, Tile};
    match gesture {
        Gesture::Drop { from: Action::Input(Tile(tile)), onto: Some(Action::Input(Cell(at))) } => {
            Some(Gesture::Click(PlayInput::Drop(tile, at).into()))
        }
        // The first click has made its play, and a second would only be refused.
        Gesture::DoubleClick(Action::Input(Cell(_) | Tile(_))) => None,
        gesture => Some(gesture),
    }
}

/// The commands that follow those of the game-over panel.
pub fn commands_after_game(options: TableOptions) -> impl Iterator<Item = Command<Action>> {
    let keep_board = Command::new(Key::Ctrl('s'), "Keep board", Action::KeepBoard);
    options.is_generated.then_some(keep_board).into_iter().chain([new_game_command()])
}

fn new_game_command() -> Command<Action> {
    Command::new(Key::Ctrl('n'), "New game", Action::NewGame)
}

/// The key bar shows the four plays until one is begun, and then Enter.
pub fn turn_commands(picker: &PlayPicker) -> Vec<Command<Action>> {
    let is_swapping = picker.is_swapping();
    let has_begun = is_swapping || !picker.typed().is_empty();
    let enter = enter_command(picker, if is_swapping { "Swap" } else { "Insert" }, PlayInput::Enter.into());
    let mut commands = vec![if has_begun { enter } else { enter.help_only() }];
    if is_swapping {
        commands.push(Command::new(Key::Esc, "Cancel", PlayInput::CancelSwap));
    }
    if !picker.typed().takes_digits() {
        let plays = PLAY_BUTTONS.map(|(digit, label, button)| Command::new(Key::Char(digit), label, button));
        commands.extend(plays.map(|command| if has_begun { command.help_only() } else { command }));
    }
    commands.push(Command::new(Key::Tab, "Tile", PlayInput::StepTile(1)));
    commands.push(Command::new(Key::BackTab, "Previous tile", PlayInput::StepTile(-1)).help_only());
    commands
}

/// Enter, and Space too unless it could be part of what is being typed.
fn enter_command(picker: &PlayPicker, label: &'static str, action: Action) -> Command<Action> {
    let command = Command::new(Key::Enter, label, action);
    if picker.typed().is_empty() { command.or(Key::SPACE) } else { command }
}
