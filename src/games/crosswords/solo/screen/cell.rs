//! Drawing one open cell. Every mark has a shape of its own, so none rests on colour.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paper::{Light, Paper};
use crate::games::crosswords::model::Square;
use crate::games::crosswords::solo::rules::{Entry, Mark};
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, columns};

pub struct Face<'a> {
    pub paper: &'a Paper<'a>,
    pub square: &'a Square,
    pub entry: &'a Entry,
    pub light: Light,
    pub ground: Style,
}

impl Face<'_> {
    /// One row of two columns, or of three, where a shaded cell shows its number until it has a letter.
    pub fn draw_compact(&self, canvas: &mut Canvas, place: Rect) {
        let ground = if self.square.bar_below { self.ground.underlined() } else { self.ground };
        let face = Face { ground, ..*self };
        canvas.fill_with(place, ' ', ground);
        let label = self.square.label.as_deref().filter(|label| {
            self.entry.is_empty()
                && canvas.theme.has_art()
                && place.width > 2
                && columns(label) <= place.width
        });
        let blank = if canvas.theme.has_surfaces() { "" } else { "·" };
        match label.filter(|_| self.ends(canvas, place).is_none()) {
            Some(label) => _ = canvas.put(place, &small(label), self.paper.print(ground)),
            None => face.draw_entry(canvas, place, blank),
        }
        let bar = self.square.bar_right.then_some("▐");
        if let Some(sign) = self.sign().or(bar).filter(|_| columns(self.entry.text()) < 2 || place.width > 2)
        {
            canvas.put({ place }.cut_right(1), sign, face.writing());
        }
    }

    /// A tile that draws its own left and bottom rules.
    pub fn draw_tile(&self, canvas: &mut Canvas, mut place: Rect) {
        canvas.fill_with(place, ' ', self.ground);

        let floor = { place }.cut_bottom(1);
        if self.square.bar_below {
            canvas.fill_with(floor, '▃', self.ground);
        }
        if self.square.bar_right {
            canvas.fill_with({ place }.cut_right(1), '▐', self.ground);
            if self.square.bar_below {
                canvas.fill_with({ floor }.cut_right(1), '▟', self.ground);
            }
        }
        canvas.fill_with(place.cut_left(1), '▏', self.ground);
        if let Some(label) = &self.square.label {
            let label = if place.height > 2 { label.into() } else { small(label) };
            canvas.put(place, &label, self.paper.print(self.ground));
        }
        if let Some(sign) = self.sign() {
            canvas.put({ place }.cut_right(1), sign, self.writing());
        }
        self.draw_entry(canvas, place.line(place.height / 2), "");
        canvas.restyle(floor, Style::new().underlined());
    }

    /// The inside of a cell whose rules are drawn round it, with its number on the rule above.
    pub fn draw_inside(&self, canvas: &mut Canvas, mut place: Rect) {
        place.cut_left(1);
        let rule = place.cut_top(1);
        if let Some(label) = &self.square.label {
            canvas.put(rule, &small(label), Style::new().not_dim());
        }
        canvas.fill_with(place, ' ', self.ground);
        let row = place.line((place.height - 1) / 2);
        self.draw_entry(canvas, row, "");
        if let Some(sign) = self.sign() {
            canvas.put({ row }.cut_right(1), sign, self.writing());
        }
    }

    /// The entry in the middle of a row, between the ends of its circle or of the cursor.
    fn draw_entry(&self, canvas: &mut Canvas, row: Rect, blank: &str) {
        let text: Cow<str> = match self.entry.mark() {
            Mark::Pencil => self.entry.text().to_lowercase().into(),
            _ => self.entry.text().into(),
        };
        let (text, style) = if text.is_empty() { (blank, self.ground) } else { (&*text, self.writing()) };
        let place = row.middle(columns(text).max(1), 1);
        if let Some([left, right]) = self.ends(canvas, row) {
            let style = self.paper.print(self.ground);
            canvas.put(
                Rect { x: place.x.saturating_sub(1), ..place }.intersection(row).cut_left(1),
                left,
                style,
            );
            canvas.put(Rect { x: place.right(), width: 1, ..place }.intersection(row), right, style);
        }
        canvas.put(place, text, style);
        if columns(text) > place.width {
            canvas.put({ place }.cut_right(1), "…", style);
        }
    }

    fn ends(&self, canvas: &Canvas, row: Rect) -> Option<[&'static str; 2]> {
        let needs_brackets = self.light == Light::Cursor && !canvas.theme.has_surfaces();
        let [cursor, circle] =
            if row.width > 2 { [["[", "]"], ["(", ")"]] } else { [["", "◂"], ["", "°"]] };
        needs_brackets.then_some(cursor).or(self.square.circled.then_some(circle))
    }

    fn sign(&self) -> Option<&'static str> {
        match self.entry.mark() {
            Mark::Wrong => Some("✗"),
            Mark::Revealed => Some("•"),
            Mark::Pen | Mark::Pencil | Mark::Given => None,
        }
    }

    fn writing(&self) -> Style {
        self.paper.writing(self.ground, self.light, self.entry.mark())
    }
}

/// A number in superscript.
fn small(label: &str) -> Cow<'_, str> {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits: Option<String> =
        label.chars().map(|digit| Some(DIGITS[digit.to_digit(10)? as usize])).collect();
    digits.map_or(label.into(), Cow::Owned)
}
