//! Pixel art. A cell holds two pixels, one above the other, which makes them about square.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::{Canvas, Effect, Pen, Spot, font};
use crate::arcade::{Dice, Seed};
use crate::ui::layout::Cut;
use crate::ui::{Hue, Ink};

impl Canvas<'_> {
    /// Asks for the colour of each pixel of an area, `width` by `2 * height`. `None` leaves the surface.
    /// Meant for themes that have art; with fewer colours only a silhouette is sure to show.
    pub fn pixels(&mut self, area: Rect, mut colour: impl FnMut(u16, u16) -> Option<Color>) {
        let shown = area.intersection(self.picture.area());
        let [full, upper, lower] =
            if self.theme.has_unicode() { ['█', '▀', '▄'] } else { ['#', '"', ','] };
        for row in shown.rows().filter(|row| !row.is_empty()) {
            let y = 2 * (row.y - area.y);
            for (x, spot) in (0..).zip(self.picture.overwrite(row.y, row.left(), row.right())) {
                let pen = |ink, paper| Pen { ink, paper, ..Pen::default() };
                *spot = match (colour(x, y), colour(x, y + 1)) {
                    (None, None) => continue,
                    // Two pictures may share a cell, each with its half.
                    (Some(top), None) if spot.characters().eq(['▄']) => {
                        Spot::new(lower, pen(spot.pen.ink, top))
                    }
                    (None, Some(bottom)) if spot.characters().eq(['▀']) => {
                        Spot::new(lower, pen(bottom, spot.pen.ink))
                    }
                    (Some(top), None) => Spot::new(upper, pen(top, spot.pen.paper)),
                    (None, Some(bottom)) => Spot::new(lower, pen(bottom, spot.pen.paper)),
                    (Some(top), Some(_)) if !self.theme.has_art() => {
                        Spot::new(full, pen(top, spot.pen.paper))
                    }
                    // A background fills the whole cell, where a block character may leave seams.
                    (Some(top), Some(bottom)) if top == bottom => Spot::new(' ', pen(top, top)),
                    (Some(top), Some(bottom)) => Spot::new(lower, pen(bottom, top)),
                };
            }
        }
    }

    /// The background that has been drawn at a place.
    pub fn paper_at(&self, place: Position) -> Color {
        let is_shown = self.picture.area().contains(place);
        if is_shown { self.picture.row(place.y)[usize::from(place.x)].pen.paper } else { Color::Reset }
    }

    /// Repeats an area that holds no wide character at another place, which is quicker than drawing it
    /// again. Nothing happens unless both lie wholly in the picture.
    pub fn copy(&mut self, from: Rect, to: Position) {
        let (whole, to) = (self.picture.area(), Rect { x: to.x, y: to.y, ..from });
        if whole.union(from).union(to) == whole {
            self.picture.copy(from, to.as_position());
        }
    }

    /// Text in the largest pixel letters that fit, centred. They need 3 rows, 5 for the next size,
    /// then 8; with less room the text is plain. `ink` is asked for each character's index.
    pub fn banner(&mut self, area: Rect, text: &str, ink: impl Fn(usize) -> Ink) {
        let columns = font::columns(text);
        let width = columns.len() as u16;
        let mut scale = (area.width / width.max(1)).min(2 * area.height / font::HEIGHT);
        if !self.theme.has_unicode() {
            // ASCII has no half blocks, so pixels must be whole rows.
            scale -= scale % 2;
        }
        if scale == 0 {
            let letter = |(index, letter): (usize, char)| self.theme.span(letter.to_string(), ink(index));
            let line: ratatui::text::Line = text.chars().enumerate().map(letter).collect();
            self.line(area.middle(area.width, 1), line.centered().style(Style::new().bold()));
            return;
        }
        let colours: Vec<Option<Color>> =
            (0..text.chars().count()).map(|index| self.theme.lettering(ink(index))).collect();
        self.pixels(area.middle(width * scale, (font::HEIGHT * scale).div_ceil(2)), |x, y| {
            let column = columns[usize::from(x / scale)];
            colours[column.index].filter(|_| column.inked.get(usize::from(y / scale)) == Some(&true))
        });
    }

    /// Confetti that falls through the blank cells of an area while an effect runs.
    pub fn confetti(&mut self, area: Rect, effect: Effect) {
        const HUES: [Hue; 6] = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Pink, Hue::Orange];
        let area = area.intersection(self.picture.area());
        let Some(progress) = self.progress(effect).filter(|_| !area.is_empty()) else { return };
        let mut dice = Dice::new(Seed(0));
        for piece in 0..usize::from(area.width) * 2 / 3 {
            let (speed, delay) = (1.7 + dice.fraction(), 0.7 * dice.fraction());
            let fall = f64::from(progress) * speed - delay;
            let x = area.x + dice.below(area.width.into()) as u16;
            let y = area.y + (fall * f64::from(area.height)) as u16;
            // Its neighbours must be blank too, or it would land between the words of a sentence.
            let is_clear =
                || self.picture.row(y).iter().skip(x.saturating_sub(1).into()).take(3).all(Spot::is_blank);
            if (0.0..1.0).contains(&fall) && is_clear() {
                let shape = ["*", "•", "+", "▪"][piece % 4];
                self.text(Rect::new(x, y, 1, 1), shape, Ink::Hue(HUES[piece % HUES.len()]));
            }
        }
    }
}
