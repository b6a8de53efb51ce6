//! `tui-games crossword` and its subcommands.

use super::{solo, tools};
use crate::games::{Failure, Launch};
use crate::ui::Services;

/// Play crosswords at the table or alone, and make, check and convert boards
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    table: super::table::Arguments,
}

#[derive(clap::Subcommand)]
enum Command {
    Build(super::builder::Build),
    Generate(tools::Generate),
    Check(tools::Check),
    Solo(solo::Arguments),
    Convert(tools::Convert),
}

impl Arguments {
    pub fn run(self, services: &mut Services) -> Result<Launch, Failure> {
        match self.command {
            None => self.table.run(services).map(Launch::Screen),
            Some(Command::Build(build)) => build.run(services).map(Launch::Screen),
            Some(Command::Generate(generate)) => generate.run(services).map(Launch::Print),
            Some(Command::Check(check)) => check.run().map(Launch::Print),
            Some(Command::Solo(solo)) => solo.run(services).map(Launch::Screen),
            Some(Command::Convert(convert)) => convert.run().map(Launch::Print),
        }
    }
}
