//! Coin Collector as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cli::Arguments;
use super::rules::{CoinGame, GAME, RuleSet};
use super::screen::{CoinScreen, HELP};
use super::widgets::CoinPreview;
use super::{TITLE, settings};
use crate::arcade::{Archive, Field, GameMeta, Save, SaveError, Session};
use crate::games::{Failure, Game, Launch, MenuEntry};
use crate::ui::{BoxedScreen, Help, Hue, Services, Theme};

const MENU_ENTRIES: &[MenuEntry] = &[MenuEntry::new(
    "Play",
    "Turn the stones, pick up the coins and keep out of the pits. The first stone starts the clock.",
    |services| {
        let rules =
            settings::rules(services.settings()).map_err(|cause| settings::unplayable_message(&cause))?;
        Ok(CoinScreen::new(rules, services.new_meta(None)).into())
    },
)
.table(|settings| settings::rules(settings).ok().map(RuleSet::table))];

pub struct CoinCollector;

impl Game for CoinCollector {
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

    fn menu_entries(&self) -> &'static [MenuEntry] {
        MENU_ENTRIES
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer, theme: &Theme, progress: f32) {
        CoinPreview::new(theme, progress).render(area, buf);
    }

    fn daily_rules(&self) -> &'static str {
        "Prospector, Normal"
    }

    fn daily(&self, meta: GameMeta, services: &mut Services) -> BoxedScreen {
        CoinScreen::new(RuleSet::daily(), meta).with_next_rules_from(services.settings()).into()
    }

    fn resume(&self, save: &Save, services: &mut Services) -> Result<BoxedScreen, SaveError> {
        Ok(CoinScreen::resume(save)?.with_next_rules_from(services.settings()).into())
    }

    fn give_up(&self, save: &Save, archive: &mut dyn Archive) -> Result<(), SaveError> {
        Session::<CoinGame>::abandon_save(save, archive)
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command)
    }

    fn run(&self, arguments: &ArgMatches, services: &mut Services) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(services).map(Launch::Screen)
    }
}
