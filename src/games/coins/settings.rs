//! The config's `[coins]` section.

use super::rules::{CoinLevel, CoinMode, CountRange, GAME, OutOfRange, RuleNumbers, RuleSet, Square};
use crate::arcade::{Field, Setting, Settings};

pub const MODE: Setting<CoinMode> = Setting::choice(
    (GAME, "mode"),
    CoinMode::Classic as usize,
    "What `tui-games coins` plays: a race, boards with numbers, or a run of ever harder ones.",
);
pub const DIFFICULTY: Setting<CoinLevel> = Setting::choice(
    (GAME, "difficulty"),
    CoinLevel::Normal as usize,
    "How many pits a board hides. Custom also sets the time, the lives and the coins.",
);
const SECONDS: Setting<u32> = Setting::number(
    (GAME, "seconds"),
    RuleSet::SECONDS,
    RuleSet::DEFAULT_SECONDS,
    "Custom: the time on the clock.",
)
.in_steps_of(10)
.when(is_custom);
const LIVES: Setting<u32> =
    Setting::number((GAME, "lives"), RuleSet::LIVES, 3, "Custom: the lives at the start.").when(is_custom);
const MIN_PITS: Setting<u32> = Setting::number(
    (GAME, "min_pits"),
    CoinMode::Classic.pits(),
    1,
    "Custom: the fewest pits on a board. Prospector and Expedition need at least 1.",
)
.when(is_custom);
const MAX_PITS: Setting<u32> = Setting::number(
    (GAME, "max_pits"),
    CoinMode::Classic.pits(),
    3,
    "Custom: the most pits on a board. Prospector and Expedition allow up to 25.",
)
.when(is_custom);
const MIN_COINS: Setting<u32> = Setting::number(
    (GAME, "min_coins"),
    1..=Square::COUNT as u32,
    35,
    "Custom: the fewest coins on a board.",
)
.when(is_custom);
const MAX_COINS: Setting<u32> = Setting::number(
    (GAME, "max_coins"),
    1..=Square::COUNT as u32,
    50,
    "Custom: the most coins on a board. Coins and pits share its 100 cells.",
)
.when(is_custom);

pub const FIELDS: &[Field] = &[
    MODE.field,
    DIFFICULTY.field,
    SECONDS.field,
    LIVES.field,
    MIN_PITS.field,
    MAX_PITS.field,
    MIN_COINS.field,
    MAX_COINS.field,
];

/// The game's page has an entry for each mode instead.
pub const PAGE_FIELDS: &[Field] = &[
    DIFFICULTY.field,
    SECONDS.field,
    LIVES.field,
    MIN_PITS.field,
    MAX_PITS.field,
    MIN_COINS.field,
    MAX_COINS.field,
];

fn is_custom(settings: &Settings) -> bool {
    settings.get(&DIFFICULTY) == CoinLevel::Custom
}

/// The numbers of the Custom difficulty, which may not fit a board.
pub fn custom_numbers(settings: &Settings) -> RuleNumbers {
    RuleNumbers {
        seconds: settings.get(&SECONDS),
        lives: settings.get(&LIVES),
        pits: CountRange::between(settings.get(&MIN_PITS), settings.get(&MAX_PITS)),
        coins: CountRange::between(settings.get(&MIN_COINS), settings.get(&MAX_COINS)),
    }
}

/// The rules that the settings ask for.
pub fn rules(settings: &Settings) -> Result<RuleSet, OutOfRange> {
    rules_in(settings.get(&MODE), settings)
}

/// The rules that the settings ask for, whatever mode they name.
pub fn rules_in(mode: CoinMode, settings: &Settings) -> Result<RuleSet, OutOfRange> {
    match settings.get(&DIFFICULTY).difficulty() {
        Some(difficulty) => Ok(RuleSet::preset(mode, difficulty)),
        None => RuleSet::custom(mode, custom_numbers(settings)),
    }
}

/// What to tell a player whose settings allow no game.
pub fn unplayable_message(cause: &OutOfRange) -> String {
    format!("the Custom difficulty in Settings cannot be played: {cause}")
}
