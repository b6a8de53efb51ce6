//! One line of typed text.

use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};

use crate::arcade::text;
use crate::ui::layout::Cut;
use crate::ui::{Canvas, Key, Surface, columns};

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

    /// The text in an area's first row, scrolled to keep the cursor in view.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut row = area.line(0);
        let surface = if canvas.theme.has_surfaces() { Surface::Tile } else { Surface::Lit };
        canvas.fill(row, surface);
        let split =
            self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(index, _)| index);
        let (mut before, after) = self.text().split_at(split);
        while columns(before) >= row.width.max(1) {
            before = &before[before.chars().next().map_or(0, char::len_utf8)..];
        }
        let style = canvas.theme.surface(if self.suggested { Surface::Lit } else { surface });
        row.cut_left(canvas.put(row, before, style));
        canvas.put(row, after, style);
        let under_cursor = after.chars().next().map_or(1, |character| columns(&character.to_string()));
        canvas.restyle(row.cut_left(under_cursor.max(1)), canvas.theme.surface(Surface::Cursor));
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
