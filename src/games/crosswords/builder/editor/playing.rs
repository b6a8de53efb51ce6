//! Playing the board that is being built.

use super::{Action, Editor};
use crate::ui::Context;
use crate::ui::widgets::{Dialog, Notice};

#[derive(Clone, Copy)]
pub enum Way {
    Table,
    Solo,
}

impl Editor {
    pub(super) fn ask_play(&mut self, context: &mut Context<Self>) {
        if self.project.board().words().is_empty() {
            self.notice = Notice::bad("A board without words cannot be played. Ctrl-F fills it.");
            return;
        }
        let dialog = Dialog::new(
            "Play it now",
            "Cover the letters with tiles at the table, or solve the clues alone.",
        )
        .button('t', "Table game", Action::Play(Way::Table))
        .button('s', "Solve alone", Action::Play(Way::Solo));
        context.choose(dialog.dismissal('c', "Cancel"));
    }

    pub(super) fn play(&mut self, _way: Way, _context: &mut Context<Self>) {
        self.notice = Notice::plain("Save the board, and choose it in the Crosswords menu.");
    }
}
