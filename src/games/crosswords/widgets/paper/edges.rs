//! What stands between a cell and its neighbours: bars, and the breaks between the words of an answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Fill, Widget};

use crate::games::crosswords::model::WordBreak;
use crate::ui::layout::row;

/// The sides of a cell as they are seen, whichever way the grid is read.
#[derive(Clone, Copy, Default)]
pub struct CellEdges {
    pub bar_right: bool,
    pub left: Option<WordBreak>,
    pub right: Option<WordBreak>,
    pub above: Option<WordBreak>,
    pub below: Option<WordBreak>,
}

impl CellEdges {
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
