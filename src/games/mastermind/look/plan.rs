//! Dividing the window between the board and the column beside it.

use ratatui::layout::Rect;

use super::{Gauge, Girth, Row};
use crate::games::mastermind::rules::RuleSet;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink, Surface, Theme};

/// Each gauge, largest first, with the columns that it must leave beside the board.
const GAUGES: [(Gauge, u16); 9] = [
    (Gauge::new(5, 2, 6), 56),
    (Gauge::new(4, 2, 6), 52),
    (Gauge::new(3, 2, 6), 48),
    (Gauge::new(3, 1, 4), 44),
    (Gauge::new(3, 0, 2), 39),
    (Gauge::new(2, 1, 4), 50),
    (Gauge::new(2, 0, 2), 39),
    (Gauge::new(2, 0, 1), 35),
    (Gauge::new(1, 0, 2), 0),
];
/// The columns before the pegs, between them and the key pegs, and after those.
const MARGINS: [u16; 3] = [5, 1, 2];
/// Few games take more guesses, so the rows beyond them may be flat for the sake of larger pegs.
const USUAL_GAME: usize = 8;
const WIDEST_SIDE: u16 = 64;
/// The height that the column beside the board can put to use, however short the board is.
const USEFUL_HEIGHT: u16 = 36;

/// Where everything lies, for some rules in some window.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub board: Rect,
    pub side: Rect,
    gauge: Gauge,
    rules: RuleSet,
}

impl Plan {
    pub fn new(area: Rect, rules: RuleSet, theme: &Theme) -> Self {
        let width = |gauge: Gauge| gauge.width(rules.length()) + MARGINS.iter().sum::<u16>();
        let height = |girth: Girth| girth.span() + rules.guesses() as u16 * girth.0 + 3;
        let least_height = |girth: Girth| match girth.0 {
            ..=2 => 0,
            3 => girth.span() + (rules.guesses() + 2 * rules.guesses().min(USUAL_GAME)) as u16 + 1,
            _ => height(girth),
        };
        let fits = |&(gauge, side): &(Gauge, u16)| {
            least_height(gauge.peg) <= area.height
                && (theme.has_art() || gauge.peg <= Girth(3) && gauge.key <= Girth::FLAT)
                && width(gauge) + 1 + side <= area.width
        };
        let (gauge, _) = GAUGES.into_iter().find(fits).unwrap_or(GAUGES[GAUGES.len() - 1]);
        let mut side =
            area.middle(width(gauge) + 1 + WIDEST_SIDE, (height(gauge.peg) + 2).max(USEFUL_HEIGHT));
        let board = side.cut_left(width(gauge));
        side.cut_left(1);
        Self { board, side, gauge, rules }
    }

    /// Draws the bare board, and returns the code's row and the rows for guesses.
    ///
    /// Where not all rows can be at full size, those up to `focus` come first and the rest are flat.
    pub fn draw_board(self, canvas: &mut Canvas, focus: usize) -> (Row, Vec<Row>) {
        let (count, girth) = (self.rules.guesses() as u16, self.gauge.peg);
        let has_frame = !canvas.theme.has_surfaces();
        let mut rest = self.board;
        canvas.fill(rest, Surface::Panel);
        if has_frame {
            canvas.frame(rest, "", Ink::Faint);
            rest.cut_bottom(1);
        }
        let natural = girth.max(Girth::ROUND);
        let is_roomy = rest.height >= natural.span() + count * natural.0 + 3;
        let is_tight = rest.height < natural.span() + count;
        let hood = rest.cut_top(if is_tight { 1 } else { natural.span() + 2 * u16::from(is_roomy) });
        if has_frame && !is_tight {
            canvas.fill_with({ hood }.cut_bottom(1).inset(1, 0), '─', canvas.theme.ink(Ink::Faint));
        } else if !has_frame {
            canvas.fill(hood, Surface::Tile);
        }
        let code = self.row(hood.middle(hood.width, 1).y, if is_tight { Girth::FLAT } else { girth });
        let rows = self.spread(rest, focus as u16).map(|(y, girth)| self.row(y, girth)).collect();
        (Row { surface: Surface::Tile, ..code }, rows)
    }

    /// The line and girth of each row.
    fn spread(self, area: Rect, focus: u16) -> impl Iterator<Item = (u16, Girth)> {
        let (count, girth) = (self.rules.guesses() as u16, self.gauge.peg);
        let natural = girth.max(Girth::ROUND).0;
        let pitch = natural + u16::from(area.height >= count * (natural + 1));
        let ends = u16::from(pitch % 2 == 0);
        let large = (area.height.saturating_sub(count + ends) / (pitch - 1)).min(count);
        let first = (focus.min(count - 1) + 1).saturating_sub(large);
        let block = if large == 0 { 0 } else { large * pitch + ends };
        let top = area.middle(area.width, block + count - large).y.min(area.y + 1);
        (0..count).map(move |row| match row.checked_sub(first) {
            None => (top + row, Girth::FLAT),
            Some(place) if place < large => (top + first + place * pitch + pitch / 2, girth),
            Some(_) => (top + block + row - large, Girth::FLAT),
        })
    }

    fn row(self, y: u16, girth: Girth) -> Row {
        let [indent, aisle, _] = MARGINS;
        let line = Rect { y, height: 1, ..self.board };
        Row {
            line,
            indent,
            aisle,
            holes: self.rules.length(),
            gauge: self.gauge,
            girth,
            surface: Surface::Panel,
        }
    }
}
