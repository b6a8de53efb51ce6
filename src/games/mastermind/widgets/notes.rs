//! The player's notes: the colours that are left for each hole.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{PegFace, PegImage, PegSize};
use crate::games::mastermind::rules::{Notes, Peg, PegSet, RuleSet};
use crate::ui::layout::row;
use crate::ui::widgets::panel;
use crate::ui::{ClickMap, Ink, Surface, Theme};

const LABEL_WIDTH: u16 = 7;
const WIDEST_CELL: u16 = 5;

/// A line for each hole. Its state holds a target for each colour of each hole.
pub struct NotesPanel<'a> {
    pub theme: &'a Theme,
    pub rules: RuleSet,
    pub peg_set: PegSet,
    pub notes: &'a Notes,
    /// The holes in which a typed colour would be crossed out now.
    pub picked: Range<usize>,
    /// The rules are not in view, so its frame says whether colours may repeat.
    pub tells_repeats: bool,
}

impl NotesPanel<'_> {
    pub fn height(&self) -> u16 {
        self.rules.length() as u16 + 2
    }

    fn render_cell(&self, peg: Peg, hole: usize, surface: Surface, area: Rect, buf: &mut Buffer) {
        let (theme, face) = (self.theme, PegFace::of(peg, self.peg_set));
        buf.set_style(area, theme.surface(surface));
        let centre = Position::new(area.x + area.width / 2, area.y);
        let mark = match face {
            _ if self.notes.last_colour(hole, self.rules) == Some(peg) => {
                let size = if area.width < PegSize::FLAT.width() { PegSize::CELL } else { PegSize::FLAT };
                return PegImage::new(theme, face, size).render(size.around(centre), buf);
            }
            PegFace::Peg(hue, letter) if !self.notes.is_crossed(peg, hole) => {
                theme.span(letter.to_string(), Ink::Hue(hue))
            }
            _ => theme.span("×", Ink::Faint),
        };
        mark.render(PegSize::CELL.around(centre), buf);
    }
}

impl StatefulWidget for NotesPanel<'_> {
    type State = ClickMap<(Peg, usize)>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Self::State) {
        let (theme, mut block) = (self.theme, panel(self.theme, "Notes"));
        if self.tells_repeats {
            let repeats = if self.rules.repeats() { " colours may repeat " } else { " no repeats " };
            block = block.title(theme.line(repeats, Ink::Muted).right_aligned());
        }
        let inside = block.inner(area);
        block.render(area, buf);
        let kinds = self.rules.kinds() as u16;
        let cell_width = (inside.width.saturating_sub(LABEL_WIDTH) / kinds).min(WIDEST_CELL);
        let [grid] = Layout::horizontal([LABEL_WIDTH + kinds * cell_width]).flex(Flex::Center).areas(inside);
        for hole in 0..self.rules.length().min(grid.height.into()) {
            let line = row(grid, hole as u16);
            let [label, cells] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(line);
            let (sign, ink) =
                if self.picked.contains(&hole) { ("▸", Ink::Accent) } else { (" ", Ink::Muted) };
            theme.span(format!("{sign}Hole {}", hole + 1), ink).render(label, buf);
            for (index, peg) in (0..).zip(self.rules.pegs()) {
                let cell = Rect { x: cells.x + index * cell_width, width: cell_width, ..cells };
                let surface = if clicks.add(cell, (peg, hole)) { Surface::Hover } else { Surface::Panel };
                self.render_cell(peg, hole, surface, cell, buf);
            }
        }
    }
}
