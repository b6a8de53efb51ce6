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

    /// For a cell of one row, the sign of a break at its right.
    pub fn sign_at_right(self) -> Option<&'static str> {
        self.right.map(|right| if right == WordBreak::Space { ":" } else { "-" })
    }

    /// For a cell of one row, the sign of a break below it.
    pub fn sign_below(self) -> Option<&'static str> {
        self.below.map(|below| if below == WordBreak::Space { "," } else { "╷" })
    }

    /// Draws the breaks on a larger cell's first column, and on its first row beside the number: dots for a
    /// space, and a dash across the line for a hyphen.
    pub fn render_breaks(self, area: Rect, buf: &mut Buffer, style: Style, [upright, level]: [&str; 2]) {
        let left = Rect { y: area.y + 1, height: area.height - 1, width: 1, ..area };
        match self.left {
            Some(WordBreak::Space) => Fill::new(upright).style(style).render(left, buf),
            Some(WordBreak::Hyphen) => {
                Fill::new("-").style(style).render(row(left, (left.height - 1) / 2), buf);
            }
            None => {}
        }
        let Some(above) = self.above else { return };
        let mut free: Vec<u16> = (area.x + 1..area.right()).collect();
        free.retain(|x| !buf[(*x, area.y)].symbol().starts_with(char::is_alphanumeric));
        if above == WordBreak::Hyphen {
            free.sort_by_key(|x| x.abs_diff(area.x + area.width / 2));
            free.truncate(1);
        }
        for x in free {
            buf[(x, area.y)].set_symbol(if above == WordBreak::Space { level } else { "|" }).set_style(style);
        }
    }
}
