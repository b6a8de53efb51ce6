//! The command line.

mod arguments;
mod hosting;
mod man;
mod print;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::{ArgMatches, FromArgMatches};

pub use arguments::command;

use self::hosting::{ExitWarnings, HostArguments};
use crate::app;
use crate::arcade::{Dice, options, text};
use crate::games::{self, Failure, Launch, Opening, Printout};
use crate::plain;
use crate::store::{Paths, Store};
use crate::terminal::{self, EventQueue};
use crate::ui::{Calendar, FileAccess, Services, Workers};

const NO_PLAIN_LOBBY: &str =
    "the lobby has no plain mode; host with --headless, or with --no-plain before the command";

/// Runs the program with this process's arguments.
pub fn main() -> ExitCode {
    let outcome = match command().try_get_matches() {
        Ok(arguments) => run(&arguments),
        Err(error) if error.use_stderr() => {
            print_error(text::clean_lines(&error.to_string()));
            return ExitCode::from(2);
        }
        Err(help) => help.print().or_else(ignore_closed_pipe).map_err(output_failure),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    print_error(format_args!("error: {}", text::clean_lines(&failure.to_string())));
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}

fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    if let Some(printout) = print::manuals(arguments) {
        return show(&printout);
    }
    let paths = Paths::discover().map_err(|cause| Failure::Failed(cause.to_string()))?;
    if let Some(printout) = print::stored(arguments, &paths) {
        return show(&printout?);
    }
    let hosting = match arguments.subcommand() {
        Some(("host", arguments)) => Some(HostArguments::from_arg_matches(arguments)?),
        _ => None,
    };
    if let Some(hosting) = hosting.as_ref().filter(|hosting| hosting.headless) {
        return hosting.run_headless(&paths);
    }
    let (queue, host_warnings) = (EventQueue::default(), ExitWarnings::default());
    let archive = Box::new(Store::open(paths.clone(), &app::fields(), queue.waker()));
    let mut services = Services {
        archive,
        calendar: Calendar::System,
        challenges: games::challenges(),
        workers: Workers::threads(queue.waker()),
        now: Duration::ZERO,
        hosting: Some(HostArguments::default().starter(paths.clone(), host_warnings.clone())),
        files: Some(FileAccess {
            working_folder: std::env::current_dir().unwrap_or_else(|_| ".".into()),
            system_root: "/".into(),
        }),
        seed_rng: Dice::unseeded().into(),
    };
    let is_plain =
        arguments::plain_choice(arguments).unwrap_or_else(|| services.settings().get(&options::PLAIN));
    let first = match (hosting, launch(arguments, &mut services)?) {
        (_, Some(Launch::Print(printout))) => {
            return show(&printout.with_remarks(services.archive.take_warnings()));
        }
        (Some(_), _) if is_plain => return Err(Failure::Failed(NO_PLAIN_LOBBY.to_owned())),
        (Some(hosting), _) => Some(hosting.open_lobby(&paths, &host_warnings, &mut services)?),
        (None, Some(Launch::Play(game))) if is_plain => return play_plain(Some(game), services),
        (None, Some(Launch::Play(game))) => Some(game.screen(&mut services)),
        (None, None) if is_plain => return play_plain(None, services),
        (None, None) => None,
    };
    let exit_report =
        terminal::run(services, first, queue).map_err(|error| Failure::Failed(error.to_string()))?;
    let shared: String = exit_report.shared.iter().map(|result| format!("{result}\n")).collect();
    // The terminal may be gone by now, which is no failure.
    _ = show(&Printout::text(shared).with_remarks(exit_report.warnings).with_remarks(host_warnings.take()));
    Ok(())
}

fn play_plain(game: Option<Opening>, mut services: Services) -> Result<(), Failure> {
    let first = game.map(|game| game.page(&mut services)).transpose().map_err(Failure::Failed)?;
    let (written, warnings) = plain::run(services, first);
    _ = show(&Printout::default().with_remarks(warnings));
    written.or_else(ignore_closed_pipe).map_err(output_failure)
}

/// Carries out a game's subcommand, if the arguments have one.
pub fn launch(arguments: &ArgMatches, services: &mut Services) -> Result<Option<Launch>, Failure> {
    let Some((name, arguments)) = arguments.subcommand() else { return Ok(None) };
    let game = games::ALL.iter().find(|game| game.command_name() == name);
    game.map(|game| game.run(arguments, services)).transpose()
}

fn show(printout: &Printout) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let written = output.write_all(printout.output.as_bytes()).and_then(|()| output.flush());
    for remark in &printout.remarks {
        print_error(text::clean_lines(remark));
    }
    written.or_else(ignore_closed_pipe).map_err(output_failure)
}

/// Whoever closed the pipe has read all that they wanted.
fn ignore_closed_pipe(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
}

fn output_failure(error: io::Error) -> Failure {
    Failure::Failed(format!("cannot write the output: {}", crate::disk::Fault::from(error)))
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn print_error(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{message}");
}
