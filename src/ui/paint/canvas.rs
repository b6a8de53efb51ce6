//! Text, fills and frames. Whatever falls outside the picture is dropped, and so is every control
//! character.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::measure::{self, columns, wrap};
use super::{Effect, Picture, Spot, ascii};
use crate::ui::layout::Cut;
use crate::ui::{Ink, Surface, Theme};

/// A picture being drawn, in a theme, at a moment.
pub struct Canvas<'a> {
    pub(super) picture: &'a mut Picture,
    pub theme: &'a Theme,
    now: Duration,
    animating: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(picture: &'a mut Picture, theme: &'a Theme, now: Duration) -> Self {
        Self { picture, theme, now, animating: false }
    }

    /// How far an effect has run, from 0 to 1; `None` once it is over, or if effects are off.
    pub fn progress(&mut self, effect: Effect) -> Option<f32> {
        let progress = effect.progress(self.now);
        self.animating |= progress.is_some();
        progress
    }

    /// Whether a running effect was drawn, so that another frame is due.
    pub fn is_animating(&self) -> bool {
        self.animating
    }

    /// Blanks an area to a surface.
    pub fn fill(&mut self, area: Rect, surface: Surface) {
        self.fill_with(area, ' ', self.theme.surface(surface));
    }

    /// Covers an area with a character that is one column wide.
    pub fn fill_with(&mut self, area: Rect, character: char, style: Style) {
        let area = area.intersection(self.picture.area());
        let character = self.showable(character);
        for row in area.rows().filter(|row| !row.is_empty()) {
            for spot in self.picture.overwrite(row.y, row.left(), row.right()) {
                *spot = Spot::new(character, spot.pen.styled(style));
            }
        }
    }

    /// Changes the style of an area and keeps its characters.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.each_spot(area, |spot| spot.pen = spot.pen.styled(style));
    }

    /// Lets an area recede, as the screen behind a dialog does.
    pub fn fade(&mut self, area: Rect) {
        let theme = self.theme;
        let background = theme.surface(Surface::Background).bg.unwrap_or_default();
        self.each_spot(area, |spot| {
            if theme.has_surfaces() {
                spot.pen.ink = theme.blend(spot.pen.ink, background, 0.55);
                spot.pen.paper = theme.blend(spot.pen.paper, background, 0.55);
            } else {
                spot.pen.modifier = (spot.pen.modifier - Modifier::BOLD) | Modifier::DIM;
            }
        });
    }

    /// Writes text from the left of an area's first row, as much as fits. Returns the columns used.
    pub fn put(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let area = area.intersection(self.picture.area());
        if area.is_empty() {
            return 0;
        }
        let (mut x, mut last) = (area.x, None);
        for (character, width) in
            text.chars().filter_map(|character| Some((character, measure::width(character)?)))
        {
            if width == 0 {
                if let Some(last) = last.filter(|_| self.theme.has_unicode()) {
                    self.picture.row_mut(area.y)[usize::from(last)].add_mark(character);
                }
            } else if x + width <= area.right() {
                let character = self.showable(character);
                let rest = if character.is_ascii() { ' ' } else { Spot::COVERED };
                let spots = self.picture.overwrite(area.y, x, x + width);
                let pen = spots[0].pen.styled(style);
                spots.fill(Spot::new(rest, pen));
                spots[0] = Spot::new(character, pen);
                last = Some(x);
                x += width;
            } else {
                break;
            }
        }
        x - area.x
    }

    /// Writes a line in an area's first row, by its alignment. One that is too long ends in `…`.
    /// Returns where it went.
    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let line = line.into();
        let width = line.spans.iter().map(|span| columns(&span.content)).fold(0, u16::saturating_add);
        let mut row = area.line(0);
        let place = match line.alignment {
            Some(Alignment::Center) => row.middle(width, 1),
            Some(Alignment::Right) => row.cut_right(width),
            Some(Alignment::Left) | None => row.cut_left(width),
        };
        let mut rest = place;
        for span in &line.spans {
            let used = self.put(rest, &span.content, line.style.patch(span.style));
            rest.cut_left(used);
        }
        if width > place.width {
            self.put({ place }.cut_right(1), "…", Style::new());
        }
        place
    }

    /// Text in an ink, at the left of an area's first row.
    pub fn text(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.line(area, self.theme.span(text, ink))
    }

    /// Text in an ink, in the middle of an area's first row.
    pub fn centred(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.line(area, self.theme.span(text, ink).into_centered_line())
    }

    /// Text in an ink, at the right of an area's first row.
    pub fn right(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.line(area, self.theme.span(text, ink).into_right_aligned_line())
    }

    /// A surface with a short text at its very centre: a tile, a peg, a badge.
    pub fn tile(&mut self, area: Rect, text: &str, style: Style) {
        self.fill_with(area, ' ', style);
        self.put(area.middle(columns(text), 1), text, style);
    }

    /// Wrapped text; if it does not all fit, its last line ends in `…`. Returns the rows used.
    pub fn paragraph(&mut self, area: Rect, text: &str, ink: Ink) -> u16 {
        let lines = wrap(text, area.width);
        for (index, (row, line)) in area.rows().zip(&lines).enumerate() {
            if row.bottom() == area.bottom() && index + 1 < lines.len() {
                self.text(row, &format!("{line}…"), ink);
            } else {
                self.text(row, line, ink);
            }
        }
        lines.len().min(area.height.into()) as u16
    }

    /// A framed panel with a title, which may be empty. Returns the room inside, less a column each side.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.fill(area, Surface::Panel);
        self.frame(area, title, Ink::Faint)
    }

    /// A frame and title without a fill. One in `Accent` is heavy, so that it stands out without colour.
    pub fn frame(&mut self, area: Rect, title: &str, ink: Ink) -> Rect {
        let heavy = if self.theme.has_unicode() {
            ['━', '┃', '┏', '┓', '┗', '┛']
        } else {
            ['=', '#', '#', '#', '#', '#']
        };
        let [across, down, corners @ ..] =
            if ink == Ink::Accent { heavy } else { ['─', '│', '╭', '╮', '╰', '╯'] };
        let style = self.theme.ink(ink);
        let mut sides = area;
        for (mut edge, ends) in [sides.cut_top(1), sides.cut_bottom(1)].into_iter().zip(corners.chunks(2)) {
            self.fill_with(edge.cut_left(1), ends[0], style);
            self.fill_with(edge.cut_right(1), ends[1], style);
            self.fill_with(edge, across, style);
        }
        self.fill_with(sides.cut_left(1), down, style);
        self.fill_with(sides.cut_right(1), down, style);
        if !title.is_empty() {
            let style = self.theme.ink(if ink == Ink::Faint { Ink::Strong } else { ink }).not_dim();
            self.line(area.inset(2, 0), Line::styled(format!(" {title} "), style));
        }
        area.inset(2, 1)
    }

    /// A bar that is filled from the left, by a share from 0 to 1.
    pub fn meter(&mut self, mut area: Rect, share: f64, ink: Ink) {
        let filled = area.cut_left((f64::from(area.width) * share.clamp(0.0, 1.0)).ceil() as u16);
        let (full, empty) = if self.theme.has_art() { ('━', '━') } else { ('█', '░') };
        self.fill_with(filled, full, self.theme.ink(ink));
        self.fill_with(area, empty, self.theme.ink(Ink::Faint));
    }

    /// Draws any ratatui widget. What it leaves blank keeps the surface beneath.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.picture.area());
        let mut buffer = Buffer::empty(area);
        widget.render(area, &mut buffer);
        for position in area.positions().filter(|position| buffer[*position] != ratatui::buffer::Cell::EMPTY)
        {
            let cell = &buffer[position];
            let colour = |colour| Some(colour).filter(|colour| *colour != ratatui::style::Color::Reset);
            let style = Style {
                fg: colour(cell.fg),
                bg: colour(cell.bg),
                ..Style::new().add_modifier(cell.modifier)
            };
            self.put(Rect::new(position.x, position.y, area.right() - position.x, 1), cell.symbol(), style);
        }
    }

    fn showable(&self, character: char) -> char {
        if character.is_ascii() || self.theme.has_unicode() { character } else { ascii::nearest(character) }
    }

    fn each_spot(&mut self, area: Rect, mut change: impl FnMut(&mut Spot)) {
        let area = area.intersection(self.picture.area());
        for row in area.rows().filter(|row| !row.is_empty()) {
            self.picture.row_mut(row.y)[row.left().into()..row.right().into()]
                .iter_mut()
                .for_each(&mut change);
        }
    }
}
