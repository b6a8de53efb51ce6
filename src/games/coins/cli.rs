//! `tui-games coins`.

use std::ops::RangeInclusive;

use super::rules::{CoinLevel, CoinMode, CountRange, OutOfRange, Refusal, RuleNumbers, RuleSet, Square};
use super::start::CoinStart;
use super::{CoinCollector, settings};
use crate::arcade::Settings;
use crate::games::{self, Deal, Failure, Opening, choice, number};
use crate::ui::Services;

/// Turn stones and collect coins against the clock
///
/// With no flags, resumes the newest saved game, paused, if there is one.
#[derive(Default, PartialEq, clap::Args)]
pub struct Arguments {
    /// How many pits a board hides; custom takes its odds from Settings
    #[arg(long, value_name = "D", value_parser = choice::<CoinLevel>(), ignore_case = true, conflicts_with = "daily")]
    difficulty: Option<CoinLevel>,
    /// A race, boards whose numbers tell where the pits are, or a run of ever harder such boards
    #[arg(long, value_parser = choice::<CoinMode>(), ignore_case = true, conflicts_with = "daily")]
    mode: Option<CoinMode>,
    /// The time on the clock, 1 to 3600
    #[arg(long, value_name = "N", value_parser = seconds, allow_negative_numbers = true, conflicts_with = "daily")]
    seconds: Option<u32>,
    /// Play Classic or Prospector with no limit of time; the game is then not ranked
    #[arg(long, conflicts_with_all = ["daily", "seconds"])]
    no_clock: bool,
    /// The lives at the start, 1 to 99
    #[arg(long, value_name = "N", value_parser = lives, allow_negative_numbers = true, conflicts_with = "daily")]
    lives: Option<u32>,
    /// The pits on a board, such as 3 or 2-5: 0 to 99, and 1 to 25 in Prospector and Expedition
    #[arg(long, value_name = "N[-M]", value_parser = pits, allow_negative_numbers = true, conflicts_with = "daily")]
    pits: Option<CountRange>,
    /// The coins on a board, such as 40 or 35-50: from 1 to as many as fit beside the pits
    #[arg(long, value_name = "N[-M]", value_parser = coins, allow_negative_numbers = true, conflicts_with = "daily")]
    coins: Option<CountRange>,
    #[command(flatten)]
    deal: Deal,
}

impl Arguments {
    pub fn run(&self, services: &mut Services) -> Result<Opening, Failure> {
        if self.deal.daily {
            return Ok(games::start_daily(&CoinCollector, services));
        }
        let has_no_flags = *self == Self::default();
        if has_no_flags && let Some(saved) = games::resume_newest(&CoinCollector, services, |_| true) {
            return Ok(saved);
        }
        let rules =
            self.rules(services.settings()).map_err(|cause| match settings::rules(services.settings()) {
                Err(in_settings) if in_settings == cause => {
                    Failure::Failed(settings::unplayable_message(&cause))
                }
                _ => Failure::usage(cause),
            })?;
        let rules = match self.no_clock {
            true => rules.without_clock().ok_or(Failure::usage(Refusal::NeedsClock))?,
            false => rules,
        };
        Ok(CoinStart::new(rules, services.new_meta(self.deal.seed)).into())
    }

    /// The flags laid over the settings. Other lives, pits or coins than a preset's make a game Custom.
    fn rules(&self, settings: &Settings) -> Result<RuleSet, OutOfRange> {
        let mode = self.mode.unwrap_or_else(|| settings.get(&settings::MODE));
        let level = self.difficulty.unwrap_or_else(|| settings.get(&settings::DIFFICULTY));
        let preset = level.difficulty().map(|difficulty| RuleSet::preset(mode, difficulty));
        let defaults = preset.map_or_else(|| settings::custom_numbers(settings), RuleSet::numbers);
        let numbers = RuleNumbers {
            seconds: self.seconds.unwrap_or(defaults.seconds),
            lives: self.lives.unwrap_or(defaults.lives),
            pits: self.pits.unwrap_or(defaults.pits),
            coins: self.coins.unwrap_or(defaults.coins),
        };
        match preset {
            Some(preset) if numbers == (RuleNumbers { seconds: numbers.seconds, ..defaults }) => {
                preset.with_seconds(numbers.seconds)
            }
            _ => RuleSet::custom(mode, numbers),
        }
    }
}

fn seconds(text: &str) -> Result<u32, String> {
    number(text, &RuleSet::SECONDS)
}

fn lives(text: &str) -> Result<u32, String> {
    number(text, &RuleSet::LIVES)
}

fn pits(text: &str) -> Result<CountRange, String> {
    count_range(text, &CoinMode::Classic.pits())
}

fn coins(text: &str) -> Result<CountRange, String> {
    count_range(text, &(1..=Square::COUNT as u32))
}

fn count_range(text: &str, allowed: &RangeInclusive<u32>) -> Result<CountRange, String> {
    let (one, other) = text.split_once(['-', '–']).unwrap_or((text, text));
    let end = |text| number(text, allowed).map_err(|cause| format!("{cause}, or two such as 2-5"));
    Ok(CountRange::between(end(one)?, end(other)?))
}
