//! The list of the clues in one direction.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListItem, Padding, StatefulWidget, Widget};

use super::clue_text::{ClueText, current_ink, heading};
use crate::games::crosswords::model::{Direction, Word};
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::ui::widgets::{VerticalScrollbar, panel};
use crate::ui::{ClickMap, Clickable, Hue, Ink, Surface, Theme, columns, fix_in_place, shorten};

/// A panel of wrapped clues, in which the current or the crossing one is marked and kept in view.
pub struct ClueList<'a> {
    theme: &'a Theme,
    attempt: &'a SoloAttempt,
    direction: Direction,
}

/// The state of one puzzle's list. Its click targets are words.
#[derive(Default)]
pub struct ClueListState {
    wrapped: WrappedClues,
    /// The first line in view.
    offset: usize,
    /// The word that was last brought into view. Scrolling may leave it until another is marked.
    followed: Option<usize>,
    clicks: ClickMap<usize>,
}

/// A list's clues as lines. They are wrapped again only when the width changes.
#[derive(Default)]
struct WrappedClues {
    width: u16,
    number_width: u16,
    /// In the order of their words.
    lines: Vec<ClueLine>,
}

#[derive(Clone)]
struct ClueLine {
    word: usize,
    text: ClueText,
    kind: ClueLineKind,
}

#[derive(Clone, Copy, PartialEq)]
enum ClueLineKind {
    /// The name of a further list in the same direction, which starts with this word.
    Heading,
    First,
    Continuation,
    /// A continuation at the top of the view, whose clue starts above it.
    Headless,
}

impl<'a> ClueList<'a> {
    pub fn new(theme: &'a Theme, attempt: &'a SoloAttempt, direction: Direction) -> Self {
        Self { theme, attempt, direction }
    }

    fn words(&self) -> &'a [Word] {
        self.attempt.crossword().grid().words()
    }

    /// The current word if it is in this list, or else the crossing one.
    fn marked_word(&self) -> Option<usize> {
        let is_listed =
            |word: &usize| self.words().get(*word).is_some_and(|word| word.direction == self.direction);
        [self.attempt.word()].into_iter().chain(self.attempt.crossing()).find(is_listed)
    }

    fn item(
        &self,
        line: &ClueLine,
        number_width: u16,
        is_marked: bool,
        is_hovered: bool,
    ) -> ListItem<'static> {
        let theme = self.theme;
        if line.kind == ClueLineKind::Heading {
            return Line::from_iter([Span::raw(" ")].into_iter().chain(line.text.inked(theme, Ink::Accent)))
                .into();
        }
        let (surface, sign, number_ink, clue_ink) = match line.word {
            word if word == self.attempt.word() => {
                (Surface::Tint(Hue::Blue), '▸', Ink::Accent, current_ink(&self.words()[word]))
            }
            _ if is_marked => (Surface::Tile, '›', Ink::Accent, Ink::Text),
            word if self.attempt.is_filled(word) => (Surface::Panel, '·', Ink::Muted, Ink::Muted),
            _ => (Surface::Panel, ' ', Ink::Accent, Ink::Text),
        };
        let margin = if line.kind == ClueLineKind::First {
            let number = shorten(&self.words()[line.word].label, number_width);
            let padding = usize::from(number_width - columns(&number));
            theme.span(format!("{sign}{:padding$}{number} ", ""), number_ink)
        } else {
            let sign = if line.kind == ClueLineKind::Headless { "… " } else { "" };
            theme.span(format!("{sign:>0$}", usize::from(number_width) + 2), clue_ink)
        };
        ListItem::new(Line::from_iter([margin].into_iter().chain(line.text.inked(theme, clue_ink))))
            .style(theme.surface(if is_hovered { Surface::Hover } else { surface }))
    }
}

impl StatefulWidget for ClueList<'_> {
    type State = ClueListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ClueListState) {
        let title = self.words().iter().find(|word| word.direction == self.direction).map(heading);
        let block = panel(self.theme, &title.unwrap_or_default()).padding(Padding::ZERO);
        let inside = block.inner(area);
        if state.wrapped.width != inside.width {
            state.wrapped = WrappedClues::new(self.theme, self.words(), self.direction, inside.width);
            state.followed = None;
        }
        let marked = self.marked_word();
        let shown = state.lines_in_view(marked, inside.height.into());

        let WrappedClues { number_width, lines, .. } = &state.wrapped;
        let mut hovered = None;
        for (row, line) in inside.rows().zip(&lines[shown.clone()]) {
            if line.kind != ClueLineKind::Heading && state.clicks.add(row, line.word) {
                hovered = Some(line.word);
            }
        }
        // A puzzle may have thousands of clues, so only the lines in view become items.
        let mut in_view = lines[shown.clone()].to_vec();
        let is_cut = lines.get(shown.end).is_some_and(|next| next.kind == ClueLineKind::Continuation);
        if let Some(last) = in_view.last_mut().filter(|_| is_cut) {
            last.text = last.text.cut(inside.width.saturating_sub(number_width + 2), self.theme);
        }
        if let Some(first) = in_view.first_mut().filter(|first| first.kind == ClueLineKind::Continuation) {
            first.kind = ClueLineKind::Headless;
        }
        let items = in_view.iter().map(|line| {
            self.item(line, *number_width, marked == Some(line.word), hovered == Some(line.word))
        });
        Widget::render(List::new(items).block(block), area, buf);
        for (row, line) in inside.rows().zip(&in_view) {
            if line.kind != ClueLineKind::Heading {
                fix_in_place(Rect { width: row.width.min(number_width + 2), ..row }, buf);
            }
        }
        VerticalScrollbar::new(self.theme, shown.start, shown.len(), lines.len())
            .render(area.inner(Margin::new(0, 1)), buf);
    }
}

impl ClueListState {
    pub fn scroll_by(&mut self, lines: isize) {
        self.offset = self.offset.saturating_add_signed(lines);
    }

    /// Scrolls to a word that has just been marked, with a line to spare on each side if there is room.
    fn lines_in_view(&mut self, marked: Option<usize>, room: usize) -> Range<usize> {
        let lines = &self.wrapped.lines;
        if let Some(word) = marked.filter(|_| self.followed != marked) {
            let margin = usize::from(room > 4);
            let start = lines.partition_point(|line| line.word < word).saturating_sub(margin);
            let end = lines.partition_point(|line| line.word <= word) + margin;
            self.offset = self.offset.max(end.saturating_sub(room)).min(start);
            self.followed = marked;
        }
        self.offset = self.offset.min(lines.len().saturating_sub(room));
        self.offset..lines.len().min(self.offset + room)
    }
}

impl Clickable for ClueListState {
    type Target = usize;

    fn clicks(&mut self) -> &mut ClickMap<usize> {
        &mut self.clicks
    }
}

impl WrappedClues {
    fn new(theme: &Theme, words: &[Word], direction: Direction, width: u16) -> Self {
        let listed = || words.iter().enumerate().filter(|(_, word)| word.direction == direction);
        let number_width = listed().map(|(_, word)| columns(&word.label)).max().unwrap_or(0).min(width / 4);
        let mut lines = Vec::new();
        let mut previous: Option<&Word> = None;
        for (index, word) in listed() {
            if previous.is_some_and(|previous| previous.heading != word.heading) {
                lines.push(ClueLine {
                    word: index,
                    text: ClueText::plain(heading(word)),
                    kind: ClueLineKind::Heading,
                });
            }
            let mut kind = ClueLineKind::First;
            for text in ClueText::of(word, theme).wrapped(width.saturating_sub(number_width + 2)) {
                lines.push(ClueLine { word: index, text, kind });
                kind = ClueLineKind::Continuation;
            }
            previous = Some(word);
        }
        Self { width, number_width, lines }
    }
}
