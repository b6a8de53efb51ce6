//! The screens. [`Game`] serves all three modes, and passes through a [`Phase`] for each kind of input.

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
pub use game::Game;
use game::Phase;
