//! The part of the form that sets the players and the rules.

use super::choices::{SeatChoice, TableChoices};
use crate::arcade::{Choice, Difficulty, Name};
use crate::games::crosswords::model::Board;
use crate::games::crosswords::settings;
use crate::games::crosswords::table::rules::{HandSizes, LetterMode, TablePlayer, TableSetup};
use crate::games::crosswords::table::session;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::{FormRow, TextField};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleRow {
    Players,
    Seat(usize),
    Difficulty,
    Hand,
    Letters,
    Playable,
    MustInsert,
}

impl RuleRow {
    pub fn about(self) -> &'static str {
        match self {
            Self::Players => "From 2 to 4. Seat 1 starts.",
            Self::Seat(_) => "A person or a computer. Only people with names keep a personal record.",
            Self::Difficulty => settings::DIFFICULTY.field.help,
            Self::Hand => "By default half of the tiles are dealt, and the rest form the bag.",
            Self::Letters => "With hidden letters only the clues show, and a wrong tile uses up the play.",
            Self::Playable => "Light the cells that the current hand can cover.",
            Self::MustInsert => {
                "Whoever can insert must do so after letting two turns go by or, as a house rule, on every play."
            }
        }
    }
}

/// The answer to a row's prompt.
#[derive(Clone, Debug)]
pub enum TypedRule {
    Name {
        seat: usize,
        name: Option<Name>,
    },
    /// `None` is the default size.
    Hand(Option<usize>),
}

/// The size of a hand depends on the board, so the methods take the board if there is one.
pub struct RulesForm {
    pub choices: TableChoices,
    pub difficulty: Difficulty,
}

impl RulesForm {
    /// Takes over a game's players and rules.
    pub fn copy_from(&mut self, setup: &TableSetup, show_playable: bool) {
        self.difficulty = setup.players.iter().find_map(TablePlayer::level).unwrap_or(self.difficulty);
        if show_playable != self.shows_playable() {
            self.choices.show_playable = Some(show_playable);
        }
        for (seat, player) in self.choices.seats.iter_mut().zip(&setup.players) {
            match player {
                TablePlayer::Person(name) => *seat = SeatChoice { computer: false, name: name.clone() },
                TablePlayer::Computer(_) => seat.computer = true,
            }
        }
        self.choices.set_players(setup.players.len());
        (self.choices.mode, self.choices.must_insert) = (setup.mode, setup.must_insert);
    }

    pub fn setup(&self, board: &Board) -> TableSetup {
        let player = |seat: &SeatChoice| match seat.computer {
            true => TablePlayer::Computer(self.difficulty),
            false => TablePlayer::Person(seat.name.clone()),
        };
        TableSetup {
            players: self.seats().iter().map(player).collect(),
            hand: self.hand(Some(board)).map(|(hand, _)| hand),
            mode: self.choices.mode,
            must_insert: self.choices.must_insert,
        }
    }

    /// The name of the first person at the table.
    pub fn first_name(&self) -> Option<Name> {
        self.seats().iter().find(|seat| !seat.computer)?.name.clone()
    }

    fn shows_letters(&self) -> bool {
        self.choices.mode == LetterMode::Open
    }

    pub fn shows_playable(&self) -> bool {
        self.choices.show_playable.unwrap_or(session::shows_playable(self.difficulty))
    }

    fn seats(&self) -> &[SeatChoice] {
        &self.choices.seats[..self.choices.players()]
    }

    /// The size of a hand, and its limits. One chosen for a larger board, or fewer players, shrinks to fit.
    fn hand(&self, board: Option<&Board>) -> Option<(usize, HandSizes)> {
        let sizes = HandSizes::new(board?.letters().count(), self.choices.players()).ok()?;
        Some((self.choices.hand.map_or(sizes.default, |hand| hand.clamp(1, sizes.maximum)), sizes))
    }

    pub fn rows(&self, board: Option<&Board>) -> Vec<FormRow<RuleRow>> {
        let shown = |is_shown| if is_shown { "Shown" } else { "Hidden" };
        let seat_row = |(index, seat): (usize, &SeatChoice)| {
            let person = seat.name.as_ref().map_or("Person", Name::as_str);
            let player = if seat.computer { "Computer" } else { person };
            FormRow::stepper(RuleRow::Seat(index), format!("Seat {}", index + 1), player)
        };
        let mut rows = vec![FormRow::stepper(RuleRow::Players, "Players", self.seats().len().to_string())];
        rows.extend(self.seats().iter().enumerate().map(seat_row));
        rows.extend([
            FormRow::heading(""),
            FormRow::stepper(RuleRow::Difficulty, "Difficulty", self.difficulty.label()),
            self.hand_row(board),
            FormRow::stepper(RuleRow::Letters, "Letters", shown(self.shows_letters())),
            FormRow::stepper(RuleRow::Playable, "Playable cells", shown(self.shows_playable())),
            FormRow::stepper(
                RuleRow::MustInsert,
                "Must insert",
                if self.choices.must_insert { "Every play" } else { "Every 3rd turn" },
            ),
        ]);
        rows
    }

    fn hand_row(&self, board: Option<&Board>) -> FormRow<RuleRow> {
        let Some((hand, HandSizes { default, maximum })) = self.hand(board) else {
            return FormRow::stepper(RuleRow::Hand, "Hand", "-");
        };
        let value =
            if hand == default { format!("{hand} (default)") } else { format!("{hand} (default {default})") };
        FormRow::stepper(RuleRow::Hand, format!("Hand (max {maximum})"), value)
    }

    pub fn step(&mut self, row: RuleRow, steps: isize, board: Option<&Board>) {
        match row {
            RuleRow::Players => self.choices.step_players(steps),
            RuleRow::Seat(seat) => self.choices.seats[seat].computer ^= true,
            RuleRow::Difficulty => self.difficulty = self.difficulty.cycled(steps),
            RuleRow::Hand => {
                let Some((hand, sizes)) = self.hand(board) else { return };
                let hand = hand.saturating_add_signed(steps).clamp(1, sizes.maximum);
                self.choices.hand = unless_default(hand, &sizes.default);
            }
            RuleRow::Letters => self.choices.mode = self.choices.mode.cycled(steps),
            RuleRow::Playable => {
                let default = session::shows_playable(self.difficulty);
                self.choices.show_playable = unless_default(!self.shows_playable(), &default);
            }
            RuleRow::MustInsert => self.choices.must_insert ^= true,
        }
    }

    /// The prompt in which a row's value can be typed, if it has one, with its name for the key bar.
    pub fn prompt(&self, row: RuleRow, board: Option<&Board>) -> Option<(&'static str, Prompt<TypedRule>)> {
        match row {
            RuleRow::Seat(seat) if !self.choices.seats[seat].computer => {
                Some(("Name", name_prompt(seat, self.choices.seats[seat].name.as_ref())))
            }
            RuleRow::Hand => {
                self.hand(board).map(|(hand, sizes)| ("Type a number", hand_prompt(hand, sizes)))
            }
            _ => None,
        }
    }

    pub fn set(&mut self, typed: TypedRule) {
        match typed {
            TypedRule::Name { seat, name } => self.choices.seats[seat].name = name,
            TypedRule::Hand(hand) => self.choices.hand = hand,
        }
    }
}

/// A choice that equals the default is not kept, so that it goes on following the default.
fn unless_default<T: PartialEq>(choice: T, default: &T) -> Option<T> {
    (choice != *default).then_some(choice)
}

fn name_prompt(seat: usize, name: Option<&Name>) -> Prompt<TypedRule> {
    let field = TextField::suggesting(name.map_or("", Name::as_str), Name::WIDTH);
    let hint = "Records are kept by name. Leave it empty to play without.";
    Prompt::new(format!("Who is in seat {}?", seat + 1), hint, field, move |typed| {
        Ok(TypedRule::Name { seat, name: Name::new(typed) })
    })
}

fn hand_prompt(hand: usize, HandSizes { default, maximum }: HandSizes) -> Prompt<TypedRule> {
    let range = format!("A hand has from 1 to {maximum} tiles.");
    let hint = format!("{range} The default is {default}.");
    Prompt::new("Hand", hint, TextField::suggesting(&hand.to_string(), 4), move |typed| {
        let hand = typed.trim().parse().ok().filter(|hand| (1..=maximum).contains(hand));
        hand.map(|hand| TypedRule::Hand(unless_default(hand, &default))).ok_or_else(|| range.clone())
    })
}
