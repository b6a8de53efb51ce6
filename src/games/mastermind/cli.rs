//! `tui-games mastermind` and its flags.

mod solve;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use strum::{VariantArray, VariantNames};

use self::solve::SolveArguments;
use super::puzzle_route::{PuzzleChoice, PuzzleRoute};
use super::rules::{Level, MastermindMode, PegSet, RuleSet, RuleValues, RulesLevel};
use super::settings::MastermindOptions;
use super::start::GameStart;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum ModeFlag {
    Classic,
    Computer,
    Duel,
    Puzzle,
}

#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
struct PlayFlags {
    #[command(flatten)]
    rules: RuleFlags,
    /// Who breaks the code: you (classic), the computer, each in turn (duel), or you from given clues (puzzle)
    #[arg(long, value_parser = choice::<ModeFlag>(), ignore_case = true, conflicts_with = "daily")]
    mode: Option<ModeFlag>,
    /// The puzzle to play, 1 to 60; with rule flags or a seed in its place, the puzzle is a random one
    #[arg(long, value_name = "N", value_parser = within(Level::NUMBERS), allow_negative_numbers = true)]
    #[arg(conflicts_with = "daily")]
    level: Option<usize>,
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

impl PlayFlags {
    fn puzzle_route(&self, options: MastermindOptions) -> Result<PuzzleRoute, Failure> {
        if self.coach || self.rules.guesses.is_some() {
            return Err(Failure::usage(
                "a puzzle has three tries and no coach: leave out --guesses and --coach",
            ));
        }
        let has_rules = self.rules != RuleFlags { pegs: self.rules.pegs, ..RuleFlags::default() };
        let choice = match self.level {
            Some(_) if has_rules => {
                return Err(Failure::usage("a level has its own rules: leave out the rule flags"));
            }
            Some(number) => PuzzleChoice::Level(number.try_into().map_err(Failure::usage)?),
            None if has_rules || self.deal.seed.is_some() => PuzzleChoice::Random(options.rules),
            None => PuzzleChoice::Next,
        };
        Ok(PuzzleRoute { choice, peg_set: options.peg_set, seed: self.deal.seed })
    }
}

impl Arguments {
    pub fn run(self, services: &mut Services) -> Result<Launch, Failure> {
        let Self { command, flags } = self;
        if let Some(MastermindCommand::Solve(solve)) = command {
            return solve.run().map(Launch::Print);
        }
        if flags.deal.daily {
            return Ok(Launch::Play(games::start_daily(&Mastermind, services)));
        }
        if flags == PlayFlags::default()
            && let Some(saved) = games::resume_newest(&Mastermind, services, |_| true)
        {
            return Ok(Launch::Play(saved));
        }
        let mut options = flags.rules.applied_to(services.settings())?;
        options.coach = switched(options.coach, flags.coach, flags.no_coach);
        let mode = match (flags.mode, flags.level) {
            (Some(ModeFlag::Puzzle), _) | (None, Some(_)) => {
                return Ok(Launch::Play(flags.puzzle_route(options)?.opening(services)));
            }
            (Some(_), Some(_)) => return Err(Failure::usage("--level is only for --mode puzzle")),
            (None | Some(ModeFlag::Classic), None) => MastermindMode::Classic,
            (Some(ModeFlag::Computer), None) => MastermindMode::Computer,
            (Some(ModeFlag::Duel), None) => MastermindMode::Duel,
        };
        let meta = services.new_meta(flags.deal.seed);
        Ok(Launch::Play(GameStart::new(meta, mode, options).into()))
    }
}
