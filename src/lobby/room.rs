//! One game with its seats, from the gathering of its players to its result.

use std::net::IpAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::live::{AnyGame, DueMove};
use super::people::{Identity, People};
use super::{Plan, Presence, SharedKind};
use crate::arcade::{Name, Save};
use crate::ui::PAUSE_BEFORE_COMPUTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomId(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoomSeat {
    #[serde(flatten)]
    pub identity: Identity,
    /// The others go on without its person. That ends when the person is back.
    #[serde(skip)]
    pub is_covered: bool,
    /// Its person is for ending the game early.
    #[serde(skip)]
    pub wants_end: bool,
    /// When its person last went.
    #[serde(skip)]
    pub missing_since: Duration,
}

impl RoomSeat {
    pub fn new(identity: Identity) -> Self {
        Self { identity, is_covered: false, wants_end: false, missing_since: Duration::ZERO }
    }

    pub fn name(&self) -> &Name {
        &self.identity.name
    }
}

/// What is saved beside a game.
#[derive(Serialize, Deserialize)]
pub struct SavedRoom {
    pub title: String,
    pub choices: Vec<String>,
    pub seats: Vec<RoomSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Gathering,
    /// All its players were gone, and its countdown waits for them to be back.
    Held,
    Playing,
    Over,
}

pub enum Contents {
    Plan(Plan),
    Game(Box<dyn AnyGame>),
}

pub struct Room {
    pub id: RoomId,
    pub kind: SharedKind,
    pub title: String,
    /// The values of its form, for playing again.
    pub choices: Vec<String>,
    pub seats: Vec<RoomSeat>,
    pub contents: Contents,
    pub is_held: bool,
    /// The room that was opened from this one to play again.
    pub rematch: Option<RoomId>,
    /// When its game was last told the time.
    pub advanced: Duration,
    /// When the last move was made.
    pub moved: Duration,
    /// What its save or its record takes.
    pub stored_bytes: usize,
    /// What the lobby was last told of it: its status, and which seats it awaits.
    pub listed: (String, Vec<bool>),
    /// The address of the guest who opened it since the host started.
    pub opened_from: Option<IpAddr>,
}

impl Room {
    pub fn new(id: RoomId, kind: SharedKind, saved: SavedRoom, contents: Contents, now: Duration) -> Self {
        Self {
            id,
            kind,
            title: saved.title,
            choices: saved.choices,
            seats: saved.seats,
            is_held: matches!(&contents, Contents::Game(game) if game.has_countdown()),
            contents,
            rematch: None,
            advanced: now,
            moved: now,
            stored_bytes: 0,
            listed: Default::default(),
            opened_from: None,
        }
    }

    pub fn game(&self) -> Option<&dyn AnyGame> {
        if let Contents::Game(game) = &self.contents { Some(&**game) } else { None }
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn AnyGame> {
        if let Contents::Game(game) = &mut self.contents { Some(&mut **game) } else { None }
    }

    pub fn stage(&self) -> Stage {
        match self.game() {
            None => Stage::Gathering,
            Some(game) if game.is_over() => Stage::Over,
            Some(_) if self.is_held => Stage::Held,
            Some(_) => Stage::Playing,
        }
    }

    pub fn status(&self) -> String {
        match &self.contents {
            Contents::Plan(plan) => format!("{} of {} seats", self.seats.len(), plan.people.end()),
            Contents::Game(game) => game.status(),
        }
    }

    /// The seats that are still their people's, with their numbers.
    pub fn kept_seats(&self) -> impl Iterator<Item = (usize, &RoomSeat)> {
        let is_kept = |index| self.game().is_none_or(|game| game.keeps(index));
        self.seats.iter().enumerate().filter(move |(index, _)| is_kept(*index))
    }

    pub fn seat_of(&self, name: &Name) -> Option<usize> {
        self.kept_seats().find(|(_, seat)| seat.name().matches(name)).map(|(index, _)| index)
    }

    pub fn has_free_seat(&self) -> bool {
        match &self.contents {
            Contents::Plan(plan) => self.seats.len() < *plan.people.end(),
            Contents::Game(game) => self.seats.len() < game.late_seats() && !game.is_over(),
        }
    }

    /// Whether someone who has no seat here could take one. A seat that was given up is not taken again.
    pub fn has_seat_for(&self, name: &Name) -> bool {
        self.has_free_seat() && !self.seats.iter().any(|seat| seat.name().matches(name))
    }

    pub fn presence(&self, seat: usize, people: &People) -> Presence {
        let RoomSeat { identity, is_covered, .. } = &self.seats[seat];
        match people.named(&identity.name) {
            _ if self.seat_of(&identity.name) != Some(seat) => Presence::Left,
            Some(person) if person.room == Some(self.id) => Presence::Here,
            _ if *is_covered => Presence::Covered,
            Some(_) => Presence::Elsewhere,
            None => Presence::Away,
        }
    }

    /// For each seat that is kept, whether its person has this room open.
    pub fn attendance<'a>(&'a self, people: &'a People) -> impl Iterator<Item = bool> + 'a {
        self.kept_seats().map(|(seat, _)| self.presence(seat, people) == Presence::Here)
    }

    /// The awaited seat that `asker` can soonest go on without, with the time from which they can. There is
    /// none while `asker` has a move to make.
    pub fn held_up_by(&self, asker: usize, people: &People) -> Option<(Duration, usize)> {
        let game = self.game().filter(|game| !game.awaits(asker))?;
        let end_of_patience = |seat: usize| match self.presence(seat, people) {
            Presence::Here => Some(self.moved + game.patience(true)?),
            Presence::Elsewhere | Presence::Away => {
                Some(self.seats[seat].missing_since + game.patience(false)?)
            }
            Presence::Covered | Presence::Left => None,
        };
        let awaited = (0..self.seats.len()).filter(|seat| game.awaits(*seat));
        awaited.filter_map(|seat| Some((end_of_patience(seat)?, seat))).min()
    }

    /// Whether nobody has it open.
    pub fn is_empty(&self, people: &People) -> bool {
        people.in_room(self.id).next().is_none()
    }

    /// Whether time passes here. It does not for a game that nobody is looking at.
    pub fn is_running(&self, people: &People) -> bool {
        self.stage() == Stage::Playing && !self.is_empty(people)
    }

    /// Tells the game the time. Returns whether anything that is shown has changed.
    pub fn advance(&mut self, now: Duration, people: &People) -> bool {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.advanced, now));
        self.is_running(people) && self.game_mut().is_some_and(|game| game.advance(elapsed))
    }

    /// When its clock next shows something new.
    pub fn next_tick(&self) -> Option<Duration> {
        Some(self.advanced + self.game()?.wake_in()?)
    }

    /// A move that no person makes, with the time for it.
    pub fn next_move(&self) -> Option<(Duration, DueMove)> {
        let absent: Vec<usize> = (0..self.seats.len()).filter(|seat| self.seats[*seat].is_covered).collect();
        Some((self.moved + PAUSE_BEFORE_COMPUTER, self.game()?.due_move(&absent)?))
    }

    /// Its save, if that has changed since it was last taken.
    pub fn take_save(&mut self) -> Option<Save> {
        let saved =
            SavedRoom { title: self.title.clone(), choices: self.choices.clone(), seats: self.seats.clone() };
        self.game_mut()?.take_save(&saved)
    }
}
