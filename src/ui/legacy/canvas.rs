use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Fill, Widget};

use super::Cut;
use crate::ui::widgets::{Banner, Confetti, Label, Meter, Pixels, Tile, WrappedText, outline};
use crate::ui::{Effect, EffectClock, Ink, Surface, Theme, columns};

pub struct Canvas<'a> {
    pub buf: &'a mut Buffer,
    pub theme: &'a Theme,
    pub effects: Option<&'a EffectClock>,
}

impl<'a> Canvas<'a> {
    pub fn new(buf: &'a mut Buffer, theme: &'a Theme) -> Self {
        Self { buf, theme, effects: None }
    }

    pub fn progress(&mut self, effect: Effect) -> Option<f32> {
        self.effects?.progress(effect)
    }

    pub fn fill(&mut self, area: Rect, surface: Surface) {
        self.fill_with(area, ' ', self.theme.surface(surface));
    }

    pub fn fill_with(&mut self, area: Rect, character: char, style: Style) {
        self.widget(area, Fill::new(character.to_string()).style(style));
    }

    pub fn fade(&mut self, area: Rect) {
        self.widget(area, crate::ui::widgets::Fade(self.theme));
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buf.set_style(area, style);
    }

    pub fn put(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        self.widget(area, Span::styled(text, style));
        if area.is_empty() { 0 } else { columns(text).min(area.width) }
    }

    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let line = line.into();
        let (width, mut row) = (line.width().min(9999) as u16, area.line(0));
        let place = match line.alignment {
            Some(Alignment::Center) => row.middle(width, 1),
            Some(Alignment::Right) => row.cut_right(width),
            Some(Alignment::Left) | None => row.cut_left(width),
        };
        self.widget(place, Label::new(line));
        place
    }

    pub fn text(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.line(area, self.theme.line(text, ink))
    }

    pub fn centred(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.line(area, self.theme.line(text, ink).centered())
    }

    pub fn right(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.line(area, self.theme.line(text, ink).right_aligned())
    }

    pub fn tile(&mut self, area: Rect, text: &str, style: Style) {
        self.widget(area, Tile::new(text, style));
    }

    pub fn paragraph(&mut self, area: Rect, text: &str, ink: Ink) -> u16 {
        let text = WrappedText::new(self.theme.text(text, ink));
        let rows = text.height(area.width).min(area.height);
        self.widget(area, text);
        rows
    }

    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.fill(area, Surface::Panel);
        self.frame(area, title, Ink::Faint)
    }

    pub fn frame(&mut self, area: Rect, title: &str, ink: Ink) -> Rect {
        self.widget(area, outline(self.theme, title, ink));
        area.inset(2, 1)
    }

    pub fn meter(&mut self, area: Rect, share: f64, ink: Ink) {
        self.widget(area, Meter::new(self.theme, share, ink));
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area, self.buf);
    }

    pub fn pixels(&mut self, area: Rect, colour: impl FnMut(u16, u16) -> Option<Color>) {
        self.widget(area, Pixels::new(self.theme, colour));
    }

    pub fn paper_at(&self, place: Position) -> Color {
        self.buf.cell(place).map_or(Color::Reset, |cell| cell.bg)
    }

    pub fn copy(&mut self, from: Rect, to: Position) {
        let (whole, to) = (self.buf.area, Rect { x: to.x, y: to.y, ..from });
        if whole.union(from).union(to) == whole {
            for (from, to) in from.positions().zip(to.positions()) {
                self.buf[to] = self.buf[from].clone();
            }
        }
    }

    pub fn banner(&mut self, area: Rect, text: &str, ink: impl Fn(usize) -> Ink) {
        let letters = text.chars().enumerate().map(|(index, letter)| (letter, ink(index)));
        self.widget(area, Banner::coloured(self.theme, letters));
    }

    pub fn confetti(&mut self, area: Rect, effect: Effect) {
        let progress = self.progress(effect);
        self.widget(area, Confetti::new(self.theme, progress));
    }
}
