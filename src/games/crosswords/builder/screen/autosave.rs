//! Keeping unsaved work as a draft, under Continue.

use super::Action;
use crate::arcade::{PlayId, Save};
use crate::games::crosswords::builder::project::{BuilderProject, SAVE};
use crate::ui::dialogs::Dialog;
use crate::ui::{Context, Screen, Services};

#[derive(Default)]
pub struct Autosave {
    /// The draft in the store, while there is one.
    draft_id: Option<PlayId>,
}

impl Autosave {
    pub fn resumed(id: PlayId) -> Self {
        Self { draft_id: Some(id) }
    }

    pub fn snapshot(&self, project: &BuilderProject) -> Option<Save> {
        self.draft_id.map(|id| Save::new(SAVE, id, project.caption(), project))
    }

    /// Stores the draft while there is something to lose, and discards it once there is not.
    pub fn update(&mut self, project: &BuilderProject, context: &mut Context<impl Screen>) {
        if project.has_unsaved_work() {
            self.draft_id.get_or_insert_with(PlayId::random);
            context.save();
        } else {
            self.discard(context);
        }
    }

    pub fn discard(&mut self, services: &mut Services) {
        if let Some(id) = self.draft_id.take() {
            services.archive.discard(id);
        }
    }

    /// Asks what becomes of the draft when a new board is begun, if there is a draft.
    pub fn new_board_dialog(&self) -> Option<Dialog<Action>> {
        self.draft_id.map(|_| {
            Dialog::new("New board", "This board is not saved. Keep it as a draft, under Continue?")
                .button('y', "Keep", Action::NewBoard { keeps_draft: true })
                .button('d', "Discard", Action::NewBoard { keeps_draft: false })
                .dismissal('c', "Cancel")
        })
    }
}
