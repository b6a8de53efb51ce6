//! What `?` shows where a way of playing is chosen.

use crate::ui::Help;

pub const HELP: Help = &[
    (
        "Table game",
        "Two to four players, people or computers, cover a board's letters with tiles from their hands. Words fill in order, and the tile that finishes a word scores a point.",
    ),
    (
        "Solve alone",
        "A clued crossword: a new mini, midi or full newspaper puzzle, a criss-cross on a theme, a .puz, .ipuz, .jpz or .xd file, or one of your own boards. Each day has three puzzles, and its mini is the daily challenge.",
    ),
    (
        "Build a board",
        "Turn a list of words into a board, word by word or at one stroke, or make a newspaper grid around a theme. Then play it, print it or save it for other programs.",
    ),
];
