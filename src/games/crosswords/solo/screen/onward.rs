//! The ways on from a puzzle.

use std::path::Path;

use super::ending::NextPuzzle;
use crate::arcade::Session;
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::solo::folder;
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::source::{self, PuzzleSource};
use crate::ui::dialogs::Dialog;
use crate::ui::{Context, Screen};

/// Another puzzle of the same kind, the day's next, or the next unsolved one of a folder, or else a list.
pub fn to_next<S: Screen>(
    game: &SoloGame,
    file: Option<&Path>,
    next: Option<&NextPuzzle>,
    context: &mut Context<S>,
) {
    match (&game.source, next) {
        (_, Some(NextPuzzle::InFolder(path, _))) => {
            context.switch_to(CrosswordRoute::SoloGameOnFile(path.clone()));
        }
        (_, Some(NextPuzzle::Daily(style))) => context.switch_to(CrosswordRoute::Daily(*style)),
        (_, Some(NextPuzzle::Unknown)) => {}
        (PuzzleSource::File(_), _) => to_list(file, context),
        (PuzzleSource::Generated(spec), _) => {
            match source::generate(spec.another(), context.new_meta(None)) {
                Ok(next) => context.switch_to(CrosswordRoute::SoloGame(Box::new(next))),
                Err(error) => context.open(Dialog::<()>::failure("Cannot start", error)),
            }
        }
    }
}

/// The folder that was listed last, if the puzzle's file is in it, or else the library.
pub fn to_list<S: Screen>(file: Option<&Path>, context: &mut Context<S>) {
    let folder = folder::last_listed(&*context.archive);
    context.switch_to(match file.zip(folder).filter(|(file, folder)| file.parent() == Some(folder)) {
        Some((file, _)) if file.is_file() => CrosswordRoute::SoloFolder(file.to_owned()),
        Some((_, folder)) => CrosswordRoute::SoloFolder(folder),
        None => CrosswordRoute::SoloLibrary,
    });
}

/// The same puzzle from an empty grid.
pub fn to_new_attempt<S: Screen>(session: &Session<SoloGame>, context: &mut Context<S>) {
    let seed = session.game().source.file().is_none().then_some(session.meta().seed);
    let again = Session::new(context.new_meta(seed), session.game().afresh());
    context.switch_to(CrosswordRoute::SoloGame(Box::new(again)));
}
