//! The tree of subcommands.

use clap::{Arg, ArgAction, Args, Command, value_parser};
use clap_complete::Shell;

use super::hosting::HostArguments;
use crate::games;

pub fn command() -> Command {
    let json = Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .help("Print every finished game as JSON, oldest first");
    let hosted = Arg::new("hosted")
        .long("hosted")
        .action(ArgAction::SetTrue)
        .help("Print the results of the games hosted for friends instead");
    let shell = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    Command::new(env!("CARGO_PKG_NAME"))
        .bin_name(env!("CARGO_PKG_NAME"))
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help("Without a command, tui-games opens its menu.")
        .max_term_width(110)
        .subcommands(games::ALL.iter().map(|game| game.describe(Command::new(game.command_name()))))
        .subcommand(HostArguments::augment_args(Command::new("host")))
        .subcommand(
            Command::new("scores").about("Print your statistics and high scores").arg(json).arg(hosted),
        )
        .subcommand(
            Command::new("paths").about("Print where settings, results, saved games and boards are kept"),
        )
        .subcommand(Command::new("completions").about("Print a shell's completion script").arg(shell))
        .subcommand(Command::new("man").about("Print the manual page"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_tree_is_consistent() {
        super::command().debug_assert();
    }
}
