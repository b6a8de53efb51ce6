//! What `?` shows in the table game.

use crate::ui::Help;

pub const HELP: Help = &[
    (
        "The aim",
        "Cover the board's letters with matching tiles. The tile that finishes a word scores 1 point, or 2 \
         if it finishes two. The greatest score wins.",
    ),
    (
        "A turn is two plays",
        "Twice a turn, insert a tile, swap one or pass. Words fill in order: a cell must be the first \
         uncovered one of a word through it.",
    ),
    (
        "Holding back",
        "Leave a word one or two tiles from done, and the next player may take it. You can let \
         two turns in a row go by, but on the third you must insert if you can.",
    ),
    (
        "Making a play",
        "To insert, click a cell, or move there and press Enter, or type its row and column, such as Ca, \
         and Enter. To swap, press 2, then the tile's letter and Enter, or click the tile. A refused play costs nothing. \
         In a hand, 3×E \
         is three tiles of E.",
    ),
    (
        "Reading the board",
        "A faint letter is uncovered, and a lit one can be covered from the current hand. A tile has the \
         colour and mark of the player who laid it, until a finished word turns solid in its winner's. \
         A small ¹ or ² marks the cells of a word that is one or two tiles from done, and « the others' \
         latest tiles.",
    ),
    (
        "Hidden letters",
        "Only the clues show. A cell marked ? is next in its word, and can be tried now. \
         Pick a tile and a cell, or type both, such as Ca T. A letter alone is tried \
         at the cursor. A wrong tile uses up the play. Computers know only some of the answers.",
    ),
    (
        "Leaving",
        "Esc leads to the menu, and the game is saved. Quit gives up your seat for good, and counts as a \
         forfeit. Ctrl-E ends the game as it stands: it is then not ranked, and nobody wins.",
    ),
];

/// Without the sections on the mouse and the marks of the screen.
pub const IN_PLAIN_MODE: Help = &[
    HELP[0],
    HELP[1],
    HELP[2],
    (
        "Hidden letters",
        "Where only the clues are told, try one tile at a time on the next cell of a word. A wrong tile uses up the play.",
    ),
];

/// The same rules, for a table in a lobby.
pub const SHARED_HELP: Help = &[
    HELP[0],
    HELP[1],
    HELP[2],
    HELP[3],
    HELP[4],
    HELP[5],
    (
        "Missing players",
        "A seat is kept for as long as its person is away. When it is their turn, anyone at the table can let a \
         computer sit in until they are back. A game ends as it stands only if all its players agree.",
    ),
];
