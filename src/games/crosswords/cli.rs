//! `tui-games crossword` and its subcommands.

use std::path::Path;

use clap::Subcommand;

use super::{solo, tools};
use crate::games::{Failure, Launch};
use crate::ui::Services;

/// Play crosswords at the table or alone, and make, fill, check and convert boards
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<CrosswordCommand>,
    #[command(flatten)]
    table: super::table::Arguments,
}

#[derive(clap::Subcommand)]
enum CrosswordCommand {
    Build(super::builder::Build),
    Generate(tools::GenerateCommand),
    Fill(tools::FillCommand),
    Check(tools::CheckCommand),
    Solo(solo::Arguments),
    Convert(tools::ConvertCommand),
}

impl Arguments {
    pub fn run(self, services: &mut Services) -> Result<Launch, Failure> {
        let name = self.table.file().filter(|file| !file.exists()).and_then(Path::to_str);
        if let Some(name) = name.filter(|name| CrosswordCommand::has_subcommand(name)) {
            return Err(Failure::usage(format!("flags go after the command: crossword {name} FLAGS")));
        }
        match self.command {
            None => self.table.run(services).map(Launch::Play),
            Some(CrosswordCommand::Build(build)) => build.run(services).map(Launch::Play),
            Some(CrosswordCommand::Generate(generate)) => generate.run(services).map(Launch::Print),
            Some(CrosswordCommand::Fill(fill)) => fill.run(services).map(Launch::Print),
            Some(CrosswordCommand::Check(check)) => check.run(services).map(Launch::Print),
            Some(CrosswordCommand::Solo(solo)) => solo.run(services).map(Launch::Play),
            Some(CrosswordCommand::Convert(convert)) => convert.run(services).map(Launch::Print),
        }
    }
}
