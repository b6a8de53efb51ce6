//! The player's best score and daily challenge in one game, in the few words that menus have room for.

use crate::arcade::summary::{GameSummary, HighScore, Merit};
use crate::arcade::{Outcome, SaveInfo, text};
use crate::games::Game;
use crate::ui::{Ink, Services};

pub struct NamedTable {
    pub name: String,
    pub entries: Vec<HighScore>,
}

pub struct GameStatus {
    /// The high-score table under the current settings.
    pub table: Option<NamedTable>,
    /// The best score, or else the games won.
    pub best: String,
    /// The state of today's challenge, such as `begun`.
    pub daily_text: String,
    pub daily_ink: Ink,
}

impl GameStatus {
    pub fn of(game: &dyn Game, saves: &[SaveInfo], services: &Services) -> Self {
        let (summary, today) = (services.archive.summary(), services.calendar.today());
        let played = summary.game(game.id());
        let table = (game.menu_entries()[0].table)(services.settings())
            .map(|key| NamedTable { entries: summary.entries(&key).to_vec(), name: key.table });
        let current = table.as_ref().and_then(|table| table.entries.first());
        let best = match (current.or_else(|| best_in_most_played(played?)).map(|entry| entry.merit), played) {
            (Some(merit @ Merit::Score(_)), _) => format!("Best score {merit}"),
            (Some(merit @ Merit::TimeMs(_)), _) => format!("Best time {merit}"),
            (None, Some(game)) => format!("Won {} of {}", game.totals.won, game.totals.played),
            (None, None) => "No score yet".to_owned(),
        };
        let streak = played.map_or(0, |game| game.daily_streak(today));
        let days = text::count(streak, "day");
        let is_begun = saves.iter().any(|save| save.is_daily(game.id(), today));
        let (daily_text, daily_ink) = if let Some(attempt) = played.and_then(|game| game.dailies.get(&today))
        {
            match attempt.outcome {
                Outcome::Won => (format!("✓ {days}"), Ink::Good),
                Outcome::Lost | Outcome::Drawn => (format!("done, {days}"), Ink::Text),
            }
        } else if is_begun {
            ("begun".to_owned(), Ink::Accent)
        } else if streak > 0 {
            (format!("new, {days}"), Ink::Accent)
        } else {
            ("new".to_owned(), Ink::Accent)
        };
        Self { table, best, daily_text, daily_ink }
    }
}

/// The best entry under the rules that were played most.
fn best_in_most_played(game: &GameSummary) -> Option<&HighScore> {
    let tables = game.tables.values().flat_map(|tables| tables.values());
    tables.filter(|table| !table.entries.is_empty()).max_by_key(|table| table.totals.played)?.entries.first()
}

/// A saved game in one line.
pub fn caption(save: &SaveInfo) -> String {
    text::clean(&format!("{}, {}", save.caption.title, save.caption.progress)).into_owned()
}
