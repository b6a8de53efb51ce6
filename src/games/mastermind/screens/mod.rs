//! The screens. [`MastermindScreen`] serves all three modes, and passes through a [`Phase`] for each kind of input.

mod action;
mod answering;
mod commands;
mod composing;
mod draw;
mod ending;
mod game;
mod guessing;
mod review;
mod rules_form;
#[cfg(test)]
mod tests;
mod type_ahead;

use action::Action;
pub use game::MastermindScreen;
use game::Phase;
