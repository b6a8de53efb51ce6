//! The keys that work at each stage of a game.

use super::entry::Typed;
use super::{Action, Input, TableScreen};
use crate::games::crosswords::table::rules::TablePhase;
use crate::ui::{Command, Key};

/// The four plays, each with its digit.
pub const PLAYS: [(char, &str, Input); 4] = [
    ('1', "Insert", Input::Insert),
    ('2', "Swap", Input::Swap),
    ('3', "Pass", Input::Pass),
    ('4', "Quit", Input::AskToQuit),
];

impl TableScreen {
    pub(super) fn offered(&self) -> Vec<Command<Action>> {
        let mut commands = match (&self.finale, self.game().phase()) {
            (Some(finale), _) => finale.commands(),
            (None, TablePhase::Stalled) => vec![
                Command::new(Key::Char('y'), "End the game", Action::EndAsItStands),
                Command::new(Key::Char('n'), "Play on", Action::PlayOn),
            ],
            (None, _) if self.is_computers_turn() => vec![self.entering("Skip ahead", Action::Skip)],
            (None, _) => self.moves(),
        };
        if self.finale.is_none() {
            if self.hides_letters() {
                commands.push(Command::new(Key::Ctrl('l'), "Clues", Action::ListClues).in_menu());
            }
            let label = if self.options.show_playable { "Hide playable" } else { "Show playable" };
            commands.push(Command::new(Key::Ctrl('p'), label, Action::TogglePlayable).in_menu());
        } else if self.options.is_generated {
            commands.push(Command::new(Key::Ctrl('s'), "Keep board", Action::KeepBoard).in_menu());
        }
        commands.push(Command::new(Key::Ctrl('n'), "New game", Action::NewGame).in_menu());
        commands
    }

    fn moves(&self) -> Vec<Command<Action>> {
        let enter = self.entering(if self.entry.swapping { "Swap" } else { "Insert" }, Input::Enter.into());
        let is_bare = self.entry.typed() == Typed::Nothing && !self.entry.swapping;
        let mut commands = vec![if is_bare { enter.help_only() } else { enter }];
        if self.entry.swapping {
            commands.push(Command::new(Key::Esc, "Cancel", Input::CancelSwap));
        }
        if !self.entry.takes_digits() {
            let play = |(digit, label, made)| Command::new(Key::Char(digit), label, made);
            commands
                .extend(PLAYS.map(play).map(|command| if is_bare { command } else { command.help_only() }));
        }
        commands.push(Command::new(Key::Tab, "Tile", Input::NextTile(1)));
        commands.push(Command::new(Key::BackTab, "Previous tile", Input::NextTile(-1)).help_only());
        commands
    }

    /// Enter, and Space too unless it could be part of what is being typed.
    fn entering(&self, label: &'static str, action: Action) -> Command<Action> {
        let command = Command::new(Key::Enter, label, action);
        if self.entry.typed() == Typed::Nothing { command.or(Key::SPACE) } else { command }
    }
}
