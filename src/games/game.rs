//! What the arcade needs to know of a game.

use clap::ArgMatches;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Failure, Launch, Opening};
use crate::arcade::{Archive, Field, GameMeta, Progress, Save, SaveError, SaveInfo, Settings, TableKey};
use crate::lobby::SharedKind;
use crate::ui::{Help, Hue, Services, Theme};

/// One way into a game from its page in the menu.
#[derive(Clone, Copy)]
pub struct MenuEntry {
    pub label: &'static str,
    /// One sentence.
    pub about: &'static str,
    /// The game, or why the settings allow none.
    pub open: fn(&mut Services) -> Result<Opening, String>,
    /// How it is played, if that is not the game's own help.
    pub help: Option<Help>,
    /// The high-score table that it would compete in, if the settings decide that.
    pub table: fn(&Settings) -> Option<TableKey>,
    /// A few words at the right of its row.
    pub remark: fn(&dyn Archive) -> String,
    pub has_plain_mode: bool,
}

impl MenuEntry {
    pub const fn new(
        label: &'static str,
        about: &'static str,
        open: fn(&mut Services) -> Result<Opening, String>,
    ) -> Self {
        Self {
            label,
            about,
            open,
            help: None,
            table: |_| None,
            remark: |_| String::new(),
            has_plain_mode: true,
        }
    }

    pub const fn full_screen_only(self) -> Self {
        Self { has_plain_mode: false, ..self }
    }

    pub const fn help(self, help: Help) -> Self {
        Self { help: Some(help), ..self }
    }

    pub const fn table(self, table: fn(&Settings) -> Option<TableKey>) -> Self {
        Self { table, ..self }
    }

    pub const fn remark(self, remark: fn(&dyn Archive) -> String) -> Self {
        Self { remark, ..self }
    }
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

    fn fields(&self) -> &'static [Field];

    /// The settings that its page in the menu offers.
    fn page_fields(&self) -> &'static [Field] {
        self.fields()
    }

    fn menu_entries(&self) -> &'static [MenuEntry];

    /// The place of the entry that its page opens on, and whose best score the home screen shows.
    fn usual_entry(&self, _settings: &Settings) -> usize {
        0
    }

    /// How far the player has come, in at most 21 columns, for its card on the home screen.
    fn progress(&self, _archive: &dyn Archive) -> Option<String> {
        None
    }

    /// Renders a picture of the game in any area from 21x8 up, on a panel. It plays as `progress` runs from
    /// 0 to 1 over three seconds, and rests at 1.
    fn render_preview(&self, area: Rect, buf: &mut Buffer, theme: &Theme, progress: f32);

    /// What its daily challenge is, in at most 21 columns.
    fn daily_rules(&self) -> &'static str;

    /// A new attempt at the daily challenge that `meta` names.
    fn daily(&self, meta: GameMeta, services: &mut Services) -> Opening;

    /// One of its saved games.
    fn resume(&self, save: &Save, services: &mut Services) -> Result<Opening, SaveError>;

    /// Whether one of its saves can be opened in plain mode.
    fn has_plain_mode(&self, _save: &SaveInfo) -> bool {
        true
    }

    /// Deletes one of its saves, which has been claimed. A game that was begun is recorded as given up.
    fn give_up(&self, save: &Save, archive: &mut dyn Archive) -> Result<(), SaveError>;

    /// The guesses that the computer needs on average under a record's rules. It may take seconds.
    fn computer_average(&self, _rules: &serde_json::Value, _progress: &Progress) -> Option<f64> {
        None
    }

    /// The ways in which it can be played in a lobby.
    fn shared_kinds(&self) -> Vec<SharedKind>;

    /// The name of its subcommand.
    fn command_name(&self) -> &'static str {
        self.id()
    }

    /// Gives its subcommand a description and arguments.
    fn describe(&self, command: clap::Command) -> clap::Command;

    /// Carries out its subcommand.
    fn run(&self, arguments: &ArgMatches, services: &mut Services) -> Result<Launch, Failure>;
}
