//! The end of any game in plain mode: its rank, a name for it, and `Play again? (Y/N)`.

use super::{BoxedPage, NotUnderstood, PlainContext, PlainPage, PlainRequest, Refused, TypedLine};
use crate::arcade::daily::{DailyOutcome, streak_text};
use crate::arcade::{FinishedGame, Name, text};
use crate::ui::Services;

const PLAY_AGAIN: &str = "Play again? (Y/N)";

type NextGame = Box<dyn Fn(&mut Services) -> Result<BoxedPage, String>>;

pub enum EndingAction {
    Again,
    Leave,
    /// `None` stands for the name last used.
    Name(Option<Name>),
    Share,
    NextChallenge,
}

/// It takes a game's place. A name is given by a command and never asked for, so that a move which comes
/// too late is not taken for one, and a script is asked the same whatever it scored.
pub struct PlainEnding {
    summary: Vec<String>,
    board: Vec<String>,
    next_game: NextGame,
    /// `None` for a game that had ended before it was opened.
    game: Option<FinishedGame>,
    daily: Option<DailyOutcome>,
    may_name: bool,
}

impl PlainEnding {
    /// `summary` says how the game ended, and `board` is what `show` adds to that.
    pub fn new(
        summary: Vec<String>,
        board: Vec<String>,
        next_game: impl Fn(&mut Services) -> Result<BoxedPage, String> + 'static,
    ) -> Self {
        Self { summary, board, next_game: Box::new(next_game), game: None, daily: None, may_name: false }
    }

    /// For a game that has just been recorded.
    pub fn with_record(self, game: FinishedGame, services: &Services) -> Self {
        let (daily, may_name) = (services.daily_outcome(&game), game.rank.place().is_some());
        Self { game: Some(game), daily, may_name, ..self }
    }

    /// For a game whose seats have their names already.
    pub fn without_naming(self) -> Self {
        Self { may_name: false, ..self }
    }

    fn say_standing(&self, game: &FinishedGame, context: &mut PlainContext) {
        let rank = game.rank.to_string();
        context.say_all((!rank.is_empty()).then(|| text::sentence(&rank)));
        if self.may_name {
            context.say(match FinishedGame::last_name(&*context.archive) {
                Some(last) => format!("Type name to add {last} to it, or name and another name."),
                None => "To add your name to it, type name and then the name.".to_owned(),
            });
        }
        let Some(daily) = &self.daily else {
            return context.say_all(game.seed.map(|seed| format!("Seed {seed}.")));
        };
        context.say_all(daily.streak.map(|days| format!("{}.", streak_text(days))));
        context.say_all(daily.next.map(|next| format!("Type next for the {} challenge.", next.title)));
    }
}

impl PlainPage for PlainEnding {
    type Action = EndingAction;

    fn opened(&mut self, context: &mut PlainContext) {
        context.say_all(&self.summary);
        if let Some(game) = &self.game {
            self.say_standing(game, context);
        }
        context.say(PLAY_AGAIN);
    }

    fn describe(&mut self, context: &mut PlainContext) {
        context.say_all(&self.board);
        self.opened(context);
    }

    fn commands(&self) -> Vec<String> {
        let daily = self.daily.as_ref();
        let commands = [
            (true, "y, n: play again, or leave."),
            (self.may_name, "name Ada: put a name to the score. Alone, it takes the last one used."),
            (daily.is_some_and(|daily| daily.next.is_some()), "next: go on to the day's next challenge."),
            (daily.is_some_and(|daily| daily.post.is_some()), "share: print the result with emoji squares."),
        ];
        commands.into_iter().filter(|(applies, _)| *applies).map(|(_, command)| command.to_owned()).collect()
    }

    fn read(&self, line: &TypedLine) -> Result<EndingAction, NotUnderstood> {
        let daily = self.daily.as_ref();
        Ok(match (line.yes_or_no(), line.words()) {
            (Some(true), _) => EndingAction::Again,
            (Some(false), _) => EndingAction::Leave,
            (_, ("name", name)) if self.may_name => EndingAction::Name(Name::new(name)),
            (_, ("share", "")) if daily.is_some_and(|daily| daily.post.is_some()) => EndingAction::Share,
            (_, ("next", "")) if daily.is_some_and(|daily| daily.next.is_some()) => {
                EndingAction::NextChallenge
            }
            _ => return Err(NotUnderstood::because("the game is over")),
        })
    }

    fn example(&self) -> String {
        "Type y to play again, or n to leave.".to_owned()
    }

    fn act(&mut self, action: EndingAction, context: &mut PlainContext) -> Result<(), Refused> {
        match (action, &mut self.game, &self.daily) {
            (EndingAction::Again, ..) => {
                let next = (self.next_game)(context)?;
                context.replace(next);
            }
            (EndingAction::Name(name), Some(game), _) => {
                let name = name.or_else(|| FinishedGame::last_name(&*context.archive));
                let name = name.ok_or("type the name too, such as name Ada")?;
                context.say(format!("The score is under the name {name}. {PLAY_AGAIN}"));
                game.set_name(name, &mut *context.archive);
                self.may_name = false;
            }
            (EndingAction::Share, _, Some(DailyOutcome { post: Some(post), .. })) => {
                context.say_all(post.to_string().lines());
            }
            (EndingAction::NextChallenge, _, Some(daily)) => {
                context.request(PlainRequest::NextChallenge(daily.day));
            }
            (EndingAction::Leave, ..) => context.request(PlainRequest::Leave),
            (EndingAction::Name(_) | EndingAction::Share | EndingAction::NextChallenge, ..) => {
                return Err("that cannot be done now".into());
            }
        }
        Ok(())
    }
}
