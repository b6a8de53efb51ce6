//! How the player stands in each game and in the day's challenges, in the few words that there is room for.

use crate::arcade::daily::DailyProgress;
use crate::arcade::summary::{GameSummary, HighScore, Merit};
use crate::arcade::{Archive, text};
use crate::games::Game;

pub struct GameStatus {
    pub best: String,
    /// The game's own measure, or else the games played.
    pub progress: String,
}

impl GameStatus {
    pub fn of(game: &dyn Game, archive: &dyn Archive) -> Self {
        let (summary, played) = (archive.summary(), archive.summary().game(game.id()));
        let table = (game.menu_entries()[game.usual_entry(archive.settings())].table)(archive.settings());
        let current = table.and_then(|table| summary.entries(&table).first());
        let best = match current.or_else(|| best_in_most_played(played?)).map(|entry| entry.merit) {
            Some(merit @ Merit::Score(_)) => format!("Best score {merit}"),
            Some(merit @ Merit::TimeMs(_)) => format!("Best time {merit}"),
            None => "No score yet".to_owned(),
        };
        let count =
            || played.map(|game| format!("{} played", text::count(game.totals.played as usize, "game")));
        Self { best, progress: game.progress(archive).or_else(count).unwrap_or_default() }
    }
}

/// The best entry under the rules that were played most.
fn best_in_most_played(game: &GameSummary) -> Option<&HighScore> {
    let tables = game.tables.values().flat_map(|tables| tables.values());
    tables.filter(|table| !table.entries.is_empty()).max_by_key(|table| table.totals.played)?.entries.first()
}

/// Such as `Today: 2 to play · 4-day streak`.
pub fn today_label(progress: &DailyProgress) -> String {
    let state = match progress.challenges.iter().filter(|(_, state)| state.is_open()).count() {
        0 => "all done ✓".to_owned(),
        open if progress.streak == 0 => text::count(open, "challenge"),
        open => format!("{open} to play"),
    };
    match progress.streak {
        0 => format!("Today: {state}"),
        days => format!("Today: {state} · {days}-day streak"),
    }
}
