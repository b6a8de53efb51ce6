//! The commands that only print, and belong to no game.

use std::cmp::Reverse;
use std::fmt::Write;

use clap::ArgMatches;
use clap_complete::Shell;

use super::command;
use crate::arcade::summary::Summary;
use crate::arcade::{Choice, Name, Record, Seat, text};
use crate::disk;
use crate::games::{self, Failure, Printout};
use crate::store::{self, Paths};
use crate::ui::{Calendar, columns};

const NO_GAMES: &str = "No finished games yet.\n";

/// `completions` and `man`, which need no home folder.
pub fn manuals(arguments: &ArgMatches) -> Option<Printout> {
    let mut output = Vec::new();
    match arguments.subcommand()? {
        ("completions", arguments) => {
            let shell = *arguments.get_one::<Shell>("shell")?;
            clap_complete::generate(shell, &mut command(), env!("CARGO_PKG_NAME"), &mut output);
        }
        ("man", _) => super::man::write(&mut output).expect("writing to memory cannot fail"),
        _ => return None,
    }
    Some(Printout::text(String::from_utf8_lossy(&output)))
}

/// `paths` and `scores`.
pub fn stored(arguments: &ArgMatches, paths: &Paths) -> Option<Result<Printout, Failure>> {
    match arguments.subcommand()? {
        ("paths", _) => {
            let line =
                |(name, path): &(&str, std::path::PathBuf)| format!("{name:<8}{}\n", disk::shown(path));
            Some(Ok(Printout::text(paths.listed().iter().map(line).collect::<String>())))
        }
        ("scores", arguments) => {
            let is_hosted = arguments.get_flag("hosted");
            let paths = if is_hosted { &paths.hosted() } else { paths };
            Some(store::results(paths).map_err(Failure::from).map(|(records, warnings)| {
                let printout = if arguments.get_flag("json") {
                    Printout::json(&records)
                } else if is_hosted {
                    Printout::text(hosted_scores(&records))
                } else {
                    Printout::text(scores(&records))
                };
                printout.with_remarks(warnings)
            }))
        }
        _ => None,
    }
}

/// A line for each game, with its seats from the winner down.
fn hosted_scores(records: &[Record]) -> String {
    let line = |record: &Record| {
        let mut seats: Vec<&Seat> = record.seats.iter().collect();
        seats.sort_by_key(|seat| (seat.placing, Reverse(seat.score)));
        let seat = |seat: &&Seat| {
            let name = seat.name.as_ref().map_or("computer", Name::as_str);
            format!("{name} {} ({})", seat.score, seat.placing.name())
        };
        let title = games::find(&record.game).map_or(record.game.as_str(), |game| game.title());
        let (date, seats) =
            (Calendar::System.date_of(record.date), seats.iter().map(seat).collect::<Vec<_>>());
        text::clean(&format!("{date}  {title}, {}: {}", record.mode, seats.join(", "))).into_owned() + "\n"
    };
    if records.is_empty() { NO_GAMES.to_owned() } else { records.iter().map(line).collect() }
}

fn scores(records: &[Record]) -> String {
    let mut summary = Summary::default();
    for record in records {
        summary.add(record);
    }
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
