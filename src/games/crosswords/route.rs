//! Where the crossword screens lead.

use std::path::PathBuf;

use super::builder::newspaper::NewspaperProject;
use super::builder::project::BuilderProject;
use super::model::Board;
use super::newspaper::Style;
use super::solo;
use super::table::preset::Preset;
use super::table::rules::{LetterMode, TableGame, TableSetup};
use super::table::session::TableOptions;
use crate::arcade::{PlayId, Session};

pub enum CrosswordRoute {
    /// A saved table game, puzzle or draft.
    Resume(PlayId),
    TableSetup,
    /// The setup, which deals this game as soon as its board is made.
    TablePreset(Preset),
    /// The setup of a finished game's table, on a board whose answers its players have not seen.
    TableSetupAfter {
        setup: TableSetup,
        options: TableOptions,
    },
    TableGame {
        session: Box<Session<TableGame>>,
        options: TableOptions,
    },
    /// A game for two on the board in a file. The last `computers` seats are computers.
    TableGameOnFile {
        path: PathBuf,
        computers: usize,
        mode: LetterMode,
    },
    SoloLibrary,
    /// One of today's puzzles, as it was left.
    Daily(Style),
    /// The puzzles in a folder. A file stands for its folder, and is selected.
    SoloFolder(PathBuf),
    SoloGame(Box<Session<solo::session::SoloGame>>),
    /// The attempt at the same puzzle that is under way or was finished, or else this new one.
    SoloGameOrResume(Box<Session<solo::session::SoloGame>>),
    /// [`CrosswordRoute::SoloGameOrResume`], for the puzzle in a file.
    SoloGameOnFile(PathBuf),
    BuilderSetup,
    Builder {
        project: Box<BuilderProject>,
        /// What was odd in the board's file.
        warnings: Vec<String>,
    },
    NewspaperBuilder {
        project: Box<NewspaperProject>,
        warnings: Vec<String>,
    },
    /// The builder, with the generated board as its first edit.
    BuilderWithGeneratedBoard {
        project: Box<BuilderProject>,
        board: Box<Board>,
    },
}
