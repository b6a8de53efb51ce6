//! The clock, the progress and the message line.

use ratatui::layout::Rect;

use super::Solver;
use crate::arcade::text;
use crate::games::crosswords::model::Position;
use crate::games::crosswords::solo::rules::Standing;
use crate::ui::legacy::Cut;
use crate::ui::widgets::Notice;
use crate::ui::{Canvas, Hue, Ink};

impl Solver {
    /// Two rows.
    pub(super) fn draw_status(&self, canvas: &mut Canvas, area: Rect) {
        let (attempt, area) = (self.attempt(), area.inset(1, 0));
        let filled = attempt.words().filter(|word| attempt.is_filled(*word)).count();
        canvas.text(area, &text::clock(self.sitting.elapsed), Ink::Strong);
        canvas.right(area, &format!("{filled}/{}", text::count(attempt.words().count(), "word")), Ink::Muted);
        if attempt.is_pencil() {
            canvas.centred({ area }.cut_left(area.width - 4), "Pencil", Ink::Accent);
        }
        canvas.meter(area.line(1), attempt.percent() as f64 / 100.0, Ink::Hue(Hue::Blue));
    }

    /// The last message, or else what matters most about the grid, or else the word so far.
    pub(super) fn draw_notice(&self, canvas: &mut Canvas, area: Rect) {
        let attempt = self.attempt();
        let (crossword, entry) = (attempt.crossword(), attempt.entry(attempt.cell()).text());
        let notice = match attempt.standing() {
            _ if !self.notice.is_empty() => return self.notice.draw(canvas, area),
            Standing::Mistaken => Notice::bad("The grid is full, but there is a mistake."),
            Standing::Unverified => Notice::plain("The grid is full and cannot be checked: ^D finishes it."),
            _ if entry.chars().nth(1).is_some() => Notice::plain(format!("Rebus: {entry}")),
            _ if crossword.lock().is_some() => {
                Notice::plain("Locked: it cannot be checked until it is full.")
            }
            _ if crossword.solution(attempt.cell()).is_none() && !crossword.is_known() => {
                Notice::plain("The file has no solution, so this cannot be checked.")
            }
            _ => return self.draw_pattern(canvas, area),
        };
        notice.draw(canvas, area);
    }

    /// The current word spelled out, which makes a word down as easy to read as one across.
    fn draw_pattern(&self, canvas: &mut Canvas, area: Rect) {
        let (attempt, mut row) = (self.attempt(), area.line(0).inset(1, 0));
        let cells = &attempt.crossword().word(attempt.word()).cells;
        let letter = |cell: &Position| {
            Some(attempt.entry(*cell).text()).filter(|text| !text.is_empty()).unwrap_or("_")
        };
        let letters: Vec<&str> = cells.iter().take(row.width.into()).map(letter).collect();
        row.cut_left(5);
        let pattern = letters.join(if 2 * cells.len() + 4 <= row.width.into() { " " } else { "" });
        if !cells.is_empty() {
            row.cut_left(canvas.text(row, &format!("{pattern} ({})", cells.len()), Ink::Text).width + 2);
        }
        let author = &attempt.crossword().grid().about.author;
        canvas.right(if area.height > 1 { area.line(1).inset(1, 0) } else { row }, author, Ink::Muted);
    }
}
