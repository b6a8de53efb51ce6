//! The end of any game: its rank, a name for it, and `Play again? (Y/N)`.

mod panel;
mod rows;
#[cfg(test)]
mod tests;

pub use self::panel::GameOverPanel;
use super::{DailyAction, DailyEnding, HighScores, TextField};
use crate::arcade::{FinishedGame, GameMeta, Name, Rank, Seed};
use crate::ui::{Calendar, Command, Context, Key, Request, Screen, Theme};

/// When a game that earns a place asks for a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// Before it asks about playing again.
    First,
    /// Only if the player wants to.
    Offered,
    /// The seats have their names already.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOverAction {
    Again,
    /// Again, from the same seed.
    Replay,
    Leave,
    Daily(DailyAction),
    AskName,
    AcceptName,
    SkipName,
}

/// The game that the player wants next.
#[derive(Clone, Copy, Debug)]
pub struct NextGame {
    pub meta: GameMeta,
    /// It has the seed of the last game, so it needs the same rules too.
    pub is_replay: bool,
}

/// A screen keeps one of these once its game is over, passes it keys and actions, and draws it with a
/// [`GameOverPanel`].
#[derive(Debug)]
pub struct GameOver {
    game: FinishedGame,
    daily: Option<DailyEnding>,
    calendar: Calendar,
    may_name: bool,
    name: Option<TextField>,
}

impl GameOver {
    /// Input is ignored for a moment, as the ending has appeared by itself.
    pub fn new<S: Screen>(game: FinishedGame, naming: Naming, context: &mut Context<S>) -> Self {
        let may_name = game.rank.place().is_some() && naming != Naming::Never;
        let daily = DailyEnding::new(&game, context);
        let mut game_over = Self { game, daily, calendar: context.calendar, may_name, name: None };
        if may_name && naming == Naming::First {
            game_over.act(GameOverAction::AskName, context);
        }
        context.ignore_input_briefly();
        game_over
    }

    pub fn rank(&self) -> Rank {
        self.game.rank
    }

    /// The places that are taken in the high scores.
    pub fn high_score_count(&self) -> usize {
        self.game.high_scores.len()
    }

    /// The high scores, with this game marked.
    pub fn high_scores<'a>(&'a self, theme: &'a Theme) -> HighScores<'a> {
        HighScores::new(theme, &self.game.high_scores, self.calendar).marked(self.game.id)
    }

    /// A daily challenge is played again from its day's page, so its seed is not offered.
    fn seed(&self) -> Option<Seed> {
        self.game.seed.filter(|_| self.daily.is_none())
    }

    pub fn is_typing(&self) -> bool {
        self.name.is_some()
    }

    pub fn commands<A: From<GameOverAction>>(&self) -> Vec<Command<A>> {
        self.commands_with([])
    }

    /// With a game's own commands straight after the two answers, unless a name is being typed.
    pub fn commands_with<A: From<GameOverAction>>(
        &self,
        own: impl IntoIterator<Item = Command<A>>,
    ) -> Vec<Command<A>> {
        use GameOverAction::*;
        if self.is_typing() {
            return vec![
                Command::new(Key::Enter, "Accept", AcceptName),
                Command::new(Key::Esc, "Skip", SkipName),
            ];
        }
        let again = Command::new(Key::Char('y'), "Play again", Again).or_digit_of(0);
        let leave = Command::new(Key::Char('n'), "Leave", Leave).or(Key::Char('q')).or_digit_of(1);
        let mut commands = match &self.daily {
            // The panel shows the two answers with their keys, which leaves the bar to the rest.
            Some(daily) => {
                let answers = [again.help_only(), leave.help_only()];
                daily.commands(|action| Daily(action).into()).into_iter().chain(answers).collect()
            }
            None => vec![again.or(Key::Enter), leave],
        };
        commands.extend(own);
        commands
            .extend(self.may_name.then(|| Command::new(Key::Char('a'), "Add name", AskName).or_digit_of(2)));
        commands.extend(self.seed().map(|_| Command::new(Key::Char('r'), "Replay seed", Replay)));
        commands
    }

    pub fn key(&mut self, key: Key) {
        if let Some(field) = &mut self.name {
            field.key(key);
        }
    }

    /// Returns the next game if the player wants one.
    pub fn act<S: Screen>(&mut self, action: GameOverAction, context: &mut Context<S>) -> Option<NextGame> {
        match action {
            GameOverAction::Again => {
                return Some(NextGame { meta: context.new_meta(None), is_replay: false });
            }
            GameOverAction::Replay => {
                return Some(NextGame { meta: context.new_meta(self.game.seed), is_replay: true });
            }
            GameOverAction::Leave => context.request(Request::Leave),
            GameOverAction::Daily(action) => context.request(self.daily.as_ref()?.request(action)?),
            GameOverAction::AskName => {
                let last = FinishedGame::last_name(&*context.archive);
                self.name = Some(TextField::suggesting(last.as_ref().map_or("", Name::as_str), Name::WIDTH));
            }
            GameOverAction::AcceptName => {
                self.game.set_name(Name::new(self.name.take()?.text())?, &mut *context.archive);
                self.may_name = false;
            }
            GameOverAction::SkipName => self.name = None,
        }
        None
    }
}
