//! The totals and the high scores as lines of text.

use std::fmt::Write;

use crate::arcade::summary::Summary;
use crate::arcade::{Name, text};
use crate::games;
use crate::ui::{Calendar, columns};

pub const NO_GAMES: &str = "No finished games yet.\n";

pub fn of(summary: &Summary) -> String {
    let mut output = String::new();
    for (game, played) in games::ALL.iter().filter_map(|game| Some((game, summary.game(game.id())?))) {
        let totals = &played.totals;
        _ = writeln!(
            output,
            "{}: {} played, {} won, {} lost",
            game.title(),
            totals.played,
            totals.won,
            totals.lost
        );
        let tables =
            played.tables.iter().flat_map(|(mode, tables)| tables.iter().map(move |table| (mode, table)));
        for (mode, (rules, table)) in tables.filter(|(_, (_, table))| !table.entries.is_empty()) {
            _ = writeln!(output, "\n  {}", text::clean(&format!("{}, {rules}", text::label(mode))));
            for (entry, place) in table.entries.iter().zip(1..) {
                let name = entry.name.as_ref().map_or("(no name)", Name::as_str);
                let gap = " ".repeat(Name::WIDTH.saturating_sub(columns(name).into()));
                _ = writeln!(
                    output,
                    "  {place:>2}  {name}{gap} {:>7}  {}",
                    entry.merit,
                    Calendar::System.date_of(entry.date)
                );
            }
        }
        output.push('\n');
    }
    output.pop();
    if output.is_empty() { NO_GAMES.to_owned() } else { output }
}
