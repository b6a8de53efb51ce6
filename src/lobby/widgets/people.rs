//! Who is here, and who has won what.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, Table, Widget};

use crate::lobby::evening::EveningLine;
use crate::lobby::overview::PersonLine;
use crate::ui::widgets::panel;
use crate::ui::{Ink, Theme, columns, shorten};

/// What a panel's frame and padding take of its width, and its frame of its height.
const FRAME: (u16, u16) = (4, 2);

/// For `watching`.
const DOING_WIDTH: u16 = 8;

/// A row for each person or, where there are too many for that, their names in running text.
pub struct PeoplePanel<'a> {
    pub theme: &'a Theme,
    pub people: &'a [PersonLine],
}

impl PeoplePanel<'_> {
    /// The height at which every name shows.
    pub fn least_height(&self, width: u16) -> u16 {
        self.packed(width.saturating_sub(FRAME.0)).len() as u16 + FRAME.1
    }

    fn packed(&self, width: u16) -> Vec<Line<'_>> {
        let mut lines: Vec<Line> = Vec::new();
        for person in self.people {
            let name = self.theme.span(person.name.as_str(), ink_of(person));
            match lines.last_mut().filter(|line| line.width() as u16 + 2 + columns(&name.content) <= width) {
                Some(line) => line.extend([self.theme.span(", ", Ink::Faint), name]),
                None => lines.push(name.into()),
            }
        }
        lines
    }

    fn row<'a>(&self, person: &'a PersonLine, width: u16) -> Row<'a> {
        let role = match (person.is_you, person.is_host) {
            (true, _) => " (you)",
            (false, true) => " (host)",
            (false, false) => "",
        };
        let (theme, room) = (self.theme, width.saturating_sub(DOING_WIDTH + 1 + columns(role)));
        let name = Line::from_iter([
            theme.span(shorten(person.name.as_str(), room), ink_of(person)),
            theme.span(role, Ink::Muted),
        ]);
        Row::new([name, theme.line(person.doing, Ink::Muted).right_aligned()])
    }
}

fn ink_of(person: &PersonLine) -> Ink {
    if person.is_you { Ink::Strong } else { Ink::Text }
}

impl Widget for PeoplePanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(self.theme, &format!("Here · {}", self.people.len()));
        let inside = block.inner(area);
        block.render(area, buf);
        if self.people.len() <= inside.height.into() {
            let rows = self.people.iter().map(|person| self.row(person, inside.width));
            return Table::new(rows, [Fill(1), Length(DOING_WIDTH)]).render(inside, buf);
        }
        let mut lines = self.packed(inside.width);
        if lines.len() > inside.height.into() {
            lines.truncate(inside.height.saturating_sub(1).into());
            lines.push(self.theme.line("and more", Ink::Muted));
        }
        Text::from(lines).render(inside, buf);
    }
}

pub struct StandingsPanel<'a> {
    pub theme: &'a Theme,
    pub lines: &'a [EveningLine],
}

impl StandingsPanel<'_> {
    pub fn height(&self) -> u16 {
        self.lines.len().max(1) as u16 + FRAME.1
    }
}

impl Widget for StandingsPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, block) =
            (self.theme, super::list_panel(self.theme, "This evening", self.lines.len(), area));
        let inside = block.inner(area);
        block.render(area, buf);
        let Some(best) = self.lines.first() else {
            return theme.line("No results yet", Ink::Muted).render(inside, buf);
        };
        let rows = self.lines.iter().map(|EveningLine { name, won, played }| {
            let ink = if *won == best.won && *won > 0 { Ink::Accent } else { Ink::Text };
            Row::new([
                theme.line(shorten(name.as_str(), inside.width.saturating_sub(13)), ink),
                theme.line(format!("won {won} of {played}"), ink).right_aligned(),
            ])
        });
        Table::new(rows, [Fill(1), Length(12)]).render(inside, buf);
    }
}
