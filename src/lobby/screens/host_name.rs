//! The name under which the player hosts.

use crate::arcade::{Archive, FinishedGame, Name};
use crate::ui::dialogs::Prompt;

const MEMO: &str = "host-name";

/// The name last hosted under, or else the one last given to a score, or else `Host`.
pub fn host_name(archive: &dyn Archive) -> Name {
    let known = archive.recall(MEMO).or_else(|| FinishedGame::last_name(archive));
    known.or_else(|| Name::new("Host")).expect("that is a name")
}

pub fn remember_host_name(name: &Name, archive: &mut dyn Archive) {
    archive.remember(MEMO, name);
}

/// Asks for it, and says what hosting does.
pub fn host_prompt(archive: &dyn Archive) -> Prompt<Name> {
    let hint = "Your name. Until you leave the lobby, this computer then takes ssh connections on port 2222 \
                from whoever has the join code.";
    Prompt::for_name("Play with friends", hint, Some(&host_name(archive)))
}
