//! One line of typed text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Fill, Widget};
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::arcade::text;
use crate::ui::layout::row;
use crate::ui::{Key, Surface, Theme, bidi, columns};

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

    pub fn set_text(&mut self, text: &str) {
        *self = Self::new(text, self.limit);
    }

    pub fn clear(&mut self) {
        self.set_text("");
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
            Key::Left | Key::Right if (key == Key::Left) == bidi::starts_at_right(self.text()) => {
                InputRequest::GoToNextChar
            }
            Key::Left | Key::Right => InputRequest::GoToPrevChar,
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

    /// The written characters that show in so many columns, and the index of the one under the cursor. At
    /// the end of the text that is a blank.
    fn in_view(&self, width: u16) -> (Vec<&str>, usize) {
        let byte =
            self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(at, _)| at);
        let (before, after) = self.text().split_at(byte);
        let mut after = after.graphemes(true);
        let under_cursor = after.next().unwrap_or(" ");
        let mut used = columns(under_cursor);
        let mut fits = |symbol: &&str| {
            let total = used.saturating_add(columns(symbol));
            used = if total <= width { total } else { used };
            total <= width
        };
        let mut symbols: Vec<&str> = before.graphemes(true).rev().take_while(&mut fits).collect();
        symbols.reverse();
        let cursor = symbols.len();
        symbols.push(under_cursor);
        symbols.extend(after.take_while(fits));
        (symbols, cursor)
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
        let (symbols, cursor) = field.in_view(area.width);
        let mut x = area.x;
        for (index, symbol) in bidi::visual_order(&symbols, bidi::starts_at_right(field.text())) {
            let place = Rect { x, width: columns(symbol), ..area }.intersection(area);
            let is_suggested = field.suggested && (index != cursor || symbol != " ");
            let style = theme.surface(if is_suggested { Surface::Lit } else { surface });
            Span::styled(symbol, style).render(place, buf);
            if index == cursor {
                buf.set_style(place, theme.surface(Surface::Cursor));
            }
            x = place.right();
        }
        bidi::fix_in_place(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, from_right, text_of};
    use crate::ui::theme::Capabilities;

    /// What a field of eight columns shows after some keys, and the first column of its cursor.
    fn shown(text: &str, keys: &[Key]) -> (String, usize) {
        let (theme, mut field) = (testing::theme(Capabilities::FULL), TextField::new(text, 99));
        assert!(keys.iter().all(|key| field.key(*key)));
        let buf = testing::render(&theme, 8, 1, |area, buf| field.widget(&theme).render(area, buf));
        let cursor = buf.content.iter().position(|cell| Some(cell.bg) == theme.surface(Surface::Cursor).bg);
        (text_of(&buf), cursor.unwrap())
    }

    #[test]
    fn long_text_scrolls_to_the_cursor() {
        assert_eq!(shown("abcdefghij", &[]), ("defghij".into(), 7));
        assert_eq!(shown("abcdefghij", &[Key::Home, Key::Right]), ("abcdefgh".into(), 1));
    }

    #[test]
    fn hebrew_grows_to_the_left_and_the_arrows_go_the_way_that_they_point() {
        assert_eq!(shown("שלום", &[]), (format!(" {}", from_right("שלום")), 0));
        assert_eq!(shown("שלום", &[Key::Home, Key::Left]), (from_right("שלום"), 2));
    }

    #[test]
    fn the_cursor_and_backspace_take_a_letter_with_its_marks() {
        assert_eq!(shown("किताब", &[Key::Left, Key::Backspace]), ("किब".into(), 2));
        assert_eq!(shown("ராஜா", &[]), ("ராஜா".into(), 4));
    }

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
