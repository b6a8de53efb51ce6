//! The colours of the grid: ink on paper where backgrounds show, and reverse video where they do not.

use ratatui::style::{Color, Style};

use crate::games::crosswords::solo::rules::Mark;
use crate::ui::{Hue, Ink, Shade, Surface, Theme};

/// How much of the solver's attention a cell has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Plain,
    Hovered,
    /// In a word that the current clue names.
    Named,
    Word,
    Cursor,
}

pub struct Paper<'t> {
    theme: &'t Theme,
    pub white: Color,
    /// Every other cell of a grid that has no rules.
    pub shaded: Color,
    pub black: Color,
    pub word: Color,
    cursor: Color,
    named: Color,
    circle: Color,
    done: Color,
    grey: Color,
    red: Color,
    blue: Color,
}

impl<'t> Paper<'t> {
    pub fn new(theme: &'t Theme) -> Self {
        let white = theme.pigment(Hue::White, Shade::Plain);
        let wash = |hue, share| theme.blend(white, theme.pigment(hue, Shade::Plain), share);
        Self {
            theme,
            white,
            shaded: wash(Hue::Black, 0.09),
            black: theme.pigment(Hue::Black, Shade::Dark),
            word: wash(Hue::Blue, 0.36),
            cursor: theme.pigment(Hue::Yellow, Shade::Plain),
            named: wash(Hue::Orange, 0.25),
            circle: wash(Hue::Black, 0.22),
            done: wash(Hue::Green, 0.6),
            grey: wash(Hue::Black, 0.85),
            red: theme.pigment(Hue::Red, Shade::Dark),
            blue: theme.blend(
                theme.pigment(Hue::Blue, Shade::Dark),
                theme.pigment(Hue::Blue, Shade::Deep),
                0.3,
            ),
        }
    }

    /// A cell's background. `glow` runs from 0 to 1 as it lights up for being filled.
    pub fn ground(&self, light: Light, is_circled: bool, is_shaded: bool, glow: f32) -> Style {
        if !self.theme.has_surfaces() {
            return self.theme.surface(match light {
                Light::Plain => Surface::Tile,
                Light::Hovered | Light::Named => Surface::Hover,
                Light::Word => Surface::Solid(Hue::Cyan),
                Light::Cursor => Surface::Cursor,
            });
        }
        let colour = match light {
            Light::Cursor => self.cursor,
            Light::Word => self.word,
            Light::Hovered => self.theme.blend(self.white, self.cursor, 0.45),
            Light::Named => self.named,
            Light::Plain if is_circled => self.circle,
            Light::Plain if is_shaded => self.shaded,
            Light::Plain => self.white,
        };
        Style::new().fg(self.black).bg(if glow > 0.0 {
            self.theme.blend(colour, self.done, glow)
        } else {
            colour
        })
    }

    /// An entry, on its cell's background.
    pub fn writing(&self, ground: Style, light: Light, mark: Mark) -> Style {
        match (self.theme.has_surfaces(), mark) {
            (true, Mark::Pen) => ground.bold(),
            (true, Mark::Pencil) => ground.fg(self.grey),
            (true, Mark::Wrong) => ground.fg(self.red).bold(),
            (true, Mark::Revealed | Mark::Given) => ground.fg(self.blue).bold(),
            (false, _) if matches!(light, Light::Word | Light::Cursor) => ground,
            (false, Mark::Pen) => ground.bold(),
            (false, Mark::Pencil) => ground,
            (false, Mark::Wrong) => ground.patch(self.theme.ink(Ink::Bad)),
            (false, Mark::Revealed | Mark::Given) => ground.patch(self.theme.ink(Ink::Hue(Hue::Blue))),
        }
    }

    /// A number or a circle, on its cell's background.
    pub fn print(&self, ground: Style) -> Style {
        if self.theme.has_surfaces() { ground.fg(self.grey) } else { ground }
    }

    /// What a block is covered with.
    pub fn block(&self) -> (char, Style) {
        match (self.theme.has_surfaces(), self.theme.has_unicode()) {
            (true, _) => (' ', Style::new().bg(self.black)),
            (false, true) => ('▒', self.theme.ink(Ink::Faint)),
            (false, false) => ('#', self.theme.ink(Ink::Faint)),
        }
    }
}
