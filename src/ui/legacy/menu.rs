//! A list of rows to choose from or to set: every menu and form.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Scroll;
use crate::arcade::{Field, Settings, Value, text};
use crate::ui::legacy::Cut;
use crate::ui::{Ink, Key, Painter, Surface, columns};

#[derive(Clone, Debug)]
enum Kind {
    Heading,
    /// Something to choose, with a remark at its right.
    Item(String),
    /// A value that Left and Right change.
    Stepper(String),
}

#[derive(Clone, Debug)]
pub struct Row {
    label: String,
    kind: Kind,
}

impl Row {
    /// A row that cannot be selected. With no label it is a gap.
    pub fn heading(label: impl Into<String>) -> Self {
        Self { label: label.into(), kind: Kind::Heading }
    }

    pub fn item(label: impl Into<String>, remark: impl Into<String>) -> Self {
        Self { label: label.into(), kind: Kind::Item(remark.into()) }
    }

    pub fn stepper(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), kind: Kind::Stepper(value.into()) }
    }

    /// A setting with its value.
    pub fn setting(field: &Field, settings: &Settings) -> Self {
        let value = match settings.value(field) {
            Value::Choice(name) => text::label(name),
            Value::Number(number) => number.to_string(),
            Value::Switch(on) => if on { "On" } else { "Off" }.to_owned(),
            Value::Colour(None) => "Auto".to_owned(),
            Value::Colour(Some([red, green, blue])) => format!("#{red:02x}{green:02x}{blue:02x}"),
        };
        Self::stepper(field.label(), value)
    }

    fn is_selectable(&self) -> bool {
        !matches!(self.kind, Kind::Heading)
    }
}

/// What a key or a click asks of a row, which is named by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    /// Enter, Space or a click on an item, or on a stepper's value.
    Choose(usize),
    Step(usize, isize),
    Select(usize),
}

impl MenuAction {
    pub fn row(self) -> usize {
        match self {
            Self::Choose(row) | Self::Step(row, _) | Self::Select(row) => row,
        }
    }

    /// How far a stepper moves: choosing one steps it forwards.
    pub fn steps(self) -> Option<isize> {
        match self {
            Self::Choose(_) => Some(1),
            Self::Step(_, steps) => Some(steps),
            Self::Select(_) => None,
        }
    }
}

/// The cursor in a list. The rows are passed in each time, so they may change freely.
///
/// A screen turns keys into actions with [`Menu::key`], and on any action calls [`Menu::select`].
#[derive(Clone, Debug, Default)]
pub struct Menu {
    cursor: usize,
    scroll: Scroll,
}

impl Menu {
    const PAGE: usize = 10;

    pub fn select(&mut self, row: usize) {
        self.cursor = row;
    }

    /// The row under the cursor, or the nearest one that can be selected.
    pub fn selected(&self, rows: &[Row]) -> usize {
        let candidates = (self.cursor..rows.len()).chain((0..self.cursor.min(rows.len())).rev());
        candidates.into_iter().find(|row| rows[*row].is_selectable()).unwrap_or(0)
    }

    /// What Enter does.
    pub fn choice(&self, rows: &[Row]) -> MenuAction {
        MenuAction::Choose(self.selected(rows))
    }

    pub fn key(&self, key: Key, rows: &[Row]) -> Option<MenuAction> {
        let stops: Vec<usize> = (0..rows.len()).filter(|row| rows[*row].is_selectable()).collect();
        let (row, last) = (self.selected(rows), stops.len().checked_sub(1)?);
        let place = stops.partition_point(|stop| *stop < row);
        let steps = matches!(rows[row].kind, Kind::Stepper(_));
        let place = match key {
            Key::Enter | Key::SPACE => return Some(MenuAction::Choose(row)),
            Key::Left | Key::Char('h') if steps => return Some(MenuAction::Step(row, -1)),
            Key::Right | Key::Char('l') if steps => return Some(MenuAction::Step(row, 1)),
            Key::Up | Key::BackTab | Key::Char('k') => (place + last) % stops.len(),
            Key::Down | Key::Tab | Key::Char('j') => (place + 1) % stops.len(),
            Key::PageUp => place.saturating_sub(Self::PAGE),
            Key::PageDown => last.min(place + Self::PAGE),
            Key::Home => 0,
            Key::End => last,
            _ => return None,
        };
        Some(MenuAction::Select(stops[place]))
    }

    /// One line for each row, scrolling if need be.
    pub fn draw<A: From<MenuAction>>(&self, painter: &mut Painter<A>, mut area: Rect, rows: &[Row]) {
        let selected = self.selected(rows);
        let shown = self.scroll.follow(selected, area.height.into(), rows.len());
        if shown.len() < rows.len() {
            Scroll::draw_bar(painter, area.cut_right(2), &shown, rows.len());
        }
        let widest =
            rows.iter().map(|row| if let Kind::Stepper(value) = &row.kind { columns(value) } else { 0 });
        let stepper_width = (widest.max().unwrap_or(0).max(13) + 6).min(area.width * 2 / 3);
        for (line, index) in area.rows().zip(shown) {
            draw_row(painter, line, &rows[index], index, index == selected, stepper_width);
        }
    }
}

fn draw_row<A: From<MenuAction>>(
    painter: &mut Painter<A>,
    mut line: Rect,
    row: &Row,
    index: usize,
    selected: bool,
    stepper_width: u16,
) {
    let action = match row.kind {
        Kind::Heading => {
            painter.text(line, &row.label, Ink::Accent);
            return;
        }
        Kind::Item(_) => MenuAction::Choose(index),
        Kind::Stepper(_) => MenuAction::Select(index),
    };
    let theme = painter.theme;
    let hovered = painter.target(line, action);
    let style = |ink| if selected { theme.surface(Surface::Cursor) } else { theme.ink(ink) };
    if selected || hovered {
        painter.fill(line, if selected { Surface::Cursor } else { Surface::Hover });
    }
    painter.put(line.cut_left(2), if selected { "▸" } else { "" }, style(Ink::Text));
    match &row.kind {
        Kind::Heading => {}
        Kind::Item(remark) => {
            line.cut_right(1);
            let room = line.width.saturating_sub(columns(&row.label) + 2).max(line.width / 2);
            painter.line(
                line.cut_right(columns(remark).min(room)),
                Line::styled(remark.as_str(), style(Ink::Muted)),
            );
        }
        Kind::Stepper(value) => {
            let mut place = line.cut_right(stepper_width);
            for (end, arrow, steps) in [(place.cut_left(3), "◂", -1), (place.cut_right(3), "▸", 1)] {
                painter.target(end, MenuAction::Step(index, steps));
                painter.line(end, Line::styled(arrow, style(Ink::Muted)).centered());
            }
            painter.target(place, MenuAction::Choose(index));
            painter.line(place, Line::styled(value.as_str(), style(Ink::Strong)).centered());
        }
    }
    line.cut_right(1);
    painter.line(line, Line::styled(row.label.as_str(), style(Ink::Text)));
}
