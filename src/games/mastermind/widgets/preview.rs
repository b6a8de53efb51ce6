//! The menu's picture: a short game that is played peg by peg.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::row::{PegRow, RowScale};
use super::{KeyPegs, PegFace, PegSize};
use crate::games::mastermind::rules::{Clue, Code, PegSet, RuleSet};
use crate::ui::Theme;
use crate::ui::layout::centered;

/// Rules and guesses. The last guess is the code.
type SampleGame = (RuleSet, [&'static str; 5]);

const FOUR_PEGS: SampleGame = (RuleSet::NORMAL, ["RGBY", "OPRG", "BYPO", "PBRY", "YBRP"]);
const THREE_PEGS: SampleGame = (RuleSet::EASY, ["OPR", "GOY", "RGB", "BOY", "YPB"]);
/// The first that has room for three rows is shown.
const CHOICES: [(SampleGame, RowScale); 6] = [
    (FOUR_PEGS, RowScale::new(4, 2, 5)),
    (FOUR_PEGS, RowScale::new(3, 1, 4)),
    (FOUR_PEGS, RowScale::new(3, 0, 2)),
    (FOUR_PEGS, RowScale::new(2, 0, 2)),
    (FOUR_PEGS, RowScale::new(2, 0, 1)),
    (THREE_PEGS, RowScale::new(2, 0, 1)),
];

/// The last rows of a sample game, as many and as large as fit.
pub struct PegBoardPreview<'a> {
    theme: &'a Theme,
    progress: f32,
}

impl<'a> PegBoardPreview<'a> {
    /// `progress` is how far the game has been played, from 0 to 1.
    pub fn new(theme: &'a Theme, progress: f32) -> Self {
        Self { theme, progress }
    }
}

impl Widget for PegBoardPreview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows_of = |size: PegSize| (area.height + size.0).saturating_sub(size.rows()) / size.0;
        let fits = |&((rules, _), scale): &(SampleGame, RowScale)| {
            scale.width(rules.length()) <= area.width
                && rows_of(scale.peg) >= 3
                && (self.theme.has_art() || scale.peg <= PegSize(3))
        };
        let Some(((rules, guesses), scale)) = CHOICES.into_iter().find(fits) else { return };
        let (size, holes) = (scale.peg, rules.length());
        let shown = &guesses[guesses.len().saturating_sub(rows_of(size).into())..];
        let guesses: Vec<Code> =
            shown.iter().filter_map(|guess| PegSet::Classic.parse_guess(guess, rules).ok()).collect();
        let Some(&code) = guesses.last() else { return };
        let board = centered(area, scale.width(holes), (guesses.len() as u16 - 1) * size.0 + size.rows());
        for (index, &guess) in guesses.iter().enumerate() {
            // A row takes one step for each peg, and two for its clue.
            let steps = (self.progress * guesses.len() as f32 - index as f32) * (holes + 2) as f32;
            let faces = guess.pegs().iter().enumerate().map(|(hole, &peg)| {
                if steps > hole as f32 { PegFace::of(peg, PegSet::Classic) } else { PegFace::UnusedHole }
            });
            let clue_share = ((steps - holes as f32) / 2.0).clamp(0.0, 1.0);
            PegRow::new(self.theme, scale, faces)
                .low(size == PegSize::ROUND)
                .keys(KeyPegs::from(Clue::between(code, guess)).partly(clue_share), PegFace::UnusedHole)
                .render(Rect { y: board.y + index as u16 * size.0, height: size.rows(), ..board }, buf);
        }
    }
}
