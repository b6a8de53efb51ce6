//! Keeping a generated board.

use crate::arcade::Session;
use crate::disk;
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::{boards, formats, seen};
use crate::ui::Services;
use crate::ui::dialogs::Dialog;

/// Saves a generated board among the builder's, and returns the dialog that says how that went.
///
/// The seed fixes only the deal, so a game on a generated board needs this file to be played again.
pub fn keep_board(session: &Session<TableGame>, services: &mut Services) -> Dialog<()> {
    let seed = session.meta().seed;
    let path = services.archive.boards_folder().join(format!("table-{seed}.txt"));
    boards::prepare_folder_for(&path, &*services.archive);
    match formats::check_writable(&path).and_then(|()| formats::save_board(session.game().board(), &path)) {
        Ok(_) => {
            seen::note_shown(session.game().board(), &mut *services.archive);
            let name = disk::file_name(&path);
            let text = format!(
                "It is among your saved boards, as {name}. On that file, --seed {seed} deals this table the \
                 same game again."
            );
            Dialog::notice("Board kept", text)
        }
        Err(error) => Dialog::failure("Cannot keep the board", error),
    }
}
