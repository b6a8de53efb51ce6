//! Making plays, the computers' among them, and what follows from each.

use std::time::Duration;

use super::entry::Typed;
use super::{Input, TableScreen};
use crate::arcade::{Progress, text};
use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::rules::{
    Event, LoggedPlay, Move, PLAYS_PER_TURN, Play, PlayResult, Refusal, SEATS, TableGame, TablePhase,
    TablePlayer,
};
use crate::ui::legacy::Finale;
use crate::ui::legacy::finale::Naming;
use crate::ui::widgets::Notice;
use crate::ui::{Context, Effect};

/// How long each play stays in view before a computer makes the next.
const PAUSE: Duration = Duration::from_millis(800);
/// The same once the player has skipped, and no person's turn is near.
const HURRIED_PAUSE: Duration = Duration::from_millis(20);
/// The most plays that can come between two turns of a person who has tiles.
const ROUND: usize = (*SEATS.end() - 1) * PLAYS_PER_TURN as usize;

/// The wait for a computer's play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    waited: Duration,
    hurried: bool,
}

impl Pace {
    pub fn remaining(self) -> Duration {
        if self.hurried { HURRIED_PAUSE } else { PAUSE }.saturating_sub(self.waited)
    }
}

/// The animations of the latest play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effects {
    pub tile: Effect,
    pub word: Effect,
    pub turn: Effect,
    pub win: Effect,
}

/// Nobody throws confetti for the computer that has just beaten them.
fn is_cheered(game: &TableGame) -> bool {
    let players = &game.setup().players;
    players.iter().all(TablePlayer::is_computer)
        || game.winners().iter().any(|seat| !players[*seat].is_computer())
}

impl TableScreen {
    pub(super) fn is_computers_turn(&self) -> bool {
        self.game().is_computers_turn()
    }

    /// Makes a play for whoever's turn it is, or says why not.
    pub(super) fn play(&mut self, play: Play, context: &mut Context<Self>) {
        let outcome = self.session.play(Move::Play { seat: self.game().turn().seat, play });
        self.show(outcome, context);
    }

    fn show(&mut self, outcome: Result<Event, Refusal>, context: &mut Context<Self>) {
        let event = match outcome {
            Ok(Event::Played(event)) => event,
            Ok(Event::StallAnswered) => return,
            Err(refusal) => return self.notice = Notice::bad(refusal),
        };
        self.notice = self.report(&event);
        self.tile = None;
        self.pace = Pace { waited: Duration::ZERO, hurried: self.pace.hurried && self.is_computers_turn() };
        self.effects.tile = context.effect(400);
        self.effects.word = context.effect(750);
        if event.ended_turn {
            self.effects.turn = context.effect(450);
        }
        if let PlayResult::Inserted { at, .. } | PlayResult::Missed { at, .. } = event.result {
            self.point_at(self.after(at));
        }
        if self.game().phase() == TablePhase::Stalled {
            context.guard();
        }
        self.settle(context);
    }

    /// Brings the screen up to date with the game, which is saved or, if it is over, recorded.
    pub(super) fn settle(&mut self, context: &mut Context<Self>) {
        let game = self.session.game();
        let is_lit = self.options.show_playable && !game.player().is_computer();
        self.lit = if is_lit { game.playable() } else { Vec::new() };
        self.racks.make_room_for(game);
        if !game.is_over() {
            context.save();
        } else if self.finale.is_none() {
            self.finale = Some(Finale::new(self.session.record(), Naming::Never, "", context));
            if is_cheered(game) {
                self.effects.win = context.effect(2200);
            }
        }
    }

    pub(super) fn pass_time(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        if self.is_computers_turn() {
            self.pace.waited += elapsed;
            if self.pace.remaining().is_zero() {
                self.let_computer_play(context);
            }
        }
    }

    /// Ends the wait for the computers. A play that was typed ahead is then made by the next person.
    pub(super) fn skip(&mut self, context: &mut Context<Self>) {
        self.pace.hurried = true;
        for _ in 0..ROUND {
            self.let_computer_play(context);
        }
        let is_persons_turn = self.game().phase() == TablePhase::Playing && !self.is_computers_turn();
        if is_persons_turn && self.entry.typed() != Typed::Nothing {
            self.make(Input::Enter, context);
        }
        self.entry = Default::default();
    }

    pub(super) fn answer_stall(&mut self, answer: fn(usize) -> Move, context: &mut Context<Self>) {
        let Some(seat) = self.game().person_to_move() else { return };
        self.notice = self.session.play(answer(seat)).err().map(Notice::bad).unwrap_or_default();
        self.entry = Default::default();
        self.settle(context);
    }

    fn let_computer_play(&mut self, context: &mut Context<Self>) {
        let found = self.session.computer_turn().and_then(|turn| turn.decide(&Progress::default()));
        if let Some(outcome) = found.and_then(|found| self.session.play_computer(found)) {
            self.show(outcome, context);
        }
    }

    /// Where the cursor goes after a play on a cell. It leads on along a hidden word.
    fn after(&self, at: Position) -> Position {
        let game = self.game();
        let next = game.board().words_at(at).filter_map(|word| game.next_in(word)).filter(|next| *next >= at);
        let nearest = next.min_by_key(|next| next.row.abs_diff(at.row) + next.column.abs_diff(at.column));
        nearest.filter(|_| self.hides_letters()).unwrap_or(at)
    }

    fn report(&self, event: &LoggedPlay) -> Notice {
        let name = self.game().label(event.seat);
        match (&event.completed[..], event.result) {
            ([], result @ PlayResult::Missed { .. }) => Notice::bad(format!("{name} {result}")),
            ([], result) => Notice::plain(format!("{name} {result}")),
            (words, _) => {
                let answers: Vec<String> = words.iter().map(|word| self.answer(*word)).collect();
                let points = text::count(words.len(), "point");
                Notice::good(format!("{name} finished {}: +{points}", text::list(&answers, "and")))
            }
        }
    }

    /// A word that is complete.
    pub(super) fn answer(&self, word: usize) -> String {
        self.game().board().words()[word].answer.to_string()
    }
}
