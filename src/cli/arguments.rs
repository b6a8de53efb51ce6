//! The tree of subcommands.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, value_parser};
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
        .args(plain_flags())
        .subcommands(
            games::ALL.iter().map(|game| with_plain_flags(game.describe(Command::new(game.command_name())))),
        )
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

fn plain_flags() -> [Arg; 2] {
    let flag = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    [
        flag("plain")
            .overrides_with("no-plain")
            .help("Play in lines of text, for a screen reader or a script"),
        flag("no-plain").help("Play on the full screen, whatever the settings say"),
    ]
}

/// The commands that play a game are those that take `--daily`.
fn with_plain_flags(command: Command) -> Command {
    let is_game = command.get_arguments().any(|argument| argument.get_id() == "daily");
    if is_game { command.args(plain_flags()) } else { command }.mut_subcommands(with_plain_flags)
}

/// Whether the last of `--plain` and `--no-plain` asks for plain mode, if either is given.
pub fn plain_choice(arguments: &ArgMatches) -> Option<bool> {
    let is_given = |flag| arguments.ids().any(|id| id == flag) && arguments.get_flag(flag);
    let own = is_given("plain").then_some(true).or(is_given("no-plain").then_some(false));
    arguments.subcommand().and_then(|(_, arguments)| plain_choice(arguments)).or(own)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_tree_is_consistent() {
        super::command().debug_assert();
    }
}
