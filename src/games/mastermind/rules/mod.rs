//! Mastermind's pegs, codes and clues, and a game of it as a state machine.

mod clue;
mod code;
mod computer_round;
mod disguise;
mod draft;
mod duel;
mod game;
mod moves;
mod notes;
mod peg;
mod peg_set;
mod player_round;
mod puzzle;
mod race;
mod repeat_guard;
mod rule_set;
mod score;
#[cfg(test)]
mod tests;

pub use clue::{Clue, ClueError, GuessTurn, first_contradicted};
pub use code::{Code, CodeError};
pub use computer_round::{Awaiting, ComputerRound};
pub use disguise::Disguise;
pub use draft::DraftRow;
pub use duel::Duel;
pub use game::{MastermindGame, MastermindMode};
pub use moves::{Event, Move, Refusal};
pub use notes::Notes;
pub use peg::Peg;
pub use peg_set::{PegColour, PegSet};
pub use player_round::PlayerRound;
pub use puzzle::{Level, LevelStars, Puzzle, PuzzleEvent, PuzzleMove, PuzzleRefusal, PuzzleRound, Stars};
pub use race::{CodeRace, RaceMove, RacePlay, RaceRole};
pub use repeat_guard::{PlayedBefore, RepeatGuard};
pub use rule_set::{RuleSet, RuleValues, RulesError, RulesLevel};
pub use score::{CodebreakerScore, WinTally};
