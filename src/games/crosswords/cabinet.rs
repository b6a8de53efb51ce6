//! Crosswords as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::layout::Rect;

use super::command_line::Arguments;
use super::{GAME, preview, settings, solo};
use crate::arcade::{Field, Save, SaveError, Settings, TableKey, Ticket};
use crate::games::{Cabinet, Door, Failure, Launch};
use crate::ui::{Canvas, Help, Hue, Mounted, World};

const HELP: Help = &[
    (
        "Table game",
        "Two to four players, people or computers, cover a board's letters with tiles from their hands. Words fill in order, and the tile that finishes a word scores a point.",
    ),
    (
        "Solve alone",
        "A clued crossword: a .puz or .ipuz file, one of your own boards, or a new one from a word pack. The daily challenge is one of these.",
    ),
    (
        "Build a board",
        "Turn a list of words into a board, word by word or at one stroke. Then play it, print it or save it for other programs.",
    ),
];

const DOORS: &[Door] = &[super::table::DOOR, solo::DOOR, super::builder::DOOR];

pub struct Crosswords;

impl Cabinet for Crosswords {
    fn id(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> &'static str {
        "Crosswords"
    }

    fn tagline(&self) -> &'static str {
        "Play at the table, solve alone, or build."
    }

    fn hue(&self) -> Hue {
        Hue::Cyan
    }

    fn help(&self) -> Help {
        HELP
    }

    fn fields(&self) -> &'static [Field] {
        settings::FIELDS
    }

    fn doors(&self) -> &'static [Door] {
        DOORS
    }

    /// The tables go by board and seats, which no setting decides.
    fn table(&self, _: &Settings) -> Option<TableKey> {
        None
    }

    fn preview(&self, canvas: &mut Canvas, area: Rect, progress: f32) {
        preview::draw(canvas, area, progress);
    }

    fn daily(&self, ticket: Ticket, world: &mut World) -> Mounted {
        solo::daily(ticket, world)
    }

    fn resume(&self, save: &Save, _world: &mut World) -> Result<Mounted, SaveError> {
        if save.info.is(super::table::SAVE) {
            return super::table::resume(save);
        }

        if save.info.is(solo::SAVE) {
            return solo::resume(save);
        }

        if save.info.is(super::builder::SAVE) {
            return super::builder::resume(save);
        }

        // A kind of save that this release does not know.
        Err(SaveError::Newer)
    }

    fn command_name(&self) -> &'static str {
        "crossword"
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command).alias(GAME)
    }

    fn run(&self, arguments: &ArgMatches, world: &mut World) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(world)
    }
}
