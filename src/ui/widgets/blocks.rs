//! The frames that all screens share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Fill, Padding, Widget};

use crate::ui::layout::centered;
use crate::ui::{Ink, Surface, Theme};

const HEAVY_ASCII: border::Set = border::Set {
    top_left: "#",
    top_right: "#",
    bottom_left: "#",
    bottom_right: "#",
    vertical_left: "#",
    vertical_right: "#",
    horizontal_top: "=",
    horizontal_bottom: "=",
};

/// A frame with a column of padding and no background. The title may be empty. A frame in `Accent` is
/// heavy, so that it stands out without colour.
pub fn outline(theme: &Theme, title: &str, ink: Ink) -> Block<'static> {
    let lines = match (ink, theme.has_unicode()) {
        (Ink::Accent, true) => border::THICK,
        (Ink::Accent, false) => HEAVY_ASCII,
        _ => border::ROUNDED,
    };
    let block =
        Block::bordered().border_set(lines).border_style(theme.ink(ink)).padding(Padding::horizontal(1));
    if title.is_empty() {
        return block;
    }
    let style = theme.ink(if ink == Ink::Faint { Ink::Strong } else { ink }).not_dim();
    block.title(Line::from(vec![Span::raw(lines.horizontal_top), Span::styled(format!(" {title} "), style)]))
}

/// A quiet [`outline`] on the panel's background.
pub fn panel(theme: &Theme, title: &str) -> Block<'static> {
    outline(theme, title, Ink::Faint).style(theme.surface(Surface::Panel))
}

/// Fades the area that it is given, and draws a frame in its middle.
pub struct Popup<'a> {
    theme: &'a Theme,
    title: &'a str,
    inside: Size,
}

impl<'a> Popup<'a> {
    /// A popup with this much room inside, if that fits.
    pub fn new(theme: &'a Theme, title: &'a str, width: u16, height: u16) -> Self {
        Self { theme, title, inside: Size::new(width, height) }
    }

    /// The room inside the frame.
    pub fn inner(&self, area: Rect) -> Rect {
        self.block().inner(self.frame(area))
    }

    fn frame(&self, area: Rect) -> Rect {
        centered(area, self.inside.width.saturating_add(6), self.inside.height.saturating_add(4))
    }

    fn block(&self) -> Block<'static> {
        outline(self.theme, self.title, Ink::Accent).padding(Padding::symmetric(2, 1))
    }
}

impl Widget for Popup<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Fade(self.theme).render(area, buf);
        Fill::new(" ").style(self.theme.surface(Surface::Panel)).render(self.frame(area), buf);
        self.block().render(self.frame(area), buf);
    }
}

/// Lets what is already in its area recede.
struct Fade<'a>(&'a Theme);

impl Widget for Fade<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.0;
        let background = theme.surface(Surface::Background).bg.unwrap_or_default();
        // Neighbouring cells mostly have the same colours, so the last blend is kept.
        let mut last = None;
        for position in area.intersection(buf.area).positions() {
            let cell = &mut buf[position];
            if !theme.has_surfaces() {
                cell.modifier = (cell.modifier - Modifier::BOLD) | Modifier::DIM;
                continue;
            }
            let colours = [cell.fg, cell.bg];
            let faded = match last {
                Some((before, faded)) if before == colours => faded,
                _ => colours.map(|colour| theme.blend(colour, background, 0.55)),
            };
            last = Some((colours, faded));
            [cell.fg, cell.bg] = faded;
        }
    }
}
