//! One row of a form.

use ratatui::text::{Line, Span};

use crate::arcade::{Field, Settings, Value, text};

/// What stands at the right of a row.
#[derive(Clone, Debug)]
pub(super) enum RowValue {
    Remark(String),
    /// A value that Left and Right change.
    Stepper(String),
}

#[derive(Clone, Debug)]
pub struct FormRow<Id> {
    /// `None` for a heading.
    pub(super) id: Option<Id>,
    pub(super) label: Vec<Span<'static>>,
    pub(super) value: RowValue,
}

impl<Id> FormRow<Id> {
    /// A row that cannot be selected. With no label it is a gap.
    pub fn heading(label: impl Into<String>) -> Self {
        Self { id: None, label: plain(label), value: RowValue::Remark(String::new()) }
    }

    /// Something to choose, with a remark at its right.
    pub fn item(id: Id, label: impl Into<String>, remark: impl Into<String>) -> Self {
        Self { id: Some(id), label: plain(label), value: RowValue::Remark(remark.into()) }
    }

    /// Something to choose, whose label has italics or bold.
    pub fn emphasised(id: Id, label: Line<'static>) -> Self {
        Self { label: label.spans, ..Self::item(id, "", "") }
    }

    /// A value between two arrows.
    pub fn stepper(id: Id, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { id: Some(id), label: plain(label), value: RowValue::Stepper(value.into()) }
    }

    /// A setting with its value. One that has no effect says so.
    pub fn setting(id: Id, field: &Field, settings: &Settings) -> Self {
        let value = match settings.value(field) {
            Value::Choice(name) => text::label(name),
            Value::Number(number) => number.to_string(),
            Value::Switch(on) => if on { "On" } else { "Off" }.to_owned(),
            Value::Colour(None) => "Auto".to_owned(),
            Value::Colour(Some([red, green, blue])) => format!("#{red:02x}{green:02x}{blue:02x}"),
        };
        let remark = if (field.applies)(settings) { "" } else { " (Custom only)" };
        Self::stepper(id, field.label() + remark, value)
    }

    /// The same row under a wider kind of id, for a component's rows within a larger form.
    pub fn map<Other>(self, id: impl FnOnce(Id) -> Other) -> FormRow<Other> {
        FormRow { id: self.id.map(id), label: self.label, value: self.value }
    }
}

fn plain(label: impl Into<String>) -> Vec<Span<'static>> {
    vec![Span::raw(label.into())]
}
