//! The letters A to Z in pixels, for tiles of four rows. In fewer, a plain letter is easier to read.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;

use crate::games::crosswords::model::Board;
use crate::ui::Theme;
use crate::ui::widgets::Pixels;

/// The least tile that holds a letter, a margin all round and the gap.
const SMALLEST_TILE: Size = Size::new(8, 4);
const LETTERS_IN_A_ROW: usize = 13;

/// A to M and N to Z. Unlike those of titles they are all as wide, so that each is centred on its tile.
const LETTERS: [[&str; LargeLetter::SIDE as usize]; 2] = [
    [
        " ###  ####   #### ####  ##### #####  #### #   #  ###      # #   # #     #   #",
        "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ##",
        "##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # #",
        "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   #",
        "#   # ####   #### ####  ##### #      ###  #   #  ###   ###  #   # ##### #   #",
    ],
    [
        "#   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####",
        "##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     # ",
        "# # # #   # ####  #   # ####   ###    #   #   #  # #  # # #   #     #     #  ",
        "#  ## #   # #     #  #  #  #      #   #   #   #  # #  # # #  # #    #    #   ",
        "#   #  ###  #      ## # #   # ####    #    ###    #    # #  #   #   #   #####",
    ],
];

/// Whether all of a board's letters can be drawn large. A mix of sizes would be hard to read.
pub fn can_grow(board: &Board) -> bool {
    board.letters().all(|(_, letter)| letter.ascii().is_some_and(|ascii| ascii.is_ascii_uppercase()))
}

/// A letter that is drawn one pixel below the top of its tile. One that is not bold is paler.
pub struct LargeLetter<'a> {
    theme: &'a Theme,
    /// From 0 for A.
    index: usize,
    style: Style,
}

impl<'a> LargeLetter<'a> {
    /// The width and the height in pixels.
    pub const SIDE: u16 = 5;

    /// `None` unless the text is one of A to Z, and the terminal can show it in a tile of this size.
    pub fn new(theme: &'a Theme, text: &str, style: Style, tile: Size) -> Option<Self> {
        let &[letter @ b'A'..=b'Z'] = text.as_bytes() else { return None };
        let fits = tile.width >= SMALLEST_TILE.width && tile.height >= SMALLEST_TILE.height;
        (fits && theme.has_art() && style.bg.is_some()).then_some(Self {
            theme,
            index: usize::from(letter - b'A'),
            style,
        })
    }

    fn is_inked(&self, x: u16, y: u16) -> bool {
        let x = self.index % LETTERS_IN_A_ROW * usize::from(Self::SIDE + 1) + usize::from(x);
        let row = LETTERS[self.index / LETTERS_IN_A_ROW].get(usize::from(y));
        row.and_then(|row| row.as_bytes().get(x)) == Some(&b'#')
    }
}

impl Widget for LargeLetter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let paleness = if self.style.add_modifier.contains(Modifier::BOLD) { 0.0 } else { 0.3 };
        let ink = self.style.fg.zip(self.style.bg).map(|(ink, paper)| self.theme.blend(ink, paper, paleness));
        Pixels::new(self.theme, |x, y| ink.filter(|_| y >= 1 && self.is_inked(x, y - 1))).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::widgets::LetterTile;
    use crate::testing::{self, text_of};
    use crate::ui::Surface;
    use crate::ui::theme::{Capabilities, Depth};

    fn shown(letter: &str, depth: Depth, width: u16, height: u16) -> String {
        let theme = testing::theme(Capabilities { depth, ..Capabilities::FULL });
        let tile = LetterTile::new(&theme, letter, theme.surface(Surface::Tile)).grows(true);
        text_of(&testing::render(&theme, width, height, |area, buf| tile.render(area, buf)))
    }

    #[test]
    fn a_letter_grows_with_its_tile_where_it_can_be_drawn() {
        assert!(shown("H", Depth::TrueColour, 8, 4).starts_with(" ▄   ▄\n"));
        assert_eq!(shown("H", Depth::TrueColour, 6, 3), "\n  H\n▀▀▀▀▀");
        assert!(shown("H", Depth::NoColour, 8, 4).contains('H'));
        assert!(shown("Ж", Depth::TrueColour, 8, 4).contains('Ж'));
    }

    #[test]
    fn any_two_letters_differ_in_two_pixels_or_more() {
        let theme = testing::theme(Capabilities::FULL);
        let pixels = |index| {
            let letter = LargeLetter { theme: &theme, index, style: Style::new() };
            let square = Rect::new(0, 0, LargeLetter::SIDE, LargeLetter::SIDE);
            square.positions().map(move |at| letter.is_inked(at.x, at.y))
        };
        for (first, second) in (0..26).flat_map(|first| (0..first).map(move |second| (first, second))) {
            let differences = pixels(first).zip(pixels(second)).filter(|(one, other)| one != other);
            assert!(differences.count() >= 2, "letters {first} and {second}");
        }
    }

    #[test]
    fn a_board_with_any_other_letter_keeps_them_all_small() {
        assert_eq!(
            ["Aa H CAFE", "Aa H CAFÉ"].map(|word| can_grow(&Board::of("1x4", &[word]))),
            [true, false]
        );
    }
}
