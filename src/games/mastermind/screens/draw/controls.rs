//! The panel that the player works from: the messages, the palette and the buttons.

use ratatui::layout::Rect;

use super::palette::{self, Swatch};
use crate::arcade::text;
use crate::games::mastermind::look::Face;
use crate::games::mastermind::play::Round;
use crate::games::mastermind::screens::action::{Clueing, Edit};
use crate::games::mastermind::screens::guessing::Warning;
use crate::games::mastermind::screens::{Action, Game, Phase};
use crate::ui::layout::Cut;
use crate::ui::widgets::Notice;
use crate::ui::{Ink, Painter};

impl Game {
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
            painter.centred(inside.cut_top(1), &format!("{} possible", text::count(left, "code")), Ink::Good);
        }
        let swatches = self.swatches();
        let message = inside.cut_top(if swatches.is_empty() {
            inside.height
        } else {
            2 + u16::from(inside.height > 7)
        });
        self.message()
            .draw(painter, if swatches.is_empty() { message.middle(message.width, 4) } else { message });
        if !swatches.is_empty() {
            inside.cut_bottom(u16::from(inside.height > 4));
            palette::draw(painter, inside, &swatches);
        }
    }

    fn buttons(&self) -> Vec<(&'static str, Action)> {
        let new_game = ("New game", Action::NewGame(self.options));
        match self.phase() {
            Phase::Guessing => vec![("Guess", Action::Guess), ("Undo", Edit::Undo.into()), new_game],
            Phase::Interval => vec![("Continue", Action::ChangeSides)],
            Phase::Answering => vec![
                ("Answer", Clueing::Answer.into()),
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

    /// What was last said, or else the coach's warning, or else what to do now.
    fn message(&self) -> Notice {
        let phase = self.phase();
        if !self.notice.is_empty() && phase != Phase::Interval {
            return self.notice.clone();
        }
        if let Some(Warning { guess, row }) = self.warning() {
            let (guess, clue) = (self.sitting.peg_set.spell(guess), self.spell(self.turns()[row]));
            return Notice::bad(format_args!("{guess} contradicts clue {}, {clue}", row + 1));
        }
        Notice::plain(match (phase, self.desk.earlier) {
            (Phase::Guessing, _) if self.turns().is_empty() => {
                "Type or click the colours, then press Enter.".to_owned()
            }
            (Phase::Guessing | Phase::Over, _) => String::new(),
            (Phase::Interval, _) => self.half_time(),
            (Phase::Giving, _) => "Enter your code. The computer still sees only the clues.".to_owned(),
            (Phase::Watching, _) => "The computer is at work.".to_owned(),
            (Phase::Answering, Some(row)) => {
                format!("Correct clue {}. Later guesses are then taken back.", row + 1)
            }
            (Phase::Answering, None) if self.job.is_some() => "The computer is thinking…".to_owned(),
            (Phase::Answering, None) if self.turns().is_empty() => {
                "Think of a code. What clue does this guess earn?".to_owned()
            }
            (Phase::Answering, None) => "What clue does this guess earn? None is a clue too.".to_owned(),
        })
    }

    fn half_time(&self) -> String {
        let result = match self.contest().round().and_then(Round::broken_in) {
            Some(guesses) => format!("You broke it in {}.", text::count(guesses, "guess")),
            None => "You did not break it.".to_owned(),
        };
        format!("{result}\nNow think of a code for the computer to break.")
    }
}
