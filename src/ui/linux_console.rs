//! Stand-ins for the glyphs and backgrounds that the Linux console lacks.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::ascii;
use super::theme::Glyphs;

/// What the kernel's font (CP437) and the distributions' (Lat15) both have beyond ASCII.
const GLYPHS: &str = "─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬█░▒■▲▶▼◀♦•·←↑→↓\
                      ÄÅÆÇÉÑÖÜßàáâäåæçèéêëìíîïñòóôöùúûüÿ¡¿¢£¥§¶ªº«»¬°±²µ¼½÷ƒπ∞≈≡≤≥";

/// The character in the console's fonts that looks most like a character.
pub fn nearest(character: char) -> char {
    match character {
        _ if GLYPHS.contains(character) => character,
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '━' => '═',
        '┃' => '║',
        '┏' => '╔',
        '┓' => '╗',
        '┗' => '╚',
        '┛' => '╝',
        '▓' => '▒',
        '▪' => '■',
        '▴' => '▲',
        '▾' => '▼',
        '◂' => '◀',
        '▸' => '▶',
        '●' => '•',
        '◆' | '♥' => '♦',
        _ => ascii::nearest(character),
    }
}

/// The console has bright colours only for text. A bright background becomes full blocks in its colour,
/// and what is written on it stands on black.
pub fn replace_bright_backgrounds(row: &mut [Cell], glyphs: Glyphs) {
    let block = if glyphs == Glyphs::Ascii { '#' } else { '█' };
    for area in row.chunk_by_mut(|left, right| left.bg == right.bg).filter(|area| is_bright(area[0].bg)) {
        let is_written = |cell: &Cell| cell.symbol() != " ";
        let text = area.iter().position(is_written).zip(area.iter().rposition(is_written));
        for (x, cell) in area.iter_mut().enumerate() {
            if !text.is_some_and(|(first, last)| (first..=last).contains(&x)) {
                cell.set_char(block).fg = cell.bg;
            } else if cell.fg == Color::Black {
                cell.fg = cell.bg;
            }
            cell.bg = Color::Black;
        }
    }
}

fn is_bright(colour: Color) -> bool {
    use Color::*;
    matches!(
        colour,
        DarkGray | LightRed | LightGreen | LightYellow | LightBlue | LightMagenta | LightCyan | White
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ratatui::buffer::Buffer;
    use ratatui::text::Span;
    use ratatui::widgets::Widget;

    use super::*;
    use crate::testing::{self, text_of};
    use crate::ui::theme::{Capabilities, Depth};
    use crate::ui::{Hue, Surface};

    fn shown(text: &str, surface: Surface) -> Buffer {
        let theme = testing::theme(Capabilities { depth: Depth::LinuxConsole, ..Capabilities::FULL });
        let span = Span::styled(text, theme.surface(surface));
        testing::render(&theme, span.width() as u16, 1, |area, buf| span.render(area, buf))
    }

    #[test]
    fn lines_arrows_and_western_letters_stay_and_the_rest_is_replaced() {
        assert_eq!(text_of(&shown("╭─┏━→é▸✓▀ő山|", Surface::Panel)), "┌─╔═→é▶+\"o? |");
    }

    #[test]
    fn no_character_becomes_one_that_the_fonts_lack() {
        let mut sent = ('\u{a0}'..='\u{2800}').map(nearest);
        assert_eq!(sent.find(|glyph| !glyph.is_ascii() && !GLYPHS.contains(*glyph)), None);
    }

    #[test]
    fn text_on_a_bright_background_stands_between_blocks() {
        let label = shown(" a b ", Surface::Solid(Hue::Yellow));
        assert_eq!(text_of(&label), "█a b█");
        assert!(label.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::LightYellow, Color::Black)));
    }

    #[test]
    fn eight_backgrounds_keep_all_pegs_apart() {
        let pegs = Hue::ALL.map(|hue| shown(" X ", Surface::Solid(hue)));
        assert!(pegs.iter().flat_map(|peg| &peg.content).all(|cell| !is_bright(cell.bg)));
        let first_six: HashSet<Color> = pegs[..6].iter().map(|peg| peg[(1, 0)].bg).collect();
        assert_eq!(first_six.len(), 6);
        let body = |peg: &Buffer| if peg[(0, 0)].symbol() == " " { peg[(0, 0)].bg } else { peg[(0, 0)].fg };
        let bodies: HashSet<Color> = pegs[..=Hue::Grey as usize].iter().map(body).collect();
        assert_eq!(bodies.len(), 12);
    }
}
