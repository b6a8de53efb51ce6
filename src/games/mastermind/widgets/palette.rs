//! Pegs to click, each with a caption beneath it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{PegFace, PegImage, PegSize};
use crate::ui::layout::{centered, row};
use crate::ui::{ClickMap, Ink, Surface, Theme, columns};

/// With more items than this, the palette may take two rows.
const MOST_IN_ONE_ROW: usize = 6;

/// A peg of the palette, and what a click on it stands for.
pub struct PaletteItem<A> {
    pub face: PegFace,
    pub caption: String,
    pub action: A,
}

/// The items as large as they fit, centred in one row or two.
pub struct PegPalette<'a, A> {
    theme: &'a Theme,
    items: Vec<PaletteItem<A>>,
}

impl<'a, A> PegPalette<'a, A> {
    pub fn new(theme: &'a Theme, items: Vec<PaletteItem<A>>) -> Self {
        Self { theme, items }
    }

    /// The columns from one item to the next. Captions that are words stand further apart.
    fn stride(&self, size: PegSize) -> u16 {
        let caption = self.items.iter().map(|item| columns(&item.caption)).max().unwrap_or(0);
        size.width().max(caption | 1) + if caption > PegSize::FLAT.width() { 3 } else { 1 }
    }

    /// The rows that so many flat pegs need, with their captions.
    pub fn least_height(count: usize, width: u16) -> u16 {
        2 * (count as u16 * PegSize::FLAT.stride()).div_ceil(width + 1)
    }

    /// The rows of one line of round pegs if that fits, and else [`Self::least_height`].
    pub fn wanted_height(count: usize, width: u16, height: u16) -> u16 {
        let round = PegSize::ROUND.rows() + 1;
        let fits = count as u16 * PegSize::ROUND.stride() <= width + 1 && round <= height;
        if fits { round } else { Self::least_height(count, width) }
    }

    /// The size of the pegs, and the number of rows.
    fn arrangement(&self, area: Rect) -> (PegSize, u16) {
        let largest = if area.height < 6 { 2 } else { 3 + u16::from(self.theme.has_art()) };
        let mut choices = (1..=largest).rev().flat_map(|size| [1, 2].map(|rows| (PegSize(size), rows)));
        let fits = |&(size, rows): &(PegSize, u16)| {
            (self.items.len() as u16).div_ceil(rows) * self.stride(size) <= area.width + 1
                && rows * (size.rows() + 1) <= area.height
                && (rows == 1 || self.items.len() > MOST_IN_ONE_ROW)
        };
        choices.find(fits).unwrap_or((PegSize::FLAT, 2))
    }
}

impl<A> StatefulWidget for PegPalette<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let (theme, (size, rows)) = (self.theme, self.arrangement(area));
        let (count, stride, height) = (self.items.len() as u16, self.stride(size), size.rows() + 1);
        let (per_row, top) = (count.div_ceil(rows), centered(area, area.width, rows * height).y);
        for (index, item) in (0..).zip(self.items) {
            let (line, column) = (index / per_row, index % per_row);
            let left = centered(area, per_row.min(count - line * per_row) * stride - 1, height).x;
            let place = Rect::new(left + column * stride, top + line * height, stride - 1, height);
            let is_hovered = clicks.add(place, item.action);
            let (peg, caption) = (Rect { height: size.rows(), ..place }, row(place, size.rows()));
            let surface = if is_hovered { Surface::Hover } else { Surface::Panel };
            // Without surfaces the hover is an underline, which suits only the caption.
            buf.set_style(if theme.has_surfaces() { place } else { caption }, theme.surface(surface));
            PegImage::new(theme, item.face, size).on(surface).render(peg, buf);
            let ink = if is_hovered { Ink::Accent } else { Ink::Muted };
            theme.line(item.caption, ink).centered().render(caption, buf);
        }
    }
}
