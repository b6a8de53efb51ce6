//! The table game.

pub mod bots;
pub mod rules;
