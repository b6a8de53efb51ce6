//! A form's cursor, and what keys and clicks ask of its rows.

use ratatui::widgets::ListState;

use super::row::{FormRow, RowValue};
use crate::ui::{ClickMap, Clickable, Key};

/// The rows by which the page keys move.
const PAGE: usize = 10;

/// What a key or a click asks of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormAction<Id> {
    /// Enter, Space, or a click on an item or on a stepper's value.
    Choose(Id),
    Step(Id, isize),
    Select(Id),
}

impl<Id> FormAction<Id> {
    pub fn id(&self) -> &Id {
        match self {
            Self::Choose(id) | Self::Step(id, _) | Self::Select(id) => id,
        }
    }

    /// The same action under another kind of id, for a component's row within a larger form.
    pub fn with_id<Other>(&self, id: Other) -> FormAction<Other> {
        match self {
            Self::Choose(_) => FormAction::Choose(id),
            Self::Step(_, steps) => FormAction::Step(id, *steps),
            Self::Select(_) => FormAction::Select(id),
        }
    }

    /// How far a stepper moves: choosing one steps it forwards.
    pub fn steps(&self) -> Option<isize> {
        match self {
            Self::Choose(_) => Some(1),
            Self::Step(_, steps) => Some(*steps),
            Self::Select(_) => None,
        }
    }
}

/// The selected row, the scroll and the click targets. The rows are passed in each time, so they may
/// change freely.
///
/// A screen turns keys into actions with [`FormState::key`], and on any action calls [`FormState::select`].
#[derive(Clone, Debug)]
pub struct FormState<Id> {
    selected: Option<Id>,
    pub(super) list: ListState,
    pub(super) clicks: ClickMap<FormAction<Id>>,
}

impl<Id> Default for FormState<Id> {
    fn default() -> Self {
        Self { selected: None, list: ListState::default(), clicks: ClickMap::default() }
    }
}

impl<Id: Clone + PartialEq> FormState<Id> {
    pub fn select(&mut self, id: Id) {
        self.selected = Some(id);
    }

    /// The selected row or, if that has gone, the row nearest to where it was last drawn.
    pub fn selected(&self, rows: &[FormRow<Id>]) -> Option<Id> {
        rows[self.selected_index(rows)?].id.clone()
    }

    /// What Enter does.
    pub fn choice(&self, rows: &[FormRow<Id>]) -> Option<FormAction<Id>> {
        self.selected(rows).map(FormAction::Choose)
    }

    pub fn key(&self, key: Key, rows: &[FormRow<Id>]) -> Option<FormAction<Id>> {
        let index = self.selected_index(rows)?;
        let ids: Vec<&Id> = rows.iter().filter_map(|row| row.id.as_ref()).collect();
        let (place, last) = (rows[..index].iter().filter(|row| row.id.is_some()).count(), ids.len() - 1);
        let (id, is_stepper) = (ids[place].clone(), matches!(rows[index].value, RowValue::Stepper(_)));
        let place = match key {
            Key::Enter | Key::SPACE => return Some(FormAction::Choose(id)),
            Key::Left | Key::Char('h') if is_stepper => return Some(FormAction::Step(id, -1)),
            Key::Right | Key::Char('l') if is_stepper => return Some(FormAction::Step(id, 1)),
            Key::Up | Key::BackTab | Key::Char('k') => (place + last) % ids.len(),
            Key::Down | Key::Tab | Key::Char('j') => (place + 1) % ids.len(),
            Key::PageUp => place.saturating_sub(PAGE),
            Key::PageDown => last.min(place + PAGE),
            Key::Home => 0,
            Key::End => last,
            _ => return None,
        };
        Some(FormAction::Select(ids[place].clone()))
    }

    pub(super) fn selected_index(&self, rows: &[FormRow<Id>]) -> Option<usize> {
        let last_drawn = self.list.selected().unwrap_or(0).min(rows.len());
        let mut nearest = (last_drawn..rows.len()).chain((0..last_drawn).rev());
        let chosen = rows.iter().position(|row| row.id.is_some() && row.id == self.selected);
        chosen.or_else(|| nearest.find(|index| rows[*index].id.is_some()))
    }
}

impl<Id: Clone> Clickable for FormState<Id> {
    type Target = FormAction<Id>;

    fn clicks(&mut self) -> &mut ClickMap<FormAction<Id>> {
        &mut self.clicks
    }
}
