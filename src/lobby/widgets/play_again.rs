//! The end of a shared game: who has won, and whether to play again.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Fill, StatefulWidget, Widget};

use crate::arcade::Name;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{ButtonRow, Label, WrappedText};
use crate::ui::{ClickMap, Ink, Surface, Theme};

pub const PLAY_AGAIN_HEIGHT: u16 = 3;

/// A band with the result in a few words.
pub struct Verdict<'a> {
    pub theme: &'a Theme,
    pub text: &'a str,
}

impl Verdict<'_> {
    pub const HEIGHT: u16 = 3;
}

impl Widget for Verdict<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Fill::new(" ").style(self.theme.surface(Surface::Cursor)).render(area, buf);
        let text = WrappedText::new(self.text).centered();
        let height = text.height(area.width);
        text.render(centered(area, area.width, height), buf);
    }
}

pub struct PlayAgain<'a, A> {
    pub theme: &'a Theme,
    /// Who is waiting for another game already.
    pub asked_by: Option<&'a Name>,
    /// For yes and for no.
    pub actions: [A; 2],
}

impl<A> StatefulWidget for PlayAgain<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let theme = self.theme;
        if let Some(name) = self.asked_by {
            Label::new(theme.line(format!("{name} is ready for more"), Ink::Good).centered())
                .render(row(area, 0), buf);
        }
        theme.line("Play again? (Y/N)", Ink::Strong).centered().render(row(area, 1), buf);
        ButtonRow::new(theme, ["Yes", "No"].into_iter().zip(self.actions)).focus(0).render(
            row(area, 2),
            buf,
            clicks,
        );
    }
}
