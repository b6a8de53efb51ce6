//! Coin Collector as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cli::Arguments;
use super::rules::{CoinGame, CoinMode, GAME, RuleSet};
use super::shared::CoinRaceSetup;
use super::start::CoinStart;
use super::widgets::CoinPreview;
use super::{TITLE, help, session, settings};
use crate::arcade::{Archive, Choice, Field, GameMeta, Save, SaveError, Session, Settings, TableKey};
use crate::games::{Failure, Game, Launch, MenuEntry, Opening};
use crate::lobby::SharedKind;
use crate::ui::{Help, Hue, Services, Theme};

const MENU_ENTRIES: &[MenuEntry] = &[
    MenuEntry::new(
        "Classic",
        "A race: turn every stone, and pick up the coins before the clock runs out.",
        |services| start(CoinMode::Classic, services),
    )
    .help(help::CLASSIC)
    .table(|settings| table(CoinMode::Classic, settings)),
    MenuEntry::new(
        "Prospector",
        "Numbers tell where the pits are, and no board needs a guess.",
        |services| start(CoinMode::Prospector, services),
    )
    .help(help::PROSPECTOR)
    .table(|settings| table(CoinMode::Prospector, settings)),
    MenuEntry::new(
        "Expedition",
        "A run of ever harder Prospector boards. Each earns time and a choice of finds.",
        |services| start(CoinMode::Expedition, services),
    )
    .help(help::EXPEDITION)
    .table(|settings| table(CoinMode::Expedition, settings))
    .remark(|archive| deepest(archive).unwrap_or_default()),
];

fn start(mode: CoinMode, services: &mut Services) -> Result<Opening, String> {
    let rules = settings::rules_in(mode, services.settings())
        .map_err(|cause| settings::unplayable_message(&cause))?;
    Ok(CoinStart::new(rules, services.new_meta(None)).into())
}

fn table(mode: CoinMode, settings: &Settings) -> Option<TableKey> {
    settings::rules_in(mode, settings).ok().map(RuleSet::table)
}

/// `Deepest board 7`, of the Expeditions by the settings.
fn deepest(archive: &dyn Archive) -> Option<String> {
    let rules = settings::rules_in(CoinMode::Expedition, archive.settings()).ok()?;
    session::deepest_board(rules, archive).map(|depth| format!("Deepest board {depth}"))
}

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
        help::OVERVIEW
    }

    fn fields(&self) -> &'static [Field] {
        settings::FIELDS
    }

    fn page_fields(&self) -> &'static [Field] {
        settings::PAGE_FIELDS
    }

    fn progress(&self, archive: &dyn Archive) -> Option<String> {
        deepest(archive)
    }

    fn menu_entries(&self) -> &'static [MenuEntry] {
        MENU_ENTRIES
    }

    fn usual_entry(&self, settings: &Settings) -> usize {
        let mode = settings.get(&settings::MODE).label();
        MENU_ENTRIES.iter().position(|entry| entry.label == mode).unwrap_or(0)
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer, theme: &Theme, progress: f32) {
        CoinPreview::new(theme, progress).render(area, buf);
    }

    fn daily_rules(&self) -> &'static str {
        "Prospector, Normal"
    }

    fn daily(&self, meta: GameMeta, services: &mut Services) -> Opening {
        CoinStart::new(RuleSet::daily(), meta).with_next_rules_from(services.settings()).into()
    }

    fn resume(&self, save: &Save, services: &mut Services) -> Result<Opening, SaveError> {
        Ok(CoinStart::resume(save)?.with_next_rules_from(services.settings()).into())
    }

    fn give_up(&self, save: &Save, archive: &mut dyn Archive) -> Result<(), SaveError> {
        Session::<CoinGame>::abandon_save(save, archive)
    }

    fn shared_kinds(&self) -> Vec<SharedKind> {
        vec![SharedKind::of::<CoinRaceSetup>()]
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command)
    }

    fn run(&self, arguments: &ArgMatches, services: &mut Services) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(services).map(Launch::Play)
    }
}
