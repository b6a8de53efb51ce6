//! One row of a board: its pegs, and then its key pegs.

use std::iter::{repeat, repeat_n};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::{PegFace, PegImage, PegSize};
use crate::games::mastermind::rules::Clue;
use crate::ui::{Surface, Theme};

/// The sizes that all rows of a board share.
#[derive(Clone, Copy, Debug)]
pub struct RowScale {
    pub peg: PegSize,
    pub key: PegSize,
    /// The columns from one key peg to the next.
    pub key_stride: u16,
}

impl RowScale {
    pub const fn new(peg: u16, key: u16, key_stride: u16) -> Self {
        Self { peg: PegSize(peg), key: PegSize(key), key_stride }
    }

    /// The columns of so many pegs with their key pegs.
    pub fn width(self, holes: usize) -> u16 {
        holes as u16 * (self.peg.stride() + self.key_stride)
    }

    /// The size of the pegs in a row's area. A row that is one line high has flat pegs.
    pub fn peg_size(self, row: Rect) -> PegSize {
        if row.height > 1 { self.peg } else { PegSize::FLAT }
    }

    /// The cells of a hole, in a row's area that starts at its first peg.
    pub fn hole_area(self, row: Rect, hole: usize) -> Rect {
        let centre =
            Position::new(row.x + hole as u16 * self.peg.stride() + self.peg.0, row.y + row.height / 2);
        self.peg_size(row).around(centre)
    }
}

/// Key pegs, which unlike a [`Clue`] need not be possible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyPegs {
    pub exact: usize,
    pub misplaced: usize,
}

impl KeyPegs {
    /// The first few, as they appear one by one: `share` runs from 0 to 1.
    pub fn partly(self, share: f32) -> Self {
        let shown = (share * (self.exact + self.misplaced) as f32).ceil() as usize;
        Self { exact: self.exact.min(shown), misplaced: shown.saturating_sub(self.exact) }
    }
}

impl From<Clue> for KeyPegs {
    fn from(clue: Clue) -> Self {
        Self { exact: clue.exact(), misplaced: clue.misplaced() }
    }
}

/// Pegs from the left of its area, and after them as many holes for key pegs.
pub struct PegRow<'a> {
    theme: &'a Theme,
    scale: RowScale,
    faces: Vec<PegFace>,
    /// The key pegs, and what is in the holes that they leave.
    keys: Option<(KeyPegs, PegFace)>,
    key_gap: u16,
    surface: Surface,
    is_low: bool,
}

impl<'a> PegRow<'a> {
    pub fn new(theme: &'a Theme, scale: RowScale, faces: impl IntoIterator<Item = PegFace>) -> Self {
        let faces = faces.into_iter().collect();
        Self { theme, scale, faces, keys: None, key_gap: 0, surface: Surface::Panel, is_low: false }
    }

    /// Adds key pegs, with `rest` in the holes that they leave.
    pub fn keys(self, keys: KeyPegs, rest: PegFace) -> Self {
        Self { keys: Some((keys, rest)), ..self }
    }

    /// More columns between the pegs and the key pegs.
    pub fn key_gap(self, key_gap: u16) -> Self {
        Self { key_gap, ..self }
    }

    /// See [`PegImage::low`].
    pub fn low(self, is_low: bool) -> Self {
        Self { is_low, ..self }
    }

    /// The surface beneath it. The default is the panel.
    pub fn on(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }
}

impl Widget for PegRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, scale, surface, is_low, .. } = self;
        let (holes, size) = (self.faces.len() as u16, scale.peg_size(area));
        for (hole, &face) in self.faces.iter().enumerate() {
            PegImage::new(theme, face, size).on(surface).low(is_low).render(scale.hole_area(area, hole), buf);
        }
        let Some((KeyPegs { exact, misplaced }, rest)) = self.keys else { return };
        let faces = repeat_n(PegFace::EXACT, exact).chain(repeat_n(PegFace::MISPLACED, misplaced));
        let left = area.x + holes * scale.peg.stride() + self.key_gap;
        for (index, face) in (0..holes).zip(faces.chain(repeat(rest))) {
            let centre =
                Position::new(left + index * scale.key_stride + scale.key.0, area.y + area.height / 2);
            let size = match face {
                PegFace::Key(_) if size == PegSize::FLAT => scale.key.min(PegSize::ROUND),
                PegFace::Key(_) => scale.key,
                _ => PegSize::CELL,
            };
            PegImage::new(theme, face, size).on(surface).render(size.around(centre), buf);
        }
    }
}
