//! The config's `[crosswords]` section.

use super::GAME;
use crate::arcade::{Difficulty, Field, Setting};

pub const DIFFICULTY: Setting<Difficulty> = Setting::choice(
    (GAME, "difficulty"),
    Difficulty::Normal as usize,
    "The default board's size, the computers' skill and whether moves show.",
);

pub const SKIP_FILLED: Setting<bool> = Setting::switch(
    (GAME, "skip_filled"),
    false,
    "Solving alone, typing passes over the cells that are filled.",
);
pub const NEXT_CLUE: Setting<bool> = Setting::switch(
    (GAME, "next_clue"),
    false,
    "Solving alone, filling a word moves on to the next unfinished one.",
);
pub const CHECK_AS_YOU_TYPE: Setting<bool> = Setting::switch(
    (GAME, "check_as_you_type"),
    false,
    "Solving alone, wrong letters are marked at once. It counts as help.",
);
pub const DOWNS_ONLY: Setting<bool> =
    Setting::switch((GAME, "downs_only"), false, "Solving alone, the across clues are hidden.");
pub const HIDE_CLOCK: Setting<bool> =
    Setting::switch((GAME, "hide_clock"), false, "Solving alone, the time is shown only at the end.");

pub const FIELDS: &[Field] = &[
    DIFFICULTY.field,
    SKIP_FILLED.field,
    NEXT_CLUE.field,
    CHECK_AS_YOU_TYPE.field,
    DOWNS_ONLY.field,
    HIDE_CLOCK.field,
];
