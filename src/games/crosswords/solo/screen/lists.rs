//! The Across and Down lists.

use std::cell::{Cell, RefCell};

use ratatui::layout::Rect;

use super::action::{Action, Move};
use super::clues::wording;
use crate::arcade::Choice;
use crate::games::crosswords::model::{Direction, Word};
use crate::games::crosswords::solo::rules::Attempt;
use crate::ui::legacy::Cut;
use crate::ui::legacy::Scroll;
use crate::ui::legacy::wrap;
use crate::ui::{Hue, Ink, Painter, Surface, columns};

/// From this width on, the lists stand side by side.
const WIDE: u16 = 58;

#[derive(Default)]
pub struct Lists([List; 2]);

#[derive(Default)]
struct List {
    scroll: Scroll,
    /// The clue that was last brought into view. The wheel may leave it until the cursor does.
    followed: Cell<Option<usize>>,
    setting: RefCell<Setting>,
}

/// A list's lines, broken for one width.
#[derive(Default)]
struct Setting {
    width: u16,
    number_width: u16,
    /// In the order of their words.
    lines: Vec<Line>,
}

struct Line {
    word: usize,
    text: String,
    part: Part,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Heading,
    First,
    Further,
}

impl Lists {
    pub fn scroll(&self, direction: Direction, steps: isize) {
        self.0[direction.index()].scroll.move_by(2 * steps);
    }

    /// Both lists if there is room, or else the current one, or else nothing.
    pub fn draw(&self, painter: &mut Painter<Action>, mut area: Rect, attempt: &Attempt) {
        let crossword = attempt.crossword();
        let is_used = |way: &Direction| crossword.grid().words().iter().any(|word| word.direction == *way);
        let mut ways: Vec<Direction> = Direction::ALL.iter().copied().filter(is_used).collect();
        let is_wide = area.width >= WIDE;
        if !is_wide && area.height < 10 && ways.len() > 1 {
            ways = vec![crossword.word(attempt.word()).direction];
        }
        for (way, left) in ways.iter().zip((1..=ways.len() as u16).rev()) {
            let place =
                if is_wide { area.cut_left(area.width / left) } else { area.cut_top(area.height / left) };
            if place.height >= 3 {
                self.0[way.index()].draw(painter, place, attempt, *way);
            }
        }
    }
}

impl List {
    fn draw(&self, painter: &mut Painter<Action>, area: Rect, attempt: &Attempt, way: Direction) {
        let words = attempt.crossword().grid().words();
        let title = words.iter().find(|word| word.direction == way).map(heading).unwrap_or_default();
        painter.panel(area, &title);
        let inside = area.inset(1, 1);
        if self.setting.borrow().width != inside.width {
            self.setting.replace(Setting::new(words, way, inside.width));
            self.followed.set(None);
        }
        let Setting { number_width, lines, .. } = &*self.setting.borrow();
        let is_here = |word: &usize| words.get(*word).is_some_and(|word| word.direction == way);
        let marked = Some(attempt.word()).filter(is_here).or(attempt.crossing().filter(is_here));
        let room = usize::from(inside.height);
        if let Some(word) = marked.filter(|_| self.followed.replace(marked) != marked) {
            self.scroll.follow(lines.partition_point(|line| line.word <= word) - 1, room, lines.len());
            self.scroll.follow(lines.partition_point(|line| line.word < word), room, lines.len());
        }
        let shown = self.scroll.view(room, lines.len());
        Scroll::draw_bar(painter, area.inset(0, 1), &shown, lines.len());
        for (mut row, line) in inside.rows().zip(&lines[shown]) {
            if line.part == Part::Heading {
                painter.text(row.inset(1, 0), &line.text, Ink::Accent);
                continue;
            }
            painter.target(row, Move::Select(line.word));
            let is_hovered =
                matches!(painter.hovered, Some(Action::Move(Move::Select(word))) if word == line.word);
            let is_filled = attempt.is_filled(line.word);
            let (surface, sign, ink) = match line.word {
                word if word == attempt.word() => (Surface::Tint(Hue::Blue), "▸", Ink::Strong),
                word if Some(word) == marked => (Surface::Tile, "›", Ink::Text),
                _ if is_filled => (Surface::Panel, "·", Ink::Muted),
                _ => (Surface::Panel, "", Ink::Text),
            };
            painter.fill(row, if is_hovered { Surface::Hover } else { surface });
            let (margin, number) = (row.cut_left(1), row.cut_left(*number_width));
            if line.part == Part::First {
                let ink = if ink == Ink::Muted { ink } else { Ink::Accent };
                painter.text(margin, sign, ink);
                painter.right(number, &words[line.word].label, ink);
            }
            row.cut_left(1);
            painter.text(row, &line.text, ink);
        }
    }
}

impl Setting {
    fn new(words: &[Word], way: Direction, width: u16) -> Self {
        let listed = || words.iter().enumerate().filter(|(_, word)| word.direction == way);
        let number_width = listed().map(|(_, word)| columns(&word.label)).max().unwrap_or(0).min(width / 4);
        let mut lines = Vec::new();
        let mut under = listed().next().map(|(_, word)| &word.heading);
        for (index, word) in listed() {
            if under.replace(&word.heading) != Some(&word.heading) {
                lines.push(Line { word: index, text: heading(word), part: Part::Heading });
            }
            let mut texts = wrap(wording(word), width.saturating_sub(number_width + 2)).into_iter();
            let line = |text: &str, part| Line { word: index, text: text.to_owned(), part };
            lines.push(line(texts.next().unwrap_or_default(), Part::First));
            lines.extend(texts.map(|text| line(text, Part::Further)));
        }
        Self { width, number_width, lines }
    }
}

fn heading(word: &Word) -> String {
    word.heading.clone().unwrap_or_else(|| word.direction.label())
}
