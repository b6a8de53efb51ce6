//! A pad on which a word list is typed or pasted.

use ratatui::layout::Rect;

use crate::games::crosswords::words;
use crate::ui::legacy::Cut;
use crate::ui::legacy::{Scroll, popup};
use crate::ui::widgets::TextField;
use crate::ui::{Command, Context, Ink, Key, Painter, Question, Role, Screen, Services};

/// The memo of what is on the pad, so that closing the window loses no typing.
const MEMO: &str = "typed-words";
/// More lines than this were pasted from somewhere. They are neither remembered nor counted at each key.
const TYPED_LINES: usize = 2000;
const LINE_LIMIT: usize = 1100;

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Clear,
    GoTo(usize),
}

pub struct Pad {
    /// Never empty. Those that were pasted keep their tabs until they are edited.
    lines: Vec<String>,
    cursor: usize,
    field: TextField,
    summary: String,
    scroll: Scroll,
}

impl Pad {
    pub fn new(services: &Services) -> Self {
        let mut lines: Vec<String> = services.archive.recall(MEMO).unwrap_or_default();
        if lines.last().is_none_or(|last| !last.is_empty()) {
            lines.push(String::new());
        }
        Self::with(lines)
    }

    fn with(lines: Vec<String>) -> Self {
        let field = TextField::new("", LINE_LIMIT);
        let mut pad =
            Self { cursor: lines.len() - 1, lines, field, summary: String::new(), scroll: Scroll::default() };
        pad.count();
        pad
    }

    fn go_to(&mut self, line: usize) {
        self.cursor = line.min(self.lines.len() - 1);
        self.field = TextField::new(&shown(&self.lines[self.cursor]), LINE_LIMIT);
    }

    fn count(&mut self) {
        self.summary =
            words::read(&self.lines.join("\n"), None).map(|read| read.summary()).unwrap_or_default();
    }

    fn keep(&mut self, services: &mut Services) {
        if self.lines.len() <= TYPED_LINES {
            self.count();
            services.archive.remember(MEMO, &self.lines);
        }
    }
}

/// A tab parts a word from its clue, as a colon does.
fn shown(line: &str) -> String {
    line.trim_start().replace('\t', ": ")
}

impl Question for Pad {
    type Answer = String;
}

impl Screen for Pad {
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

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match key {
            Key::Up => return self.go_to(self.cursor.saturating_sub(1)),
            Key::Down => return self.go_to(self.cursor + 1),
            Key::Enter => {
                self.lines.insert(self.cursor + 1, String::new());
                self.go_to(self.cursor + 1);
            }
            Key::Backspace if self.field.text().is_empty() && self.lines.len() > 1 => {
                self.lines.remove(self.cursor);
                self.go_to(self.cursor.saturating_sub(1));
            }
            Key::Tab => return ": ".chars().for_each(|character| self.key(Key::Char(character), context)),
            _ if self.field.key(key) => self.lines[self.cursor] = self.field.text().to_owned(),
            _ => return,
        }
        self.keep(context);
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        if !text.contains(['\n', '\t']) {
            text.chars().take(LINE_LIMIT).for_each(|character| _ = self.field.key(Key::Char(character)));
            self.lines[self.cursor] = self.field.text().to_owned();
        } else {
            let at = self.cursor + usize::from(!self.field.text().is_empty());
            let pasted = text.lines().chain((at > self.cursor).then_some(""));
            self.lines.splice(at..at, pasted.map(str::to_owned));
            self.go_to(at + text.lines().count());
            self.count();
        }
        self.keep(context);
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Done if self.lines.iter().all(|line| line.trim().is_empty()) => context.close(),
            Action::Done => context.answer(self.lines.join("\n")),
            Action::Clear => {
                *self = Self::with(vec![String::new()]);
                self.keep(context);
            }
            Action::GoTo(line) => self.go_to(line),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut inside = popup(painter, area, &self.title(), 66, (area.height * 2 / 3).clamp(17, 28));
        painter.text(
            inside.cut_top(2),
            "One word a line. A clue may follow it: \"goat: It bleats\".",
            Ink::Muted,
        );
        let mut foot = inside.cut_bottom(2).line(1);
        painter.buttons(foot.cut_right(18), [("Done", Action::Done), ("Clear", Action::Clear)], Some(0));
        painter.text(foot, &self.summary, Ink::Good);
        let lines = self.scroll.follow(self.cursor, inside.height.into(), self.lines.len());
        Scroll::draw_bar(painter, inside.cut_right(2), &lines, self.lines.len());
        let gutter = (self.lines.len().ilog10() as u16 + 1).max(2);
        for (mut row, index) in inside.rows().zip(lines) {
            painter.target(row, Action::GoTo(index));
            painter.right(row.cut_left(gutter), &(index + 1).to_string(), Ink::Muted);
            row.cut_left(1);
            if index == self.cursor {
                self.field.draw(painter, row);
            } else {
                painter.text(row, &shown(&self.lines[index]), Ink::Text);
            }
        }
    }
}
