//! The calendar of one month, with a mark for each challenge that was played.

use std::cmp::Ordering;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, StatefulWidget, Widget};

use super::Action;
use crate::arcade::summary::{AttemptKind, Summary};
use crate::games;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{PushButton, outline};
use crate::ui::{ClickMap, Ink, Surface, Theme};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The most that a month touches.
const WEEKS: u16 = 6;
const ARROW_WIDTH: u16 = 5;

/// Each day of a month, with the attempt at each game's challenge.
pub struct Month(Vec<(Date, Vec<Option<AttemptKind>>)>);

impl Month {
    /// The month that a day is in.
    pub fn of(day: Date, summary: &Summary) -> Self {
        let attempts = |day| {
            games::ALL
                .iter()
                .map(|game| summary.attempt(game.id(), day).map(|attempt| attempt.kind))
                .collect()
        };
        let days = day.first_of_month().series(1.day()).take(day.days_in_month() as usize);
        Self(days.map(|day| (day, attempts(day))).collect())
    }
}

pub struct MonthCalendar<'a> {
    pub theme: &'a Theme,
    pub month: &'a Month,
    pub selected: Date,
    /// Later days cannot be chosen.
    pub today: Date,
    pub has_focus: bool,
    /// Whether there is a blank row above each week.
    pub is_spacious: bool,
}

impl MonthCalendar<'_> {
    pub fn height(&self) -> u16 {
        3 + WEEKS * self.week_height()
    }

    fn week_height(&self) -> u16 {
        1 + u16::from(self.is_spacious)
    }

    /// The arrows to the months before and after, at the right of the frame's top.
    fn render_arrows(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Action>) {
        let has_later = self.selected.last_of_month() < self.today;
        let arrows =
            [("◂", -1, 2), ("▸", 1, 1)].into_iter().filter(|(_, months, _)| *months < 0 || has_later);
        for (arrow, months, from_right) in arrows {
            let x = area.right().saturating_sub(1 + from_right * (ARROW_WIDTH + 1));
            let action = Action::Day(self.selected.saturating_add(months.months()));
            PushButton::new(self.theme, arrow, action).render(
                Rect::new(x, area.y, ARROW_WIDTH, 1),
                buf,
                clicks,
            );
        }
    }

    fn render_day(
        &self,
        day: Date,
        attempts: &[Option<AttemptKind>],
        area: Rect,
        buf: &mut Buffer,
        is_hovered: bool,
    ) {
        let theme = self.theme;
        let ink = match day.cmp(&self.today) {
            Ordering::Less => Ink::Text,
            Ordering::Equal => Ink::Accent,
            Ordering::Greater => Ink::Faint,
        };
        let mark = |(game, attempt): (&&dyn games::Game, &Option<AttemptKind>)| match attempt {
            Some(AttemptKind::OnTheDay) => theme.span("●", Ink::Hue(game.hue())),
            Some(AttemptKind::Later | AttemptKind::Practice) => theme.span("○", Ink::Hue(game.hue())),
            None if day > self.today => Span::raw(" "),
            None => theme.span("·", Ink::Faint),
        };
        let number = theme.span(format!("{:>2} ", day.day()), ink);
        let line: Line = [number].into_iter().chain(games::ALL.iter().zip(attempts).map(mark)).collect();
        line.centered().render(area, buf);
        match (day == self.selected, self.has_focus) {
            (true, true) => buf.set_style(area, theme.surface(Surface::Cursor).not_dim()),
            (true, false) => buf.set_style(area, background_of(theme, Surface::Lit)),
            _ if is_hovered => buf.set_style(area, background_of(theme, Surface::Hover)),
            _ => {}
        }
    }
}

/// A surface that leaves the colours of the text on it.
fn background_of(theme: &Theme, surface: Surface) -> Style {
    Style { fg: None, ..theme.surface(surface) }
}

impl StatefulWidget for MonthCalendar<'_> {
    type State = ClickMap<Action>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Action>) {
        let (theme, title) = (self.theme, self.selected.strftime("%B %Y").to_string());
        let block = outline(theme, &title, if self.has_focus { Ink::Accent } else { Ink::Faint })
            .padding(Padding::ZERO)
            .style(theme.surface(Surface::Panel));
        let inside = block.inner(area);
        block.render(area, buf);
        self.render_arrows(area, buf, clicks);
        let pitch = (inside.width + 1) / 7;
        let grid = centered(inside, 7 * pitch - 1, inside.height);
        let cell =
            |column: u16, y: u16| Rect { x: grid.x + column * pitch, width: pitch - 1, ..row(grid, y) };
        for (column, name) in (0..).zip(WEEKDAYS) {
            theme.line(name, Ink::Muted).centered().render(cell(column, 0), buf);
        }
        let first_place = self.selected.first_of_month().weekday().to_monday_zero_offset() as u16;
        for (place, (day, attempts)) in (first_place..).zip(&self.month.0) {
            let area = cell(place % 7, (1 + place / 7) * self.week_height());
            let is_hovered = *day <= self.today && clicks.add(area, Action::Day(*day));
            self.render_day(*day, attempts, area, buf, is_hovered);
        }
    }
}
