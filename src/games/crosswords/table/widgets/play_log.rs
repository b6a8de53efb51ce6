//! The latest plays.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, List, Padding, Widget};

use super::seat_style::SeatStyle;
use super::section;
use crate::games::crosswords::table::rules::{LoggedPlay, TableGame};
use crate::ui::widgets::WrappedText;
use crate::ui::{Ink, Surface, Theme, shorten};

const TITLE: &str = "Last plays";
const BEFORE_FIRST_PLAY: &str = "Words fill in order. The tile that finishes one scores a point.";
const BEFORE_FIRST_TRY: &str = "Words fill in order. A wrong tile costs the play.";
/// In fewer columns a player's mark stands for their name.
const WIDTH_FOR_NAMES: u16 = 40;

/// A [`List`] of as many plays as fit, newest first.
pub struct PlayLog<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
}

impl<'a> PlayLog<'a> {
    /// In fewer rows the log has a line above it in place of a frame.
    pub const FRAMED_HEIGHT: u16 = 5;

    pub fn new(theme: &'a Theme, game: &'a TableGame) -> Self {
        Self { theme, game }
    }

    fn block(&self, height: u16) -> Block<'static> {
        match height {
            2.. => section(self.theme, TITLE, height >= Self::FRAMED_HEIGHT),
            _ => Block::new().padding(Padding::horizontal(1)).style(self.theme.surface(Surface::Panel)),
        }
    }

    fn line(&self, play: &LoggedPlay, ink: Ink, width: u16) -> Line<'a> {
        let (theme, seat) = (self.theme, SeatStyle::new(self.theme, play.seat));
        let player = match width {
            WIDTH_FOR_NAMES.. => format!("{} {} ", seat.mark, self.game.label(play.seat)),
            _ => format!("{} ", seat.mark),
        };
        let mut line =
            Line::from_iter([theme.span(player, seat.ink()), theme.span(play.result.to_string(), ink)]);
        if !play.completed.is_empty() {
            let words = self.game.answers_of(play.completed.iter().copied());
            let points = format!(" +{} {}", words.len(), words.join(" "));
            let room = width.saturating_sub(line.width() as u16);
            line.push_span(theme.span(shorten(&points, room).into_owned(), Ink::Good));
        }
        line
    }
}

impl Widget for PlayLog<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = self.block(area.height);
        let inside = block.inner(area);
        block.render(area, buf);
        if self.game.plays() == 0 {
            let hint = if self.game.hides_letters() { BEFORE_FIRST_TRY } else { BEFORE_FIRST_PLAY };
            return WrappedText::new(self.theme.line(hint, Ink::Muted)).render(inside, buf);
        }
        let line = |(age, play)| self.line(play, if age == 0 { Ink::Text } else { Ink::Muted }, inside.width);
        List::new(self.game.log().rev().take(inside.height.into()).enumerate().map(line)).render(inside, buf);
    }
}
