//! A list that may have a million rows.

use std::marker::PhantomData;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::VerticalScrollbar;
use super::scrolling::follow;
use crate::ui::{ClickMap, Clickable, Surface, Theme, fix_in_place};

/// The columns that the scroll bar takes, with a gap before it.
const SCROLLBAR_WIDTH: u16 = 2;

/// A [`Table`] with a scroll bar, which asks only for the rows in view. Each row is a click target, made
/// from its index.
pub struct LongList<'a, F, Target> {
    theme: &'a Theme,
    length: usize,
    selected: Option<usize>,
    rows: F,
    widths: &'a [Constraint],
    highlight: Option<Surface>,
    target: PhantomData<Target>,
}

impl<'a, F: FnOnce(Range<usize>, u16) -> Vec<Row<'a>>, Target> LongList<'a, F, Target> {
    /// `rows` is given the indices in view, which include `selected`, and the width of a row.
    pub fn new(theme: &'a Theme, length: usize, selected: Option<usize>, rows: F) -> Self {
        Self {
            theme,
            length,
            selected,
            rows,
            widths: &[Constraint::Fill(1)],
            highlight: None,
            target: PhantomData,
        }
    }

    /// The widths of the columns, if there are several.
    pub fn widths(self, widths: &'a [Constraint]) -> Self {
        Self { widths, ..self }
    }

    /// The selected row's surface. [`Surface::Cursor`] also replaces its inks.
    pub fn highlight(self, highlight: Option<Surface>) -> Self {
        Self { highlight, ..self }
    }
}

/// The scroll and the click targets.
pub struct LongListState<Target = usize> {
    first: usize,
    selected_area: Rect,
    clicks: ClickMap<Target>,
}

impl<Target> Default for LongListState<Target> {
    fn default() -> Self {
        Self { first: 0, selected_area: Rect::ZERO, clicks: ClickMap::default() }
    }
}

impl<Target> LongListState<Target> {
    /// Where the selected row was last drawn.
    pub fn selected_area(&self) -> Rect {
        self.selected_area
    }
}

impl<Target: Clone> Clickable for LongListState<Target> {
    type Target = Target;

    fn clicks(&mut self) -> &mut ClickMap<Target> {
        &mut self.clicks
    }
}

impl<'a, F: FnOnce(Range<usize>, u16) -> Vec<Row<'a>>, Target: From<usize>> StatefulWidget
    for LongList<'a, F, Target>
{
    type State = LongListState<Target>;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut Self::State) {
        let Self { theme, length, selected, rows, widths, highlight, .. } = self;
        let shown = follow(&mut state.first, selected, area.height.into(), length);
        VerticalScrollbar::new(theme, shown.start, shown.len(), length).render(area, buf);
        let scrollbar_width = if shown.len() < length { SCROLLBAR_WIDTH } else { 0 };
        let area = Rect { width: area.width.saturating_sub(scrollbar_width), ..area };

        state.selected_area = Rect::ZERO;
        for (line, index) in area.rows().zip(shown.clone()) {
            let mut surface = state.clicks.add(line, Target::from(index)).then_some(Surface::Hover);
            if selected == Some(index) {
                (state.selected_area, surface) = (line, highlight.or(surface));
            }
            if let Some(surface) = surface {
                buf.set_style(line, theme.surface(surface));
            }
        }
        Widget::render(Table::new(rows(shown, area.width), widths), area, buf);
        if highlight == Some(Surface::Cursor) {
            buf.set_style(state.selected_area, theme.surface(Surface::Cursor));
        }
        for gap in Layout::horizontal(widths).flex(Flex::Start).spacing(1).split_with_spacers(area).1.iter() {
            fix_in_place(*gap, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::testing::{self, text_of};
    use crate::ui::theme::Capabilities;

    #[test]
    fn right_to_left_columns_keep_their_order_under_the_cursor() {
        let (theme, mut state) = (testing::theme(Capabilities::FULL), LongListState::<usize>::default());
        let list = LongList::new(&theme, 1, Some(0), |_, _| vec![Row::new(["12", "א", "ב"])])
            .widths(&[Constraint::Length(2), Constraint::Length(1), Constraint::Length(1)])
            .highlight(Some(Surface::Cursor));
        let buf = testing::render(&theme, 6, 1, |area, buf| list.render(area, buf, &mut state));
        assert_eq!(text_of(&buf), "12 א ב");
    }

    #[test]
    fn only_the_rows_around_the_selected_one_are_built() {
        let (theme, mut state) = (testing::theme(Capabilities::FULL), LongListState::<usize>::default());
        let rows = |shown: Range<usize>, width| {
            assert_eq!((&shown, width), (&(999_997..1_000_000), 8));
            shown.map(|index| Row::new([index.to_string()])).collect()
        };
        let list = LongList::new(&theme, 1_000_000, Some(999_999), rows);
        let buf = testing::render(&theme, 10, 3, |area, buf| list.render(area, buf, &mut state));
        assert_eq!(text_of(&buf), "999997   │\n999998   │\n999999   █");
        assert_eq!(state.clicks.at(Position::new(0, 1)).map(|(_, index)| *index), Some(999_998));
        assert_eq!(state.selected_area(), Rect::new(0, 2, 8, 1));
    }
}
