//! The panels above and below the controls: the tally, the rules and the best scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::Action;
use super::layout::SidePanels;
use crate::arcade::summary::{HighScore, Totals};
use crate::arcade::{Rules, text};
use crate::games::mastermind::rules::{MastermindGame, PlayerRound, WinTally};
use crate::games::mastermind::widgets::{RulesPanel, TallyPanel};
use crate::games::mastermind::{GAME, session};
use crate::ui::widgets::{HighScores, panel};
use crate::ui::{Calendar, RenderContext, Services, Theme};

/// The stored results that the panels show.
pub struct SideColumn {
    lifetime: Totals,
    best_scores: Vec<HighScore>,
    calendar: Calendar,
}

impl SideColumn {
    /// Reads the results as they are now.
    pub fn load(game: &MastermindGame, services: &Services) -> Self {
        let summary = services.archive.summary();
        Self {
            lifetime: summary.game(GAME).map(|game| game.totals.clone()).unwrap_or_default(),
            best_scores: summary.entries(&session::table_key(game.mode(), game.rules())).to_vec(),
            calendar: services.calendar,
        }
    }

    pub fn render_tally(&self, tally: WinTally, area: Rect, buf: &mut Buffer, theme: &Theme) {
        TallyPanel { theme, tally, lifetime: &self.lifetime }.render(area, buf);
    }

    /// Renders the panels, and the best scores in any rows that those cannot use.
    pub fn render_panels(
        &self,
        panels: SidePanels<Action>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let spare = area.height.saturating_sub(panels.full_height(area.width));
        let [above, scores] =
            Layout::vertical([Fill(1), Length(panel_height(self.best_scores.len(), spare))]).areas(area);
        panels.render(above, buf, context);
        let block = panel(context.theme, "Best scores");
        HighScores::new(context.theme, &self.best_scores, self.calendar).block(block).render(scores, buf);
    }
}

pub fn guessing_goal(guesses: usize) -> String {
    format!("Find the code in {}:", text::count(guesses, "guess"))
}

pub fn rules_panel<'a>(game: &MastermindGame, theme: &'a Theme) -> RulesPanel<'a, Action> {
    let guesses = |count| text::count(count, "guess");
    let goal = match (game.computer_round(), game.player_round().and_then(PlayerRound::broken_in)) {
        (Some(_), Some(used)) => format!("It must beat your {}:", guesses(used)),
        (Some(_), None) => format!("The computer gets {}:", guesses(game.rules().guesses())),
        (None, _) => guessing_goal(game.rules().guesses()),
    };
    let is_free_to_change = game.latest_turns().is_empty() && !game.is_at_stake();
    RulesPanel::new(theme, goal, game.rules(), is_free_to_change.then_some(Action::ChangeRules))
}

/// The height of a panel of some lines within the spare rows, or 0 if it would show none.
pub fn panel_height(lines: usize, spare: u16) -> u16 {
    let shown = spare.saturating_sub(2).min(lines as u16);
    if shown > 0 { shown + 2 } else { 0 }
}
