//! What a table can do once its game is over.

use super::TableScreen;
use crate::disk;
use crate::games::crosswords::formats;
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::table::session;
use crate::ui::Context;
use crate::ui::dialogs::Dialog;
use crate::ui::legacy::finale;

impl TableScreen {
    /// Hidden letters are known once they have been played, so their rematch needs another board.
    pub(super) fn answer_finale(&mut self, action: finale::Action, context: &mut Context<Self>) {
        if action == finale::Action::Again && self.hides_letters() {
            let (setup, options) = (self.game().setup().clone(), self.options);
            context.switch_to(CrosswordRoute::TableSetupAfter { setup, options });
        } else if let Some(ticket) = self.finale.as_mut().and_then(|finale| finale.act(action, context)) {
            *self = Self::new(session::rematch(self.game(), ticket), self.options);
            self.settle(context);
        }
    }

    /// The seed fixes only the deal, so a game on a generated board needs this file to be played again.
    pub(super) fn keep_board(&self, context: &mut Context<Self>) {
        let seed = self.session.meta().seed;
        let path = context.archive.boards_folder().join(format!("table-{seed}.txt"));
        context.open(match formats::save_board(self.game().board(), &path) {
            Ok(_) => {
                let name = disk::file_name(&path);
                let text = format!(
                    "It is among your saved boards, as {name}. On that file, --seed {seed} deals this \
                     table the same game again."
                );
                Dialog::<()>::notice("Board kept", text)
            }
            Err(error) => Dialog::failure("Cannot keep the board", error),
        });
    }
}
