//! The panel that the player works from: the messages, the palette and the buttons.

use ratatui::layout::Rect;

use super::palette::{self, Swatch};
use crate::arcade::text;
use crate::games::mastermind::look::Face;
use crate::games::mastermind::screens::action::{Clueing, Edit};
use crate::games::mastermind::screens::{Action, MastermindScreen, Phase};
use crate::ui::legacy::Cut;
use crate::ui::{Ink, Painter};

impl MastermindScreen {
    pub(super) fn draw_controls(&self, painter: &mut Painter<Action>, area: Rect) {
        let phase = self.phase();
        let whose = if self.contest().pursuit().is_some() { "Computer's turn" } else { "Turn" };
        let title = match phase {
            Phase::Interval => "Half time".to_owned(),
            _ => format!("{whose} {} of {}", self.row_number(), self.sitting.rules().guesses()),
        };
        let mut inside = painter.panel(area, &title);
        let is_roomy = inside.height >= 15;
        if is_roomy {
            inside = inside.inset(0, 1);
        }
        let has_tall_buttons = is_roomy && inside.height >= 15 && painter.theme.has_surfaces();
        let buttons = inside.cut_bottom(if has_tall_buttons { 3 } else { 1 });
        painter.buttons(buttons, self.buttons(), Some(0));
        let echo = self.turns().last().map(|&turn| self.spell(turn));
        painter.centred(inside.cut_top(1), echo.as_deref().unwrap_or_default(), Ink::Strong);
        if let Some(left) = self.codes_left.filter(|_| phase != Phase::Interval) {
            let ink = if left == 0 { Ink::Bad } else { Ink::Good };
            painter.centred(inside.cut_top(1), &format!("{} possible", text::count(left, "code")), ink);
        }
        let (swatches, message) = (self.swatches(), self.message(painter.dragged.as_ref()));
        if swatches.is_empty() {
            return message.draw(painter, inside.middle(inside.width, 4));
        }
        message.draw(painter, inside.cut_top(2 + u16::from(inside.height > 7)));
        inside.cut_bottom(u16::from(inside.height > 4));
        palette::draw(painter, inside, &swatches);
    }

    fn buttons(&self) -> Vec<(&'static str, Action)> {
        let new_game = ("New game", Action::NewGame(self.options));
        match self.phase() {
            Phase::Guessing => vec![("Guess", Action::Guess), ("Undo", Edit::Undo.into()), new_game],
            Phase::Interval => vec![("Continue", Action::ChangeSides)],
            Phase::Answering => vec![
                (self.answer_label(), Clueing::Answer.into()),
                ("Undo", Clueing::Undo.into()),
                ("Give code", Clueing::Giving(true).into()),
            ],
            Phase::Giving => vec![
                ("Give code", Clueing::Give.into()),
                ("Undo", Edit::Undo.into()),
                ("Back", Clueing::Giving(false).into()),
            ],
            Phase::Watching | Phase::Over => vec![("Next", Clueing::Next.into()), new_game],
        }
    }

    fn swatches(&self) -> Vec<Swatch> {
        let swatch = |face, caption: String, action: Action| Swatch { face, caption, action };
        match self.phase() {
            Phase::Guessing | Phase::Giving => (self.sitting.rules().pegs())
                .map(|peg| {
                    swatch(Face::of(peg, self.sitting.peg_set), peg.digit().into(), Edit::Place(peg).into())
                })
                .collect(),
            Phase::Answering => vec![
                swatch(Face::EXACT, "Right place".to_owned(), Clueing::Exact.into()),
                swatch(Face::MISPLACED, "Wrong place".to_owned(), Clueing::Misplaced.into()),
            ],
            Phase::Interval | Phase::Watching | Phase::Over => Vec::new(),
        }
    }
}
