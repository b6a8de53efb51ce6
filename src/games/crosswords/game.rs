//! Crosswords as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cli::Arguments;
use super::help::HELP;
use super::preview::CrosswordPreview;
use super::solo::TeamSetup;
use super::solo::session::SoloGame;
use super::table::SharedTableSetup;
use super::table::rules::TableGame;
use super::table::start::TableStart;
use super::{GAME, settings, solo};
use crate::arcade::{Archive, Field, GameMeta, Save, SaveError, SaveInfo, Session};
use crate::games::{Failure, Game, Launch, MenuEntry, Opening};
use crate::lobby::SharedKind;
use crate::ui::{Help, Hue, Services, Theme};

const MENU_ENTRIES: &[MenuEntry] = &[
    super::table::MENU_ENTRY,
    solo::MENU_ENTRY,
    super::builder::MENU_ENTRY,
    super::builder::newspaper::MENU_ENTRY,
];

pub struct Crosswords;

impl Game for Crosswords {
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

    fn page_fields(&self) -> &'static [Field] {
        &[settings::DIFFICULTY.field]
    }

    fn menu_entries(&self) -> &'static [MenuEntry] {
        MENU_ENTRIES
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer, theme: &Theme, progress: f32) {
        CrosswordPreview { theme, progress }.render(area, buf);
    }

    fn daily_rules(&self) -> &'static str {
        "The mini, 5x5"
    }

    fn daily(&self, meta: GameMeta, services: &mut Services) -> Opening {
        solo::daily::challenge(meta, services)
    }

    fn resume(&self, save: &Save, _: &mut Services) -> Result<Opening, SaveError> {
        if save.info.is(super::table::SAVE) {
            return Ok(TableStart::resume(save)?.into());
        }

        if save.info.is(solo::SAVE) {
            return solo::resume(save);
        }

        if super::builder::is_draft(&save.info) {
            return super::builder::resume(save);
        }

        // A kind of save that this release does not know.
        Err(SaveError::Newer)
    }

    fn has_plain_mode(&self, save: &SaveInfo) -> bool {
        !super::builder::is_draft(save)
    }

    fn give_up(&self, save: &Save, archive: &mut dyn Archive) -> Result<(), SaveError> {
        if save.info.is(super::table::SAVE) {
            return Session::<TableGame>::abandon_save(save, archive);
        }
        if save.info.is(solo::SAVE) {
            return Session::<SoloGame>::abandon_save(save, archive);
        }
        archive.discard(save.info.id);
        Ok(())
    }

    fn command_name(&self) -> &'static str {
        "crossword"
    }

    fn shared_kinds(&self) -> Vec<SharedKind> {
        vec![SharedKind::of::<SharedTableSetup>(), SharedKind::of::<TeamSetup>()]
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command).alias(GAME)
    }

    fn run(&self, arguments: &ArgMatches, services: &mut Services) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(services)
    }
}
