//! Settings, declared once. The config reader, the example file and the screens all follow the
//! declarations.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Choice, cycled, text};

/// The values that a setting allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Choice(&'static [&'static str]),
    /// `step` is how far one key press moves it; any number in range is allowed.
    Number {
        least: u32,
        most: u32,
        step: u32,
    },
    Switch,
    /// `#rrggbb`, or `auto` for the theme's own.
    Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Choice(&'static str),
    Number(u32),
    Switch(bool),
    Colour(Option<[u8; 3]>),
}

/// A setting of any type: `key` in the config's `[section]`.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub section: &'static str,
    pub key: &'static str,
    /// One sentence, for the settings screen and the example config.
    pub help: &'static str,
    pub kind: Kind,
    pub default: Value,
    /// Whether it has any effect under the other settings. Only those of a Custom difficulty can have none.
    pub applies: fn(&Settings) -> bool,
}

/// Fields are the same if they have the same place in the config.
impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        (self.section, self.key) == (other.section, other.key)
    }
}

impl Field {
    pub fn label(&self) -> String {
        text::label(self.key)
    }

    /// Whether the player has changed it, to no effect under the other settings.
    pub fn is_set_in_vain(&self, settings: &Settings) -> bool {
        !(self.applies)(settings) && settings.value(self) != self.default
    }

    /// The value `steps` key presses away. Choices go round; numbers stop at their ends.
    pub fn stepped(&self, value: Value, steps: isize) -> Value {
        match (self.kind, value) {
            (Kind::Choice(names), Value::Choice(name)) => Value::Choice(cycled(names, &name, steps)),
            (Kind::Number { least, most, step }, Value::Number(number)) => {
                Value::Number(number.saturating_add_signed(steps as i32 * step as i32).clamp(least, most))
            }
            (_, Value::Switch(on)) => Value::Switch(!on),
            _ => value,
        }
    }
}

/// A setting whose value reads as a `T`.
#[derive(Debug)]
pub struct Setting<T> {
    pub field: Field,
    read: fn(Value) -> Option<T>,
}

impl<T> Setting<T> {
    const fn new(
        (section, key): (&'static str, &'static str),
        kind: Kind,
        default: Value,
        help: &'static str,
        read: fn(Value) -> Option<T>,
    ) -> Self {
        Self { field: Field { section, key, help, kind, default, applies: |_| true }, read }
    }

    /// Limits the setting to its section's Custom difficulty, for which `applies` holds.
    pub const fn when(mut self, applies: fn(&Settings) -> bool) -> Self {
        self.field.applies = applies;
        self
    }
}

impl<T: Choice> Setting<T> {
    /// `default` is the variant cast to `usize`, since a constant cannot call a trait's method.
    pub const fn choice(path: (&'static str, &'static str), default: usize, help: &'static str) -> Self {
        Self::new(path, Kind::Choice(T::NAMES), Value::Choice(T::NAMES[default]), help, |value| match value {
            Value::Choice(name) => T::named(name),
            _ => None,
        })
    }
}

impl Setting<u32> {
    pub const fn number(
        path: (&'static str, &'static str),
        range: RangeInclusive<u32>,
        default: u32,
        help: &'static str,
    ) -> Self {
        let kind = Kind::Number { least: *range.start(), most: *range.end(), step: 1 };
        Self::new(path, kind, Value::Number(default), help, |value| match value {
            Value::Number(number) => Some(number),
            _ => None,
        })
    }

    pub const fn in_steps_of(mut self, size: u32) -> Self {
        if let Kind::Number { step, .. } = &mut self.field.kind {
            *step = size;
        }
        self
    }
}

impl Setting<bool> {
    pub const fn switch(path: (&'static str, &'static str), default: bool, help: &'static str) -> Self {
        Self::new(path, Kind::Switch, Value::Switch(default), help, |value| match value {
            Value::Switch(on) => Some(on),
            _ => None,
        })
    }
}

impl Setting<Option<[u8; 3]>> {
    pub const fn colour(path: (&'static str, &'static str), help: &'static str) -> Self {
        Self::new(path, Kind::Colour, Value::Colour(None), help, |value| match value {
            Value::Colour(colour) => Some(colour),
            _ => None,
        })
    }
}

/// The values that the player has set. Everything else has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<(&'static str, &'static str), Value>);

impl Settings {
    pub fn get<T>(&self, setting: &Setting<T>) -> T {
        (setting.read)(self.value(&setting.field)).expect("a value has the kind of its field")
    }

    pub fn value(&self, field: &Field) -> Value {
        self.0.get(&(field.section, field.key)).copied().unwrap_or(field.default)
    }

    /// Whether the player has given a field a value, be it the default.
    pub fn has(&self, section: &'static str, key: &'static str) -> bool {
        self.0.contains_key(&(section, key))
    }

    /// `value` must be one that the field's kind allows.
    pub fn set(&mut self, field: &Field, value: Value) {
        self.0.insert((field.section, field.key), value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::Difficulty;

    const LEVEL: Setting<Difficulty> = Setting::choice(("dice", "level"), Difficulty::Hard as usize, "");
    const TIME: Setting<u32> = Setting::number(("dice", "time"), 5..=25, 20, "").in_steps_of(10);

    #[test]
    fn choices_go_round_and_numbers_stop() {
        let mut settings = Settings::default();
        assert_eq!((settings.get(&LEVEL), settings.get(&TIME)), (Difficulty::Hard, 20));
        for field in [&LEVEL.field, &TIME.field] {
            settings.set(field, field.stepped(settings.value(field), 1));
        }
        assert_eq!((settings.get(&LEVEL), settings.get(&TIME)), (Difficulty::Easy, 25));
    }
}
