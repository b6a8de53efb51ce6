//! A list that may have a million lines.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::VerticalScrollbar;
use super::tile_grid::follow;
use crate::ui::layout::row;
use crate::ui::{ClickMap, Clickable, Surface, Theme};

/// A [`List`] that asks only for the lines in view. Each line is a click target, by its index.
pub struct LongList<'a, F> {
    theme: &'a Theme,
    length: usize,
    selected: usize,
    lines: F,
    is_highlighted: bool,
}

impl<'a, F: FnOnce(Range<usize>, u16) -> Vec<Line<'a>>> LongList<'a, F> {
    /// `lines` is given the indices in view, which include `selected`, and the width of a line.
    pub fn new(theme: &'a Theme, length: usize, selected: usize, lines: F) -> Self {
        Self { theme, length, selected, lines, is_highlighted: false }
    }

    /// Whether the selected line is drawn as the cursor.
    pub fn highlighted(self, is_highlighted: bool) -> Self {
        Self { is_highlighted, ..self }
    }
}

/// The scroll and the click targets.
#[derive(Clone, Debug, Default)]
pub struct LongListState {
    first: usize,
    selected_area: Rect,
    clicks: ClickMap<usize>,
}

impl LongListState {
    /// Where the selected line was last drawn.
    pub fn selected_area(&self) -> Rect {
        self.selected_area
    }
}

impl Clickable for LongListState {
    type Target = usize;

    fn clicks(&mut self) -> &mut ClickMap<usize> {
        &mut self.clicks
    }
}

impl<'a, F: FnOnce(Range<usize>, u16) -> Vec<Line<'a>>> StatefulWidget for LongList<'a, F> {
    type State = LongListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut LongListState) {
        let Self { theme, length, selected, lines, is_highlighted } = self;
        let shown = follow(&mut state.first, selected, area.height.into(), length);
        VerticalScrollbar::new(theme, shown.start, shown.len(), length).render(area, buf);
        let scrollbar_width = if shown.len() < length { 2 } else { 0 };
        let area = Rect { width: area.width.saturating_sub(scrollbar_width), ..area };
        for (line, index) in area.rows().zip(shown.clone()) {
            if state.clicks.add(line, index) {
                buf.set_style(line, theme.surface(Surface::Hover));
            }
        }
        let selected_row = selected.saturating_sub(shown.start);
        state.selected_area = row(area, selected_row as u16);
        let highlight = if is_highlighted { theme.surface(Surface::Cursor) } else { Style::new() };
        let list = List::new(lines(shown, area.width)).highlight_style(highlight);
        StatefulWidget::render(list, area, buf, &mut ListState::default().with_selected(Some(selected_row)));
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;
    use crate::testing::{self, text_of};
    use crate::ui::theme::Capabilities;

    #[test]
    fn only_the_lines_around_the_selected_one_are_built() {
        let (theme, mut state) = (testing::theme(Capabilities::FULL), LongListState::default());
        let lines = |shown: Range<usize>, width| {
            assert_eq!((&shown, width), (&(999_997..1_000_000), 8));
            shown.map(|index| Line::from(index.to_string())).collect()
        };
        let list = LongList::new(&theme, 1_000_000, 999_999, lines);
        let buf = testing::render(&theme, 10, 3, |area, buf| list.render(area, buf, &mut state));
        assert_eq!(text_of(&buf), "999997   │\n999998   │\n999999   █");
        assert_eq!(state.clicks.at(Position::new(0, 1)).map(|(_, index)| *index), Some(999_998));
        assert_eq!(state.selected_area(), Rect::new(0, 2, 8, 1));
    }
}
