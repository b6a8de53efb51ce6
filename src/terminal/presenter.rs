//! From one picture to the next, in the bytes that change only the cells that differ.
//!
//! crossterm would write the 16 named colours as `38;5;n`, which a 16-colour terminal need not know.

use std::io::{self, Write};

use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use crate::ui::{Pen, Picture, Spot};

const ATTRIBUTES: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// Around a frame, so that a terminal which knows synchronised output never shows half of one.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

/// The bytes after which a frame's rows so far are sent.
const PIECE: usize = 1024;

/// Knows what the terminal shows.
#[derive(Default)]
pub struct Presenter {
    size: Size,
    /// Row after row.
    shown: Vec<Spot>,
    /// The terminal's current style, if known.
    pen: Option<Pen>,
    bytes: Vec<u8>,
}

impl Presenter {
    /// The terminal may show anything now, so the next picture is sent whole.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Sends what differs from the last picture. A large frame goes in pieces, so that the terminal
    /// works on one while the next is made.
    pub fn present(
        &mut self,
        picture: &Picture,
        mut send: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut shown = std::mem::take(&mut self.shown);
        if std::mem::replace(&mut self.size, picture.size()) != picture.size() {
            shown.clear();
        }
        self.bytes.clear();
        let (width, mut has_begun) = (usize::from(self.size.width), false);
        for y in 0..self.size.height {
            let (row, place) = (picture.row(y), usize::from(y) * width..usize::from(y + 1) * width);
            let old = shown.get_mut(place);
            if old.as_deref() == Some(row) {
                continue;
            }
            if !std::mem::replace(&mut has_begun, true) {
                self.bytes.extend_from_slice(BEGIN_FRAME);
            }
            self.write_row(y, row, old.as_deref());
            if self.bytes.len() >= PIECE {
                send(&self.bytes)?;
                self.bytes.clear();
            }
            match old {
                Some(old) => old.copy_from_slice(row),
                None => shown.extend_from_slice(row),
            }
        }
        self.shown = shown;
        self.bytes.extend_from_slice(if has_begun { END_FRAME } else { b"" });
        send(&self.bytes)
    }

    fn write_row(&mut self, y: u16, row: &[Spot], old: Option<&[Spot]>) {
        let mut cursor = None;
        for (x, spot) in row.iter().enumerate() {
            if spot.is_covered() || old.is_some_and(|old| looks_the_same(spot, &old[x])) {
                continue;
            }
            _ = match cursor {
                Some(cursor) if cursor == x => Ok(()),
                Some(cursor) => write!(self.bytes, "\x1b[{}C", x - cursor),
                None => write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1),
            };
            self.write(spot);
            // Terminals disagree on wide characters, so the cursor is placed afresh after one.
            cursor = Some(x + 1).filter(|next| !row.get(*next).is_some_and(Spot::is_covered));
        }
    }

    fn write(&mut self, spot: &Spot) {
        if !self.pen.is_some_and(|pen| looks_the_same(spot, &spot.with_pen(pen))) {
            self.change_pen(spot.pen);
        }
        for character in spot.characters() {
            self.bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }

    fn change_pen(&mut self, pen: Pen) {
        self.bytes.extend_from_slice(b"\x1b[");
        let from =
            self.pen.replace(pen).filter(|old| pen.modifier.contains(old.modifier)).unwrap_or_else(|| {
                self.bytes.extend_from_slice(b"0;");
                Pen::default()
            });
        for (_, code) in
            ATTRIBUTES.iter().filter(|(attribute, _)| (pen.modifier - from.modifier).contains(*attribute))
        {
            _ = write!(self.bytes, "{code};");
        }
        for (old, new, base) in [(from.ink, pen.ink, 30), (from.paper, pen.paper, 40)] {
            if old != new {
                write_colour(&mut self.bytes, new, base);
            }
        }
        self.bytes.pop();
        self.bytes.push(b'm');
    }
}

/// A plain space shows only its paper.
fn looks_the_same(one: &Spot, other: &Spot) -> bool {
    let is_bare = |spot: &Spot| {
        spot.is_blank() && !spot.pen.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
    };
    one == other || (is_bare(one) && is_bare(other) && one.pen.paper == other.pen.paper)
}

/// `base` is 30 for ink and 40 for paper.
fn write_colour(bytes: &mut Vec<u8>, colour: Color, base: u8) {
    use Color::*;
    const NAMED: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    _ = match colour {
        Rgb(red, green, blue) => write!(bytes, "{};2;{red};{green};{blue};", base + 8),
        Indexed(index) => write!(bytes, "{};5;{index};", base + 8),
        _ => {
            let index = NAMED.iter().position(|named| *named == colour);
            write!(bytes, "{};", base + index.map_or(9, |index| (index % 8 + index / 8 * 60) as u8))
        }
    };
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;
    use crate::arcade::{Dice, Seed, Settings};
    use crate::ui::theme::Capabilities;
    use crate::ui::{Canvas, Theme};

    fn put(picture: &mut Picture, x: u16, y: u16, text: &str, style: Style) {
        let theme = Theme::new(&Settings::default(), Capabilities::FULL);
        Canvas::new(picture, &theme, Duration::ZERO).put(Rect::new(x, y, 12, 1), text, style);
    }

    fn changes(presenter: &mut Presenter, picture: &Picture) -> Vec<u8> {
        let mut bytes = Vec::new();
        presenter.present(picture, |piece| bytes.write_all(piece)).unwrap();
        bytes
    }

    fn blank() -> Picture {
        let mut picture = Picture::default();
        picture.reset(Size::new(12, 3), Pen::default());
        picture
    }

    #[test]
    fn only_changed_cells_are_sent_and_named_colours_keep_their_codes() {
        let (mut presenter, mut picture) = (Presenter::default(), blank());
        changes(&mut presenter, &picture);
        assert_eq!(changes(&mut presenter, &picture), b"");
        put(&mut picture, 4, 1, "ab", Style::new().red().on_white().bold());
        assert_eq!(
            changes(&mut presenter, &picture),
            [BEGIN_FRAME, b"\x1b[2;5H\x1b[1;31;107mab", END_FRAME].concat()
        );
    }

    #[test]
    fn an_emulator_ends_up_showing_each_picture() {
        let (mut presenter, mut picture, mut dice) = (Presenter::default(), blank(), Dice::new(Seed(1)));
        let mut emulator = vt100::Parser::new(3.try_into().unwrap(), 12.try_into().unwrap(), 0);
        let styles = [
            Style::new().bold(),
            Style::new().bg(Color::Indexed(99)),
            Style::reset(),
            Style::new().reversed(),
        ];
        for _ in 0..2000 {
            let (text, style) =
                (dice.pick(&["x", "山田", "  ", "é山y"]).unwrap(), dice.pick(&styles).unwrap());
            put(&mut picture, dice.below(12) as u16, dice.below(3) as u16, text, *style);
            emulator.process(&changes(&mut presenter, &picture));
            for (y, x) in (0..3).flat_map(|y| (0..12).map(move |x| (y, x))) {
                let (spot, cell) = (picture.row(y)[usize::from(x)], emulator.screen().cell(y, x).unwrap());
                assert_eq!(cell.contents().trim(), spot.characters().collect::<String>().trim());
                if !spot.is_covered() {
                    assert_eq!(cell.inverse(), spot.pen.modifier.contains(Modifier::REVERSED));
                    assert_eq!(cell.bgcolor() == vt100::Color::Idx(99), spot.pen.paper == Color::Indexed(99));
                }
            }
        }
    }
}
