//! What `?` shows in the table game.

use crate::ui::Help;

pub const HOW_TO_PLAY: &str = "Cover the board's letters with matching tiles. The tile that finishes a word scores 1 point, or 2 \
    if it finishes two. When every word is complete, the greatest score wins.";

pub const HELP: Help = &[
    ("The aim", HOW_TO_PLAY),
    (
        "A turn is two plays",
        "Insert a tile and draw another, swap a tile for one from the bag, or pass. Words fill in order: a \
         cell must be the first uncovered one of a word through it. A refused play costs nothing.",
    ),
    (
        "Making a play",
        "To insert, click a cell, or move there and press Enter, or type its row and column, such as Ak, \
         and Enter. To swap, press 2, then the tile's letter and Enter, or click the tile. In a hand, E3 \
         means three tiles of E.",
    ),
    (
        "Reading the board",
        "A faint letter is uncovered, and a lit one can be covered from the current hand. A tile has the \
         colour and mark of the player who laid it, until a finished word turns solid in its winner's.",
    ),
    (
        "Hidden letters",
        "Only the clues show. Pick a tile and a cell, or type both, such as Ak T. A letter alone is tried \
         at the cursor. A wrong tile uses up the play. Computers know only some of the answers.",
    ),
    (
        "Leaving",
        "Esc leads to the menu, and the game is saved. Quit gives up your seat for good, and counts as a \
         forfeit. After two rounds with no insert, the table is asked whether to end the game as it stands.",
    ),
];
