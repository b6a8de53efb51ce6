//! Changing the plan, by a step or by typing.

use std::path::{Path, PathBuf};

use super::form::Entry;
use super::plan::Source;
use super::{Action, SetupScreen};
use crate::arcade::{Choice, Name, Value};
use crate::games::crosswords::model::Size;
use crate::games::crosswords::settings::DIFFICULTY;
use crate::games::crosswords::table::boards::BuiltIn;
use crate::games::crosswords::table::help::sentence;
use crate::games::crosswords::table::session;
use crate::ui::Context;
use crate::ui::dialogs::{FilePicker, Prompt};
use crate::ui::widgets::TextField;

/// Stepping stops here, since hardly a word fits a smaller board.
const SMALLEST_SIDE: u8 = 4;

/// What was typed or picked for a row.
#[derive(Clone, Debug)]
pub enum Edit {
    File(PathBuf),
    List(PathBuf),
    Size(Size),
    Name(usize, Option<Name>),
    Hand(usize),
}

/// A choice that is only the default is not kept, so that it goes on following the default.
fn unless<T: PartialEq>(choice: T, default: &T) -> Option<T> {
    (choice != *default).then_some(choice)
}

impl SetupScreen {
    pub(super) fn step(&mut self, entry: Entry, steps: isize, context: &mut Context<Self>) {
        let (difficulty, sizes) = (self.difficulty, self.hand_sizes());
        let plan = &mut self.plan;
        match entry {
            Entry::Start | Entry::Continue(_) | Entry::Gap | Entry::File | Entry::List => {}
            Entry::Source => plan.source = plan.source.cycled(steps),
            Entry::BuiltIn => {
                plan.built_in = unless(plan.built_in(difficulty).cycled(steps), &BuiltIn::of(difficulty));
            }
            Entry::Saved => {
                let boards = &self.saved_boards;
                let index = boards.iter().position(|path| Some(path) == plan.saved.as_ref());
                plan.saved = index.map(|index| {
                    boards[(index as isize + steps).rem_euclid(boards.len() as isize) as usize].clone()
                });
            }
            Entry::Pack => plan.pack = plan.pack.cycled(steps),
            Entry::Size => {
                let side =
                    |side: u8| side.saturating_add_signed(steps as i8).clamp(SMALLEST_SIDE, Size::BOARD_SIDE);
                let size = plan.size(difficulty);
                plan.size = Some(Size::new(side(size.rows), side(size.columns)));
            }
            Entry::Players => plan.step_players(steps),
            Entry::Seat(seat) => plan.seats[seat].computer ^= true,
            Entry::Difficulty => {
                self.difficulty = difficulty.cycled(steps);
                context.archive.set(&DIFFICULTY.field, Value::Choice(self.difficulty.name()));
            }
            Entry::Hand => {
                let Some(sizes) = sizes else { return };
                let hand = plan.hand_within(sizes).saturating_add_signed(steps).clamp(1, sizes.maximum);
                plan.hand = unless(hand, &sizes.default);
            }
            Entry::Mode => plan.mode = plan.mode.cycled(steps),
            Entry::Playable => {
                plan.show_playable =
                    unless(!plan.shows_playable(difficulty), &session::shows_playable(difficulty));
            }
            Entry::MustInsert => plan.must_insert ^= true,
        }
        let changes_board = match entry {
            Entry::Difficulty => {
                plan.source == Source::BuiltIn || plan.source.is_generated() && plan.size.is_none()
            }
            // The preview has shown the letters that are now to be hidden.
            Entry::Mode => plan.source.is_generated(),
            _ => entry.is_of_board(),
        };
        if changes_board {
            self.fetch_board(context);
        }
    }

    /// What the key bar calls the popup that a row opens, if it has one.
    pub(super) fn editor(&self, entry: Entry) -> Option<&'static str> {
        match entry {
            Entry::File | Entry::List => Some("Browse"),
            Entry::Size => Some("Type a size"),
            Entry::Seat(seat) if !self.plan.seats[seat].computer => Some("Name"),
            Entry::Hand if self.hand_sizes().is_some() => Some("Type a number"),
            _ => None,
        }
    }

    pub(super) fn open_editor(&self, entry: Entry, context: &mut Context<Self>) {
        let plan = &self.plan;
        match (entry, self.hand_sizes()) {
            (Entry::File, _) => {
                let folder = plan.file.as_deref().and_then(Path::parent);
                let picker = FilePicker::new("Choose a board", folder, &["txt", "board", "puz", "ipuz"]);
                context.ask(picker, |path| Action::Edit(Edit::File(path)));
            }
            (Entry::List, _) => {
                let folder = plan.list.as_deref().and_then(Path::parent);
                let picker = FilePicker::new("Choose a word list", folder, &["txt", "csv", "tsv"]);
                context.ask(picker, |path| Action::Edit(Edit::List(path)));
            }
            (Entry::Size, _) => {
                let field = TextField::suggesting(&plan.size(self.difficulty).to_string(), 9);
                let parse = |typed: &str| typed.parse().map(Edit::Size).map_err(sentence);
                context.ask(Prompt::new("Size", "Rows x columns, up to 26x26.", field, parse), Action::Edit);
            }
            (Entry::Seat(seat), _) => {
                let field = TextField::suggesting(
                    plan.seats[seat].name.as_ref().map_or("", Name::as_str),
                    Name::WIDTH,
                );
                let hint = "Records are kept by name. Leave it empty to play without.";
                let parse = move |typed: &str| Ok(Edit::Name(seat, Name::new(typed)));
                context.ask(
                    Prompt::new(format!("Who is in seat {}?", seat + 1), hint, field, parse),
                    Action::Edit,
                );
            }
            (Entry::Hand, Some(sizes)) => {
                let field = TextField::suggesting(&plan.hand_within(sizes).to_string(), 4);
                let range = format!("A hand has from 1 to {} tiles.", sizes.maximum);
                let hint = format!("{range} The default is {}.", sizes.default);
                let parse = move |typed: &str| {
                    let hand = typed.trim().parse().ok().filter(|hand| (1..=sizes.maximum).contains(hand));
                    hand.map(Edit::Hand).ok_or_else(|| range.clone())
                };
                context.ask(Prompt::new("Hand", hint, field, parse), Action::Edit);
            }
            _ => {}
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, context: &mut Context<Self>) {
        let changes_board = matches!(edit, Edit::File(_) | Edit::List(_) | Edit::Size(_));
        match edit {
            Edit::File(path) => self.plan.file = Some(path),
            Edit::List(path) => self.plan.list = Some(path),
            Edit::Size(size) => self.plan.size = Some(size),
            Edit::Name(seat, name) => self.plan.seats[seat].name = name,
            Edit::Hand(hand) => {
                self.plan.hand = self.hand_sizes().and_then(|sizes| unless(hand, &sizes.default));
            }
        }
        if changes_board {
            self.fetch_board(context);
        }
    }
}
