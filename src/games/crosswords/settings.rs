//! The config's `[crosswords]` section.

use super::GAME;
use crate::arcade::{Difficulty, Field, Setting};

pub const DIFFICULTY: Setting<Difficulty> = Setting::choice(
    (GAME, "difficulty"),
    Difficulty::Normal as usize,
    "The default board's size, the computers' skill and whether moves show.",
);

pub const FIELDS: &[Field] = &[DIFFICULTY.field];
