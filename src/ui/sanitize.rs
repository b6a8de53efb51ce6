//! The last pass over a frame. It leaves only what this terminal shows in the cells that ratatui expects.

use std::borrow::Cow;
use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::style::Modifier;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::phrase::{self, FIXED};
use super::text::is_uncounted_vowel;
use super::theme::{Depth, Glyphs};
use super::{Theme, ascii, bidi, columns, linux_console};

/// The most marks on one character. Terminals drop or misplace higher piles.
const MOST_MARKS: usize = 4;

/// Drops control and invisible characters, mends wide characters that were half overwritten, replaces
/// the glyphs that the terminal lacks, and turns right-to-left text round. No widget has to do any of that.
pub fn sanitize(buf: &mut Buffer, theme: &Theme) {
    let glyphs = theme.capabilities().glyphs();
    let width = usize::from(buf.area.width).max(1);
    for row in buf.content.chunks_mut(width) {
        let (mut has_right_to_left, mut modifiers) = (false, Modifier::empty());
        for x in 0..row.len() {
            if !is_plain(row[x].symbol(), glyphs) {
                sanitize_cell(&mut row[x..], glyphs);
                has_right_to_left |= row[x].symbol().starts_with(bidi::is_right_to_left);
            }
            modifiers |= row[x].modifier;
        }
        if has_right_to_left {
            bidi::reorder_row(row);
        }
        if modifiers.contains(FIXED) {
            row.iter_mut().for_each(|cell| cell.modifier.remove(FIXED));
        }
    }
    if theme.capabilities().depth == Depth::LinuxConsole {
        linux_console::keep_black_text_black(buf);
    }
}

/// Text without the characters that [`sanitize`] drops, so that it is measured and wrapped as it will show.
/// Line ends stay.
pub fn visible_text(text: &str) -> Cow<'_, str> {
    let stays = |character: char| character == '\n' || is_visible(character);
    if text.chars().all(stays) { text.into() } else { text.replace(|other| !stays(other), "").into() }
}

/// Printable ASCII or, with Unicode, one box-drawing or block character: nearly every cell.
fn is_plain(symbol: &str, glyphs: Glyphs) -> bool {
    match symbol.as_bytes() {
        [b' '..=b'~'] => true,
        [0xe2, 0x94..=0x96, _] => glyphs == Glyphs::Unicode,
        _ => false,
    }
}

/// Cleans the first of `cells`, which run to the end of its row.
fn sanitize_cell(cells: &mut [Cell], glyphs: Glyphs) {
    if glyphs == Glyphs::Unicode && cells[0].symbol().contains(is_uncounted_vowel) {
        widen(cells);
    }
    let [cell, rest @ ..] = cells else { return };
    let visible = || cell.symbol().chars().filter(|character| is_visible(*character));
    let room = if visible().next().is_some() { usize::from(cell.cell_width()).max(1) } else { 1 };
    let covered = rest.get_mut(..room - 1).filter(|cells| cells.iter().all(|cell| cell.symbol() == " "));
    let Some(covered) = covered else {
        cell.set_char(' ').set_diff_option(CellDiffOption::None);
        return;
    };
    let (mut symbol, mut used, mut marks) = (String::new(), 0, 0);
    for character in visible() {
        let width = character.width().unwrap_or(0);
        (used, marks) = (used + width, if width == 0 { marks + 1 } else { 0 });
        if used > room {
            break;
        }
        symbol.extend((used > 0 && marks <= MOST_MARKS).then_some(character));
    }
    match (symbol.chars().next(), glyphs) {
        (None, _) => cell.set_char(' '),
        (Some(first), Glyphs::Ascii) => cell.set_char(ascii::nearest(first)),
        (Some(first), Glyphs::LinuxConsole) => cell.set_char(linux_console::nearest(first)),
        (Some(_), Glyphs::Unicode) => cell.set_symbol(&symbol),
    };
    // ratatui resets the cells under a wide character, and they show if it has become narrow.
    // A terminal may keep a vowel sign in a column of its own, so what that covers must differ from a blank
    // in order to be drawn again.
    let is_cluster = cell.symbol().chars().nth(1).is_some();
    let hidden = if is_cluster { Modifier::HIDDEN } else { Modifier::empty() };
    for other in covered {
        (other.fg, other.bg, other.modifier) = (cell.fg, cell.bg, cell.modifier | hidden);
    }
}

/// Gives the first of `cells` the columns that ratatui has not counted, by moving the rest of its phrase on
/// into the blank after it. Where there is no such blank, the phrase loses its end.
fn widen(cells: &mut [Cell]) {
    let (counted, needed) = (cells[0].cell_width(), columns(cells[0].symbol()));
    for covered in (counted..needed).map(usize::from) {
        let end = phrase::length(cells);
        let is_blank = |x: usize| cells.get(x).is_some_and(|cell| cell.symbol() == " ");
        let last = if is_blank(end) { end } else { end.saturating_sub(1) };
        if last >= covered {
            cells[covered..=last].rotate_right(1);
            cells[covered].reset();
        }
    }
    if let Some(width) = NonZeroU16::new(needed) {
        cells[0].set_diff_option(CellDiffOption::ForcedWidth(width));
    }
}

/// Terminals disagree on the width of soft hyphens, joiners, variation selectors and other invisible
/// characters, so of those without width only marks and the parts of Hangul syllables stay.
fn is_visible(character: char) -> bool {
    match character {
        '\u{34f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => false,
        '\u{1161}'..='\u{11ff}' => true,
        _ if crate::arcade::text::is_unsafe(character) => false,
        _ => character.width().is_some_and(|width| width > 0) || is_combining_mark(character),
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Stylize};
    use ratatui::widgets::Widget;

    use crate::testing::{self, text_of};
    use crate::ui::theme::Capabilities;

    fn shown(unicode: bool, text: &str) -> String {
        let theme = testing::theme(Capabilities { unicode, ..Capabilities::FULL });
        text_of(&testing::render(&theme, 8, 1, |area, buf| text.on_blue().render(area, buf)))
    }

    #[test]
    fn control_and_invisible_characters_never_reach_a_cell() {
        assert_eq!(shown(true, "a\x1b\x07\u{9b}\u{202e}\0b"), "ab");
        assert_eq!(shown(true, "\u{ad}co\u{ad}op\u{200b}\u{2060}!"), "coop!");
    }

    #[test]
    fn marks_stay_and_joined_emoji_keep_to_their_cells() {
        assert_eq!(shown(true, "x\u{301}山|"), "x\u{301}山|");
        assert_eq!(shown(true, "👩\u{200d}🚀❤\u{fe0f}|"), "👩❤ |");
    }

    #[test]
    fn a_conjunct_stays_whole_and_a_pile_of_marks_is_cut() {
        assert_eq!(shown(true, "स्त्री|น้ำ"), "स्त्री|น้ำ");
        assert_eq!(shown(true, &format!("x{}", "\u{301}".repeat(9))), format!("x{}", "\u{301}".repeat(4)));
    }

    #[test]
    fn a_tamil_vowel_sign_gets_a_column_and_the_border_stays() {
        let symbols = |text: &str| {
            let buf = testing::render(&testing::theme(Capabilities::FULL), 6, 1, |area, buf| {
                text.render(area, buf);
            });
            buf.content.iter().map(|cell| cell.symbol()).collect::<Vec<_>>().join("|")
        };
        assert_eq!(symbols("ராஜா   │"), "ரா| |ஜா| | |│");
        assert_eq!(symbols("ராமன்ab│"), "ரா| |ம|ன்|a|│");
    }

    #[test]
    fn the_column_of_a_vowel_sign_is_drawn_again_once_the_letter_has_gone() {
        let theme = testing::theme(Capabilities::FULL);
        let [before, after] =
            ["कि", "a"].map(|text| testing::render(&theme, 2, 1, |area, buf| text.render(area, buf)));
        assert!(before.diff(&after).iter().any(|(x, ..)| *x == 1));
    }

    #[test]
    fn without_unicode_everything_is_ascii_and_keeps_its_place_and_colour() {
        assert_eq!(shown(false, "é→山x\u{301}╭"), "e>? x+");
        let theme = testing::theme(Capabilities { unicode: false, ..Capabilities::FULL });
        let buf = testing::render(&theme, 2, 1, |area, buf| "山".on_blue().render(area, buf));
        assert_eq!(buf[(1, 0)].bg, Color::Blue);
    }

    #[test]
    fn overwriting_half_of_a_wide_character_blanks_the_other() {
        let buf = testing::render(&testing::theme(Capabilities::FULL), 8, 1, |area, buf| {
            "山田太".render(area, buf);
            "ab".render(Rect::new(1, 0, 2, 1), buf);
        });
        assert_eq!(text_of(&buf), " ab 太");
    }
}
