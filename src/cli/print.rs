//! The commands that only print, and belong to no game.

use std::cmp::Reverse;

use clap::ArgMatches;
use clap_complete::Shell;

use super::command;
use crate::arcade::summary::Summary;
use crate::arcade::{Choice, Name, Record, Seat, text};
use crate::disk;
use crate::games::scores::{self, NO_GAMES};
use crate::games::{self, Failure, Printout};
use crate::store::{self, Paths};
use crate::ui::Calendar;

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
                    let mut summary = Summary::default();
                    for record in &records {
                        summary.add(record);
                    }
                    Printout::text(scores::of(&summary))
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
