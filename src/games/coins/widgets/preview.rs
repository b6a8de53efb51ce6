//! The game's picture in the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::tiles::{FlashKind, StoneSize, TileFace, TileFlash, TilePatch, TilePicture};
use crate::ui::Theme;
use crate::ui::layout::centered;

/// The last frame: `#` stays a stone, `$` is a coin and `^` a pit. Smaller areas show its corner.
const LAST_FRAME: [&[u8]; 6] = [b"#$.$##$#", b"$.$^#$.#", b"##$.$.$#", b"#$##.$^#", b"###$$.##", b"#$###$##"];
/// Tiles are as large as leaves room for this many.
const FEWEST_TILES: Size = Size::new(5, 3);
/// The share of the animation for which a turned stone flashes.
const FLASH_LENGTH: f32 = 0.14;

/// A cursor that crosses a patch of stones and turns up coins.
pub struct CoinPreview<'a> {
    theme: &'a Theme,
    progress: f32,
}

impl<'a> CoinPreview<'a> {
    /// `progress` runs from 0 to 1.
    pub fn new(theme: &'a Theme, progress: f32) -> Self {
        Self { theme, progress }
    }
}

impl Widget for CoinPreview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = StoneSize::largest(|size| {
            let patch = size.patch(FEWEST_TILES);
            patch.width <= area.width && patch.height <= area.height
        });
        let tiles = Size::new(
            (area.width.saturating_sub(size.gap()) / size.width()).min(LAST_FRAME[0].len() as u16),
            (area.height.saturating_sub(size.gap_rows()) / size.height()).min(LAST_FRAME.len() as u16),
        );
        let (rows, columns) = (usize::from(tiles.height), usize::from(tiles.width));
        let number = |row: usize, column: usize| row * 10 + column;
        let stones = (0..rows * columns).map(|index| number(index / columns, index % columns));
        let mut pictures: Vec<_> = stones.map(|number| TilePicture::new(TileFace::Stone, number)).collect();

        let turns = stones_to_turn(rows, columns);
        let mut cursor = None;
        for (turn, &(row, column)) in turns.iter().enumerate() {
            let start = (1.0 - FLASH_LENGTH) * turn as f32 / turns.len() as f32;
            let progress = (self.progress - start) / FLASH_LENGTH;
            if progress <= 0.0 {
                break;
            }
            let face = last_face(row, column);
            let kind = if face == TileFace::Pit { FlashKind::PitHit } else { FlashKind::Turned };
            let flash = (progress < 1.0).then_some(TileFlash { kind, progress });
            pictures[row * columns + column] = TilePicture::new(face, number(row, column)).flash(flash);
            cursor = (self.progress < 1.0).then_some((row, column));
        }
        let patch = centered(area, size.patch(tiles).width, size.patch(tiles).height);
        TilePatch { theme: self.theme, size, tiles, pictures: &pictures, cursor, glow: None }
            .render(patch, buf);
    }
}

/// The rows and columns of the stones in the order that they are turned: along one row, back along the next.
fn stones_to_turn(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    let along = |row: usize| {
        (0..columns).map(move |step| (row, if row.is_multiple_of(2) { step } else { columns - 1 - step }))
    };
    (0..rows).flat_map(along).filter(|&(row, column)| last_face(row, column) != TileFace::Stone).collect()
}

fn last_face(row: usize, column: usize) -> TileFace {
    match LAST_FRAME[row][column] {
        b'#' => TileFace::Stone,
        b'$' => TileFace::Coin,
        b'^' => TileFace::Pit,
        _ => TileFace::Dirt(0),
    }
}
