//! Mastermind as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::layout::Rect;
use serde::Deserialize;

use super::command_line::Arguments;
use super::play::{self, Mode};
use super::rules::Rules;
use super::screens::Game;
use super::{GAME, help, look, settings, solver};
use crate::arcade::{Field, Progress, Save, SaveError, Settings, TableKey, Ticket};
use crate::games::{Cabinet, Door, Failure, Launch};
use crate::ui::{Canvas, Help, Hue, Mounted, World};

const DOORS: &[Door] = &[
    Door {
        label: "Play",
        about: "Break the computer's code before your guesses run out.",
        open: |world| Ok(start(Mode::Classic, world)),
    },
    Door {
        label: "The computer breaks your code",
        about: "Think of a code and give the clues, or enter it and watch.",
        open: |world| Ok(start(Mode::Computer, world)),
    },
    Door {
        label: "Duel",
        about: "You break its code, and then it breaks yours. Fewer guesses win.",
        open: |world| Ok(start(Mode::Duel, world)),
    },
];

fn start(mode: Mode, world: &World) -> Mounted {
    Game::new(world.ticket(None), mode, settings::options(world.settings())).into()
}

pub struct Mastermind;

impl Cabinet for Mastermind {
    fn id(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> &'static str {
        "Mastermind"
    }

    fn tagline(&self) -> &'static str {
        "Break the hidden code, clue by clue."
    }

    fn hue(&self) -> Hue {
        Hue::Pink
    }

    fn help(&self) -> Help {
        help::GUESSING
    }

    fn fields(&self) -> &'static [Field] {
        settings::FIELDS
    }

    fn doors(&self) -> &'static [Door] {
        DOORS
    }

    fn table(&self, settings: &Settings) -> Option<TableKey> {
        Some(play::table(Mode::Classic, settings::options(settings).rules))
    }

    fn preview(&self, canvas: &mut Canvas, area: Rect, progress: f32) {
        look::preview::draw(canvas, area, progress);
    }

    fn daily(&self, ticket: Ticket, world: &mut World) -> Mounted {
        Game::daily(ticket, settings::options(world.settings())).into()
    }

    fn resume(&self, save: &Save, world: &mut World) -> Result<Mounted, SaveError> {
        Ok(Game::resume(save, settings::options(world.settings()))?.into())
    }

    fn par(&self, rules: &serde_json::Value, progress: &Progress) -> Option<f64> {
        solver::average_guesses(Rules::deserialize(rules).ok()?, progress).ok()?
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command)
    }

    fn run(&self, arguments: &ArgMatches, world: &mut World) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(world)
    }
}
