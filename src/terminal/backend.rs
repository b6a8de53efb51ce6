//! ratatui's crossterm backend, adapted to terminals with few colours or no sensible size.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::{fmt, iter};

use crossterm::cursor::MoveTo;
use crossterm::style::{Attribute, Print, SetAttribute, SetAttributes};
use crossterm::{Command, queue};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, IntoCrossterm, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use crate::ui::theme::Depth;

/// For a terminal that does not know its size, such as a serial line.
const DEFAULT_SIZE: Size = Size::new(80, 24);
/// Bounds the memory of the frame buffers.
const LARGEST_SIZE: Size = Size::new(2000, 1000);

/// Differs from [`CrosstermBackend`] only in `draw` and `size`.
pub struct CompatibleBackend<W: Write> {
    inner: CrosstermBackend<W>,
    depth: Depth,
    /// A guest's. Without one it is that of this process's terminal.
    remote_size: Option<RemoteSize>,
}

/// The size of a guest's window, as their client last reported it.
pub type RemoteSize = Arc<Mutex<Size>>;

impl<W: Write> CompatibleBackend<W> {
    pub fn new(inner: CrosstermBackend<W>, depth: Depth) -> Self {
        Self { inner, depth, remote_size: None }
    }

    pub fn with_size(self, size: RemoteSize) -> Self {
        Self { remote_size: Some(size), ..self }
    }

    fn draw_cells<'a>(&mut self, cells: impl Iterator<Item = (u16, u16, &'a Cell)>) -> io::Result<()> {
        if self.depth >= Depth::Indexed {
            self.inner.draw(cells)
        } else {
            self.draw_with_named_colours(cells)
        }
    }

    /// Terminals disagree on the columns of a syllable such as `कि`, so all that it may take are blanked
    /// first, and whatever follows is placed anew.
    fn draw_cluster(&mut self, x: u16, y: u16, cell: &Cell) -> io::Result<()> {
        let mut blank = Cell::EMPTY;
        blank.set_style(cell.style());
        let covered = (1..cell.cell_width()).map(|offset| (x + offset, y, &blank));
        self.draw_cells(covered.chain([(x, y, cell)]))
    }

    /// crossterm writes the 16 named colours in the 256-colour form, which these terminals lack, and under
    /// `NO_COLOR` its empty colour commands reset the attributes.
    fn draw_with_named_colours<'a>(
        &mut self,
        cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
    ) -> io::Result<()> {
        let (mut next_position, mut current_style) = (None, None);
        for (x, y, cell) in cells {
            if next_position.replace((x + 1, y)) != Some((x, y)) {
                queue!(self.inner, MoveTo(x, y))?;
            }
            if current_style.replace(cell.style()) != Some(cell.style()) {
                queue!(
                    self.inner,
                    SetAttribute(Attribute::Reset),
                    SetAttributes(cell.style().into_crossterm().attributes),
                    SetNamedColours { foreground: cell.fg, background: cell.bg }
                )?;
            }
            queue!(self.inner, Print(cell.symbol()))?;
        }
        queue!(self.inner, SetAttribute(Attribute::Reset))
    }
}

impl<W: Write> Backend for CompatibleBackend<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        let mut cells = cells.peekable();
        loop {
            self.draw_cells(iter::from_fn(|| cells.next_if(|(.., cell)| !is_cluster(cell))))?;
            let Some((x, y, cell)) = cells.next() else { return Ok(()) };
            self.draw_cluster(x, y, cell)?;
        }
    }

    fn size(&self) -> io::Result<Size> {
        let reported = match &self.remote_size {
            Some(size) => size.lock().map(|size| *size).ok(),
            None => self.inner.size().ok(),
        };
        Ok(reported.map_or(DEFAULT_SIZE, usable_size))
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.inner.hide_cursor()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.inner.show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.inner.get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.inner.set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.inner.clear()
    }

    fn clear_region(&mut self, clear_type: ClearType) -> io::Result<()> {
        self.inner.clear_region(clear_type)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.inner.window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Backend::flush(&mut self.inner)
    }
}

impl<W: Write> Write for CompatibleBackend<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Write::flush(&mut self.inner)
    }
}

/// Whether a cell holds several code points.
fn is_cluster(cell: &Cell) -> bool {
    cell.symbol().chars().nth(1).is_some()
}

fn usable_size(reported: Size) -> Size {
    if reported.width == 0 || reported.height == 0 {
        return DEFAULT_SIZE;
    }
    Size::new(reported.width.min(LARGEST_SIZE.width), reported.height.min(LARGEST_SIZE.height))
}

/// Sets colours by the codes of a 16-colour terminal. One that has no such code stays as it is.
struct SetNamedColours {
    foreground: Color,
    background: Color,
}

impl Command for SetNamedColours {
    fn write_ansi(&self, output: &mut impl fmt::Write) -> fmt::Result {
        let codes =
            [foreground_code(self.foreground), foreground_code(self.background).map(|code| code + 10)];
        codes.into_iter().flatten().try_for_each(|code| write!(output, "\x1b[{code}m"))
    }

    #[cfg(windows)]
    fn execute_winapi(&self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

fn foreground_code(colour: Color) -> Option<u8> {
    use Color::*;
    let dark = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright = [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let mut codes = dark.into_iter().zip(30..).chain(bright.into_iter().zip(90..));
    codes.find(|(named, _)| *named == colour).map(|(_, code)| code)
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    fn written(depth: Depth, styles: [Style; 3]) -> String {
        let cells = styles.map(|style| Cell::new("x").set_style(style).clone());
        let mut bytes = Vec::new();
        let mut backend = CompatibleBackend::new(CrosstermBackend::new(&mut bytes), depth);
        backend.draw(cells.iter().zip([0, 1, 5]).map(|(cell, x)| (x, 0, cell))).unwrap();
        String::from_utf8(bytes).unwrap().replace('\x1b', "")
    }

    #[test]
    fn a_terminal_with_sixteen_colours_gets_their_own_codes() {
        let peg = Style::new().white().on_red().bold();
        assert_eq!(
            written(Depth::Sixteen, [peg, peg, Style::new().black().on_light_yellow()]),
            "[1;1H[0m[1m[97m[41mxx[1;6H[0m[30m[103mx[0m"
        );
    }

    #[test]
    fn without_colour_the_attributes_stay() {
        let styles = [Style::new().reversed(), Style::new().underlined(), Style::new()];
        assert_eq!(written(Depth::NoColour, styles), "[1;1H[0m[7mx[0m[4mx[1;6H[0mx[0m");
    }

    #[test]
    fn a_wide_syllable_is_drawn_on_blanks_and_moves_nothing_after_it() {
        let (cells, mut bytes) = ([Cell::new("कि"), Cell::new("x")], Vec::new());
        let mut backend = CompatibleBackend::new(CrosstermBackend::new(&mut bytes), Depth::NoColour);
        backend.draw(cells.iter().zip([0, 2]).map(|(cell, x)| (x, 0, cell))).unwrap();
        assert_eq!(
            String::from_utf8(bytes).unwrap().replace("\x1b[0m", ""),
            "\x1b[1;2H \x1b[1;1Hकि\x1b[1;3Hx"
        );
    }

    #[test]
    fn an_unknown_size_is_the_default_and_a_huge_one_is_capped() {
        let sizes = [Size::ZERO, Size::new(100, 0), Size::new(40, 12), Size::new(u16::MAX, u16::MAX)];
        assert_eq!(sizes.map(usable_size), [DEFAULT_SIZE, DEFAULT_SIZE, Size::new(40, 12), LARGEST_SIZE]);
    }
}
