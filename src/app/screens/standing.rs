//! Where the player stands with one game, in the few words that menus have room for.

use crate::arcade::summary::Entry;
use crate::arcade::{SaveInfo, text};
use crate::games::Cabinet;
use crate::ui::{Ink, World};

pub struct Standing {
    /// The high-score table under the current settings: its name and entries.
    pub table: Option<(String, Vec<Entry>)>,
    /// The best score, or else the games won.
    pub best: String,
    pub daily: (String, Ink),
}

impl Standing {
    pub fn of(cabinet: &dyn Cabinet, saves: &[SaveInfo], world: &World) -> Self {
        let (summary, today) = (world.archive.summary(), world.calendar.today());
        let game = summary.game(cabinet.id());
        let table = cabinet.table(world.settings()).map(|key| (summary.entries(&key).to_vec(), key.table));
        let best = match (table.as_ref().and_then(|(entries, _)| entries.first()), game) {
            (Some(entry), _) => format!("Best score {}", entry.merit),
            (None, Some(game)) => format!("Won {} of {}", game.totals.won, game.totals.played),
            (None, None) => "No score yet".to_owned(),
        };
        let streak = game.map_or(0, |game| game.daily_streak(today));
        let days = text::count(streak, "day");
        let is_begun =
            saves.iter().any(|save| save.game == cabinet.id() && save.caption.tag == Some(today.to_string()));
        let daily = if game.is_some_and(|game| game.dailies.contains_key(&today)) {
            (format!("✓ {days}"), Ink::Good)
        } else if is_begun {
            ("begun".to_owned(), Ink::Accent)
        } else if streak > 0 {
            (format!("new, {days}"), Ink::Accent)
        } else {
            ("new".to_owned(), Ink::Accent)
        };
        Self { table: table.map(|(entries, name)| (name, entries)), best, daily }
    }
}

/// A saved game in one line.
pub fn caption(save: &SaveInfo) -> String {
    text::clean(&format!("{}, {}", save.caption.title, save.caption.progress)).into_owned()
}
