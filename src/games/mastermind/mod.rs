//! Mastermind.

pub mod rules;
pub mod solver;
