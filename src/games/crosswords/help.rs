//! What `?` shows where a way of playing is chosen.

use crate::ui::Help;

pub const HELP: Help = &[
    (
        "Table game",
        "Two to four players, people or computers, cover a board's letters with tiles from their hands. Words fill in order, and the tile that finishes a word scores a point.",
    ),
    (
        "Solve alone",
        "A clued crossword: a .puz, .ipuz, .jpz or .xd file, one of your own boards, or a new one from a word pack. The daily challenge is one of these.",
    ),
    (
        "Build a board",
        "Turn a list of words into a board, word by word or at one stroke. Then play it, print it or save it for other programs.",
    ),
];
