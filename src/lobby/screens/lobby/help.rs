//! What `?` shows in the lobby.

use crate::ui::Help;

const GAMES: (&str, &str) = (
    "Games",
    "Set a game up, and start it when the others have joined. Or join an open one, or watch. Going back to the \
     lobby keeps your seat in a game that has begun.",
);
const STANDINGS: (&str, &str) = ("This evening", "The games won and played here in the last 12 hours.");

pub const FOR_GUEST: Help = &[
    GAMES,
    (
        "If your connection drops",
        "Your seats are kept. Connect again under the same name, and type the rejoin word from the top right of \
         your screen. Nobody else is shown it. Without it, the host can let you in.",
    ),
    STANDINGS,
];

pub const FOR_HOST: Help = &[
    (
        "Inviting",
        "A friend types the ssh line with their own name in place of NAME, and the join code as the password. The \
         first time, ssh shows them a fingerprint, which should be your host key's. C copies all three.",
    ),
    GAMES,
    (
        "Hosting",
        "Guests reach the games and nothing else. Offer lets them play a board or puzzle file of yours. Remove sends \
         a guest away and changes the code. Close ends the selected game. Unfinished games are saved, and go on \
         when you host again.",
    ),
    STANDINGS,
];
