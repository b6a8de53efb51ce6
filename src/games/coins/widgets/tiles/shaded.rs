//! Tiles as pixel art.
//!
//! The last row of a tile is drawn as upper half blocks on the earth. The gap beneath is then the
//! background of those cells, which the cursor can colour without touching the tile.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::colours::TileColours;
use super::sprites::{self, MarkSprite, Sprite};
use super::{FlashKind, HueShades, StoneSize, TileFace, TileFlash, TilePicture};
use crate::ui::layout::row;
use crate::ui::widgets::{Pixels, is_inked};
use crate::ui::{Hue, Shade, Theme};

/// The side of the smallest sprite whose mark is pixels, not text.
const SIDE_FOR_PIXEL_MARKS: u16 = 7;

/// In its methods, `x` and `y` count the pixels of the sprite, before the zoom.
pub struct ShadedTile<'a> {
    theme: &'a Theme,
    size: StoneSize,
    picture: TilePicture,
    colours: TileColours,
    shades: HueShades,
    gold: HueShades,
}

impl<'a> ShadedTile<'a> {
    pub fn new(theme: &'a Theme, size: StoneSize, picture: TilePicture) -> Self {
        let [shades, gold] = [picture.face.hue(), Hue::Yellow].map(|hue| HueShades::of(theme, hue));
        Self { theme, size, picture, colours: TileColours::new(theme), shades, gold }
    }

    fn sprite(&self) -> Sprite {
        match (self.picture.face, self.picture.variety) {
            (TileFace::Stone, 0) => Sprite::CrackedStone,
            (TileFace::Stone, 1) => Sprite::ChippedStone,
            (TileFace::Stone | TileFace::Flag | TileFace::Start | TileFace::Safe, _) => Sprite::Stone,
            (TileFace::Dirt(_) | TileFace::SmallCoin(_), _) => Sprite::Dirt,
            (TileFace::Coin, _) => Sprite::Coin,
            (TileFace::Pit, _) => Sprite::Pit,
        }
    }

    fn has_pixel_mark(&self) -> bool {
        self.size.sheet.side() >= SIDE_FOR_PIXEL_MARKS
    }

    fn mark_colour(&self) -> Color {
        let (theme, face) = (self.theme, self.picture.face);
        match face {
            _ if self.picture.is_dimmed => self.colours.spent_number,
            _ if face.number().is_some() && theme.has_true_colour() => {
                theme.blend(self.shades.light, self.shades.glint, 0.6)
            }
            TileFace::Coin => self.gold.deep,
            TileFace::Flag => self.colours.white,
            _ => self.colours.black,
        }
    }

    /// From the top: the mark, a coin that is being picked or lies on the dirt, and the sprite.
    fn pixel(&self, x: u16, y: u16) -> Option<Color> {
        let sprite = match self.size.sheet.pixel(self.sprite(), x, y)? {
            b'#' => self.colours.black,
            b',' if self.picture.has_grit_at(x, y) => self.colours.grit,
            pixel => self.shades.colour_of(pixel).unwrap_or_else(|| self.ground_colour()),
        };
        let above = self.mark_pixel(x, y).or_else(|| self.picked_coin_pixel(x, y));
        Some(above.unwrap_or_else(|| self.lit(self.small_coin_pixel(x, y).unwrap_or(sprite), x, y)))
    }

    /// The dirt, which takes the hue of a number that is not dimmed.
    fn ground_colour(&self) -> Color {
        match self.picture.face.number() {
            Some(1..) if !self.picture.is_dimmed && self.theme.has_true_colour() => {
                self.theme.blend(self.colours.black, self.shades.plain, 0.28)
            }
            // Among 256 colours the dirt is lighter, so a number needs a brighter tile to be seen first.
            Some(1..) if !self.picture.is_dimmed => self.shades.light,
            _ => self.colours.dirt,
        }
    }

    /// A pixel of a small coin, which lies in the corner of a tile with a number and else at the centre.
    fn small_coin_pixel(&self, x: u16, y: u16) -> Option<Color> {
        let side = self.size.sheet.side();
        let (coin, margin) = match self.picture.face {
            TileFace::SmallCoin(0) if self.has_pixel_mark() => (sprites::LONE_COIN, side / 2 - 1),
            TileFace::SmallCoin(1..) if self.has_pixel_mark() => (sprites::CORNER_COIN, side - 2),
            TileFace::SmallCoin(1..) => {
                let gold = if self.theme.has_true_colour() { self.gold.plain } else { self.gold.dark };
                return (x.min(y) == side - 1).then_some(gold);
            }
            _ => return None,
        };
        let row = coin.get(usize::from(y.checked_sub(margin)?))?;
        let gold = self.gold.colour_of(*row.as_bytes().get(usize::from(x.checked_sub(margin)?))?)?;
        // Dull enough not to outshine the numbers.
        Some(self.theme.blend(gold, self.colours.dirt, 0.3))
    }

    /// A pixel of the number or the symbol at the centre.
    fn mark_pixel(&self, x: u16, y: u16) -> Option<Color> {
        if !self.has_pixel_mark() {
            return None;
        }
        let side = self.size.sheet.side();
        let within = |place: u16, length: u16| usize::from(place.wrapping_sub((side - length) / 2));
        let of_symbol = |symbol: MarkSprite| match symbol.get(within(y, 5))?.get(within(x, 5))? {
            b'#' => Some(self.colours.black),
            b'*' => Some(self.mark_colour()),
            _ => None,
        };
        match self.picture.face {
            TileFace::Flag => of_symbol(sprites::FLAG),
            TileFace::Start => of_symbol(sprites::STAR),
            TileFace::Safe => of_symbol(sprites::TICK),
            TileFace::Dirt(near @ 1..) | TileFace::SmallCoin(near @ 1..) => {
                is_inked(char::from(b'0' + near), within(x, 3), within(y, 5)).then(|| self.mark_colour())
            }
            TileFace::Stone | TileFace::Dirt(0) | TileFace::SmallCoin(0) | TileFace::Coin | TileFace::Pit => {
                None
            }
        }
    }

    /// A pixel of the coin that rises out of the tile as it is picked.
    fn picked_coin_pixel(&self, x: u16, y: u16) -> Option<Color> {
        let progress =
            self.picture.progress_of(FlashKind::CoinPicked).filter(|_| !self.size.is_smallest())?;
        let side = self.size.sheet.side();
        let rise = side / 3 + (progress * f32::from(side)) as u16;
        self.gold.colour_of(self.size.sheet.pixel(Sprite::Coin, x, y + rise)?)
    }

    /// A pixel's colour: darker on a dimmed stone, and lighter under the pointer and in a flash.
    fn lit(&self, colour: Color, x: u16, y: u16) -> Color {
        let (theme, white) = (self.theme, self.colours.white);
        let is_far_stone = self.picture.is_dimmed && self.picture.face == TileFace::Stone;
        let colour = if is_far_stone { theme.blend(colour, self.colours.black, 0.55) } else { colour };
        let colour = if self.picture.is_hovered { theme.blend(colour, white, 0.22) } else { colour };
        let Some(TileFlash { kind, progress }) = self.picture.flash else { return colour };
        let fading = (1.0 - progress).powi(2);
        let (towards, share) = match (kind, self.picture.face) {
            (FlashKind::Turned, TileFace::Coin) => {
                // From 0 at the top left corner to 1 at the bottom right.
                let diagonal = f32::from(x + y) / f32::from(2 * self.size.sheet.side());
                (white, 0.9 - 4.0 * (diagonal - 1.4 * progress + 0.2).abs())
            }
            (FlashKind::Turned, _) => (theme.pigment(Hue::Grey, Shade::Plain), 0.6 * fading),
            (FlashKind::CoinPicked, _) => (self.gold.dark, 0.45 * fading),
            (FlashKind::PitHit, _) => (theme.pigment(Hue::Red, Shade::Light), 0.8 * fading),
            (FlashKind::Dealt, _) => (self.gold.glint, 0.5),
        };
        theme.blend(colour, towards, share)
    }

    /// Shapes the smallest coins and pits with characters that are finer than half blocks.
    fn render_fine_shapes(&self, area: Rect, buf: &mut Buffer) {
        let [plain, dark, black] =
            [self.shades.plain, self.shades.dark, self.colours.black].map(|colour| self.lit(colour, 1, 1));
        match self.picture.face {
            TileFace::Coin => {
                let earth = buf.cell((area.right() - 1, area.y)).map_or(Color::Reset, |gap| gap.bg);
                let shadow = self.theme.blend(plain, dark, 0.3);
                Span::styled("▟█▙", Style::new().fg(plain).bg(earth)).render(row(area, 0), buf);
                Span::styled("▝▀▘", Style::new().fg(shadow)).render(row(area, 1), buf);
            }
            TileFace::Pit => Span::styled("▲▲▲", Style::new().fg(plain).bg(black)).render(area, buf),
            _ => {}
        }
    }

    /// Writes the mark as a character. The smallest tile has no room for a rising coin, so shows a star.
    fn render_text_mark(&self, area: Rect, buf: &mut Buffer) {
        let is_picked = self.picture.progress_of(FlashKind::CoinPicked).is_some();
        let (mark, colour) = match self.picture.face.mark() {
            Some(mark) => (mark, self.mark_colour()),
            None if self.picture.face == TileFace::SmallCoin(0) => ('●', self.gold.plain),
            None if is_picked && self.size.is_smallest() => ('✦', self.gold.light),
            None => return,
        };
        let is_dirt = self.picture.face.number().is_some();
        let middle = self.size.sheet.side() / 2;
        let background =
            self.lit(if is_dirt { self.ground_colour() } else { self.shades.plain }, middle, middle);
        let style = Style::new().fg(colour).bg(background).bold();
        Span::styled(mark.to_string(), style).render(self.size.centre(area), buf);
    }
}

impl Widget for ShadedTile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let zoom = self.size.zoom;
        Pixels::new(self.theme, |x, y| self.pixel(x / zoom, y / zoom))
            .render(self.size.without_gap(area), buf);
        if self.size.is_smallest() {
            self.render_fine_shapes(area, buf);
        }
        if !self.has_pixel_mark() {
            self.render_text_mark(area, buf);
        }
    }
}

/// Colours the gaps around the tile whose area it is given.
pub struct ShadedCursor<'a> {
    pub theme: &'a Theme,
    pub size: StoneSize,
}

impl Widget for ShadedCursor<'_> {
    fn render(self, tile: Rect, buf: &mut Buffer) {
        let Self { theme, size } = self;
        // Among 256 colours a 1 lies on cyan.
        let colour =
            theme.pigment(if theme.has_true_colour() { Hue::Cyan } else { Hue::White }, Shade::Light);
        let side = size.without_gap(tile).width;
        for y in [tile.top(), tile.bottom()] {
            let gap = Rect::new(tile.x, y - size.gap_rows(), side, size.gap_rows());
            buf.set_style(gap, Style::new().bg(colour));
        }
        for x in [tile.left(), tile.right()] {
            let gap = Rect { x: x - size.gap(), width: size.gap(), ..tile };
            Pixels::new(theme, |_, y| (y < side).then_some(colour)).render(gap, buf);
        }
    }
}
