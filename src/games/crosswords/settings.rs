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

pub const FIELDS: &[Field] = &[DIFFICULTY.field, SKIP_FILLED.field, NEXT_CLUE.field];
