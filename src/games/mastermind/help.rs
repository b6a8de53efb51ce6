//! The rules as `?` shows them.

use crate::ui::Help;

const CLUES: (&str, &str) = (
    "Clues",
    "A guess earns a + for each peg of the right colour in the right place, and a - for each further peg of a right colour in a wrong place. No peg counts twice, and every + comes first, so a clue never says which peg earned it. Against the code RGBY, the guess GPBY earns ++-.",
);
const PLACING: (&str, &str) = (
    "Placing pegs",
    "Type a colour's letter or digit, or click it: 0 is the tenth colour and _ a blank. Pick any hole to change it. Drag pegs from the palette or an earlier row, between holes, or off the row. Click an earlier guess to start from it.",
);
const THINKING: (&str, &str) = (
    "Thinking tools",
    "Cross out marks a colour as ruled out, in every hole or in one; a right click on a colour does it too. Hold keeps a peg in its hole for the next guess. Neither counts as help.",
);
const DUEL: (&str, &str) =
    ("Duel", "You break the computer's code, and then it breaks yours. Fewer guesses win the round.");

pub const GUESSING: Help = &[
    (
        "Break the code",
        "The computer hides a row of coloured pegs. Find it before your guesses run out. A guess may always repeat colours; the code may only if the rules say so.",
    ),
    CLUES,
    PLACING,
    THINKING,
    (
        "Score",
        "Guesses left + colours + pegs. Starting a new game after a guess is a loss; leaving only saves.",
    ),
    (
        "Coach and hints",
        "The coach counts the codes that are left, and names the clue that rules your row out. A hint explains a step that follows from the clues, and a second hint plays the best guess it can find. Either keeps the game out of the high scores.",
    ),
    DUEL,
];

pub const PUZZLES: Help = &[
    (
        "Puzzles",
        "The board shows some guesses with their clues. Exactly one code fits them all, and every clue is needed. It can always be worked out step by step, with no guessing. You have three tries.",
    ),
    (
        "Stars",
        "Three for the first try with no hint, two after one slip or hint, and one for any other solution. A hint explains the next step that your notes lack. A level keeps its best stars, and comes back in other colours and holes.",
    ),
    CLUES,
    THINKING,
    PLACING,
];

pub const ANSWERING: Help = &[
    (
        "Your code",
        "Think of a code, and answer each of the computer's guesses with its clue: type or click + and -, then press Enter. Enter alone means no match. Or give the code and watch: the computer still sees only the clues.",
    ),
    CLUES,
    (
        "Mistakes",
        "Go up to an earlier row, or click it, to correct its clue; the computer goes on from there. If no code fits your clues it says so. Give the code, and it points at the wrong one.",
    ),
    DUEL,
];

/// Without the sections on the mouse and the notes.
pub const IN_PLAIN_MODE: Help = &[GUESSING[0], CLUES, GUESSING[4], DUEL];
pub const PUZZLES_IN_PLAIN_MODE: Help = &[PUZZLES[0], PUZZLES[1], CLUES];

pub const RACING: Help = &[
    (
        "The race",
        "Everyone guesses at the same code, each on their own board. You see the others' clues, but not their pegs until the end. The fewest guesses win, and among equals whoever was first. If a player has set the code, they win when nobody breaks it.",
    ),
    CLUES,
    PLACING,
    THINKING,
];
