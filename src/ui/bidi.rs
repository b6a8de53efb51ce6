//! Right-to-left text. Widgets write it in the order of reading, and the terminal is told to draw cells as
//! they are given, so the frame's last pass puts each phrase in the order in which it is seen.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::phrase::{self, FIXED};

/// Brackets, which face the other way in right-to-left text.
const MIRRORED: [[&str; 2]; 6] = [["(", ")"], ["[", "]"], ["{", "}"], ["<", ">"], ["«", "»"], ["‹", "›"]];

/// Keeps what has been drawn in an area where it is: tiles, or the gap between two columns of text.
pub fn fix_in_place(area: Rect, buf: &mut Buffer) {
    buf.set_style(area, FIXED);
}

pub fn is_right_to_left(character: char) -> bool {
    character >= '\u{590}' && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// Whether text is read from the right as a whole, because its first letter and most of the others are.
/// An English message that names a Hebrew word is not.
pub fn starts_at_right(text: &str) -> bool {
    let letters = || text.chars().filter(|next| is_right_to_left(*next) || bidi_class(*next) == BidiClass::L);
    letters().next().is_some_and(is_right_to_left)
        && 2 * letters().filter(|letter| is_right_to_left(*letter)).count() > letters().count()
}

/// Written characters as they stand from the left, each with its index in the order of reading.
pub fn visual_order<'a>(symbols: &[&'a str], starts_at_right: bool) -> Vec<(usize, &'a str)> {
    let bases: String = symbols.iter().map(|symbol| symbol.chars().next().unwrap_or(' ')).collect();
    let level = if starts_at_right { Level::rtl() } else { Level::ltr() };
    let levels = ParagraphBidiInfo::new(&bases, Some(level)).reordered_levels_per_char(0..bases.len());
    let shown = |index: usize| if levels[index].is_rtl() { mirrored(symbols[index]) } else { symbols[index] };
    ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|index| (index, shown(index))).collect()
}

fn mirrored(symbol: &str) -> &str {
    let other = |&[open, close]: &[&'static str; 2]| {
        (symbol == open).then_some(close).or((symbol == close).then_some(open))
    };
    MIRRORED.iter().find_map(other).unwrap_or(symbol)
}

/// Reorders each phrase of a row by itself.
pub(super) fn reorder_row(mut row: &mut [Cell]) {
    while !row.is_empty() {
        let (phrase, rest) = row.split_at_mut(phrase::length(row).max(1));
        if phrase.iter().any(|cell| cell.symbol().starts_with(is_right_to_left)) {
            reorder(phrase);
        }
        row = rest;
    }
}

fn reorder(phrase: &mut [Cell]) {
    let logical = phrase.to_vec();
    // A wide character moves with the cells that it covers.
    let (mut characters, mut rest) = (Vec::new(), &logical[..]);
    while let Some(first) = rest.first() {
        let (character, after) = rest.split_at(usize::from(first.cell_width()).clamp(1, rest.len()));
        characters.push(character);
        rest = after;
    }
    let symbols: Vec<&str> = characters.iter().map(|cells| cells[0].symbol()).collect();
    let mut x = 0;
    for (index, symbol) in visual_order(&symbols, starts_at_right(&symbols.concat())) {
        let cells = characters[index];
        phrase[x..x + cells.len()].clone_from_slice(cells);
        phrase[x].set_symbol(symbol);
        x += cells.len();
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Modifier, Stylize};
    use ratatui::text::Line;
    use ratatui::widgets::Widget;

    use super::*;
    use crate::testing::{self, from_right, text_of};
    use crate::ui::theme::Capabilities;

    fn drawn(render: impl FnOnce(Rect, &mut Buffer)) -> Buffer {
        testing::render(&testing::theme(Capabilities::FULL), 40, 1, render)
    }

    fn shown<'a>(line: impl Into<Line<'a>>) -> String {
        text_of(&drawn(|area, buf| line.into().render(area, buf)))
    }

    #[test]
    fn a_clue_is_read_from_the_right_with_its_numbers_brackets_and_marks() {
        assert_eq!(shown("מי זה? (2,13)"), format!("(2,13) {}", from_right("מי זה?")));
        assert_eq!(shown("كَلْب صغير…"), from_right("كَلْب صغير…"));
        assert_eq!(
            shown("עיר ליד 東京 ביפן"),
            format!("{} 東京 {}", from_right("ביפן"), from_right("עיר ליד"))
        );
    }

    #[test]
    fn an_english_message_only_turns_the_word_that_it_names() {
        assert_eq!(shown("שלום fits at Aa."), format!("{} fits at Aa.", from_right("שלום")));
    }

    #[test]
    fn nothing_crosses_a_border_a_gap_or_a_change_of_colour() {
        let [one, other] = ["שמש", "לחם"].map(from_right);
        assert_eq!(shown("│ שמש │ לחם  שמש"), format!("│ {one} │ {other}  {one}"));
        assert_eq!(shown(vec!["שמש ".red(), "לחם".blue()]), format!("{one} {other}"));
    }

    #[test]
    fn italics_move_with_their_letters() {
        let buf = drawn(|area, buf| Line::from(vec!["גן ".into(), "עדן".italic()]).render(area, buf));
        assert_eq!(text_of(&buf), from_right("גן עדן"));
        assert_eq!([0, 5].map(|x| buf[(x, 0)].modifier), [Modifier::ITALIC, Modifier::empty()]);
    }

    #[test]
    fn what_is_fixed_stays_and_keeps_its_style() {
        let buf = drawn(|area, buf| {
            "א ב ג".render(area, buf);
            fix_in_place(area, buf);
        });
        assert_eq!((text_of(&buf).as_str(), buf[(0, 0)].modifier), ("א ב ג", Modifier::empty()));
    }
}
