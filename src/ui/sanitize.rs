//! The last pass over a frame. It leaves only what this terminal shows in the cells that ratatui expects.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::theme::{Depth, Glyphs};
use super::{Theme, ascii, linux_console};

/// The most characters in a cell. Terminals drop or misplace longer piles of marks.
const LONGEST_CLUSTER: usize = 5;

/// Drops control and invisible characters, mends wide characters that were half overwritten, and replaces
/// the glyphs that the terminal lacks. No widget has to do any of that.
pub fn sanitize(buf: &mut Buffer, theme: &Theme) {
    let glyphs = theme.capabilities().glyphs();
    let width = usize::from(buf.area.width).max(1);
    for row in buf.content.chunks_mut(width) {
        for x in 0..row.len() {
            if !is_plain(row[x].symbol(), glyphs) {
                sanitize_cell(&mut row[x..], glyphs);
            }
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
    let [cell, rest @ ..] = cells else { return };
    let visible = || cell.symbol().chars().filter(|character| is_visible(*character));
    let room = if visible().next().is_some() { usize::from(cell.cell_width()).max(1) } else { 1 };
    let covered = rest.get_mut(..room - 1).filter(|cells| cells.iter().all(|cell| cell.symbol() == " "));
    let Some(covered) = covered else {
        cell.set_char(' ');
        return;
    };
    let (mut symbol, mut used) = (String::new(), 0);
    for character in visible().take(LONGEST_CLUSTER) {
        used += character.width().unwrap_or(0);
        if used > room {
            break;
        }
        symbol.extend((used > 0).then_some(character));
    }
    match (symbol.chars().next(), glyphs) {
        (None, _) => cell.set_char(' '),
        (Some(first), Glyphs::Ascii) => cell.set_char(ascii::nearest(first)),
        (Some(first), Glyphs::LinuxConsole) => cell.set_char(linux_console::nearest(first)),
        (Some(_), Glyphs::Unicode) => cell.set_symbol(&symbol),
    };
    // ratatui resets the cells under a wide character, and they show if it has become narrow.
    for other in covered {
        (other.fg, other.bg, other.modifier) = (cell.fg, cell.bg, cell.modifier);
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
