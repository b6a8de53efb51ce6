//! The coloured band that says whose turn it is, or who has won.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Fill, Widget};

use super::seat_style::SeatStyle;
use crate::games::crosswords::table::rules::{PLAYS_PER_TURN, TableGame, Verdict};
use crate::ui::layout::centered;
use crate::ui::widgets::Label;
use crate::ui::{Surface, Theme, columns, wrap};

/// The player whose turn it is, in their colour, with the number of the play and the bag's count.
pub struct TurnBanner<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
    no_tile_fits: bool,
    flash: Option<f32>,
}

impl<'a> TurnBanner<'a> {
    pub fn new(theme: &'a Theme, game: &'a TableGame) -> Self {
        Self { theme, game, no_tile_fits: false, flash: None }
    }

    /// Says that the hand can cover no cell, if there is room to.
    pub fn no_tile_fits(self, no_tile_fits: bool) -> Self {
        Self { no_tile_fits, ..self }
    }

    /// The progress of the effect for a new turn.
    pub fn flash(self, flash: Option<f32>) -> Self {
        Self { flash, ..self }
    }

    /// What limits a person's next play.
    fn remark(&self) -> Option<String> {
        if self.game.duty().is_some() && !self.game.is_others_turn() {
            return Some(format!(" · must {}", self.game.setup().mode.verb()));
        }
        self.no_tile_fits.then(|| " · no tile fits".to_owned())
    }
}

impl Widget for TurnBanner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let turn = self.game.turn();
        let seat = SeatStyle::new(self.theme, turn.seat);
        let style = seat.flashed(seat.solid(), self.flash.map_or(0.0, |progress| 1.0 - progress));
        Fill::new(" ").style(style).render(area, buf);

        let row = centered(area, area.width.saturating_sub(2), 1);
        let bag = format!(" Bag {}", self.game.bag_count());
        let width = row.width.saturating_sub(columns(&bag));
        let whose = match self.game.you() {
            Some(you) if you == turn.seat => "Your".to_owned(),
            _ => format!("{}'s", self.game.label(turn.seat)),
        };
        let mut text = format!("{} {whose} turn · play {} of {PLAYS_PER_TURN}", seat.mark, turn.play);
        if let Some(remark) = self.remark().filter(|remark| columns(&text) + columns(remark) <= width) {
            text.push_str(&remark);
        }
        Label::new(text).render(Rect { width, ..row }, buf);
        Line::from(bag).right_aligned().render(row, buf);
    }
}

/// Who has won, in the winner's colour if there is only one.
pub struct VerdictBanner<'a> {
    theme: &'a Theme,
    game: &'a TableGame,
}

impl<'a> VerdictBanner<'a> {
    pub fn new(theme: &'a Theme, game: &'a TableGame) -> Self {
        Self { theme, game }
    }

    /// The rows that it needs at this width.
    pub fn height(&self, width: u16) -> u16 {
        self.text(width).height() as u16
    }

    /// A line may break among the names, but not in the words that follow them.
    fn text(&self, width: u16) -> Text<'static> {
        let verdict = Verdict::of(self.game);
        let sentences: Vec<String> =
            [verdict.to_string()].into_iter().chain(verdict.for_you.map(Into::into)).collect();
        if columns(&sentences.join(" · ")) <= width {
            return sentences.join(" · ").into();
        }
        if columns(&sentences[0]) <= width {
            return sentences.into_iter().collect();
        }
        let names = wrap(&verdict.names, width).into_iter().map(|line| line.into_owned());
        names.chain([verdict.outcome].into_iter().chain(verdict.for_you).map(Into::into)).collect()
    }
}

impl Widget for VerdictBanner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let style = match self.game.winners()[..] {
            [seat] => SeatStyle::new(self.theme, seat).solid(),
            _ => self.theme.surface(Surface::Cursor),
        };
        Fill::new(" ").style(style).render(area, buf);
        let text = self.text(area.width).centered();
        (&text).render(centered(area, area.width, text.height() as u16), buf);
    }
}
