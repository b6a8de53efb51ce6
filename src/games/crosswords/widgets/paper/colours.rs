//! The colours of the grid: ink on paper where backgrounds show, and reverse video where they do not.

use ratatui::style::{Color, Style};

use crate::games::crosswords::model::EntryMark;
use crate::ui::{Hue, Ink, Shade, Surface, Theme};

/// Why a cell stands out, if it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    None,
    Hovered,
    /// In a word that the current clue refers to.
    Referenced,
    Word,
    Cursor,
    /// Under the cursor of someone else.
    Friend(Hue),
}

/// The colours of a grid, worked out once for a frame.
pub struct PaperColours<'a> {
    pub theme: &'a Theme,
    pub white: Color,
    /// Every other cell of a grid that has no rules.
    pub shaded: Color,
    pub black: Color,
    pub word: Color,
    cursor: Color,
    referenced: Color,
    circle: Color,
    filled: Color,
    grey: Color,
    red: Color,
    blue: Color,
}

impl<'a> PaperColours<'a> {
    pub fn new(theme: &'a Theme) -> Self {
        let white = theme.pigment(Hue::White, Shade::Plain);
        let tint = |hue, share| theme.blend(white, theme.pigment(hue, Shade::Plain), share);
        Self {
            theme,
            white,
            shaded: tint(Hue::Black, 0.09),
            black: theme.pigment(Hue::Black, Shade::Dark),
            word: tint(Hue::Blue, 0.36),
            cursor: theme.pigment(Hue::Yellow, Shade::Plain),
            referenced: tint(Hue::Orange, 0.25),
            circle: tint(Hue::Black, 0.22),
            filled: tint(Hue::Green, 0.6),
            grey: tint(Hue::Black, 0.85),
            red: theme.pigment(Hue::Red, Shade::Dark),
            blue: theme.blend(
                theme.pigment(Hue::Blue, Shade::Dark),
                theme.pigment(Hue::Blue, Shade::Deep),
                0.3,
            ),
        }
    }

    /// A cell's background. `glow` runs from 0 to 1 as it lights up for being filled.
    pub fn background(&self, highlight: Highlight, is_circled: bool, is_shaded: bool, glow: f32) -> Style {
        if !self.theme.has_surfaces() {
            return self.theme.surface(match highlight {
                Highlight::None => Surface::Tile,
                Highlight::Hovered | Highlight::Referenced => Surface::Hover,
                Highlight::Word => Surface::Solid(Hue::Cyan),
                Highlight::Cursor => Surface::Cursor,
                Highlight::Friend(hue) => Surface::Solid(hue),
            });
        }
        let colour = match highlight {
            Highlight::Cursor => self.cursor,
            Highlight::Friend(hue) => {
                self.theme.blend(self.white, self.theme.pigment(hue, Shade::Plain), 0.8)
            }
            Highlight::Word => self.word,
            Highlight::Hovered => self.theme.blend(self.white, self.cursor, 0.45),
            Highlight::Referenced => self.referenced,
            Highlight::None if is_circled => self.circle,
            Highlight::None if is_shaded => self.shaded,
            Highlight::None => self.white,
        };
        Style::new().fg(self.black).bg(if glow > 0.0 {
            self.theme.blend(colour, self.filled, glow)
        } else {
            colour
        })
    }

    /// An entry, on its cell's background.
    pub fn entry(&self, background: Style, highlight: Highlight, mark: EntryMark) -> Style {
        match (self.theme.has_surfaces(), mark) {
            (true, EntryMark::Pen) => background.bold(),
            (true, EntryMark::Pencil) => background.fg(self.grey),
            (true, EntryMark::Wrong) => background.fg(self.red).bold(),
            (true, EntryMark::Revealed | EntryMark::Given) => background.fg(self.blue).bold(),
            (false, _) if matches!(highlight, Highlight::Word | Highlight::Cursor | Highlight::Friend(_)) => {
                background
            }
            (false, EntryMark::Pen) => background.bold(),
            (false, EntryMark::Pencil) => background,
            (false, EntryMark::Wrong) => background.patch(self.theme.ink(Ink::Bad)),
            (false, EntryMark::Revealed | EntryMark::Given) => {
                background.patch(self.theme.ink(Ink::Hue(Hue::Blue)))
            }
        }
    }

    /// A number or a circle, on its cell's background.
    pub fn printed(&self, background: Style) -> Style {
        if self.theme.has_surfaces() { background.fg(self.grey) } else { background }
    }

    /// The symbol and style that a block is filled with.
    pub fn block(&self) -> (&'static str, Style) {
        match (self.theme.has_surfaces(), self.theme.has_unicode()) {
            (true, _) => (" ", Style::new().bg(self.black)),
            (false, true) => ("▒", self.theme.ink(Ink::Faint)),
            (false, false) => ("#", self.theme.ink(Ink::Faint)),
        }
    }
}
