//! What the tiles mean.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::Widget;

use super::tiles::{StoneSize, StoneTile, TileFace, TilePicture};
use crate::games::coins::rules::CoinMode;
use crate::ui::layout::centered;
use crate::ui::{Ink, Theme, columns};

const SAMPLES: [(TileFace, &str); 4] = [
    (TileFace::Stone, "Stone"),
    (TileFace::Dirt(0), "Dirt"),
    (TileFace::Coin, "Coin"),
    (TileFace::Pit, "Pit"),
];
/// Picks an uncracked stone.
const SAMPLE_NUMBER: usize = 2;

/// A row of sample tiles, each under its name.
pub struct TileLegend<'a> {
    theme: &'a Theme,
    size: StoneSize,
    mode: CoinMode,
}

impl<'a> TileLegend<'a> {
    /// The samples are as large as the board's tiles, or as large as fit in `width`.
    pub fn new(theme: &'a Theme, board: StoneSize, width: u16, mode: CoinMode) -> Self {
        let room = width / SAMPLES.len() as u16;
        let size = StoneSize::largest(|size| {
            size.height() <= board.height() && size.width() + size.gap() + 2 <= room
        });
        Self { theme, size, mode }
    }

    pub fn height(&self) -> u16 {
        1 + self.size.height()
    }
}

impl Widget for TileLegend<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, size, mode } = self;
        if area.height < self.height() {
            return;
        }
        let widths = SAMPLES.map(|_| Constraint::Length(area.width / SAMPLES.len() as u16));
        let places = Layout::horizontal(widths).flex(Flex::Center).split(area);
        for (place, (face, name)) in places.iter().zip(SAMPLES) {
            let face =
                if face == TileFace::Coin && mode.has_numbers() { TileFace::SmallCoin(0) } else { face };
            let under_name = Rect { y: place.y + 1, height: size.height(), ..*place };
            let tile = centered(under_name, size.width(), size.height());
            StoneTile { theme, size, picture: TilePicture::new(face, SAMPLE_NUMBER) }.render(tile, buf);
            let x = size.centre(tile).x.saturating_sub((columns(name) - 1) / 2);
            theme.span(name, Ink::Muted).render(Rect { x, ..*place }.intersection(area), buf);
        }
    }
}
