//! What `?` shows for a newspaper grid.

use crate::ui::Help;

pub const HELP: Help = &[
    (
        "Typing",
        "Letters go into the cells, and Space turns the cursor. # or a full stop makes a block or opens one, and so does a right click. Its partner a half turn away follows, unless = has switched symmetry off.",
    ),
    (
        "A themed puzzle",
        "Type each theme entry with a block after it, and lock it with Ctrl-O. Ctrl-B places the other blocks around them, Ctrl-F fills the rest, and Ctrl-K writes the clues.",
    ),
    (
        "Choosing words",
        "The list beside the grid has the words that agree with every crossing. Those marked ✓ are known to leave the whole grid fillable. Tab steps through them, and Enter or a click takes one. Ctrl-W finds words by a pattern such as S?A??, and Ctrl-U bans one.",
    ),
    (
        "The marks",
        "• is a locked letter, and ✗ a slot that cannot be filled. A tinted cell breaks a rule: blocks are symmetric, each cell is in two words, no word has fewer than 3 letters or comes twice, and the grid is in one piece.",
    ),
    (
        "Saving",
        "Your work is kept as a draft under Continue. Once every cell has its letter, it can be saved, played, printed, or exported as .puz or .ipuz.",
    ),
];
