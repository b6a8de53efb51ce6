//! `tui-games mastermind` and its flags.

mod solve;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use self::solve::SolveArguments;
use super::rules::{MastermindMode, PegSet, RuleSet, RuleValues, RulesLevel};
use super::screen::MastermindScreen;
use super::settings::MastermindOptions;
use super::{Mastermind, settings};
use crate::arcade::Settings;
use crate::games::{self, Deal, Failure, Launch, choice, number};
use crate::ui::Services;

/// Break a hidden code of coloured pegs; with no flags, go on with the newest saved game
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(mut_arg("daily", |daily| daily.conflicts_with("RuleFlags")))]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<MastermindCommand>,
    #[command(flatten)]
    flags: PlayFlags,
}

#[derive(clap::Subcommand)]
enum MastermindCommand {
    Solve(SolveArguments),
}

#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
struct PlayFlags {
    #[command(flatten)]
    rules: RuleFlags,
    /// Who breaks the code: you (classic), the computer, or each in turn (duel)
    #[arg(long, value_parser = choice::<MastermindMode>(), ignore_case = true, conflicts_with = "daily")]
    mode: Option<MastermindMode>,
    /// Count the codes left and warn of wasted guesses; the game is then not ranked
    #[arg(long, overrides_with = "no_coach", conflicts_with = "daily")]
    coach: bool,
    /// Play without the coach
    #[arg(long, conflicts_with = "daily")]
    no_coach: bool,
    #[command(flatten)]
    deal: Deal,
}

/// The flags that playing and solving share.
#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
struct RuleFlags {
    /// The rules to start from; the flags below change them
    #[arg(long, value_name = "D", value_parser = choice::<RulesLevel>(), ignore_case = true)]
    difficulty: Option<RulesLevel>,
    /// The pegs in the code, 3 to 6
    #[arg(long, value_name = "N", value_parser = within(RuleSet::LENGTHS), allow_negative_numbers = true)]
    length: Option<usize>,
    /// The colours to choose from, 6 to 10
    #[arg(long, visible_alias = "colors", value_name = "N")]
    #[arg(value_parser = within(RuleSet::COLOURS), allow_negative_numbers = true)]
    colours: Option<usize>,
    /// The guesses allowed, 1 to 20
    #[arg(long, value_name = "N", value_parser = within(RuleSet::GUESSES), allow_negative_numbers = true)]
    guesses: Option<usize>,
    /// Let the code repeat a colour
    #[arg(long, overrides_with = "no_repeats")]
    repeats: bool,
    /// Keep the code from repeating a colour
    #[arg(long)]
    no_repeats: bool,
    /// Allow blanks, as one more colour
    #[arg(long, overrides_with = "no_blanks")]
    blanks: bool,
    /// Allow no blanks
    #[arg(long)]
    no_blanks: bool,
    /// The pegs' colours, which decide their letters
    #[arg(long, value_name = "SET", value_parser = choice::<PegSet>(), ignore_case = true)]
    pegs: Option<PegSet>,
}

fn within(range: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| number(text, &range)
}

/// A setting after its two flags, of which clap keeps only the later.
fn switched(setting: bool, on: bool, off: bool) -> bool {
    on || (setting && !off)
}

impl RuleFlags {
    /// What the settings say, with the flags on top.
    fn applied_to(&self, settings: &Settings) -> Result<MastermindOptions, Failure> {
        let options = settings::options(settings);
        let base = self.difficulty.map_or(options.rules, |level| settings::rules_at(level, settings));
        let custom = RuleValues {
            length: self.length.unwrap_or(base.length()),
            colours: self.colours.unwrap_or(base.colours()),
            guesses: self.guesses.unwrap_or(base.guesses()),
            repeats: switched(base.repeats(), self.repeats, self.no_repeats),
            blanks: switched(base.blanks(), self.blanks, self.no_blanks),
        };
        let rules = custom.try_into().map_err(Failure::usage)?;
        Ok(MastermindOptions { rules, peg_set: self.pegs.unwrap_or(options.peg_set), ..options })
    }
}

impl Arguments {
    pub fn run(self, services: &mut Services) -> Result<Launch, Failure> {
        let Self { command, flags } = self;
        if let Some(MastermindCommand::Solve(solve)) = command {
            return solve.run().map(Launch::Print);
        }
        if flags.deal.daily {
            return Ok(Launch::Screen(games::start_daily(&Mastermind, services)));
        }
        if flags == PlayFlags::default()
            && let Some(saved) = games::resume_newest(&Mastermind, services, |_| true)
        {
            return Ok(Launch::Screen(saved));
        }
        let mut options = flags.rules.applied_to(services.settings())?;
        options.coach = switched(options.coach, flags.coach, flags.no_coach);
        let (meta, mode) =
            (services.new_meta(flags.deal.seed), flags.mode.unwrap_or(MastermindMode::Classic));
        Ok(Launch::Screen(MastermindScreen::new(meta, mode, options, services).into()))
    }
}
