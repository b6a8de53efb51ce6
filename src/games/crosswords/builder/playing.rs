//! Playing the board that is being built.

use std::path::Path;

use super::draft::Draft;
use super::project::BuilderProject;
use super::saving::FileAction;
use crate::games::crosswords::route::CrosswordRoute;
use crate::ui::dialogs::Dialog;

#[derive(Clone, Copy)]
pub enum PlayMode {
    AgainstComputer,
    TwoPlayers,
    Solo,
}

impl PlayMode {
    /// Offers the modes in which a board can be played.
    pub fn dialog(project: &BuilderProject<impl Draft>) -> Dialog<FileAction> {
        let play = FileAction::Play;
        let has_clues = project.board().words().iter().any(|word| word.clue.is_some());
        let solo = if has_clues {
            ", or solve the clues alone."
        } else {
            ". With clues it can be solved alone too."
        };
        let saving = if project.up_to_date_path().is_none() { " The board is saved first." } else { "" };
        let dialog =
            Dialog::new("Play it now", format!("Cover the letters with tiles at the table{solo}{saving}"))
                .button('c', "Against the computer", play(Self::AgainstComputer))
                .button('t', "Two players", play(Self::TwoPlayers));
        if has_clues { dialog.button('s', "Solve alone", play(Self::Solo)) } else { dialog }
    }

    /// A game on the board in a file.
    pub fn route(self, path: &Path) -> CrosswordRoute {
        let path = path.to_owned();
        match self {
            Self::AgainstComputer => CrosswordRoute::TableGameOnFile { path, computers: 1 },
            Self::TwoPlayers => CrosswordRoute::TableGameOnFile { path, computers: 0 },
            Self::Solo => CrosswordRoute::SoloGameOnFile(path),
        }
    }
}
