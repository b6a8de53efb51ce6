//! The editor's page: the board between its panels, above the line to type on.

use ratatui::layout::{Rect, Size};

use super::board::arrow;
use super::filling::Scope;
use super::{Action, BuilderScreen, aim};
use crate::arcade::{Choice, text};
use crate::games::crosswords::board_view::BoardView;
use crate::games::crosswords::builder::rules::Suggestion;
use crate::games::crosswords::model;
use crate::ui::legacy::Cut;
use crate::ui::legacy::Scroll;
use crate::ui::widgets::Notice;
use crate::ui::{Ink, Painter, Surface, columns};

/// The rows of the typed line and the message beneath it.
const FOOT: u16 = 3;
/// From this width one row will do for a message, if the board needs the other.
const ONE_LINE_WIDTH: u16 = 116;
const NARROWEST_SIDE: u16 = 25;
const WIDEST_SIDE: u16 = 36;
const NARROWEST_WORDS: u16 = 30;
const WIDEST_WORDS: u16 = 52;
/// The lists of words are shown where the board leaves this many columns.
const BOTH_PANELS: u16 = NARROWEST_SIDE + NARROWEST_WORDS + 8;
const LOWEST_PANELS: u16 = 19;

/// The board is as large as it can be, but leaves room for the list of words if its tiles stay tall.
fn board_extent(room: Size, size: model::Size) -> Size {
    let beside_words = Size { width: (room.width + NARROWEST_SIDE + 1).saturating_sub(BOTH_PANELS), ..room };
    let modest = BoardView::extent(beside_words, size);
    if modest.height > 2 * u16::from(size.rows) { modest } else { BoardView::extent(room, size) }
}

impl BuilderScreen {
    pub(super) fn draw_page(&self, painter: &mut Painter<Action>, area: Rect) {
        let least_foot = FOOT - u16::from(area.width >= ONE_LINE_WIDTH);
        let room =
            Size::new(area.width.saturating_sub(NARROWEST_SIDE + 1), area.height.saturating_sub(least_foot));
        let board = board_extent(room, self.project.board().size());
        let spare = area.width.saturating_sub(board.width);
        let gap = if spare >= NARROWEST_SIDE + 8 { 2 } else { 1 };
        let has_lists = spare >= BOTH_PANELS;
        let for_lists = if has_lists { NARROWEST_WORDS + gap } else { 0 };
        let side = spare.saturating_sub(for_lists + 2 * gap).clamp(NARROWEST_SIDE, WIDEST_SIDE);
        let words = if has_lists { (spare - side - 2 * gap).min(WIDEST_WORDS) } else { 0 };
        let height = board.height.max(LOWEST_PANELS);
        let mut foot = area.middle(area.width, height + 1 + FOOT);
        let mut page = foot.cut_top(height);
        foot.cut_top(foot.height.saturating_sub(FOOT));
        page = page.middle(words + board.width + gap + side, page.height);
        if has_lists {
            self.draw_lists(painter, page.cut_left(words).cut_left(words - gap));
        }
        self.draw_board(painter, page.cut_left(board.width));
        page.cut_left(gap);
        self.draw_facts(painter, page.cut_top(if page.height > 26 { 9 } else { 8 }));
        self.draw_suggestions(painter, page, has_lists);
        self.draw_foot(painter, foot.inset(1, 0));
    }

    fn draw_foot(&self, painter: &mut Painter<Action>, mut area: Rect) {
        let mut line = area.cut_top(1).middle(64, 1);
        let label = format!("{} {}", self.aim.at, arrow(self.aim.direction));
        let turn = line.cut_left(8).cut_left(7);
        painter.button(turn, &label, Action::Turn, false);
        self.typed.draw(painter, line);
        if self.is_blank() {
            line.cut_left(2);
            painter.text(line, "Type a word, or a place and a word: Ak H EGGS", Ink::Muted);
        }
        match self.previewed(painter) {
            Some(Suggestion { word, crossings }) => {
                let clue = word.clue.as_ref().map(|clue| format!(": {clue}")).unwrap_or_default();
                Notice::good(format!("{} {}{clue}", word.answer, aim::place(word, *crossings)))
                    .draw(painter, area);
            }
            None if self.notice.is_empty() => self.aim.remark().draw(painter, area),
            None => self.notice.draw(painter, area),
        }
    }

    /// The board in figures, and the word at the cursor with its clue.
    fn draw_facts(&self, painter: &mut Painter<Action>, area: Rect) {
        let (board, draft) = (self.project.board(), &self.project.draft);
        let mut inside = painter.panel(area, &format!("Board {}", board.size()));
        let (first, second) = (inside.cut_top(1), inside.cut_top(1));
        let clues = board.words().iter().filter(|word| word.clue.is_some()).count();
        painter.text(first, &text::count(board.words().len(), "word"), Ink::Strong);
        if draft.is_unsaved() {
            painter.right(first, "● Unsaved", Ink::Accent);
        } else if !draft.is_new() {
            painter.right(first, "✓ Saved", Ink::Good);
        }
        let used = painter.text(second, &text::count(board.crossings(), "crossing"), Ink::Muted).width;
        let clues = text::count(clues, "clue");
        if used + columns(&clues) < second.width {
            painter.right(second, &clues, Ink::Muted);
        }
        let rule = painter.theme.ink(Ink::Faint);
        painter.fill_with(inside.cut_top(1), '─', rule);
        let Some(index) = self.current_word() else {
            let hint = match board.words() {
                [] => "Type a word, pick one below, or press Ctrl-F to fill the board.",
                _ => "Move onto a word to see its clue.",
            };
            painter.paragraph(inside, hint, Ink::Muted);
            return;
        };
        let word = &board.words()[index];
        if painter.target(inside, Action::AskClue(index)) {
            painter.fill(inside, Surface::Hover);
        }
        painter.text(inside.cut_top(1), &format!("{} {}", word.answer, arrow(word.direction)), Ink::Accent);
        match &word.clue {
            Some(clue) => painter.paragraph(inside, clue, Ink::Text),
            None => painter.paragraph(inside, "No clue yet. Enter writes one.", Ink::Muted),
        };
    }

    fn draw_suggestions(&self, painter: &mut Painter<Action>, area: Rect, has_lists: bool) {
        let aim = &self.aim;
        let title = match aim.missing {
            Some(_) => "Not in the list".to_owned(),
            None if aim.has_searched && aim.unplaced.0 == 0 => "What next?".to_owned(),
            None => format!("Fits {} {}", aim.at, aim.direction.name()),
        };
        let mut inside = painter.panel(area, &title);
        if let Some(word) = &aim.missing {
            painter.button(
                inside.cut_top(2).line(0),
                &format!("Add {}", word.answer),
                Action::AddMissing,
                false,
            );
        } else if !aim.has_searched {
            return;
        } else if aim.suggestions.is_empty() {
            return self.draw_next_steps(painter, inside, has_lists);
        }
        let left = format!("{} left", text::count(aim.unplaced.0, "word"));
        let foot = inside.cut_bottom(1);
        painter.text(foot, &left, Ink::Muted);
        let total = aim.suggestions.len();
        let shown = self.suggestions_scroll.follow(self.chosen.unwrap_or(0), inside.height.into(), total);
        if shown.len() < total {
            Scroll::draw_bar(painter, inside.cut_right(2), &shown, total);
        }
        for (whole, index) in inside.rows().zip(shown) {
            let (Suggestion { word, crossings }, mut row) = (&aim.suggestions[index], whole);
            if painter.target(row, Action::Take(index)) {
                painter.fill(row, Surface::Hover);
            }
            if *crossings > 0 {
                painter.right(row.cut_right(3), &format!("×{crossings}"), Ink::Good);
            }
            painter.text(row, &word.answer.to_string(), Ink::Text);
            if self.chosen == Some(index) {
                let style = painter.theme.surface(Surface::Cursor);
                painter.restyle(whole, style);
            }
        }
    }

    /// Where nothing fits, the panel offers the next steps, and names the words left if no other panel does.
    fn draw_next_steps(&self, painter: &mut Painter<Action>, mut area: Rect, has_lists: bool) {
        let (count, named) = &self.aim.unplaced;
        if *count == 0 {
            painter.text(area.cut_top(2), "No word is left.", Ink::Good);
        } else {
            painter.text(area.cut_top(2), "Nothing fits here.", Ink::Muted);
            if !has_lists {
                painter.text(area.cut_top(1), &format!("{} left", text::count(*count, "word")), Ink::Strong);
                painter.paragraph(area, named, Ink::Muted);
                return;
            }
        }
        let steps = [
            ("Play it now", Action::AskPlay),
            ("Write clues", Action::AskClues),
            ("Export or print", Action::AskFormat),
            if *count == 0 {
                ("Add more words", Action::AskList)
            } else {
                ("Fill the rest", Action::Fill(Scope::Rest))
            },
        ];
        let pitch = if area.height >= 7 { 2 } else { 1 };
        for (label, action) in steps {
            painter.button(area.cut_top(pitch).line(0), label, action, false);
        }
    }

    /// The words on the board, and in what room they leave, those that are not.
    fn draw_lists(&self, painter: &mut Painter<Action>, mut area: Rect) {
        let (count, named) = &self.aim.unplaced;
        let needed = self.project.board().words().len().max(6) as u16 + 2;
        if *count > 0 {
            let height = area.height.saturating_sub(needed).max(6);
            let inside = painter
                .panel(area.cut_bottom(height), &format!("Not placed: {}", text::grouped(*count as u64)));
            painter.paragraph(inside, named, Ink::Muted);
        }
        self.draw_words(painter, area);
    }

    /// The placed words with their clues. A click goes to one, and another writes its clue.
    fn draw_words(&self, painter: &mut Painter<Action>, area: Rect) {
        let (words, current) = (self.project.board().words(), self.current_word());
        let mut inside = painter.panel(area, "On the board");
        if words.is_empty() {
            painter.paragraph(
                inside,
                "The words that you place are listed here, with their clues.",
                Ink::Muted,
            );
        }
        let (room, total) = (inside.height.into(), words.len());
        let shown = match current {
            Some(current) => self.words_scroll.follow(current, room, total),
            None => self.words_scroll.view(room, total),
        };
        if shown.len() < total {
            Scroll::draw_bar(painter, inside.cut_right(2), &shown, total);
        }
        let widest = words.iter().map(|word| word.answer.len() as u16).max().unwrap_or(0);
        for (mut row, index) in inside.rows().zip(shown) {
            let (word, is_current) = (&words[index], current == Some(index));
            let is_hovered =
                painter.target(row, if is_current { Action::AskClue(index) } else { Action::Word(index) });
            if is_current || is_hovered {
                painter.fill(row, if is_current { Surface::Lit } else { Surface::Hover });
            }
            painter.text(row.cut_left(5), &format!("{} {}", word.start, arrow(word.direction)), Ink::Muted);
            painter.text(row.cut_left(widest + 1), &word.answer.to_string(), Ink::Strong);
            painter.text(row, word.clue.as_deref().unwrap_or_default(), Ink::Muted);
        }
    }
}
