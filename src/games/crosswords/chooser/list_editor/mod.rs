//! The popup in which a word list is typed or pasted.
//!
//! A terminal without bracketed paste, as on Windows, delivers a paste as plain keys. So Enter and Tab are
//! text here, and keys are looked at as a whole once they pause: doubled line ends are joined, and the list
//! is counted and remembered.

mod lines;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Offset, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Widget};

use self::lines::TypedLines;
use crate::arcade::Archive;
use crate::games::crosswords::words::{self, ReadOptions};
use crate::ui::widgets::{ButtonRow, Label, LongList, LongListState, Popup};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen, shorten};

/// The memo of the lines, so that closing the window loses no typing.
const MEMO: &str = "typed-words";
/// A list of more lines than this is not remembered, and is counted again only after a paste.
const LONG_LIST: usize = 2000;
/// A gap of this length ends a run of keys.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Clear,
    GoTo(usize),
}

/// Keys that have come with no pause between them: a paste, or quick typing.
struct KeyRun {
    first_line: usize,
    ends_in: Duration,
}

pub struct ListEditor {
    lines: TypedLines,
    run: Option<KeyRun>,
    /// Such as `4 words, 3 clues`.
    summary: String,
    /// How many lines there were when the summary was made.
    counted_lines: usize,
    list: LongListState,
}

impl ListEditor {
    /// Opens with what was typed last time.
    pub fn new(archive: &dyn Archive) -> Self {
        let lines = TypedLines::new(archive.recall(MEMO).unwrap_or_default());
        let (summary, counted_lines, list) = Default::default();
        let mut editor = Self { lines, run: None, summary, counted_lines, list };
        editor.count();
        editor
    }

    fn count(&mut self) {
        self.summary = words::read(&self.lines.text(), &ReadOptions::default())
            .map(|import| import.summary())
            .unwrap_or_default();
        self.counted_lines = self.lines.all().len();
    }

    fn count_and_remember(&mut self, archive: &mut dyn Archive) {
        let length = self.lines.all().len();
        if length <= LONG_LIST {
            archive.remember(MEMO, &self.lines.all());
        }
        if length <= LONG_LIST || length > self.counted_lines + 1 {
            self.count();
        }
    }

    fn end_run(&mut self, archive: &mut dyn Archive) {
        if let Some(run) = self.run.take() {
            self.lines.join_doubled_line_ends(run.first_line);
            self.count_and_remember(archive);
        }
    }

    /// The numbered lines, with the text field over the cursor's.
    fn render_lines(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, lines) = (context.theme, &self.lines);
        let digits = (lines.all().len().ilog10() as usize + 1).max(2);
        let gutter = digits as u16 + 1;
        let in_view = |indices: Range<usize>, width: u16| {
            let line = |index: usize| {
                let text = if index == lines.cursor() { String::new() } else { lines.shown(index) };
                Line::from(vec![
                    theme.span(format!("{:>digits$} ", index + 1), Ink::Muted),
                    theme.span(shorten(&text, width.saturating_sub(gutter)).into_owned(), Ink::Text),
                ])
            };
            indices.map(|index| Row::new([line(index)])).collect()
        };
        let list = LongList::new(theme, lines.all().len(), Some(lines.cursor()), in_view);
        context.render_clickable(list, area, buf, &mut self.list, Action::GoTo);
        let line = self.list.selected_area();
        let field = line.offset(Offset::new(gutter.into(), 0)).intersection(line);
        lines.field().widget(theme).render(field, buf);
    }
}

impl Question for ListEditor {
    type Answer = String;
}

impl Screen for ListEditor {
    type Action = Action;

    fn title(&self) -> String {
        "Type or paste words".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Ctrl('d'), "Done", Action::Done).or(Key::Esc),
            Command::new(Key::Ctrl('x'), "Clear", Action::Clear),
        ]
    }

    fn key(&mut self, key: Key, _: &mut Context<Self>) {
        let line = self.lines.cursor();
        self.lines.key(key);
        // Only text can be part of a paste, so any other key starts the run afresh.
        let first_line = match key {
            Key::Char(_) | Key::Tab | Key::Enter => self.run.as_ref().map_or(line, |run| run.first_line),
            _ => self.lines.cursor(),
        };
        self.run = Some(KeyRun { first_line, ends_in: PAUSE });
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        self.end_run(&mut *context.archive);
        self.lines.paste(text);
        self.count_and_remember(&mut *context.archive);
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        match &mut self.run {
            Some(run) if elapsed < run.ends_in => run.ends_in -= elapsed,
            _ => self.end_run(&mut *context.archive),
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.run.as_ref().map(|run| run.ends_in)
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        self.end_run(&mut *context.archive);
        match action {
            Action::Done if self.lines.is_blank() => context.close(),
            Action::Done => context.answer(self.lines.text()),
            Action::Clear => {
                self.lines = TypedLines::new(Vec::new());
                self.count_and_remember(&mut *context.archive);
            }
            Action::GoTo(line) => self.lines.go_to(line),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, title) = (context.theme, self.title());
        let popup = Popup::new(theme, &title, 66, (area.height * 2 / 3).clamp(17, 28));
        let [hint, lines, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).spacing(1).areas(popup.inner(area));
        let [summary, buttons] = Layout::horizontal([Fill(1), Length(18)]).areas(footer);
        popup.render(area, buf);
        theme
            .line("One word a line. A clue may follow it: \"goat: It bleats\".", Ink::Muted)
            .render(hint, buf);
        self.render_lines(lines, buf, context);
        Label::new(theme.line(&self.summary, Ink::Good)).render(summary, buf);
        let button_row = ButtonRow::new(theme, [("Done", Action::Done), ("Clear", Action::Clear)]).focus(0);
        button_row.render(buttons, buf, context.clicks);
    }
}
