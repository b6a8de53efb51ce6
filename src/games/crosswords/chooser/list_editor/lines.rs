//! The text in the list editor, and its cursor.

use crate::arcade::text;
use crate::ui::Key;
use crate::ui::widgets::TextField;

/// The characters up to which a line can grow by typing in its middle.
const LINE_LIMIT: usize = 1100;
/// Fewer doubled line ends than this may be a blank line that was typed quickly.
const FEWEST_DOUBLED_ENDS: usize = 2;

/// Text that is added at the end of a line is kept exactly, tabs included, since it may be a paste that
/// comes as keys. Any other edit of a line turns its tabs into colons.
pub struct TypedLines {
    /// Never empty.
    lines: Vec<String>,
    cursor: usize,
    /// The cursor's line, once it is edited other than by adding to its end.
    field: Option<TextField>,
}

impl TypedLines {
    /// The cursor is on an empty last line.
    pub fn new(mut lines: Vec<String>) -> Self {
        if lines.last().is_none_or(|last| !last.is_empty()) {
            lines.push(String::new());
        }
        Self { cursor: lines.len() - 1, lines, field: None }
    }

    pub fn all(&self) -> &[String] {
        &self.lines
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    pub fn is_blank(&self) -> bool {
        self.lines.iter().all(|line| line.trim().is_empty())
    }

    /// A line as it is displayed. A tab parts a word from its clue, as a colon does.
    pub fn shown(&self, index: usize) -> String {
        self.lines[index].trim_start().replace('\t', ": ")
    }

    /// The cursor's line, with the cursor in it.
    pub fn field(&self) -> TextField {
        self.field.clone().unwrap_or_else(|| TextField::new(&self.shown(self.cursor), LINE_LIMIT))
    }

    pub fn go_to(&mut self, index: usize) {
        (self.cursor, self.field) = (index.min(self.lines.len() - 1), None);
    }

    pub fn key(&mut self, key: Key) {
        match key {
            Key::Up => self.go_to(self.cursor.saturating_sub(1)),
            Key::Down => self.go_to(self.cursor + 1),
            Key::Enter => {
                self.lines.insert(self.cursor + 1, String::new());
                self.go_to(self.cursor + 1);
            }
            Key::Backspace if self.shown(self.cursor).is_empty() && self.lines.len() > 1 => {
                self.lines.remove(self.cursor);
                self.go_to(self.cursor.saturating_sub(1));
            }
            Key::Tab if self.field.is_none() => self.lines[self.cursor].push('\t'),
            Key::Tab => ": ".chars().for_each(|character| self.edit_line(Key::Char(character))),
            Key::Char(character) if self.field.is_none() => {
                self.lines[self.cursor].push_str(&text::clean(&character.to_string()));
            }
            _ => self.edit_line(key),
        }
    }

    fn edit_line(&mut self, key: Key) {
        let mut field = self.field();
        if field.key(key) {
            self.lines[self.cursor] = field.text().to_owned();
            self.field = Some(field);
        }
    }

    /// Plain words go in at the cursor. Text with tabs or line ends goes on lines of its own.
    pub fn paste(&mut self, text: &str) {
        if !text.contains(['\n', '\t']) {
            return text.chars().for_each(|character| self.key(Key::Char(character)));
        }
        let is_in_use = !self.shown(self.cursor).is_empty();
        let first = self.cursor + usize::from(is_in_use);
        self.lines.splice(first..first, text.lines().chain(is_in_use.then_some("")).map(str::to_owned));
        self.go_to(first + text.lines().count());
    }

    /// A pasted CR LF can come as two presses of Enter, and blank lines change how a list is read. So if
    /// every line end from line `first` to the cursor is doubled, and there are enough, each pair becomes one.
    pub fn join_doubled_line_ends(&mut self, first: usize) {
        let Some(typed) = self.lines.get(first..=self.cursor) else { return };
        let is_doubled = typed.len() % 2 == 1 && typed.iter().skip(1).step_by(2).all(String::is_empty);
        if is_doubled && typed.len() / 2 >= FEWEST_DOUBLED_ENDS && typed.iter().any(|line| !line.is_empty()) {
            let kept: Vec<String> = typed.iter().step_by(2).cloned().collect();
            let last = first + kept.len() - 1;
            self.lines.splice(first..=self.cursor, kept);
            self.cursor = last;
        }
    }
}
