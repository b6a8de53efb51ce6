//! A high-score table.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, BlockExt, Row, StatefulWidget, Table, TableState, Widget};

use crate::arcade::PlayId;
use crate::arcade::summary::{HighScore, TABLE_LENGTH};
use crate::ui::{Calendar, Ink, Surface, Theme, columns, shorten};

/// The least width at which dates are shown.
const DATED_WIDTH: u16 = 35;
const PLACE_WIDTH: u16 = 3;
const DATE_WIDTH: u16 = 11;

/// The ten places, or as many as fit around the marked game's.
pub struct HighScores<'a> {
    theme: &'a Theme,
    scores: &'a [HighScore],
    calendar: Calendar,
    marked: Option<usize>,
    block: Option<Block<'a>>,
}

impl<'a> HighScores<'a> {
    pub fn new(theme: &'a Theme, scores: &'a [HighScore], calendar: Calendar) -> Self {
        Self { theme, scores, calendar, marked: None, block: None }
    }

    pub fn block(self, block: Block<'a>) -> Self {
        Self { block: Some(block), ..self }
    }

    /// Marks one game, if it is in the table.
    pub fn marked(self, id: PlayId) -> Self {
        Self { marked: self.scores.iter().position(|score| score.id == id), ..self }
    }

    fn row(&self, place: usize, name_width: u16) -> Row<'a> {
        let (theme, is_marked) = (self.theme, self.marked == Some(place));
        let number = match is_marked {
            true => theme.line(format!("▸{:2}", place + 1), Ink::Accent),
            false => theme.line(format!("{:3}", place + 1), Ink::Muted),
        };
        let Some(score) = self.scores.get(place) else {
            return Row::new([number, theme.line("·", Ink::Faint)]);
        };
        let name = match &score.name {
            Some(name) => theme.line(shorten(name.as_str(), name_width), Ink::Text),
            None => theme.line("(no name)", Ink::Muted),
        };
        let ink = if is_marked || place == 0 { Ink::Accent } else { Ink::Strong };
        let date = theme.line(self.calendar.date_of(score.date).to_string(), Ink::Muted);
        let cells: [Line; 4] =
            [number, name, theme.line(score.merit.to_string(), ink).right_aligned(), date.right_aligned()];
        let row = Row::new(cells);
        if is_marked { row.style(theme.surface(Surface::Lit)) } else { row }
    }
}

impl Widget for HighScores<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.block.as_ref().render(area, buf);
        let area = self.block.inner_if_some(area);
        let merit = self.scores.iter().map(|score| columns(&score.merit.to_string())).max().unwrap_or(0);
        let mut widths = vec![PLACE_WIDTH, merit];
        widths.extend((area.width >= DATED_WIDTH).then_some(DATE_WIDTH));
        // A blank column follows every cell, so the marked row's highlight reaches past its last figure.
        let name_width = area.width.saturating_sub(widths.iter().map(|width| width + 1).sum::<u16>() + 1);
        widths.insert(1, name_width);
        let table = Table::new((0..TABLE_LENGTH).map(|place| self.row(place, name_width)), widths);
        StatefulWidget::render(table, area, buf, &mut TableState::new().with_selected(self.marked));
    }
}
