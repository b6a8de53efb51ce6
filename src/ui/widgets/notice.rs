//! A screen's message line.

use ratatui::text::Text;

use super::WrappedText;
use crate::ui::{Ink, Theme};

/// What a screen last had to say. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice(Option<(String, Ink)>);

impl Notice {
    pub fn plain(text: impl Into<String>) -> Self {
        Self(Some((text.into(), Ink::Text)))
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self(Some((text.into(), Ink::Good)))
    }

    /// A refusal or an error.
    pub fn bad(cause: impl std::fmt::Display) -> Self {
        Self(Some((cause.to_string(), Ink::Bad)))
    }

    /// What was odd in a file, if anything.
    pub fn of_warnings(warnings: &[String]) -> Self {
        if warnings.is_empty() {
            Self::default()
        } else {
            Self::bad(format!("Note: {}", warnings.join("; ")))
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Centred, and wrapped if the area has several rows.
    pub fn widget(&self, theme: &Theme) -> WrappedText<'_> {
        let text = self.0.as_ref().map_or_else(Text::default, |(text, ink)| theme.text(text, *ink));
        WrappedText::new(text).centered()
    }
}
