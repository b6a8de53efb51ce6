//! The keys of each phase.

use super::action::{Clueing, Edit};
use super::{Action, MastermindScreen, Phase};
use crate::games::mastermind::play::{Mode, Need};
use crate::ui::{Command, Key};

type Commands = Vec<Command<Action>>;

impl MastermindScreen {
    pub(super) fn commands_now(&self) -> Commands {
        let mut commands = match self.phase() {
            Phase::Guessing => return self.guessing_commands(),
            Phase::Over => return self.ending_commands(),
            Phase::Interval => vec![Command::new(Key::Enter, "Continue", Action::ChangeSides)],
            Phase::Answering => self.answering_commands(),
            Phase::Giving => self.giving_commands(),
            Phase::Watching => vec![Command::new(Key::Enter, "Next", Clueing::Next).or(Key::SPACE)],
        };
        commands.extend([self.new_game(), change_rules()]);
        commands
    }

    fn new_game(&self) -> Command<Action> {
        Command::new(Key::Ctrl('n'), "New game", Action::NewGame(self.options)).in_menu()
    }

    fn guessing_commands(&self) -> Commands {
        let mut commands = vec![
            Command::new(Key::Enter, "Guess", Action::Guess),
            Command::new(Key::Backspace, "Undo", Edit::Undo),
            self.new_game(),
        ];
        // Each press goes one guess further back, and round again.
        let reuse = self.reused.filter(|row| *row > 0).unwrap_or(self.turns().len()).checked_sub(1);
        commands.extend(reuse.map(|row| Command::new(Key::Tab, "Reuse", Edit::Reuse { row, grabbed: None })));
        let coach = if self.sitting.has_coach() { "Coach off" } else { "Coach on" };
        commands.extend([
            Command::new(Key::Ctrl('t'), "Hint", Action::Hint).in_menu(),
            change_rules(),
            Command::new(Key::Ctrl('o'), coach, Action::SwitchCoach).in_menu(),
        ]);
        commands.extend(editing_commands());
        commands
    }

    fn answering_commands(&self) -> Commands {
        vec![
            Command::new(Key::Enter, self.answer_label(), Clueing::Answer),
            Command::new(Key::Backspace, "Undo", Clueing::Undo).or(Key::Delete),
            Command::new(Key::Up, "Earlier", self.select_by(-1)),
            Command::new(Key::Tab, "Give code", Clueing::Giving(true)),
            Command::new(Key::Down, "Later", self.select_by(1)).help_only(),
            Command::new(Key::Char('+'), "Right place", Clueing::Exact).or(Key::Char('=')).help_only(),
            Command::new(Key::Char('-'), "Wrong place", Clueing::Misplaced).help_only(),
        ]
    }

    fn giving_commands(&self) -> Commands {
        let is_due = self.contest().pursuit().is_some_and(|pursuit| pursuit.need() == Need::Code);
        let mut commands = vec![
            Command::new(Key::Enter, "Give code", Clueing::Give),
            Command::new(Key::Backspace, "Undo", Edit::Undo),
            Command::new(Key::Tab, if is_due { "Check clues" } else { "Back" }, Clueing::Giving(false)),
        ];
        commands.extend(editing_commands());
        commands
    }

    fn ending_commands(&self) -> Commands {
        let Some(ending) = &self.ending else { return Vec::new() };
        let mut commands = ending.finale.commands();
        if !ending.finale.is_typing() {
            let review = Command::new(Key::Char('v'), "Review", Action::Review).in_menu();
            let turn = Command::new(Key::Tab, "Other board", Action::TurnBoard);
            let is_duel = self.contest().mode() == Mode::Duel;
            commands.splice(2..2, [review].into_iter().chain(is_duel.then_some(turn)));
            commands.extend([self.new_game(), change_rules()]);
        }
        commands
    }
}

fn change_rules() -> Command<Action> {
    Command::new(Key::Ctrl('r'), "Change rules", Action::ChangeRules).in_menu()
}

fn editing_commands() -> impl Iterator<Item = Command<Action>> {
    [
        Command::new(Key::Left, "Hole to the left", Edit::Step(-1)),
        Command::new(Key::Right, "Hole to the right", Edit::Step(1)),
        Command::new(Key::Up, "Next colour", Edit::Cycle { forwards: true }),
        Command::new(Key::Down, "Colour before", Edit::Cycle { forwards: false }),
        Command::new(Key::Delete, "Empty the hole", Edit::Empty),
    ]
    .into_iter()
    .map(Command::help_only)
}
