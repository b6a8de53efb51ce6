//! The config's `[mastermind]` section.

use std::ops::RangeInclusive;

use super::GAME;
use super::rules::{PegSet, RuleSet, RuleValues, RulesLevel};
use crate::arcade::{Choice, Field, Setting, Settings, Value};

/// What the player decides before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MastermindOptions {
    pub rules: RuleSet,
    pub peg_set: PegSet,
    pub coach: bool,
}

pub const DIFFICULTY: Setting<RulesLevel> = Setting::choice(
    (GAME, "difficulty"),
    RulesLevel::Normal as usize,
    "Easy has 3 pegs and Normal 4. Hard lets the code repeat colours; Expert has 5 pegs in 8 colours.",
);
const LENGTH: Setting<u32> = custom_number("length", RuleSet::LENGTHS, 4, "Custom: the pegs in the code.");
const COLOURS: Setting<u32> =
    custom_number("colours", RuleSet::COLOURS, 6, "Custom: the colours to choose from.");
const GUESSES: Setting<u32> = custom_number("guesses", RuleSet::GUESSES, 12, "Custom: the guesses allowed.");
const REPEATS: Setting<bool> =
    Setting::switch((GAME, "repeats"), false, "Custom: the code may repeat a colour. A guess always may.")
        .when(is_custom);
const BLANKS: Setting<bool> =
    Setting::switch((GAME, "blanks"), false, "Custom: a blank counts as one more colour.").when(is_custom);
const PEGS: Setting<PegSet> = Setting::choice(
    (GAME, "pegs"),
    PegSet::Classic as usize,
    "The pegs' colours: classic is R G B Y O P, and rainbow R O Y G B P.",
);
const COACH: Setting<bool> = Setting::switch(
    (GAME, "coach"),
    false,
    "Counts the codes left, and warns of a guess that a clue rules out. Such games are not ranked.",
);

pub const FIELDS: &[Field] = &[
    DIFFICULTY.field,
    LENGTH.field,
    COLOURS.field,
    GUESSES.field,
    REPEATS.field,
    BLANKS.field,
    PEGS.field,
    COACH.field,
];

const fn custom_number(
    key: &'static str,
    range: RangeInclusive<usize>,
    default: u32,
    help: &'static str,
) -> Setting<u32> {
    Setting::number((GAME, key), *range.start() as u32..=*range.end() as u32, default, help).when(is_custom)
}

fn is_custom(settings: &Settings) -> bool {
    settings.get(&DIFFICULTY) == RulesLevel::Custom
}

/// What the settings say of the next game.
pub fn options(settings: &Settings) -> MastermindOptions {
    MastermindOptions {
        rules: rules_at(settings.get(&DIFFICULTY), settings),
        peg_set: settings.get(&PEGS),
        coach: settings.get(&COACH),
    }
}

/// The rules of a difficulty, or the custom rules in the settings.
pub fn rules_at(level: RulesLevel, settings: &Settings) -> RuleSet {
    level.rules().unwrap_or_else(|| custom_rules(settings))
}

pub fn custom_rules(settings: &Settings) -> RuleSet {
    let custom = RuleValues {
        length: settings.get(&LENGTH) as usize,
        colours: settings.get(&COLOURS) as usize,
        guesses: settings.get(&GUESSES) as usize,
        repeats: settings.get(&REPEATS),
        blanks: settings.get(&BLANKS),
    };
    custom.try_into().expect("the settings have the ranges of the rules")
}

/// Settings that stand for some options, with their rules spelt out as custom ones too.
pub fn from_options(MastermindOptions { rules, peg_set, coach }: MastermindOptions) -> Settings {
    let mut settings = Settings::default();
    for (field, value) in [
        (DIFFICULTY.field, Value::Choice(rules.level().name())),
        (LENGTH.field, Value::Number(rules.length() as u32)),
        (COLOURS.field, Value::Number(rules.colours() as u32)),
        (GUESSES.field, Value::Number(rules.guesses() as u32)),
        (REPEATS.field, Value::Switch(rules.repeats())),
        (BLANKS.field, Value::Switch(rules.blanks())),
        (PEGS.field, Value::Choice(peg_set.name())),
        (COACH.field, Value::Switch(coach)),
    ] {
        settings.set(&field, value);
    }
    settings
}
