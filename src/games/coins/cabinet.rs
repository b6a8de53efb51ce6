//! Coin Collector as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::layout::Rect;

use super::command_line::Arguments;
use super::rules::{GAME, Rules};
use super::screen::{HELP, Play, TITLE};
use super::{preview, settings};
use crate::arcade::{Field, Save, SaveError, Settings, TableKey, Ticket};
use crate::games::{Cabinet, Door, Failure, Launch};
use crate::ui::{Canvas, Help, Hue, Mounted, World};

const DOORS: &[Door] = &[Door {
    label: "Play",
    about: "Turn the stones, pick up the coins and keep out of the pits. The first stone starts the clock.",
    open: |world| {
        let rules = settings::rules(world.settings()).map_err(|cause| settings::complaint(&cause))?;
        Ok(Play::new(rules, world.ticket(None)).into())
    },
}];

pub struct CoinCollector;

impl Cabinet for CoinCollector {
    fn id(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> &'static str {
        TITLE
    }

    fn tagline(&self) -> &'static str {
        "Turn stones, grab coins, beat the clock."
    }

    fn hue(&self) -> Hue {
        Hue::Yellow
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

    fn table(&self, settings: &Settings) -> Option<TableKey> {
        settings::rules(settings).ok().map(Rules::table)
    }

    fn preview(&self, canvas: &mut Canvas, area: Rect, progress: f32) {
        preview::draw(canvas, area, progress);
    }

    fn daily(&self, ticket: Ticket, world: &mut World) -> Mounted {
        Play::new(Rules::daily(), ticket).followed_by(world.settings()).into()
    }

    fn resume(&self, save: &Save, world: &mut World) -> Result<Mounted, SaveError> {
        Ok(Play::restore(save)?.followed_by(world.settings()).into())
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command)
    }

    fn run(&self, arguments: &ArgMatches, world: &mut World) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(world).map(Launch::Screen)
    }
}
