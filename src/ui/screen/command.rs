//! One table of commands serves the key handler, the key bar, the pause menu and the help page.

use std::borrow::Cow;

use crate::ui::Key;

/// Where a command is listed, besides the help page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In the key bar, while there is room.
    Bar,
    /// In the pause menu, and in the key bar while there is room.
    Menu,
    HelpOnly,
}

/// A key, what it is called and the action it stands for.
#[derive(Clone, Debug)]
pub struct Command<A> {
    pub key: Key,
    pub label: Cow<'static, str>,
    pub action: A,
    pub place: Place,
    aliases: Vec<Key>,
    legend: Option<&'static str>,
}

impl<A> Command<A> {
    pub fn new(key: Key, label: impl Into<Cow<'static, str>>, action: impl Into<A>) -> Self {
        let (label, action) = (label.into(), action.into());
        Self { key, label, action, place: Place::Bar, aliases: Vec::new(), legend: None }
    }

    /// A further key, which is not shown.
    pub fn or(mut self, alias: Key) -> Self {
        self.aliases.push(alias);
        self
    }

    /// Also takes the digit of the button at this index in a row that is numbered, for keyboards without
    /// the command's letter.
    pub fn or_digit_of(mut self, button: usize) -> Self {
        self.aliases.extend(char::from_digit(button as u32 + 1, 10).map(Key::Char));
        self
    }

    /// Shows the key as one of a family, such as `↑↓`.
    pub fn shown_as(self, legend: &'static str) -> Self {
        Self { legend: Some(legend), ..self }
    }

    pub fn in_menu(self) -> Self {
        Self { place: Place::Menu, ..self }
    }

    pub fn help_only(self) -> Self {
        Self { place: Place::HelpOnly, ..self }
    }

    pub fn takes(&self, key: Key) -> bool {
        self.key.matches(key) || self.aliases.iter().any(|alias| alias.matches(key))
    }

    /// The key as it is shown.
    pub fn legend(&self) -> String {
        self.legend.map_or_else(|| self.key.to_string(), str::to_owned)
    }

    /// The same command with another action.
    pub fn with<B>(self, action: B) -> Command<B> {
        let Self { key, label, place, aliases, legend, .. } = self;
        Command { key, label, action, place, aliases, legend }
    }
}
