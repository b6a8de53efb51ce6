//! What `?` shows in solo play.

use crate::ui::Help;

pub const HELP: Help = &[
    (
        "Writing",
        "Type to fill the lit word. Backspace rubs out and retreats; Delete only rubs out. In pencil, letters are small. A rebus puts several letters in one cell, though its first letter passes too, and so does a letter without its accent.",
    ),
    (
        "Getting about",
        "Arrows move, and one across the word turns first. Space or a second click turns too. Tab and Shift-Tab change clue, Enter finds the next unfinished one, and Home and End go to the word's ends. Type a number to go to its clue, or click any clue.",
    ),
    (
        "Help",
        "Check marks wrong letters with ✗, and inks those that are right. Reveal writes the answer in, marked •. Your score is the words in which no letter was revealed or found wrong. Checking as you type is help too; downs only and a hidden clock are not.",
    ),
    (
        "Several words",
        "Where an answer has several words, dots between two cells stand for a space and a dash for a hyphen. In the smallest cells, : and - break a word across, and , and ╷ one down.",
    ),
    (
        "The clock",
        "It starts with your first letter, and until then nothing is saved. It stops while the menu hides the grid. Best times go by style or by size, for a first solve with no help. Every letter is saved as you go, and your file is never changed.",
    ),
];

pub const IN_PLAIN_MODE: Help = &[
    (
        "The grid",
        "Every answer runs across or down from the cell with its number, and shares its letters with the words that cross it. Spaces and accents are left out, and a rebus cell also takes its first letter alone.",
    ),
    (
        "The clock",
        "It starts with your first answer, and stops while the puzzle is closed. A best time needs a first solve with no check or reveal.",
    ),
];

/// For a puzzle that is solved in a lobby.
pub const TEAM_HELP: Help = &[
    (
        "Together",
        "Everyone writes in the same grid, and the others' cursors have their colours. Undo takes back your own letters, unless someone has written over them. A check or a reveal is for all, and to reveal the whole puzzle everyone has to agree. Friends can join at any time.",
    ),
    HELP[0],
    HELP[1],
    HELP[3],
];
