//! Playing the board that is being built.

use std::path::Path;

use super::draft::Draft;
use super::project::BuilderProject;
use super::saving::FileAction;
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::table::rules::LetterMode;
use crate::ui::dialogs::Dialog;

#[derive(Clone, Copy)]
pub enum PlayMode {
    AgainstComputer,
    TwoPlayers,
    Solo,
    /// Against the computer, with hidden letters.
    ClueBattle,
}

impl PlayMode {
    /// Offers the modes in which a board can be played.
    pub fn dialog(project: &BuilderProject<impl Draft>) -> Dialog<FileAction> {
        let play = FileAction::Play;
        let words = project.board().words();
        let clues = words.iter().filter(|word| word.clue.is_some()).count();
        let ways = match clues {
            0 => ". With clues it can be solved alone too, or be a Clue battle.",
            _ if clues < words.len() => ", or solve the clues alone. A Clue battle needs every clue.",
            _ => ", solve the clues alone, or race the computer to the hidden letters.",
        };
        let saving = if project.up_to_date_path().is_none() { " The board is saved first." } else { "" };
        let mut dialog =
            Dialog::new("Play it now", format!("Cover the letters with tiles at the table{ways}{saving}"))
                .button('c', "Against computer", play(Self::AgainstComputer))
                .button('t', "Two players", play(Self::TwoPlayers));
        if clues > 0 {
            dialog = dialog.button('s', "Solve alone", play(Self::Solo));
        }
        if clues > 0 && clues == words.len() {
            dialog = dialog.button('b', "Clue battle", play(Self::ClueBattle));
        }
        dialog
    }

    /// A game on the board in a file.
    pub fn route(self, path: &Path) -> CrosswordRoute {
        let table = |computers, mode| CrosswordRoute::TableGameOnFile { path: path.into(), computers, mode };
        match self {
            Self::AgainstComputer => table(1, LetterMode::Open),
            Self::TwoPlayers => table(0, LetterMode::Open),
            Self::ClueBattle => table(1, LetterMode::HiddenLetters),
            Self::Solo => CrosswordRoute::SoloGameOnFile(path.into()),
        }
    }
}
