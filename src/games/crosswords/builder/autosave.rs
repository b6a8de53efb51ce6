//! Keeping unsaved work as a draft, under Continue.

use super::draft::Draft;
use super::project::BuilderProject;
use crate::arcade::{PlayId, Save};
use crate::games::crosswords::route::CrosswordRoute;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::Notice;
use crate::ui::{Context, Screen, Services};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DraftFate {
    Kept,
    Discarded,
}

#[derive(Default)]
pub struct Autosave {
    /// The draft in the store, while there is one.
    draft_id: Option<PlayId>,
}

impl Autosave {
    pub fn resumed(id: PlayId) -> Self {
        Self { draft_id: Some(id) }
    }

    pub fn resumed_notice() -> Notice {
        Notice::plain("This is the draft that you left unsaved. Ctrl-N starts a new board.")
    }

    pub fn snapshot<D: Draft>(&self, project: &BuilderProject<D>) -> Option<Save> {
        self.draft_id.map(|id| Save::new(D::SAVE, id, project.caption(), project))
    }

    /// Stores the draft while there is something to lose, and discards it once there is not.
    pub fn update(&mut self, project: &BuilderProject<impl Draft>, context: &mut Context<impl Screen>) {
        if project.has_unsaved_work() {
            self.draft_id.get_or_insert_with(PlayId::random);
            context.save();
        } else {
            self.discard(context);
        }
    }

    fn discard(&mut self, services: &mut Services) {
        if let Some(id) = self.draft_id.take() {
            services.archive.discard(id);
        }
    }

    /// Goes to the page for a new board, after asking what becomes of the draft if there is one.
    pub fn ask_for_new_board<S: Screen>(&self, context: &mut Context<S>, action: fn(DraftFate) -> S::Action) {
        if self.draft_id.is_none() {
            return context.switch_to(CrosswordRoute::BuilderSetup);
        }
        let dialog = Dialog::new(
            "New board",
            "Not all of this board is in a file. Keep it as a draft, under Continue?",
        )
        .button('y', "Keep", DraftFate::Kept)
        .button('d', "Discard", DraftFate::Discarded)
        .dismissal('c', "Cancel");
        context.ask(dialog, action);
    }

    pub fn leave_for_new_board(&mut self, fate: DraftFate, context: &mut Context<impl Screen>) {
        if fate == DraftFate::Discarded {
            self.discard(context);
        }
        context.switch_to(CrosswordRoute::BuilderSetup);
    }
}
