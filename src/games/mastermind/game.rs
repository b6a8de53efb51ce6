//! Mastermind as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde::Deserialize;

use super::cli::Arguments;
use super::play::{self, Mode};
use super::rules::RuleSet;
use super::screens::MastermindScreen;
use super::{GAME, help, look, settings, solver};
use crate::arcade::{Field, GameMeta, Progress, Save, SaveError, Settings, TableKey};
use crate::games::{Failure, Game, Launch, MenuEntry};
use crate::ui::{BoxedScreen, Canvas, Help, Hue, Services, Theme};

const MENU_ENTRIES: &[MenuEntry] = &[
    MenuEntry {
        label: "Play",
        about: "Break the computer's code before your guesses run out.",
        open: |services| Ok(start(Mode::Classic, services)),
    },
    MenuEntry {
        label: "The computer breaks your code",
        about: "Think of a code and give the clues, or enter it and watch.",
        open: |services| Ok(start(Mode::Computer, services)),
    },
    MenuEntry {
        label: "Duel",
        about: "You break its code, and then it breaks yours. Fewer guesses win.",
        open: |services| Ok(start(Mode::Duel, services)),
    },
];

fn start(mode: Mode, services: &Services) -> BoxedScreen {
    MastermindScreen::new(services.new_meta(None), mode, settings::options(services.settings())).into()
}

pub struct Mastermind;

impl Game for Mastermind {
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

    fn menu_entries(&self) -> &'static [MenuEntry] {
        MENU_ENTRIES
    }

    fn table(&self, settings: &Settings) -> Option<TableKey> {
        Some(play::table(Mode::Classic, settings::options(settings).rules))
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer, theme: &Theme, progress: f32) {
        look::preview::draw(&mut Canvas::new(buf, theme), area, progress);
    }

    fn daily(&self, ticket: GameMeta, services: &mut Services) -> BoxedScreen {
        MastermindScreen::daily(ticket, settings::options(services.settings())).into()
    }

    fn resume(&self, save: &Save, services: &mut Services) -> Result<BoxedScreen, SaveError> {
        Ok(MastermindScreen::resume(save, settings::options(services.settings()))?.into())
    }

    fn par(&self, rules: &serde_json::Value, progress: &Progress) -> Option<f64> {
        solver::average_guesses(RuleSet::deserialize(rules).ok()?, progress).ok()?
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command)
    }

    fn run(&self, arguments: &ArgMatches, services: &mut Services) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(services)
    }
}
