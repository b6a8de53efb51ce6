//! The people of a room, each in their colour and with how they are doing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{PLAY_AGAIN_HEIGHT, Verdict};
use crate::arcade::Name;
use crate::lobby::shared_game::SeatView;
use crate::ui::widgets::Label;
use crate::ui::{Hue, Ink, Theme, columns, shorten};

const SHORTEST_NAME: u16 = 6;

/// A row for each seat: the name in its colour, and a figure at the right.
pub struct Scoreboard<'a> {
    theme: &'a Theme,
    title: &'a str,
    seats: &'a [SeatView],
    you: Option<usize>,
    /// The seats in the order shown, each with its figure.
    rows: Vec<(usize, Line<'a>)>,
    free_seats: usize,
    watchers: &'a [Name],
}

impl<'a> Scoreboard<'a> {
    pub fn new(theme: &'a Theme, title: &'a str, seats: &'a [SeatView], you: Option<usize>) -> Self {
        let rows = (0..seats.len()).map(|seat| (seat, Line::default())).collect();
        Self { theme, title, seats, you, rows, free_seats: 0, watchers: &[] }
    }

    pub fn rows(self, rows: impl IntoIterator<Item = (usize, Line<'a>)>) -> Self {
        Self { rows: rows.into_iter().collect(), ..self }
    }

    pub fn free_seats(self, free_seats: usize) -> Self {
        Self { free_seats, ..self }
    }

    pub fn watchers(self, watchers: &'a [Name]) -> Self {
        Self { watchers, ..self }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16 + 2
    }

    /// The end of a race: the verdict, these standings, and whose board is in view at their left. Returns
    /// the room that is left for the question whether to play again.
    pub fn render_result(self, verdict: &str, board: &str, flex: Flex, area: Rect, buf: &mut Buffer) -> Rect {
        let (theme, heights) = (self.theme, [Verdict::HEIGHT, self.height(), 1, PLAY_AGAIN_HEIGHT]);
        let [band, standings, label, question] = Layout::vertical(heights).spacing(1).flex(flex).areas(area);
        Verdict { theme, text: verdict }.render(band, buf);
        self.render(standings, buf);
        Label::new(theme.line(format!("◂ {board}"), Ink::Muted)).render(label, buf);
        question
    }

    fn name(&self, seat: usize, width: u16) -> Line<'a> {
        let (theme, SeatView { name, presence, .. }) = (self.theme, &self.seats[seat]);
        let badge = theme.span("•", Ink::Hue(Hue::of_seat(seat)));
        let remark = presence.remark().or((self.you == Some(seat)).then_some("you"));
        let remark = theme.span(remark.map(|remark| format!(" ({remark})")).unwrap_or_default(), Ink::Muted);
        let name =
            shorten(name.as_str(), width.saturating_sub(2 + columns(&remark.content)).max(SHORTEST_NAME));
        Line::from_iter([badge, " ".into(), theme.span(name, Ink::Hue(Hue::of_seat(seat))).bold(), remark])
    }
}

impl Widget for Scoreboard<'_> {
    /// Where there are too few rows, the viewer's takes the last.
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let (theme, block) = (self.theme, super::list_panel(self.theme, self.title, self.rows.len(), area));
        let inside = block.inner(area);
        block.render(area, buf);
        let own = self.rows.iter().position(|(seat, _)| Some(*seat) == self.you);
        if let Some((own, last)) =
            own.zip(usize::from(inside.height).checked_sub(1)).filter(|(own, last)| own > last)
        {
            self.rows.swap(own, last);
        }
        let mut lines = inside.rows();
        for ((seat, figure), line) in self.rows.iter().zip(&mut lines) {
            let width = line.width.saturating_sub(figure.width() as u16 + 1);
            Label::new(self.name(*seat, width)).render(Rect { width, ..line }, buf);
            figure.clone().right_aligned().render(line, buf);
        }
        for line in lines.by_ref().take(self.free_seats) {
            theme.line("· free seat", Ink::Muted).render(line, buf);
        }
        if let Some(line) = lines.next_back().filter(|_| !self.watchers.is_empty()) {
            let names: Vec<&str> = self.watchers.iter().map(Name::as_str).collect();
            Label::new(theme.line(format!("Watching: {}", names.join(", ")), Ink::Muted)).render(line, buf);
        }
    }
}
