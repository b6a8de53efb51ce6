//! A list of rows to choose from or to set: every menu and form.

mod row;
mod state;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, List, StatefulWidget, Widget};

pub use self::row::FormRow;
use self::row::RowValue;
pub use self::state::{FormAction, FormState};
use super::VerticalScrollbar;
use crate::ui::text::{shorten_spans, width_of};
use crate::ui::{ClickMap, Ink, Surface, Theme, columns, shorten};

/// The width of each of a stepper's arrows.
const ARROW: u16 = 3;

/// A [`List`] with a line for each row. The rows are known by an `Id` of the screen's choosing.
pub struct Form<'a, Id> {
    theme: &'a Theme,
    rows: &'a [FormRow<Id>],
    block: Option<Block<'a>>,
    is_focused: bool,
}

impl<'a, Id: Clone + PartialEq> Form<'a, Id> {
    pub fn new(theme: &'a Theme, rows: &'a [FormRow<Id>]) -> Self {
        Self { theme, rows, block: None, is_focused: true }
    }

    /// Surrounds the form with a block. Given room, a blank row is left above and below the rows.
    pub fn block(self, block: Block<'a>) -> Self {
        Self { block: Some(block), ..self }
    }

    /// A form that does not have the keyboard only marks its selected row with an arrow.
    pub fn focused(self, is_focused: bool) -> Self {
        Self { is_focused, ..self }
    }

    /// Where the rows go.
    fn inner(&self, area: Rect) -> Rect {
        let Some(block) = &self.block else { return area };
        let inside = block.inner(area);
        inside.inner(Margin::new(0, u16::from(usize::from(inside.height) >= self.rows.len() + 2)))
    }

    /// The width of every stepper, arrows included.
    fn stepper_width(&self, width: u16) -> u16 {
        let values = self.rows.iter().map(|row| match &row.value {
            RowValue::Stepper(value) => columns(value),
            RowValue::Remark(_) => 0,
        });
        // Short values get more room than they need, unless a label would be cut for it.
        let steppers = self.rows.iter().filter(|row| matches!(row.value, RowValue::Stepper(_)));
        let longest_label = steppers.map(|row| width_of(&row.label)).max().unwrap_or(0);
        let usual = width.saturating_sub(longest_label.saturating_add(3 + 2 * ARROW)).min(13);
        values.max().unwrap_or(0).max(usual).saturating_add(2 * ARROW).min(width * 2 / 3)
    }

    /// The label at the left and the value at the right, each shortened to its share of the width.
    fn line(&self, row: &'a FormRow<Id>, is_selected: bool, width: u16, stepper_width: u16) -> Line<'a> {
        let theme = self.theme;
        let inked =
            |spans: Vec<Span<'a>>, ink| spans.into_iter().map(move |span| span.patch_style(theme.ink(ink)));
        if row.id.is_none() {
            return inked(shorten_spans(&row.label, width), Ink::Accent).collect();
        }
        let value = match &row.value {
            RowValue::Remark(remark) => {
                let room = width.saturating_sub(3);
                let room = room.saturating_sub(width_of(&row.label).saturating_add(2)).max(room / 2);
                vec![theme.span(shorten(remark, room), Ink::Muted), blank(1)]
            }
            RowValue::Stepper(value) => {
                let room = stepper_width.saturating_sub(2 * ARROW);
                let value = shorten(value, room);
                let spare = room.saturating_sub(columns(&value));
                let [less, more] = [" ◂ ", " ▸ "].map(|arrow| theme.span(arrow, Ink::Muted));
                vec![less, blank(spare / 2), theme.span(value, Ink::Strong), blank(spare.div_ceil(2)), more]
            }
        };
        let room = width.saturating_sub(2 + width_of(&value));
        let label = shorten_spans(&row.label, room.saturating_sub(1));
        let gap = blank(room.saturating_sub(width_of(&label)));
        let marker = theme.span(if is_selected { "▸ " } else { "  " }, Ink::Text);
        [marker].into_iter().chain(inked(label, Ink::Text)).chain([gap]).chain(value).collect()
    }
}

fn blank(width: u16) -> Span<'static> {
    Span::raw(" ".repeat(width.into()))
}

/// Notes a row's targets. Returns whether it is hovered.
fn add_targets<Id: Clone>(
    row: &FormRow<Id>,
    line: Rect,
    stepper_width: u16,
    clicks: &mut ClickMap<FormAction<Id>>,
) -> bool {
    let Some(id) = &row.id else { return false };
    if let RowValue::Remark(_) = row.value {
        return clicks.add(line, FormAction::Choose(id.clone()));
    }
    let is_hovered = clicks.add(line, FormAction::Select(id.clone()));
    let stepper = Rect { x: line.right() - stepper_width, width: stepper_width, ..line };
    clicks.add(stepper, FormAction::Choose(id.clone()));
    for (x, steps) in [(stepper.x, -1), (stepper.right().saturating_sub(ARROW), 1)] {
        clicks.add(Rect { x, width: ARROW, ..line }, FormAction::Step(id.clone(), steps));
    }
    is_hovered
}

impl<Id: Clone + PartialEq> StatefulWidget for Form<'_, Id> {
    type State = FormState<Id>;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut FormState<Id>) {
        self.block.as_ref().render(area, buf);
        let area = self.inner(area);
        let (theme, selected) = (self.theme, state.selected_index(self.rows));
        let hidden = self.rows.len().saturating_sub(area.height.into());
        let lines = Rect { width: area.width.saturating_sub(if hidden > 0 { 2 } else { 0 }), ..area };
        let stepper_width = self.stepper_width(lines.width);
        let line = |(index, row)| self.line(row, selected == Some(index), lines.width, stepper_width);
        let list = List::new(self.rows.iter().enumerate().map(line))
            .highlight_style(if self.is_focused { theme.surface(Surface::Cursor) } else { Style::new() })
            .scroll_padding(1);
        state.list.select(selected);
        *state.list.offset_mut() = state.list.offset().min(hidden);
        StatefulWidget::render(list, lines, buf, &mut state.list);

        let first = state.list.offset();
        VerticalScrollbar::new(theme, first, area.height.into(), self.rows.len()).render(area, buf);
        let hover = Style { fg: None, sub_modifier: Modifier::empty(), ..theme.surface(Surface::Hover) };
        for (line, (index, row)) in lines.rows().zip(self.rows.iter().enumerate().skip(first)) {
            let is_cursor = self.is_focused && selected == Some(index);
            if add_targets(row, line, stepper_width, &mut state.clicks) && !is_cursor {
                buf.set_style(line, hover);
            }
        }
    }
}
