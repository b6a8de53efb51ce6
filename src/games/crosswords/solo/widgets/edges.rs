//! What stands between a cell and its neighbours: bars, and the breaks between the words of an answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Fill, Widget};

use crate::games::crosswords::model::{Direction, Position, WordBreak};
use crate::games::crosswords::solo::rules::SoloAttempt;
use crate::ui::layout::row;

/// The sides of a cell as they are seen, whichever way the grid is read.
#[derive(Clone, Copy)]
pub struct CellEdges {
    pub bar_right: bool,
    left: Option<WordBreak>,
    right: Option<WordBreak>,
    above: Option<WordBreak>,
    below: Option<WordBreak>,
}

impl CellEdges {
    /// Breaks are part of a clue, so those of a hidden one are left out.
    pub fn of(attempt: &SoloAttempt, cell: Position) -> Self {
        use Direction::{Across, Down};
        let crossword = attempt.crossword();
        let after = |cell: Option<Position>, direction| {
            let word_break = crossword.break_after(cell?, direction)?;
            let is_hidden =
                crossword.word_along(cell?, direction).is_some_and(|word| attempt.hides_clue(word));
            (!is_hidden).then_some(word_break)
        };
        // The cells that each side comes after, in the order of reading.
        let [left, right] = crossword.reading_order().arranged([cell.step(Across, -1), Some(cell)]);
        Self {
            bar_right: right
                .and_then(|cell| crossword.grid().square(cell))
                .is_some_and(|square| square.bar_right),
            left: after(left, Across),
            right: after(right, Across),
            above: after(cell.step(Down, -1), Down),
            below: after(Some(cell), Down),
        }
    }

    /// For a cell of one row, the signs of the breaks at its right and below it.
    pub fn signs(self) -> impl Iterator<Item = &'static str> {
        let sign = |word_break, space, hyphen| if word_break == WordBreak::Space { space } else { hyphen };
        self.right
            .map(|right| sign(right, ":", "-"))
            .into_iter()
            .chain(self.below.map(|below| sign(below, ",", "╷")))
    }

    /// Draws the breaks on a larger cell's first column and first row: dots for a space, and a dash across the
    /// line for a hyphen.
    pub fn render_breaks(self, area: Rect, buf: &mut Buffer, style: Style, [upright, level]: [&str; 2]) {
        let left = Rect { y: area.y + 1, height: area.height - 1, width: 1, ..area };
        let top = Rect { x: area.x + 1, width: area.width - 1, ..row(area, 0) };
        let mut fill = |symbol, place| Fill::new(symbol).style(style).render(place, buf);
        match self.left {
            Some(WordBreak::Space) => fill(upright, left),
            Some(WordBreak::Hyphen) => fill("-", row(left, (left.height - 1) / 2)),
            None => {}
        }
        match self.above {
            Some(WordBreak::Space) => fill(level, top),
            Some(WordBreak::Hyphen) => fill("|", Rect { x: top.x + top.width / 2, width: 1, ..top }),
            None => {}
        }
    }
}
