//! Playing the board that is being built.

use std::path::Path;

use super::{Action, BuilderScreen};
use crate::games::crosswords::route::CrosswordRoute;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::Notice;
use crate::ui::{Context, Route};

#[derive(Clone, Copy)]
pub enum Way {
    AgainstComputer,
    TwoPeople,
    Solo,
}

impl BuilderScreen {
    pub(super) fn ask_play(&mut self, context: &mut Context<Self>) {
        if self.project.board().words().is_empty() {
            self.notice = Notice::bad("A board without words cannot be played. Ctrl-F fills it.");
            return;
        }
        let has_clues = self.project.board().words().iter().any(|word| word.clue.is_some());
        let alone = if has_clues {
            ", or solve the clues alone."
        } else {
            ". With clues it can be solved alone too."
        };
        let saving = if self.saved_path().is_none() { " The board is saved first." } else { "" };
        let dialog =
            Dialog::new("Play it now", format!("Cover the letters with tiles at the table{alone}{saving}"))
                .button('c', "Against the computer", Action::Play(Way::AgainstComputer))
                .button('t', "Two players", Action::Play(Way::TwoPeople));
        context.choose(if has_clues {
            dialog.button('s', "Solve alone", Action::Play(Way::Solo))
        } else {
            dialog
        });
    }

    pub(super) fn play(&mut self, way: Way, context: &mut Context<Self>) {
        match self.saved_path() {
            Some(path) => play_file(path, way, context),
            None => self.save(Some(way), context),
        }
    }

    /// The file that holds the board just as it is, if one does.
    fn saved_path(&self) -> Option<&Path> {
        let file =
            self.project.file.as_ref().filter(|file| file.path().exists() && file.danger().is_none())?;
        (!self.project.draft.is_unsaved()).then(|| file.path())
    }
}

pub fn play_file(path: &Path, way: Way, context: &mut Context<BuilderScreen>) {
    let path = path.to_owned();
    let route = match way {
        Way::AgainstComputer => CrosswordRoute::TableGameOnFile { path, computers: 1 },
        Way::TwoPeople => CrosswordRoute::TableGameOnFile { path, computers: 0 },
        Way::Solo => CrosswordRoute::SoloGameOnFile(path),
    };
    match route.open(context) {
        Ok(game) => context.open(game),
        Err(failure) => context.open(Dialog::<()>::failure("Cannot play this board", failure)),
    }
}
