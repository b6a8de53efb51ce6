//! A scorecard's squares. Each kind has a shape of its own, as well as a colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::Pixels;
use crate::arcade::{Mark, MarkRow};
use crate::ui::layout::centered;
use crate::ui::{Hue, Ink, Shade, Theme};

/// The pixels from one square to the next, largest first. One of them is the gap.
const PITCHES: [u16; 2] = [6, 4];

/// Rows of squares, centred and as large as they fit. Where rows are short, the first ones are left out.
pub struct Squares<'a> {
    theme: &'a Theme,
    rows: &'a [MarkRow],
}

impl<'a> Squares<'a> {
    pub fn new(theme: &'a Theme, rows: &'a [MarkRow]) -> Self {
        Self { theme, rows }
    }

    fn render_pixels(&self, pitch: u16, area: Rect, buf: &mut Buffer) {
        let colour = |x: u16, y: u16| {
            let mark = *self.rows.get(usize::from(y / pitch))?.0.get(usize::from(x / pitch))?;
            covers(mark, x % pitch, y % pitch, pitch - 1).then(|| self.theme.pigment(hue(mark), Shade::Plain))
        };
        Pixels::new(self.theme, colour).render(area, buf);
    }
}

impl Widget for Squares<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = |count: usize| count.min(u8::MAX.into()) as u16;
        let (across, down) =
            (count(self.rows.iter().map(|row| row.0.len()).max().unwrap_or(0)), count(self.rows.len()));
        let fits = |pitch: &u16| across * pitch <= area.width && down * pitch <= 2 * area.height;
        if let Some(pitch) = PITCHES.into_iter().find(fits).filter(|_| self.theme.has_art()) {
            return self.render_pixels(pitch, centered(area, across * pitch, down * pitch / 2), buf);
        }
        let shown = &self.rows[self.rows.len().saturating_sub(area.height.into())..];
        let text: Text = shown.iter().map(|row| Line::from_iter(square_spans(self.theme, row))).collect();
        text.render(centered(area, 2 * across, down), buf);
    }
}

/// A row of squares as text, with a blank after each.
pub fn square_spans<'a>(theme: &'a Theme, row: &'a MarkRow) -> impl Iterator<Item = Span<'static>> {
    row.0.iter().map(|&mark| {
        let (shape, ink) = match mark {
            Mark::Green => ("■ ", Ink::Hue(hue(mark))),
            Mark::Yellow => ("◆ ", Ink::Hue(hue(mark))),
            Mark::Red => ("✗ ", Ink::Hue(hue(mark))),
            Mark::White => ("○ ", Ink::Muted),
            Mark::Black => ("· ", Ink::Faint),
        };
        Span::styled(shape, Style { fg: theme.lettering(ink), ..theme.ink(ink) })
    })
}

fn hue(mark: Mark) -> Hue {
    match mark {
        Mark::Green => Hue::Green,
        Mark::Yellow => Hue::Yellow,
        Mark::Red => Hue::Red,
        Mark::White | Mark::Black => Hue::Grey,
    }
}

/// Whether a pixel belongs to a square whose sides have an odd number of them.
fn covers(mark: Mark, x: u16, y: u16, side: u16) -> bool {
    let half = side / 2;
    let (across, down) = (x.abs_diff(half), y.abs_diff(half));
    across.max(down) <= half
        && match mark {
            Mark::Green => true,
            Mark::Yellow => x <= y,
            Mark::Red => down > 0,
            Mark::White => across.max(down) == half,
            Mark::Black => across + down == 0,
        }
}

#[cfg(test)]
mod tests {
    use super::Mark::*;
    use super::*;
    use crate::testing::{self, styled_text_of, text_of};
    use crate::ui::theme::Capabilities;

    #[test]
    fn squares_grow_with_their_room_and_the_last_rows_stay() {
        let theme = testing::theme(Capabilities::FULL);
        let rows = [MarkRow(vec![White, Black, Red]), MarkRow(vec![Green, Yellow])];
        let render = |width, height| {
            testing::render(&theme, width, height, |area, buf| Squares::new(&theme, &rows).render(area, buf))
        };
        assert_eq!([text_of(&render(6, 2)), text_of(&render(6, 1))], ["○ · ✗\n■ ◆", "■ ◆"]);
        insta::assert_snapshot!(styled_text_of(&render(18, 6)));
    }
}
