//! The margin and background of a row, which show why it stands out.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Fill, Widget};

use crate::games::mastermind::widgets::PegSize;
use crate::ui::layout::row;
use crate::ui::widgets::Pixels;
use crate::ui::{Hue, Ink, Surface, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowHighlight {
    /// It has no guess yet.
    Unused,
    Plain,
    Hovered,
    /// The player is working on it.
    Current,
    /// A hint speaks of its clue.
    Cited,
    Winning,
    /// Its clue is wrong, or rules out the player's row.
    Faulted,
}

impl RowHighlight {
    pub fn surface(self) -> Surface {
        match self {
            Self::Unused | Self::Plain => Surface::Panel,
            Self::Hovered => Surface::Hover,
            Self::Current => Surface::Lit,
            Self::Cited => Surface::Tint(Hue::Cyan),
            Self::Winning => Surface::Tint(Hue::Green),
            Self::Faulted => Surface::Tint(Hue::Red),
        }
    }

    /// The sign before the row's number, which tells the highlight without colour, and their ink.
    fn sign(self) -> (&'static str, Ink) {
        match self {
            Self::Unused => ("", Ink::Muted),
            Self::Plain => ("", Ink::Text),
            Self::Hovered => ("›", Ink::Strong),
            Self::Current => ("»", Ink::Accent),
            Self::Cited => ("→", Ink::Hue(Hue::Cyan)),
            Self::Winning => ("★", Ink::Good),
            Self::Faulted => ("!", Ink::Bad),
        }
    }
}

/// A row's number, on a background as high as the row's pegs.
pub struct RowBackground<'a> {
    pub theme: &'a Theme,
    pub highlight: RowHighlight,
    pub number: usize,
    pub peg_size: PegSize,
    /// The columns before the pegs.
    pub margin: u16,
}

impl Widget for RowBackground<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, highlight, number, peg_size, margin } = self;
        if theme.has_surfaces() && highlight.surface() != Surface::Panel {
            let style = theme.surface(highlight.surface());
            if peg_size.has_half_rows() && theme.has_art() {
                Pixels::new(theme, |_, y| peg_size.pixel_row(y).and(style.bg)).render(area, buf);
            }
            let whole_rows = area.inner(Margin::new(0, peg_size.has_half_rows().into()));
            Fill::new(" ").style(style).render(whole_rows, buf);
        }
        let (sign, ink) = highlight.sign();
        let margin = Rect { width: margin - 1, ..row(area, area.height / 2) };
        theme.line(format!("{sign}{number:>2}"), ink).right_aligned().render(margin, buf);
    }
}
