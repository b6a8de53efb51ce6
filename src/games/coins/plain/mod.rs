//! Coin Collector in plain mode.

mod action;
mod board;
mod events;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::action::{Action, Query};
use super::rules::{CoinGame, CoinMode, Event, Move, RuleSet, Square, SquareSet};
use super::session::{self, CoinSaveView};
use super::start::CoinStart;
use super::{TITLE, help, wording};
use crate::arcade::{FinishedGame, Save, Session, text};
use crate::ui::Help;
use crate::ui::plain::{NotUnderstood, PlainContext, PlainEnding, PlainPage, Refused, TypedLine};

/// The seconds left that are announced unasked.
const WARNINGS: [u32; 2] = [30, 10];

pub struct CoinPage {
    session: Session<CoinGame>,
    /// Kept for the full screen.
    cursor: Square,
    next_rules: RuleSet,
    /// A saved game's clock waits until the player moves or asks about the board.
    is_paused: bool,
    /// The figures as they were last said, so that only those which have changed are said again.
    told: Vec<String>,
}

impl CoinPage {
    pub fn new(CoinStart { session, cursor, next_rules }: CoinStart) -> Self {
        Self { is_paused: session.is_clock_running(), session, cursor, next_rules, told: Vec::new() }
    }

    fn game(&self) -> &CoinGame {
        self.session.game()
    }

    /// The player has moved, or is told of the board.
    fn go_on(&mut self) {
        self.is_paused = false;
        self.session.amend(CoinGame::mark_plain);
    }

    /// Has this answer end with all the figures.
    fn repeat_figures(&mut self) {
        self.told.clear();
    }

    fn may_drop_clock(&self) -> bool {
        self.game().rules().has_clock() && self.game().rules().without_clock().is_some()
    }

    /// Makes a move at each square, up to a pit or the end of the board.
    fn play_at(&mut self, squares: &[Square], play: fn(Square) -> Move, context: &mut PlainContext) {
        // A stone that has opened along with an earlier one of the line was not meant to be clicked open.
        let mut unnamed_stones = self.game().stones();
        for (done, &square) in squares.iter().enumerate() {
            let has_opened = (unnamed_stones & self.game().open_ground()).contains(square);
            unnamed_stones = unnamed_stones - square.into();
            if has_opened {
                continue;
            }
            let events = match self.session.play(play(square)) {
                Ok(events) => events,
                Err(refusal) => {
                    context.say(text::sentence(&refusal.to_string()));
                    continue;
                }
            };
            self.tell(&events, context);
            if events
                .iter()
                .any(|event| matches!(event, Event::Pit(_) | Event::Spared(_) | Event::Cleared { .. }))
            {
                let rest: SquareSet = squares[done + 1..].iter().copied().collect();
                if !rest.is_empty() {
                    context.say(format!("Not played: {}.", board::few_names(rest)));
                }
                return;
            }
        }
    }

    fn pick_all(&mut self, context: &mut PlainContext) -> Result<(), Refused> {
        let mut events = Vec::new();
        for coin in self.game().face_up_coins().iter() {
            events.extend(self.session.play(Move::SecondClick(coin))?);
        }
        if events.is_empty() {
            return Err("no coin lies face up".into());
        }
        self.tell(&events, context);
        Ok(())
    }

    fn play(&mut self, play: Move, context: &mut PlainContext) -> Result<(), Refused> {
        let events = self.session.play(play)?;
        self.tell(&events, context);
        Ok(())
    }

    /// Says what has happened, and gives way to the ending if the game is over.
    fn tell(&mut self, events: &[Event], context: &mut PlainContext) {
        context.say(events::tell(events, self.game()));
        context.say_all(board::offer(self.game()));
        if let Some(finished) = self.session.finish(&mut *context.archive) {
            let ending = self.ending(finished, context);
            context.replace(ending);
        }
    }

    fn ending(&self, finished: FinishedGame, context: &PlainContext) -> PlainEnding {
        let (game, rules) = (self.game(), self.next_rules);
        let boards = text::count(game.boards_cleared() as usize, "board");
        let summary = vec![
            format!("Game over. {}.", wording::cause_of_end(game)),
            format!("Coins {}, Lives {}, {boards} cleared.", game.coins(), game.lives()),
        ];
        PlainEnding::new(summary, board::rows(game), move |services| {
            Ok(Self::new(CoinStart::new(rules, services.new_meta(None))).into())
        })
        .with_record(finished, context)
    }

    fn reply_to(&mut self, query: Query, context: &mut PlainContext) {
        let game = self.session.game();
        match query {
            Query::Row(row) => context.say(board::cells(row, |square| game.view(square))),
            Query::Around(square) => context.say(board::around(square, game)),
            Query::Playable(_) if game.offer().is_some() => context.say_all(board::offer(game)),
            Query::Playable(_) if game.start().is_some() => context.say(events::how_to_start(game)),
            Query::Playable(area) => {
                context.say_all(board::playable(area, game));
            }
            Query::Finds => context.say_all(board::pack(game)),
            Query::Status => self.repeat_figures(),
        }
    }

    fn new_game(&mut self, context: &mut PlainContext) {
        let next = Self::new(CoinStart::new(self.next_rules, context.new_meta(None)));
        if session::stays_saved(&self.session) {
            return context.replace(next);
        }
        self.session.abandon(&mut *context.archive);
        *self = next;
        self.opened(context);
    }
}

impl PlainPage for CoinPage {
    type Action = Action;

    fn opened(&mut self, context: &mut PlainContext) {
        self.session.look_up_answers(&*context.archive);
        context.say(format!(
            "{TITLE}, {}. Rows are A to J, and columns 0 to 9.",
            session::variant(&self.session)
        ));
        context.say_exclusion(session::exclusion(&self.session));
        if self.is_paused {
            context.say("Paused. The clock goes on when you move or ask about the board.");
        } else if !self.game().has_turned_a_stone() {
            context.say(format!("{} {}", events::how_to_start(self.game()), self.example()));
            if self.may_drop_clock() {
                context.say(
                    "The clock starts with the first stone. Type no clock to play without it, unranked.",
                );
            } else if self.game().rules().has_clock() {
                context.say("The clock starts with the first stone. Type pause to stop it and leave.");
            }
        }
        context.say_all(board::offer(self.game()));
        self.end_answer(context);
    }

    fn describe(&mut self, context: &mut PlainContext) {
        self.go_on();
        self.repeat_figures();
        context.say_all(match self.game().offer() {
            Some(_) => board::offer(self.game()),
            None => board::rows(self.game()),
        });
        context.say_all(self.game().start().map(|_| events::how_to_start(self.game())));
    }

    fn commands(&self) -> Vec<String> {
        let rules = self.game().rules();
        let has_numbers = rules.mode().has_numbers();
        let commands = [
            (
                true,
                "d3: turn that stone, or pick the coin there. A line can name several, as d3 e5 or d3 to d9.",
            ),
            (has_numbers, "d3 again: once a number has all its flags, turn the stones around it."),
            (has_numbers, "flag d3: put a flag on a pit, or take it off."),
            (true, "pick: pick up every coin that lies face up."),
            (has_numbers, "playable, playable d: say the numbers that touch stones, everywhere or in a row."),
            (!has_numbers, "playable, playable d: say the stones that are left, everywhere or in a row."),
            (true, "row d, around d3: say a row, or a cell and its neighbours."),
            (rules.mode() == CoinMode::Expedition, "finds: say the finds that you carry."),
            (true, "status: say the lives, the coins and the time."),
            (self.may_drop_clock(), "no clock: play on without the clock, unranked."),
            (!rules.has_clock(), "end: end the game, and count the coins."),
            (true, "new: start another game."),
        ];
        commands.into_iter().filter(|(applies, _)| *applies).map(|(_, command)| command.to_owned()).collect()
    }

    fn rules(&self) -> Help {
        help::in_plain_mode(self.game().rules().mode())
    }

    fn read(&self, line: &TypedLine) -> Result<Action, NotUnderstood> {
        action::read(line, self.game())
    }

    fn example(&self) -> String {
        let game = self.game();
        match game.start().or(game.stones().first()) {
            _ if game.offer().is_some() => "Type 1, 2 or 3 to take a find.".to_owned(),
            Some(start) if !game.has_turned_a_stone() => format!("Type a cell, such as {start}."),
            // A stone that was named now could be taken for advice.
            _ => "Type a cell as its row and column, such as D3. Type playable to hear where.".to_owned(),
        }
    }

    fn confirmation(&self, action: &Action) -> Option<String> {
        match action {
            Action::NewGame => wording::new_game_question(&self.session).map(str::to_owned),
            Action::DropClock
                if self.may_drop_clock()
                    && self.game().has_turned_a_stone()
                    && self.session.exclusion().is_none() =>
            {
                Some("Play on without the clock? This game is then not ranked.".to_owned())
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut PlainContext) -> Result<(), Refused> {
        if action != Action::Ask(Query::Status) {
            self.go_on();
        }
        match action {
            Action::Click(squares) => {
                if let Some(start) = self.game().start().filter(|start| *start != squares[0]) {
                    context.say(format!("This board starts at {start}, so that stone is turned instead."));
                }
                self.play_at(&squares, Move::Click, context);
            }
            Action::Flag(squares) => self.play_at(&squares, Move::Flag, context),
            Action::PickAll => self.pick_all(context)?,
            Action::Take(find) => self.play(Move::Take(find), context)?,
            Action::End => self.play(Move::End, context)?,
            Action::DropClock => {
                self.play(Move::DropClock, context)?;
                self.next_rules = self.next_rules.without_clock().unwrap_or(self.next_rules);
                context
                    .say("The clock is off, so this game is not ranked. Type end when you have had enough.");
            }
            Action::NewGame => self.new_game(context),
            Action::Ask(query) => self.reply_to(query, context),
        }
        Ok(())
    }

    /// The figures that have changed, and the time.
    fn end_answer(&mut self, context: &mut PlainContext) {
        let game = self.session.game();
        let mut figures = vec![format!("Lives {}", game.lives()), format!("Coins {}", game.coins())];
        if game.offer().is_none() {
            figures.push(format!("Board {}", game.depth()));
            figures.extend(game.pits_unmarked().map(|pits| format!("Pits left {pits}")));
        }
        let mut news: Vec<String> =
            figures.iter().filter(|figure| !self.told.contains(figure)).cloned().collect();
        news.extend(
            game.rules().has_clock().then(|| format!("Time {}", session::seconds_left(&self.session))),
        );
        context.say_all((!news.is_empty()).then(|| news.join(", ") + "."));
        if !game.rules().has_clock() && game.stones().is_empty() && !game.rules().mode().has_numbers() {
            context.say("Every stone is turned. Type pick for the last coins.");
        }
        self.told = figures;
    }

    fn tick(&mut self, elapsed: Duration, context: &mut PlainContext) {
        if self.is_paused {
            return;
        }
        let before = session::seconds_left(&self.session);
        if let Some(events) = self.session.advance(elapsed) {
            return self.tell(&events, context);
        }
        let seconds = session::seconds_left(&self.session);
        if self.session.is_clock_running()
            && WARNINGS.iter().any(|warning| (seconds..before).contains(warning))
        {
            context.say(format!("{} left.", text::count(seconds as usize, "second")));
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.session
            .until_next_second()
            .into_iter()
            .chain(self.game().last_call())
            .min()
            .filter(|_| !self.is_paused)
    }

    fn snapshot(&self) -> Option<Save> {
        self.session.to_save(&CoinSaveView { cursor: self.cursor })
    }
}
