//! Mastermind's screens. [`MastermindScreen`] serves all modes but the puzzles, and is made of the components
//! here. The screens in `puzzle` share `GuessEditor`, `NoteEditor`, `row_commands` and `layout` with it.
//!
//! `GameInPlay` owns the `Session`, with a `GuessEditor` and a `ClueEditor` that put its moves together.
//! `TypeAhead` queues input during a search, and `GameEnding` has the result and the review. `InputPhase`
//! says which input the game wants, and `commands` lists its keys and buttons.

mod action;
mod clue_editor;
mod coach;
mod commands;
mod ending;
mod game;
mod guess_editor;
mod in_play;
mod layout;
mod message;
mod note_editor;
mod phase;
pub mod puzzle;
pub mod race;
mod render;
mod review;
mod route;
mod row_commands;
mod row_edit;
mod rules_form;
mod side_column;
#[cfg(test)]
mod tests;
mod type_ahead;
mod verdict;

use self::action::Action;
pub use self::game::MastermindScreen;

type ScreenContext<'a> = crate::ui::Context<'a, MastermindScreen>;
