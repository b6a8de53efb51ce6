//! Tiles as pixel art. The board is dark earth in every theme, so its colours are pigments, not inks.
//!
//! The last row of a tile is drawn as upper half blocks on the bed. The gap beneath is then the
//! background of those cells, which the cursor can colour without touching the tile.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::ramp::Ramp;
use super::sprites::{self, Emblem, Sprite};
use super::{Face, Flash, Look, TileSize, hue_of_count, scatter};
use crate::ui::legacy::Cut;
use crate::ui::widgets::is_inked;
use crate::ui::{Canvas, Hue, Shade, Theme};

/// The side of the smallest sprite whose mark is pixels, not text.
const PIXEL_MARKS: u16 = 7;

/// The colours that most tiles need, mixed once for a frame.
pub struct Paints {
    stone: Ramp,
    gold: Ramp,
    earth: Color,
    dirt: Color,
    grit: Color,
    /// How light a number must be to be read on the dirt.
    count: Shade,
    black: Color,
    white: Color,
}

impl Paints {
    pub fn new(theme: &Theme) -> Self {
        let [brown, deep] = [Shade::Dark, Shade::Deep].map(|shade| theme.pigment(Hue::Brown, shade));
        let black = theme.pigment(Hue::Black, Shade::Deep);
        let (dirt, grit) = if theme.has_true_colour() {
            (theme.blend(deep, brown, 0.5), brown)
        } else {
            // The 256 colours have no dark brown, and the nearest to one is the grey of a stone.
            let rust = theme.pigment(Hue::Orange, Shade::Dark);
            (theme.blend(rust, black, 0.25), rust)
        };
        Self {
            stone: Ramp::of(theme, Hue::Grey),
            gold: Ramp::of(theme, Hue::Yellow),
            earth: theme.blend(deep, black, 0.2),
            dirt,
            grit,
            count: if theme.has_true_colour() { Shade::Light } else { Shade::Glint },
            black,
            white: theme.pigment(Hue::White, Shade::Glint),
        }
    }

    pub fn bed(&self, canvas: &mut Canvas, area: Rect, size: TileSize, glow: Option<(Hue, f32)>) {
        let theme = canvas.theme;
        let earth = glow.map_or(self.earth, |(hue, strength)| {
            theme.blend(self.earth, theme.pigment(hue, Shade::Plain), strength)
        });
        let outside = canvas.paper_at(area.as_position());
        canvas.fill_with(area, ' ', Style::new().bg(earth));
        if size.zoom == 1 {
            canvas.fill_with(area.line(0), '▀', Style::new().fg(outside));
        }
    }

    pub fn tile(&self, canvas: &mut Canvas, place: Rect, size: TileSize, look: Look) {
        let (theme, side) = (canvas.theme, size.sheet.side());
        let ramp = match look.face {
            Face::Stone | Face::Dirt(_) => self.stone,
            Face::Coin(_) => self.gold,
            face => Ramp::of(theme, face.hue()),
        };
        let (sprite, mark) = (sprite_of(look), look.face.mark());
        let ink = match look.face {
            Face::Dirt(near @ 1..) => theme.pigment(hue_of_count(near), self.count),
            Face::Coin(0) => self.gold.deep,
            Face::Flag => self.white,
            _ => self.black,
        };
        let lit = |colour, x, y| self.lit(theme, colour, look, f32::from(x + y) / f32::from(2 * side));
        let ground = |x, y| match size.sheet.pixel(sprite, x, y) {
            b'#' => self.black,
            b',' if has_grit(look, x, y) => self.grit,
            pixel => ramp.shade(pixel).unwrap_or(self.dirt),
        };
        let is_marked = side >= PIXEL_MARKS && mark.is_some();
        canvas.pixels(Rect { width: place.width - size.gap(), ..place }, |x, y| {
            let (x, y) = (x / size.zoom, y / size.zoom);
            let mark = || match is_marked.then(|| pixel_of_mark(look.face, side, x, y))?? {
                b'#' => Some(self.black),
                b'*' => Some(ink),
                _ => None,
            };
            (y < side).then(|| {
                mark()
                    .or_else(|| self.rising_coin(look, size, x, y))
                    .unwrap_or_else(|| lit(ground(x, y), x, y))
            })
        });
        if side >= PIXEL_MARKS {
            return;
        }
        if size.height() == 2 {
            self.refine(canvas, place, look.face, ramp, |colour| lit(colour, 1, 1));
        }
        let paper =
            lit(if let Face::Dirt(_) = look.face { self.dirt } else { ramp.plain }, side / 2, side / 2);
        let is_sparkling = size.height() == 2 && matches!(look.flash, Some((Flash::Picked, _)));
        let sparkle = is_sparkling.then_some(('✦', self.gold.light));
        if let Some((mark, ink)) = mark.map(|mark| (mark, ink)).or(sparkle) {
            canvas.fill_with(size.centre(place), mark, Style::new().fg(ink).bg(paper).bold());
        }
    }

    /// Shapes the smallest coins and pits with characters that are finer than half blocks.
    fn refine(&self, canvas: &mut Canvas, place: Rect, face: Face, ramp: Ramp, lit: impl Fn(Color) -> Color) {
        let (plain, dark) = (lit(ramp.plain), lit(ramp.dark));
        if let Face::Coin(_) = face {
            let bed = canvas.paper_at(Position::new(place.right() - 1, place.y));
            canvas.put(place, "▟█▙", Style::new().fg(plain).bg(bed));
            canvas.put(place.line(1), "▝▀▘", Style::new().fg(canvas.theme.blend(plain, dark, 0.3)));
        } else if face == Face::Pit {
            canvas.put(place, "▲▲▲", Style::new().fg(plain).bg(lit(self.black)));
        }
    }

    /// A colour under the pointer or in a flash. `slant` runs from the top left corner to the bottom right.
    fn lit(&self, theme: &Theme, colour: Color, look: Look, slant: f32) -> Color {
        let colour = if look.hovered { theme.blend(colour, self.white, 0.22) } else { colour };
        let Some((flash, progress)) = look.flash else { return colour };
        let fading = (1.0 - progress).powi(2);
        let (towards, share) = match (flash, look.face) {
            (Flash::Turned, Face::Coin(_)) => (self.white, 0.9 - 4.0 * (slant - 1.4 * progress + 0.2).abs()),
            (Flash::Turned, _) => (self.stone.light, 0.6 * fading),
            (Flash::Picked, _) => (self.gold.dark, 0.45 * fading),
            (Flash::Hurt, _) => (theme.pigment(Hue::Red, Shade::Light), 0.8 * fading),
            (Flash::Dealt, _) => (self.gold.glint, 0.5),
        };
        theme.blend(colour, towards, share)
    }

    /// A pixel of the coin that leaps out of a tile as it is picked.
    fn rising_coin(&self, look: Look, size: TileSize, x: u16, y: u16) -> Option<Color> {
        let (Flash::Picked, progress) = look.flash.filter(|_| size.height() > 2)? else { return None };
        let side = size.sheet.side();
        let y = y + side / 3 + (progress * f32::from(side)) as u16;
        self.gold.shade((y < side).then(|| size.sheet.pixel(Sprite::Coin, x, y))?)
    }
}

fn sprite_of(look: Look) -> Sprite {
    match look.face {
        Face::Stone => match look.variety {
            0 => Sprite::CrackedStone,
            1 => Sprite::ChippedStone,
            _ => Sprite::Stone,
        },
        Face::Flag | Face::Start | Face::Safe => Sprite::Stone,
        Face::Dirt(_) => Sprite::Dirt,
        Face::Coin(0) => Sprite::Coin,
        Face::Coin(_) => Sprite::BlankCoin,
        Face::Pit => Sprite::Pit,
    }
}

/// Each piece of dirt shows some of the grit, and none that would blur a number.
fn has_grit(look: Look, x: u16, y: u16) -> bool {
    look.face.mark().is_none() && !scatter(look.variety * 31 + u32::from(x * 11 + y)).is_multiple_of(3)
}

/// A pixel of the number or emblem at the centre of a sprite, in the terms of an [`Emblem`].
fn pixel_of_mark(face: Face, side: u16, x: u16, y: u16) -> Option<u8> {
    let centred = |place: u16, length: u16| usize::from(place.wrapping_sub((side - length) / 2));
    let of = |emblem: Emblem| emblem.get(centred(y, 5))?.get(centred(x, 5)).copied();
    match face {
        Face::Flag => of(sprites::FLAG),
        Face::Start => of(sprites::STAR),
        Face::Safe => of(sprites::TICK),
        Face::Dirt(near @ 1..) | Face::Coin(near @ 1..) => {
            is_inked(char::from(b'0' + near), centred(x, 3), centred(y, 5)).then_some(b'*')
        }
        Face::Stone | Face::Dirt(0) | Face::Coin(0) | Face::Pit => None,
    }
}

pub fn cursor(canvas: &mut Canvas, place: Rect, size: TileSize) {
    let colour = canvas.theme.pigment(Hue::Cyan, Shade::Light);
    let body = place.width - size.gap();
    for y in [place.y, place.bottom()] {
        canvas.restyle(Rect::new(place.x, y - size.rim(), body, size.rim()), Style::new().bg(colour));
    }
    for x in [place.x, place.right()] {
        let side = Rect { x: x - size.gap(), width: size.gap(), ..place };
        canvas.pixels(side, |_, y| (y < body).then_some(colour));
    }
}
