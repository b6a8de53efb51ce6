//! The table game in plain mode.

mod action;
mod board;
mod setup;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::action::{Action, Query};
pub use self::setup::setup_menu;
use super::help;
use super::rules::{Event, Move, Play, TableGame, Verdict};
use super::session::{self, NextBoard, TableOptions};
use super::start::TableStart;
use crate::arcade::{FinishedGame, Save, Session, text};
use crate::games::crosswords::boards;
use crate::ui::Help;
use crate::ui::plain::{NotUnderstood, PlainContext, PlainEnding, PlainPage, Refused, TypedLine};

pub struct TablePage {
    session: Session<TableGame>,
    options: TableOptions,
    warning: Option<String>,
    /// A swap has been asked for, and waits for its tile.
    is_swapping: bool,
}

impl TablePage {
    pub fn new(TableStart { session, options, warning }: TableStart) -> Self {
        Self { session, options, warning, is_swapping: false }
    }

    fn game(&self) -> &TableGame {
        self.session.game()
    }

    fn play(&mut self, requested: Move, context: &mut PlainContext) -> Result<(), Refused> {
        if let Event::Played(play) = self.session.play(requested)? {
            context.say(board::play(&play, self.game()));
        }
        self.go_on(context);
        Ok(())
    }

    /// Lets the computers play, and then says whose turn it is or gives way to the ending.
    fn go_on(&mut self, context: &mut PlainContext) {
        while let Some(Ok(Event::Played(play))) = session::play_for_computer(&mut self.session) {
            context.say(board::play(&play, self.game()));
        }
        match self.session.finish(&mut *context.archive) {
            Some(finished) => {
                let ending = self.ending(finished, context);
                context.replace(ending);
            }
            None => context.say(board::turn(self.game())),
        }
    }

    fn ending(&self, finished: FinishedGame, context: &PlainContext) -> PlainEnding {
        let (game, options, takes_name) =
            (self.game().clone(), self.options, self.game().has_unnamed_lone_person());
        let mut summary = vec![format!("{}.", Verdict::of(&game))];
        summary.extend(board::standings(&game));
        if NextBoard::after(&game, options) == NextBoard::Unseen {
            summary.push("You know these answers now, so playing again makes a new board.".to_owned());
        }
        let words = board::unfinished_words(&game);
        let ending =
            PlainEnding::new(summary, words, move |services| setup::rematch(&game, options, services))
                .with_record(finished, context);
        if takes_name { ending } else { ending.without_naming() }
    }

    fn reply_to(&self, query: Query) -> Vec<String> {
        let game = self.game();
        match query {
            Query::Playable => board::playable(game),
            Query::Hand => vec![board::hand(game.turn().seat, game)],
            Query::Hands => (0..game.players().len()).map(|seat| board::hand(seat, game)).collect(),
            Query::Scores => board::standings(game).into_iter().chain([board::progress(game)]).collect(),
            Query::Words => board::unfinished_words(game),
            Query::Row(row) => vec![board::row(row, game)],
            Query::Around(at) => board::around(at, game),
        }
    }
}

impl PlainPage for TablePage {
    type Action = Action;

    fn opened(&mut self, context: &mut PlainContext) {
        self.session.look_up_answers(&*context.archive);
        let game = self.session.game();
        context.say(format!("Table game on {}: {}.", boards::title(game.board()), board::extent(game)));
        context.say_all(self.warning.take().map(|warning| text::sentence(&warning)));
        context.say_exclusion(self.session.exclusion());
        context.say_all(self.reply_to(Query::Scores));
        self.go_on(context);
        if !self.game().is_over() {
            context.say_all(self.reply_to(Query::Hand));
            context.say(self.example());
        }
    }

    fn describe(&mut self, context: &mut PlainContext) {
        context.say_all(
            [Query::Words, Query::Scores, Query::Hands].into_iter().flat_map(|query| self.reply_to(query)),
        );
        context.say(board::turn(self.game()));
    }

    fn commands(&self) -> Vec<String> {
        let insert = match self.game().hides_letters() {
            true => "Ca T: try the tile T at row C, column a.",
            false => "Ca: insert a tile at row C, column a.",
        };
        [insert].into_iter().chain(action::COMMANDS).map(str::to_owned).collect()
    }

    fn rules(&self) -> Help {
        help::IN_PLAIN_MODE
    }

    fn read(&self, line: &TypedLine) -> Result<Action, NotUnderstood> {
        action::read(line, self.game(), self.is_swapping)
    }

    fn example(&self) -> String {
        let game = self.game();
        let at = game.playable().first().filter(|_| self.options.show_playable).map(ToString::to_string);
        let at = at.as_deref().unwrap_or("Ca");
        match game.hand(game.turn().seat).first().filter(|_| game.hides_letters()) {
            Some(tile) => {
                format!("Type a cell and one tile, such as {at} {tile}. Type playable to hear the clues.")
            }
            None => format!("Type a cell as its row and column, such as {at}. Type playable to hear where."),
        }
    }

    fn confirmation(&self, action: &Action) -> Option<String> {
        let name = self.game().label(self.game().turn().seat);
        match action {
            Action::Play(Play::Quit) => {
                Some(format!("Should {name} leave the table for good? It counts as a forfeit."))
            }
            Action::EndAsItStands => {
                Some("End the game as it stands? It is not ranked, and nobody wins.".to_owned())
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut PlainContext) -> Result<(), Refused> {
        let seat = self.game().turn().seat;
        self.is_swapping &= matches!(action, Action::Ask(_));
        match action {
            Action::Play(play) => self.play(Move::Play { seat, play }, context)?,
            Action::EndAsItStands => self.play(Move::EndAsItStands { seat }, context)?,
            Action::BeginSwap => {
                self.is_swapping = true;
                context.say(format!("Which tile? {}", board::hand(seat, self.game())));
            }
            Action::Ask(query) => context.say_all(self.reply_to(query)),
        }
        Ok(())
    }

    fn tick(&mut self, elapsed: Duration, _: &mut PlainContext) {
        self.session.advance(elapsed);
    }

    fn snapshot(&self) -> Option<Save> {
        self.session.to_save(&self.options)
    }
}
