//! Rendering a widget alone, and reading a buffer as text.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_segmentation::UnicodeSegmentation;

use crate::arcade::Settings;
use crate::ui::theme::Capabilities;
use crate::ui::{self, Surface, Theme};

/// The default theme on a terminal.
pub fn theme(capabilities: Capabilities) -> Theme {
    Theme::new(&Settings::default(), capabilities)
}

/// A buffer as the app would send it: on the theme's background, and sanitized.
pub fn render(theme: &Theme, width: u16, height: u16, render: impl FnOnce(Rect, &mut Buffer)) -> Buffer {
    let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
    buf.set_style(buf.area, theme.surface(Surface::Background));
    render(buf.area, &mut buf);
    ui::sanitize(&mut buf, theme);
    buf
}

/// The characters alone, a line for each row.
pub fn text_of(buf: &Buffer) -> String {
    let line = |row: &[Cell]| {
        let (mut text, mut x) = (String::new(), 0);
        while let Some(cell) = row.get(x) {
            text.push_str(cell.symbol());
            x += usize::from(cell.cell_width()).max(1);
        }
        text.trim_end().to_owned()
    };
    rows(buf).map(line).collect::<Vec<_>>().join("\n")
}

/// Hebrew or Arabic as it stands in a row of cells.
pub fn from_right(text: &str) -> String {
    text.graphemes(true).rev().collect()
}

/// The characters, then a map with a letter for each cell's style, then what the letters stand for.
pub fn styled_text_of(buf: &Buffer) -> String {
    let letters = || ['.'].into_iter().chain('a'..='z').chain('A'..='Z').chain('0'..='9').chain('À'..);
    let mut styles: Vec<(Color, Color, Modifier)> = Vec::new();
    let mut text = text_of(buf) + "\n\n";
    for row in rows(buf) {
        for cell in row {
            let style = (cell.fg, cell.bg, cell.modifier);
            styles.extend((!styles.contains(&style)).then_some(style));
            text.extend(
                styles.iter().position(|known| *known == style).and_then(|index| letters().nth(index)),
            );
        }
        text.push('\n');
    }
    for (letter, (fg, bg, modifier)) in letters().zip(styles) {
        let modifier = if modifier.is_empty() { String::new() } else { format!(" {modifier:?}") };
        _ = write!(text, "\n{letter} {fg} on {bg}{modifier}");
    }
    text
}

fn rows(buf: &Buffer) -> impl Iterator<Item = &[Cell]> {
    buf.content.chunks(usize::from(buf.area.width).max(1))
}
