//! What the arcade needs to know of a game.

use clap::ArgMatches;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Failure, Launch};
use crate::arcade::{Field, GameMeta, Progress, Save, SaveError, Settings, TableKey};
use crate::ui::{BoxedScreen, Help, Hue, Services, Theme};

/// One way into a game from its page in the menu.
#[derive(Clone, Copy)]
pub struct MenuEntry {
    pub label: &'static str,
    /// One sentence.
    pub about: &'static str,
    /// The screen, or why the settings allow none.
    pub open: fn(&mut Services) -> Result<BoxedScreen, String>,
}

/// A game, as the menu, the settings, the statistics and the command line see it.
pub trait Game: Sync {
    /// Its name in records, saves and the config.
    fn id(&self) -> &'static str;

    fn title(&self) -> &'static str;

    /// At most 44 characters.
    fn tagline(&self) -> &'static str;

    fn hue(&self) -> Hue;

    fn help(&self) -> Help;

    /// Its settings, which its page in the menu offers too.
    fn fields(&self) -> &'static [Field];

    /// The first is where Enter leads.
    fn menu_entries(&self) -> &'static [MenuEntry];

    /// The high-score table that a game under these settings would compete in, if they decide that.
    fn table(&self, settings: &Settings) -> Option<TableKey>;

    /// Renders a picture of the game in any area from 21x8 up, on a panel. It plays as `progress` runs from
    /// 0 to 1 over three seconds, and rests at 1.
    fn render_preview(&self, area: Rect, buf: &mut Buffer, theme: &Theme, progress: f32);

    /// A new attempt at the daily challenge that `meta` names.
    fn daily(&self, meta: GameMeta, services: &mut Services) -> BoxedScreen;

    /// The screen of one of its saved games.
    fn resume(&self, save: &Save, services: &mut Services) -> Result<BoxedScreen, SaveError>;

    /// The guesses that the computer needs on average under a record's rules. It may take seconds.
    fn computer_average(&self, _rules: &serde_json::Value, _progress: &Progress) -> Option<f64> {
        None
    }

    /// The name of its subcommand.
    fn command_name(&self) -> &'static str {
        self.id()
    }

    /// Gives its subcommand a description and arguments.
    fn describe(&self, command: clap::Command) -> clap::Command;

    /// Carries out its subcommand.
    fn run(&self, arguments: &ArgMatches, services: &mut Services) -> Result<Launch, Failure>;
}
