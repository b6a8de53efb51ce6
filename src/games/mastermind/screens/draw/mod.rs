//! Drawing the game: the board, and beside it the tally, the controls and the rules.

mod board;
mod controls;
mod message;
mod palette;
mod result;
mod side;

use ratatui::layout::{Position, Rect};

use super::{Action, MastermindScreen};
use crate::games::mastermind::look::{Face, Girth, Plan};
use crate::ui::legacy::Cut;
use crate::ui::{Painter, Surface};

impl MastermindScreen {
    pub(super) fn draw_all(&self, painter: &mut Painter<Action>, area: Rect) {
        let plan = Plan::new(area, self.sitting.rules(), painter.theme);
        self.draw_board(painter, plan);
        self.draw_side(painter, plan.side);
        if let Some(ending) = &self.ending {
            painter.confetti(area, ending.confetti);
        } else if let Some(peg) = painter.dragged.as_ref().and_then(|from| self.carried(from))
            && let Some(pointer) = painter.pointer
        {
            let girth = Girth::ROUND;
            let room = area.inset(girth.width() / 2, girth.span() / 2);
            let centre = Position::new(
                pointer.x.clamp(room.x, room.right() - 1),
                pointer.y.clamp(room.y, room.bottom() - 1),
            );
            Face::of(peg, self.sitting.peg_set).draw(painter, centre, girth, Surface::Panel);
        }
    }
}
