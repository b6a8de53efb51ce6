//! The current clue and the one that crosses it, in full.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::clue_text::{ClueText, current_ink, number_with_direction};
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::ui::layout::row;
use crate::ui::widgets::Label;
use crate::ui::{ClickMap, Hue, Ink, Surface, Theme, columns};

/// The least width of a clue's number with its margins.
pub const NUMBER_WIDTH: u16 = 6;

/// The clues of the words through the cursor. Both are click targets.
pub struct CurrentClues<'a> {
    theme: &'a Theme,
    current: NumberedClue,
    current_ink: Ink,
    crossing: Option<NumberedClue>,
    longest: NumberedClue,
}

struct NumberedClue {
    number: String,
    text: ClueText,
}

impl NumberedClue {
    fn indent(&self, width: u16) -> u16 {
        columns(&self.number).saturating_add(2).max(NUMBER_WIDTH).min(width / 2)
    }

    fn lines(&self, width: u16) -> Vec<ClueText> {
        self.text.wrapped(width - self.indent(width))
    }

    fn height(&self, width: u16) -> u16 {
        self.lines(width).len().min(999) as u16
    }
}

impl<'a> CurrentClues<'a> {
    /// `longest` is the word with the longest clue, which decides how much room clues usually get.
    pub fn new(theme: &'a Theme, attempt: &SoloAttempt, longest: usize) -> Self {
        let word = |word| attempt.crossword().word(word);
        let shown = |index| NumberedClue {
            number: number_with_direction(word(index)),
            text: ClueText::of(word(index), theme),
        };
        let mut current = shown(attempt.word());
        if attempt.hides_clue(attempt.word()) {
            current.text = ClueText::plain("(downs only)");
        }
        Self {
            theme,
            current,
            current_ink: current_ink(word(attempt.word())),
            crossing: attempt.crossing().filter(|word| !attempt.hides_clue(*word)).map(shown),
            longest: shown(longest),
        }
    }

    /// The rows to keep for any two clues of the puzzle, so that what lies below them seldom moves.
    pub fn usual_height(&self, width: u16) -> u16 {
        2 * self.usual_clue_height(width)
    }

    /// The rows that these two clues need.
    pub fn height(&self, width: u16) -> u16 {
        self.current.height(width) + self.crossing_height(width)
    }

    fn usual_clue_height(&self, width: u16) -> u16 {
        self.longest.height(width).clamp(2, 3)
    }

    fn crossing_height(&self, width: u16) -> u16 {
        self.crossing.as_ref().map_or(0, |clue| clue.height(width))
    }

    fn render_clue(
        &self,
        clue: &NumberedClue,
        [number_ink, clue_ink]: [Ink; 2],
        area: Rect,
        buf: &mut Buffer,
    ) {
        let indent = clue.indent(area.width);
        let number_area = Rect { width: indent, ..row(area, 0) }.inner(Margin::new(1, 0));
        Label::new(self.theme.line(&clue.number, number_ink).right_aligned()).render(number_area, buf);
        let clue_area = Rect { x: area.x + indent, width: area.width - indent, ..area };
        let lines = clue.lines(area.width);
        for (place, line) in clue_area.rows().zip(&lines) {
            let is_cut = place.bottom() == area.bottom() && lines.len() > area.height.into();
            let line = if is_cut { &line.cut(place.width, self.theme) } else { line };
            Line::from(line.inked(self.theme, clue_ink)).render(place, buf);
        }
    }
}

impl StatefulWidget for CurrentClues<'_> {
    type State = ClickMap<()>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<()>) {
        let crossing_height = self.crossing_height(area.width);
        let padded = self.usual_clue_height(area.width).min(area.height.saturating_sub(crossing_height));
        let height = self.current.height(area.width).max(padded);
        let current_area = Rect { height, ..area }.intersection(area);
        if self.theme.has_surfaces() {
            buf.set_style(current_area, self.theme.surface(Surface::Tint(Hue::Blue)));
        }
        clicks.add(current_area, ());
        self.render_clue(&self.current, [Ink::Accent, self.current_ink], current_area, buf);

        let Some(crossing) = &self.crossing else { return };
        let crossing_area =
            Rect { y: current_area.bottom(), height: crossing_height, ..area }.intersection(area);
        if clicks.add(crossing_area, ()) {
            buf.set_style(crossing_area, self.theme.surface(Surface::Hover));
        }
        self.render_clue(crossing, [Ink::Muted; 2], crossing_area, buf);
    }
}
