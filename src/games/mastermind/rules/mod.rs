//! The vocabulary of Mastermind: pegs, codes, clues and the rules that a game is played by.

mod clue;
mod code;
mod peg;
mod peg_set;
mod rule_set;
#[cfg(test)]
mod tests;

pub use clue::{Clue, ClueError, Turn};
pub use code::{Code, CodeError};
pub use peg::Peg;
pub use peg_set::{Colour, PegSet};
pub use rule_set::{Custom, Level, RuleSet, RulesError};
