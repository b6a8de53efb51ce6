//! The current clue and the one that crosses it, in full.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::clue_text::{clue, number_with_direction};
use crate::games::crosswords::model::Word;
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::ui::layout::row;
use crate::ui::widgets::{Label, WrappedText};
use crate::ui::{ClickMap, Hue, Ink, Surface, Theme, columns};

/// The least width of a clue's number with its margins.
pub const NUMBER_WIDTH: u16 = 6;

/// The clues of the words through the cursor. Both are click targets.
pub struct CurrentClues<'a> {
    theme: &'a Theme,
    current: &'a Word,
    crossing: Option<&'a Word>,
    longest: &'a Word,
}

impl<'a> CurrentClues<'a> {
    /// `longest` is the word with the longest clue, which decides how much room clues usually get.
    pub fn new(theme: &'a Theme, attempt: &'a SoloAttempt, longest: usize) -> Self {
        let word = |word| attempt.crossword().word(word);
        Self {
            theme,
            current: word(attempt.word()),
            crossing: attempt.crossing().map(word),
            longest: word(longest),
        }
    }

    /// The rows to keep for any two clues of the puzzle, so that what lies below them seldom moves.
    pub fn usual_height(&self, width: u16) -> u16 {
        2 * self.usual_clue_height(width)
    }

    /// The rows that these two clues need.
    pub fn height(&self, width: u16) -> u16 {
        clue_height(self.current, width) + self.crossing_height(width)
    }

    fn usual_clue_height(&self, width: u16) -> u16 {
        clue_height(self.longest, width).clamp(2, 3)
    }

    fn crossing_height(&self, width: u16) -> u16 {
        self.crossing.map_or(0, |word| clue_height(word, width))
    }

    fn render_clue(&self, word: &Word, [number_ink, clue_ink]: [Ink; 2], area: Rect, buf: &mut Buffer) {
        let indent = number_width(word, area.width);
        let number_area = Rect { width: indent, ..row(area, 0) }.inner(Margin::new(1, 0));
        Label::new(self.theme.line(number_with_direction(word), number_ink).right_aligned())
            .render(number_area, buf);
        let clue_area = Rect { x: area.x + indent, width: area.width - indent, ..area };
        WrappedText::new(self.theme.text(&clue(word), clue_ink)).render(clue_area, buf);
    }
}

impl StatefulWidget for CurrentClues<'_> {
    type State = ClickMap<()>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<()>) {
        let crossing_height = self.crossing_height(area.width);
        let padded = self.usual_clue_height(area.width).min(area.height.saturating_sub(crossing_height));
        let height = clue_height(self.current, area.width).max(padded);
        let current_area = Rect { height, ..area }.intersection(area);
        if self.theme.has_surfaces() {
            buf.set_style(current_area, self.theme.surface(Surface::Tint(Hue::Blue)));
        }
        clicks.add(current_area, ());
        self.render_clue(self.current, [Ink::Accent, Ink::Strong], current_area, buf);

        let Some(crossing) = self.crossing else { return };
        let crossing_area =
            Rect { y: current_area.bottom(), height: crossing_height, ..area }.intersection(area);
        if clicks.add(crossing_area, ()) {
            buf.set_style(crossing_area, self.theme.surface(Surface::Hover));
        }
        self.render_clue(crossing, [Ink::Muted; 2], crossing_area, buf);
    }
}

fn clue_height(word: &Word, width: u16) -> u16 {
    WrappedText::new(clue(word)).height(width - number_width(word, width)).clamp(1, 999)
}

fn number_width(word: &Word, room: u16) -> u16 {
    columns(&number_with_direction(word)).saturating_add(2).max(NUMBER_WIDTH).min(room / 2)
}
