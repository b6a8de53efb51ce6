//! What `?` shows in the builder.

use crate::ui::Help;

pub const HELP: Help = &[
    (
        "Placing words",
        "Type a word and press Enter to lay it at the cursor, or give its place too: Ak H EGGS starts in row A, column k and runs across; V runs down. Space turns the cursor. Tab steps through the words that fit there, best crossings first.",
    ),
    (
        "With the mouse",
        "Click a cell, and again to turn. Point at a suggestion to see it on the board, and click to place it. A right click takes a word off.",
    ),
    (
        "What fits",
        "A word must be in the list, stay on the board, agree with the letters it crosses and touch no other word at its sides or ends. Fill places as many of the remaining words as it can.",
    ),
    (
        "Saving",
        "Saved boards appear in the table game's setup. Until you save, your work is kept as a draft under Continue. Export writes .puz, .ipuz or a page to print.",
    ),
];
