//! The rules as the help page tells them.

use crate::ui::Help;

pub const HELP: Help = &[
    (
        "The aim",
        "Collect as many coins as you can before the clock or your lives run out. The clock starts with the first stone.",
    ),
    (
        "Stones",
        "Each hides dirt, a coin or a pit. A coin counts once you pick it with a second click. A pit costs a life, and every 25 coins earn one. Clear the board and a new one is dealt.",
    ),
    (
        "Aiming",
        "Click a cell, or move there and press Space or Enter. A letter jumps to its row and a digit to its column: d3 Enter. A double click turns a stone and takes its coin.",
    ),
    (
        "Prospector",
        "A number, on dirt or on a coin, counts the pits among its 8 neighbours, and no board needs a guess. The first stone is safe; ★ marks it if it is fixed. Leave the pits covered, and flag them with a right click or !. Click a number that has all its flags to turn the stones around it. After a pit, ✓ marks the stones that you could have proved safe.",
    ),
];
