//! A screen's message line.

use ratatui::layout::Rect;

use crate::ui::layout::Cut;
use crate::ui::{Canvas, Ink, wrap};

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

    /// A refusal or an error, as it words itself.
    pub fn bad(cause: impl std::fmt::Display) -> Self {
        Self(Some((cause.to_string(), Ink::Bad)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Centred, and wrapped if the area has several rows.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some((text, ink)) = &self.0 else { return };
        let lines = wrap(text, area.width);
        if lines.len() > area.height.into() {
            canvas.paragraph(area, text, *ink);
            return;
        }
        for (row, line) in (0..).zip(lines) {
            canvas.centred(area.line(row), line, *ink);
        }
    }
}
