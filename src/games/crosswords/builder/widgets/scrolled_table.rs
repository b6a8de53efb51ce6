//! A table whose rows are built only while they are in view.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use crate::ui::widgets::VerticalScrollbar;
use crate::ui::{ClickMap, Clickable, Surface, Theme, layout};

/// The columns that the scroll bar takes, with a gap before it.
const SCROLLBAR_WIDTH: u16 = 2;

/// How far a [`ScrolledTable`] is scrolled, and its click targets.
pub struct ScrolledTableState<T> {
    first_row: usize,
    pub(super) clicks: ClickMap<T>,
}

impl<T> Default for ScrolledTableState<T> {
    fn default() -> Self {
        Self { first_row: 0, clicks: ClickMap::default() }
    }
}

impl<T: Clone> Clickable for ScrolledTableState<T> {
    type Target = T;

    fn clicks(&mut self) -> &mut ClickMap<T> {
        &mut self.clicks
    }
}

/// A [`Table`] with a scroll bar, in which each row is a click target.
pub struct ScrolledTable<'a, F> {
    pub theme: &'a Theme,
    pub widths: &'a [Constraint],
    pub row_count: usize,
    /// The row to keep in view.
    pub followed: Option<usize>,
    /// The row to highlight, and with what.
    pub highlight: Option<(usize, Surface)>,
    /// From a row's index and width, the row and its click target.
    pub row: F,
}

impl<'a, T, F: Fn(usize, u16) -> (Row<'a>, T)> StatefulWidget for ScrolledTable<'a, F> {
    type State = ScrolledTableState<T>;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut Self::State) {
        let visible = self.visible_rows(state.first_row, area.height.into());
        state.first_row = visible.start;
        VerticalScrollbar::new(self.theme, visible.start, visible.len(), self.row_count).render(area, buf);
        let scrollbar_width = if visible.len() < self.row_count { SCROLLBAR_WIDTH } else { 0 };
        let area = Rect { width: area.width.saturating_sub(scrollbar_width), ..area };

        let rows = visible.zip(0..).map(|(index, y)| {
            let (row, target) = (self.row)(index, area.width);
            let is_hovered = state.clicks.add(layout::row(area, y), target);
            match self.highlight {
                Some((highlighted, surface)) if highlighted == index => {
                    row.style(self.theme.surface(surface))
                }
                _ if is_hovered => row.style(self.theme.surface(Surface::Hover)),
                _ => row,
            }
        });
        Widget::render(Table::new(rows, self.widths), area, buf);
    }
}

impl<F> ScrolledTable<'_, F> {
    /// Scrolls as little as shows the followed row and, in all but the lowest table, its neighbours.
    fn visible_rows(&self, mut first: usize, height: usize) -> Range<usize> {
        if let Some(followed) = self.followed {
            let padding = usize::from(height > 4);
            first = first.min(followed.saturating_sub(padding));
            first = first.max((followed + padding + 1).saturating_sub(height));
        }
        first = first.min(self.row_count.saturating_sub(height));
        first..self.row_count.min(first + height)
    }
}
