//! The named players' records against each other.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use crate::arcade::Name;
use crate::arcade::summary::Career;
use crate::ui::widgets::{VerticalScrollbar, panel};
use crate::ui::{Ink, Theme};

const HEADINGS: [&str; 7] = ["Player", "Games", "Wins", "Words", "Forfeits", "  Against", "W-D-L"];
const WIDTHS: [u16; 7] = [Name::WIDTH as u16, 5, 5, 6, 9, Name::WIDTH as u16 + 2, 11];

/// The players, best first, with a line for each of their rivals.
pub struct CareersTable<'a> {
    pub theme: &'a Theme,
    pub careers: &'a BTreeMap<Name, Career>,
}

impl StatefulWidget for CareersTable<'_> {
    type State = TableState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let theme = self.theme;
        let mut players: Vec<(&Name, &Career)> = self.careers.iter().collect();
        players.sort_by_key(|(_, career)| std::cmp::Reverse((career.won, career.points)));
        let rows: Vec<Row> =
            players.into_iter().flat_map(|(name, career)| lines_of(name, career)).map(row).collect();
        let (total, shown) = (rows.len(), usize::from(area.height.saturating_sub(3)));
        *state.offset_mut() = state.offset().min(total.saturating_sub(shown));
        let table = Table::new(rows, WIDTHS)
            .header(row(HEADINGS.map(str::to_owned)).style(theme.ink(Ink::Accent)))
            .block(panel(theme, "Players"));
        StatefulWidget::render(table, area, buf, state);
        VerticalScrollbar::new(theme, state.offset(), shown, total)
            .render(area.inner(Margin::new(0, 1)), buf);
    }
}

/// One line for each rival, with the player's own figures on the first.
fn lines_of(name: &Name, career: &Career) -> Vec<[String; 7]> {
    let mut lines = vec![<[String; 7]>::default(); career.rivals.len().max(1)];
    let figures = [career.played.into(), career.won.into(), career.points, career.forfeits.into()];
    lines[0][0] = name.to_string();
    lines[0][1..5].clone_from_slice(&figures.map(|figure: u64| figure.to_string()));
    for (line, (rival, games)) in lines.iter_mut().zip(&career.rivals) {
        line[5] = format!("  {rival}");
        line[6] = format!("{}-{}-{}", games.ahead, games.level, games.behind);
    }
    lines
}

/// The four figures are aligned at the right.
fn row(cells: [String; 7]) -> Row<'static> {
    let cell = |(column, text): (usize, String)| match column {
        1..5 => Line::from(text).right_aligned(),
        _ => Line::from(text),
    };
    cells.into_iter().enumerate().map(cell).collect()
}
