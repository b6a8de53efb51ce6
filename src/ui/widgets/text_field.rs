//! One line of typed text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Fill, Paragraph, Widget};
use tui_input::{Input, InputRequest};

use crate::arcade::text;
use crate::ui::layout::row;
use crate::ui::{Key, Surface, Theme, columns};

#[derive(Clone, Debug)]
pub struct TextField {
    input: Input,
    /// In characters.
    limit: usize,
    /// The text is a suggestion, which typing replaces and any other edit keeps.
    suggested: bool,
}

impl TextField {
    pub fn new(text: &str, limit: usize) -> Self {
        Self { input: Input::new(text::clean(text).into_owned()), limit, suggested: false }
    }

    /// A field whose text is replaced by the first character typed.
    pub fn suggesting(text: &str, limit: usize) -> Self {
        Self { suggested: !text.is_empty(), ..Self::new(text, limit) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn clear(&mut self) {
        *self = Self::new("", self.limit);
    }

    /// Returns whether the key is one that edits.
    pub fn key(&mut self, key: Key) -> bool {
        if self.suggested && matches!(key, Key::Char(_)) {
            self.clear();
        }
        let request = match key {
            Key::Char(character)
                if text::is_unsafe(character) || self.text().chars().count() >= self.limit =>
            {
                return true;
            }
            Key::Char(character) => InputRequest::InsertChar(character),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            _ => return false,
        };
        self.suggested = false;
        self.input.handle(request);
        true
    }

    /// The text in the first row of its area, scrolled to keep the cursor in view.
    pub fn widget<'a>(&'a self, theme: &'a Theme) -> impl Widget + 'a {
        TextFieldView { field: self, theme }
    }
}

struct TextFieldView<'a> {
    field: &'a TextField,
    theme: &'a Theme,
}

impl Widget for TextFieldView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Self { field, theme }, area) = (self, row(area, 0));
        let surface = if theme.has_surfaces() { Surface::Tile } else { Surface::Lit };
        Fill::new(" ").style(theme.surface(surface)).render(area, buf);
        let under_cursor = field.text().chars().nth(field.input.cursor());
        let width = under_cursor.map_or(1, |character| columns(&character.to_string()).max(1));
        let scroll = field.input.visual_scroll(area.width.saturating_sub(width).into());
        let style = theme.surface(if field.suggested { Surface::Lit } else { surface });
        Paragraph::new(Span::styled(field.text(), style)).scroll((0, scroll as u16)).render(area, buf);
        let x = area.x.saturating_add(field.input.visual_cursor().saturating_sub(scroll) as u16);
        buf.set_style(Rect { x, width, ..area }.intersection(area), theme.surface(Surface::Cursor));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keys: &[Key]) -> String {
        let mut field = TextField::suggesting("Ada", 4);
        assert!(keys.iter().all(|key| field.key(*key)));
        field.text().to_owned()
    }

    #[test]
    fn typing_replaces_a_suggestion_and_editing_keeps_it() {
        assert_eq!(after(&[Key::Char('B'), Key::Char('o')]), "Bo");
        assert_eq!(after(&[Key::Backspace, Key::Char('y')]), "Ady");
    }

    #[test]
    fn control_characters_and_overflow_are_dropped() {
        assert_eq!(after(&[Key::End, Key::Char('\u{9b}'), Key::Char('m'), Key::Char('s')]), "Adam");
    }
}
