//! The rules as the help page tells them.

use crate::games::coins::rules::CoinMode;
use crate::ui::Help;

type Section = (&'static str, &'static str);

const AIM: Section = (
    "The aim",
    "Collect all the coins you can before the clock or your lives run out. A pit costs a life, and every 25 coins earn one.",
);
const RACE: Section = (
    "Classic",
    "Turn every stone, pits too, and choose each coin again to pick it up. After the last stone you have 2 seconds for any coins left. Then comes a new board.",
);
const NUMBERS: Section = (
    "Prospector",
    "A number counts the pits among its 8 neighbours. Turn every stone but the pits, and all the coins are yours. If time runs out first, only those you picked up count.",
);
const RUN: Section = (
    "Expedition",
    "Prospector boards, each with more pits and coins. Clearing one adds time, less as you go deeper, and the clock stops while you take one of three finds.",
);
const PITS: Section =
    ("Pits", "In an Expedition a pit also swallows the 4 nearest coins that you have not picked up.");
const FLAGS: Section = (
    "Flags",
    "Flag a pit with a right click or !. Click a number that has all its flags to turn the stones around it. The first stone is safe; ★ marks it if it is fixed. Dark stones touch no number yet. After a pit, ✓ marks the stones that you could have proved safe.",
);
const AIMING: Section = (
    "Aiming",
    "Click a cell, or move there and press Space or Enter. A letter jumps to its row and a digit to its column: d3 Enter. A double click turns a stone and takes its coin. Drag over coins to pick them up.",
);

pub const OVERVIEW: Help = &[AIM, RACE, NUMBERS, RUN];
pub const CLASSIC: Help = &[RACE, AIM, AIMING];
pub const PROSPECTOR: Help = &[NUMBERS, AIM, FLAGS, AIMING];
pub const EXPEDITION: Help = &[RUN, NUMBERS, AIM, PITS, FLAGS, AIMING];

pub fn of(mode: CoinMode) -> Help {
    match mode {
        CoinMode::Classic => CLASSIC,
        CoinMode::Prospector => PROSPECTOR,
        CoinMode::Expedition => EXPEDITION,
    }
}

/// Without the sections on the mouse and the marks of the screen.
pub fn in_plain_mode(mode: CoinMode) -> Help {
    match mode {
        CoinMode::Classic => &[RACE, AIM],
        CoinMode::Prospector => &[NUMBERS, AIM],
        CoinMode::Expedition => &[RUN, NUMBERS, AIM, PITS],
    }
}

pub const RACING: Help = &[
    (
        "The race",
        "Everyone gets the same boards, and one clock runs for all. It does not stop for a menu. The most coins win, even if their player has run out of lives.",
    ),
    AIM,
    RACE,
    NUMBERS,
    FLAGS,
    AIMING,
];
