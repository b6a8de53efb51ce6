//! The words that say how a game ended.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::arcade::Outcome;
use crate::games::mastermind::rules::{MastermindGame, PegSet};
use crate::games::mastermind::wording;
use crate::ui::{Ink, Theme};

pub struct GameVerdict {
    /// One or two words for large letters.
    pub banner: &'static str,
    pub ink: Ink,
    headline: &'static str,
    pub last_clue: String,
    detail: Option<String>,
    score: String,
}

impl GameVerdict {
    pub fn new(game: &MastermindGame, outcome: Outcome, peg_set: PegSet) -> Self {
        let (banner, ink) = match (game, outcome) {
            (MastermindGame::Computer(_), Outcome::Lost) => ("Got it", Ink::Bad),
            (_, Outcome::Won) => ("Win!", Ink::Good),
            (_, Outcome::Drawn) => ("Draw", Ink::Accent),
            (_, Outcome::Lost) => ("Lost", Ink::Bad),
        };
        let last_clue = game.latest_turns().last().map(|&turn| peg_set.spell_turn(turn)).unwrap_or_default();
        let (headline, detail) = (wording::headline(game, outcome), wording::detail(game, peg_set));
        Self { banner, ink, headline, last_clue, detail, score: wording::score(game) }
    }

    pub fn lines(&self, theme: &Theme) -> Vec<Line<'_>> {
        let mut lines = vec![theme.line(self.headline, self.ink).bold()];
        lines.extend(self.detail.as_ref().map(|detail| theme.line(detail, Ink::Text)));
        lines.push(theme.line(&self.score, Ink::Strong));
        lines.push(theme.line(wording::SCORE_PARTS, Ink::Muted));
        lines
    }
}
