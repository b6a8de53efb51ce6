//! Themes. Screens ask for a role or a hue, and get what this terminal can show of it.

mod capabilities;
mod console_solid;
mod palette;
mod rgb;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Fill;

pub use capabilities::{Capabilities, Depth, Glyphs};
use console_solid::ConsoleSolid;
use palette::Palette;
pub use palette::colour_fields;
use rgb::Rgb;

use crate::arcade::{Settings, options};

/// The least contrast of text with what lies under it.
const LEGIBLE: f32 = 4.5;

/// What a piece of text is for. All but `Faint` can be read on every surface except the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Strong,
    Muted,
    /// Frames, rules and dots; never words.
    Faint,
    Accent,
    Good,
    Bad,
    Hue(Hue),
}

/// What lies under text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Background,
    Panel,
    /// A button or a plain tile. It does not show unless [`Theme::has_surfaces`].
    Tile,
    /// Under the pointer; underlined where there are no surfaces.
    Hover,
    /// Belongs with the cursor, as the current word does; underlined where there are no surfaces.
    Lit,
    /// Shows on every terminal. Text on it takes the surface's own style.
    Cursor,
    /// A wash of a hue; text in the hue where there are no surfaces.
    Tint(Hue),
    /// The hue itself; reversed where there is no colour. Text on it takes the surface's own style.
    Solid(Hue),
}

/// The colour of a thing, such as a peg, a player or a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Green,
    Blue,
    Yellow,
    Orange,
    Pink,
    Purple,
    Cyan,
    White,
    Black,
    Tan,
    Grey,
    Brown,
}

impl Hue {
    pub const ALL: [Self; 13] = {
        use Hue::*;
        [Red, Green, Blue, Yellow, Orange, Pink, Purple, Cyan, White, Black, Tan, Grey, Brown]
    };

    /// A player's. Yellow and blue are left to the viewer's own cursor.
    pub fn of_seat(seat: usize) -> Self {
        use Hue::*;
        [Cyan, Pink, Green, Orange, Purple, Red, Tan, Grey][seat % 8]
    }

    /// The nearest of the 16 named colours.
    fn named(self) -> Color {
        match self {
            Self::Red => Color::Red,
            Self::Green => Color::Green,
            Self::Blue => Color::Blue,
            Self::Yellow => Color::LightYellow,
            Self::Orange => Color::LightRed,
            Self::Pink => Color::LightMagenta,
            Self::Purple => Color::Magenta,
            Self::Cyan => Color::Cyan,
            Self::White => Color::White,
            Self::Black => Color::DarkGray,
            Self::Tan | Self::Brown => Color::Yellow,
            Self::Grey => Color::Gray,
        }
    }
}

/// How much light falls on a hue in pixel art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Glint,
    Light,
    Plain,
    Dark,
    Deep,
}

/// The styles of one theme on one terminal.
#[derive(Clone, Debug)]
pub struct Theme {
    capabilities: Capabilities,
    palette: Palette,
    /// Each hue as text, and the text that goes on each hue.
    hue_inks: [(Rgb, Rgb); Hue::ALL.len()],
    on_accent: Rgb,
}

impl Theme {
    pub fn new(settings: &Settings, capabilities: Capabilities) -> Self {
        let palette = Palette::named(settings.get(&options::THEME), capabilities.light);
        let hue_inks = [(palette.text, palette.text); Hue::ALL.len()];
        let mut theme = Self { capabilities, palette, hue_inks, on_accent: palette.background };
        let inks = [palette.muted, palette.accent, palette.good, palette.bad].map(|ink| theme.legible(ink));
        let [muted, accent, good, bad] = inks;
        theme.palette = Palette { muted, accent, good, bad, ..palette }.overridden(settings);
        theme.hue_inks = theme.palette.hues.map(|hue| (theme.legible(hue), theme.ink_on(hue)));
        theme.on_accent = theme.ink_on(theme.palette.accent);
        theme
    }

    /// Whether backgrounds can set areas apart. With 16 colours or none, frames and marks must.
    pub fn has_surfaces(&self) -> bool {
        self.capabilities.depth >= Depth::Indexed
    }

    /// Whether a muted mix of colours keeps its hue. Among 256 colours the nearest is often a grey.
    pub fn has_true_colour(&self) -> bool {
        self.capabilities.depth == Depth::TrueColour
    }

    fn has_colour(&self) -> bool {
        self.capabilities.depth > Depth::NoColour
    }

    /// Whether there are at least lines, shades and full blocks. The last pass over a frame puts the nearest
    /// character that the terminal has in place of any that it lacks.
    pub fn has_unicode(&self) -> bool {
        self.capabilities.glyphs() != Glyphs::Ascii
    }

    /// Whether any character can be shown, such as the half blocks that the Linux console lacks.
    pub fn has_all_glyphs(&self) -> bool {
        self.capabilities.glyphs() == Glyphs::Unicode
    }

    /// Whether italics can be counted on. Terminals with few colours or glyphs mostly have none.
    pub fn has_italics(&self) -> bool {
        self.has_art()
    }

    pub(super) fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    /// Whether shaded pixel art can be shown.
    pub fn has_art(&self) -> bool {
        self.has_surfaces() && self.has_all_glyphs()
    }

    pub fn ink(&self, ink: Ink) -> Style {
        let (colour, named) = match ink {
            Ink::Text | Ink::Strong => (self.palette.text, Color::Reset),
            Ink::Muted => (self.palette.muted, Color::Reset),
            Ink::Faint => (self.palette.border, Color::Reset),
            Ink::Accent => (self.palette.accent, self.named_ink(Hue::Yellow)),
            Ink::Good => (self.palette.good, self.named_ink(Hue::Green)),
            Ink::Bad => (self.palette.bad, self.named_ink(Hue::Red)),
            Ink::Hue(hue) => (self.hue_inks[hue as usize].0, self.named_ink(hue)),
        };
        let style = Style::new().fg(self.colour(colour, named));
        match ink {
            Ink::Strong | Ink::Accent => style.bold(),
            Ink::Good | Ink::Bad if !self.has_colour() => style.bold(),
            Ink::Faint if !self.has_surfaces() => style.dim(),
            _ => style,
        }
    }

    /// An ink for pixel letters. They are large enough to need less contrast, so keep more of their hue.
    pub fn lettering(&self, ink: Ink) -> Option<Color> {
        let text = self.ink(ink).fg?;
        Some(match ink {
            Ink::Hue(hue) if self.has_surfaces() => self.blend(text, self.pigment(hue, Shade::Plain), 0.55),
            _ => text,
        })
    }

    /// Text in an ink, as part of a line.
    pub fn span<'a>(&self, text: impl Into<Cow<'a, str>>, ink: Ink) -> Span<'a> {
        Span::styled(text, self.ink(ink))
    }

    /// One line of text in an ink.
    pub fn line<'a>(&self, text: impl Into<Cow<'a, str>>, ink: Ink) -> Line<'a> {
        self.span(text, ink).into()
    }

    /// Any number of lines in an ink.
    pub fn text<'a>(&self, text: &'a str, ink: Ink) -> Text<'a> {
        text.lines().map(|line| self.line(line, ink)).collect()
    }

    /// A background, with the ink that suits it. It clears the attributes of what was there, but the cursor
    /// leaves italics, which may be part of a clue.
    pub fn surface(&self, surface: Surface) -> Style {
        let mut style =
            if self.has_surfaces() { self.coloured_surface(surface) } else { self.plain_surface(surface) };
        if surface == Surface::Cursor {
            style.sub_modifier.remove(Modifier::ITALIC);
        }
        style
    }

    fn coloured_surface(&self, surface: Surface) -> Style {
        let style = |ink| {
            Style::reset()
                .fg(self.colour(ink, Color::Reset))
                .bg(self.colour(self.under(surface), Color::Reset))
        };
        match surface {
            Surface::Cursor => style(self.on_accent).bold(),
            Surface::Solid(hue) => style(self.hue_inks[hue as usize].1).bold(),
            _ => style(self.palette.text),
        }
    }

    /// A [`Surface::Solid`] whose hue must be told from every other. It is blank, unless the terminal has
    /// to mix the hue from two colours.
    pub fn solid_fill(&self, hue: Hue) -> Fill<'static> {
        let style = self.surface(Surface::Solid(hue));
        match ConsoleSolid::of(hue).shade.filter(|_| self.is_linux_console()) {
            Some((symbol, colour)) => Fill::new(symbol).style(style.fg(colour)),
            None => Fill::new(" ").style(style),
        }
    }

    /// A hue for pixel art.
    pub fn pigment(&self, hue: Hue, shade: Shade) -> Color {
        let (towards, share) = match shade {
            Shade::Glint => (Rgb::WHITE, 0.75),
            Shade::Light => (Rgb::WHITE, 0.3),
            Shade::Plain => (Rgb::WHITE, 0.0),
            Shade::Dark => (Rgb::BLACK, 0.3),
            Shade::Deep => (Rgb::BLACK, 0.65),
        };
        self.colour(self.palette.hues[hue as usize].mix(towards, share), hue.named())
    }

    /// `share` of the way from one of this theme's colours to another; with named colours, the nearer.
    pub fn blend(&self, from: Color, to: Color, share: f32) -> Color {
        match rgb_of(from).zip(rgb_of(to)) {
            Some((start, end)) => self.colour(start.mix(end, share.clamp(0.0, 1.0)), from),
            None if share < 0.5 => from,
            None => to,
        }
    }

    fn under(&self, surface: Surface) -> Rgb {
        let palette = &self.palette;
        match surface {
            Surface::Background => palette.background,
            Surface::Panel => palette.panel,
            Surface::Tile => palette.tile,
            Surface::Hover => palette.tile.mix(palette.text, 0.11),
            Surface::Lit => palette.panel.mix(palette.accent, 0.22),
            Surface::Cursor => palette.accent,
            Surface::Tint(hue) => palette.panel.mix(palette.hues[hue as usize], 0.22),
            Surface::Solid(hue) => palette.hues[hue as usize],
        }
    }

    /// A surface where the background is the terminal's own.
    fn plain_surface(&self, surface: Surface) -> Style {
        let plain = Style::reset();
        match surface {
            Surface::Background | Surface::Panel | Surface::Tile => plain,
            Surface::Hover | Surface::Lit => plain.underlined(),
            // The Linux console would show reversed bold text as grey.
            Surface::Cursor if self.is_linux_console() => plain.bg(Color::Yellow).fg(Color::Black),
            Surface::Cursor => plain.patch(self.ink(Ink::Accent)).reversed(),
            Surface::Tint(hue) => plain.patch(self.ink(Ink::Hue(hue))),
            Surface::Solid(_) if !self.has_colour() => plain.reversed().bold(),
            Surface::Solid(hue) if self.is_linux_console() => {
                let ConsoleSolid { background, text, .. } = ConsoleSolid::of(hue);
                plain.bg(background).fg(text)
            }
            Surface::Solid(hue) => match hue.named() {
                dark @ (Color::Red | Color::Blue | Color::Magenta | Color::DarkGray) => {
                    plain.bg(dark).fg(Color::White).bold()
                }
                // Many terminals show bold black as grey.
                light => plain.bg(light).fg(Color::Black),
            },
        }
    }

    fn is_linux_console(&self) -> bool {
        self.capabilities.depth == Depth::LinuxConsole
    }

    /// A named colour that can be read on the terminal's own background.
    fn named_ink(&self, hue: Hue) -> Color {
        match (hue, self.capabilities.light) {
            (Hue::White | Hue::Black | Hue::Grey, _) | (Hue::Tan | Hue::Brown, true) => Color::Reset,
            (Hue::Yellow | Hue::Pink, true) => Color::Magenta,
            (Hue::Orange, true) => Color::Red,
            (Hue::Cyan, true) => Color::Blue,
            (Hue::Blue, false) => Color::LightBlue,
            (Hue::Red, false) => Color::LightRed,
            (Hue::Orange, false) => Color::Yellow,
            _ => hue.named(),
        }
    }

    fn colour(&self, colour: Rgb, named: Color) -> Color {
        match self.capabilities.depth {
            Depth::TrueColour => Color::Rgb(colour.0[0], colour.0[1], colour.0[2]),
            Depth::Indexed => Color::Indexed(colour.index()),
            Depth::Sixteen | Depth::LinuxConsole => named,
            Depth::NoColour => Color::Reset,
        }
    }

    /// A colour as the terminal will show it.
    fn shown(&self, colour: Rgb) -> Rgb {
        rgb_of(self.colour(colour, Color::Reset)).unwrap_or(colour)
    }

    /// An ink, moved away from the surfaces just until it can be read on them.
    fn legible(&self, ink: Rgb) -> Rgb {
        let away = self.ink_on(self.palette.background);
        let surfaces = [Surface::Hover, Surface::Lit].map(|surface| self.shown(self.under(surface)));
        let mut steps = (0..10u8).map(|step| ink.mix(away, f32::from(step) / 10.0));
        steps
            .find(|ink| surfaces.iter().all(|surface| self.shown(*ink).contrast(*surface) >= LEGIBLE))
            .unwrap_or(away)
    }

    fn ink_on(&self, colour: Rgb) -> Rgb {
        let shown = self.shown(colour);
        if shown.contrast(Rgb::BLACK) > shown.contrast(Rgb::WHITE) { Rgb::BLACK } else { Rgb::WHITE }
    }
}

fn rgb_of(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some(Rgb([red, green, blue])),
        Color::Indexed(index) => Some(Rgb::of_index(index)),
        _ => None,
    }
}
