//! A list as it was understood, line by line, to be checked and corrected.

use ratatui::layout::Rect;

use super::Action;
use crate::disk::Fault;
use crate::games::crosswords::builder::vocabulary::{Reading, Vocabulary};
use crate::games::crosswords::model::Answer;
use crate::games::crosswords::words::WordList;
use crate::ui::dialogs::Prompt;
use crate::ui::legacy::Cut;
use crate::ui::legacy::Scroll;
use crate::ui::widgets::TextField;
use crate::ui::{Command, Ink, Key, Painter, Surface, columns};

const PAGE: isize = 10;

/// What is asked of a line, which is named by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetAction {
    Select(usize),
    Edit(usize),
    Remove(usize),
}

/// A word as the user has typed it, in place of another or as a new one.
#[derive(Clone)]
pub struct Correction {
    replaces: Option<Answer>,
    answer: Answer,
    clue: String,
}

enum Line<'a> {
    Add,
    Skipped(&'a Fault),
    Word(&'a Answer),
}

#[derive(Default)]
pub struct Sheet {
    cursor: usize,
    has_focus: bool,
    scroll: Scroll,
}

fn skipped(vocabulary: &Vocabulary) -> &[Fault] {
    vocabulary.reading().map_or(&[], |reading| &reading.skipped.first)
}

fn length(vocabulary: &Vocabulary) -> usize {
    1 + skipped(vocabulary).len() + vocabulary.list().len()
}

fn line(vocabulary: &Vocabulary, index: usize) -> Line<'_> {
    let Some(index) = index.checked_sub(1) else { return Line::Add };
    let skipped = skipped(vocabulary);
    match skipped.get(index) {
        Some(fault) => Line::Skipped(fault),
        None => vocabulary.list().answer(index - skipped.len()).map_or(Line::Add, Line::Word),
    }
}

impl Sheet {
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn switch_focus(&mut self) {
        self.has_focus ^= true;
    }

    pub fn leave(&mut self) {
        self.has_focus = false;
    }

    /// None while the sheet lacks the focus.
    pub fn commands(&self, vocabulary: &Vocabulary) -> Vec<Command<Action>> {
        let edit = |label| Command::new(Key::Enter, label, SheetAction::Edit(self.cursor));
        let remove = Command::new(Key::Delete, "Remove", SheetAction::Remove(self.cursor)).or(Key::Backspace);
        match line(vocabulary, self.cursor) {
            _ if !self.has_focus => Vec::new(),
            Line::Add | Line::Skipped(_) => vec![edit("Add a word")],
            Line::Word(_) => vec![edit("Edit"), remove],
        }
    }

    pub fn key(&mut self, key: Key, vocabulary: &Vocabulary) {
        let steps = match key {
            Key::Up | Key::Char('k') => -1,
            Key::Down | Key::Char('j') => 1,
            Key::PageUp => -PAGE,
            Key::PageDown => PAGE,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            Key::Left => return self.leave(),
            _ => return,
        };
        self.move_by(steps, vocabulary);
    }

    pub fn move_by(&mut self, steps: isize, vocabulary: &Vocabulary) {
        self.has_focus = true;
        self.cursor = self.cursor.saturating_add_signed(steps).min(length(vocabulary) - 1);
    }

    /// Returns the question to ask, if there is one.
    pub fn act(&mut self, action: SheetAction, vocabulary: &mut Vocabulary) -> Option<Prompt<Correction>> {
        let (SheetAction::Select(index) | SheetAction::Edit(index) | SheetAction::Remove(index)) = action;
        let word = match line(vocabulary, index) {
            Line::Word(answer) => Some(answer.clone()),
            Line::Add | Line::Skipped(_) => None,
        };
        if let (SheetAction::Remove(_), Some(answer)) = (action, &word) {
            vocabulary.remove(answer);
        }
        self.cursor = index;
        self.move_by(0, vocabulary);
        matches!(action, SheetAction::Edit(_)).then(|| prompt(word, vocabulary.list()))
    }

    /// The corrected word goes to the end of the list, and the cursor with it.
    pub fn correct(&mut self, correction: &Correction, vocabulary: &mut Vocabulary) {
        let Correction { replaces, answer, clue } = correction;
        let gains_clue = !clue.trim().is_empty() && vocabulary.list().contains(answer);
        for old in replaces.iter().chain(gains_clue.then_some(answer)) {
            vocabulary.remove(old);
        }
        vocabulary.add(answer, Some(clue));
        self.move_by(isize::MAX, vocabulary);
    }

    pub fn draw(&self, painter: &mut Painter<Action>, area: Rect, vocabulary: &Vocabulary, summary: &str) {
        painter.fill(area, Surface::Panel);
        let mut inside =
            painter.frame(area, vocabulary.name(), if self.has_focus { Ink::Accent } else { Ink::Faint });
        inside.cut_top(painter.paragraph(inside, summary, Ink::Good));
        if let Some(Reading { layout, alternative: Some(other), .. }) = vocabulary.reading() {
            let (taken, other) = (layout.meaning(), other.meaning());
            let doubt = format!("Each line was read as {taken}. \"Read as\" can make it {other}.");
            inside.cut_top(painter.paragraph(inside, &doubt, Ink::Accent));
        }
        if let Line::Skipped(fault) = line(vocabulary, self.cursor) {
            painter.paragraph(inside.cut_bottom(3), &fault.to_string(), Ink::Text);
        }
        inside.cut_top(1);
        let total = length(vocabulary);
        let shown = self.scroll.follow(self.cursor, inside.height.into(), total);
        if shown.len() < total {
            Scroll::draw_bar(painter, inside.cut_right(2), &shown, total);
        }
        let width = |index| match line(vocabulary, index) {
            Line::Word(answer) => columns(&answer.to_string()),
            Line::Add | Line::Skipped(_) => 0,
        };
        let word_width = shown.clone().map(width).fold(9, u16::max) + 1;
        for (row, index) in inside.rows().zip(shown) {
            self.draw_line(painter, row, vocabulary, index, word_width);
        }
    }

    fn draw_line(
        &self,
        painter: &mut Painter<Action>,
        mut row: Rect,
        vocabulary: &Vocabulary,
        index: usize,
        word_width: u16,
    ) {
        let (whole, is_selected) = (row, self.has_focus && index == self.cursor);
        let action =
            if is_selected || index == 0 { SheetAction::Edit(index) } else { SheetAction::Select(index) };
        if painter.target(row, action) {
            painter.fill(row, Surface::Hover);
        }
        match line(vocabulary, index) {
            Line::Add => painter.text(row, "+ Add a word", Ink::Muted),
            Line::Skipped(fault) => painter.text(row, &format!("! {fault}"), Ink::Bad),
            Line::Word(answer) => {
                painter.text(row.cut_left(word_width), &answer.to_string(), Ink::Strong);
                painter.text(row, vocabulary.list().clue(answer).unwrap_or_default(), Ink::Muted)
            }
        };
        if is_selected {
            let style = painter.theme.surface(Surface::Cursor);
            painter.restyle(whole, style);
        }
    }
}

fn prompt(replaces: Option<Answer>, list: &WordList) -> Prompt<Correction> {
    let (title, text) = match replaces.as_ref().map(|answer| (answer, list.clue(answer))) {
        Some((answer, Some(clue))) => ("Correct a word", format!("{answer}: {clue}")),
        Some((answer, None)) => ("Correct a word", answer.to_string()),
        None => ("Add a word", String::new()),
    };
    let parse = move |typed: &str| {
        let (word, clue) = typed.split_once(':').unwrap_or((typed, ""));
        let answer: Answer = word.parse().map_err(|error| format!("This is no word: {error}."))?;
        if !(WordList::SHORTEST..=WordList::LONGEST).contains(&answer.len()) {
            return Err(format!("A word has {} to {} letters.", WordList::SHORTEST, WordList::LONGEST));
        }
        Ok(Correction { replaces: replaces.clone(), answer, clue: clue.to_owned() })
    };
    Prompt::new(title, "A word, and after a colon its clue if you like.", TextField::new(&text, 1000), parse)
}
