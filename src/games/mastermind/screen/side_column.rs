//! The panels above and below the controls: the tally, the rules, tips and the best scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Action;
use crate::arcade::Rules;
use crate::arcade::summary::{HighScore, Totals};
use crate::games::mastermind::rules::{MastermindGame, WinTally};
use crate::games::mastermind::widgets::{ControlsPanel, RulesPanel, TallyPanel, TipsPanel};
use crate::games::mastermind::{GAME, session};
use crate::ui::widgets::{HighScores, panel};
use crate::ui::{Calendar, RenderContext, Services, Theme};

const GUESSING_TIPS: &[(&str, &str)] = &[
    ("← → or click", "pick a hole"),
    ("↑ ↓ or wheel", "change its colour"),
    ("Tab or click", "reuse a guess"),
    ("Drag", "move or remove a peg"),
    ("^T", "play a hint"),
    ("^O", "coach on or off"),
];
const ANSWERING_TIPS: &[(&str, &str)] =
    &[("+ - or click", "add a key peg"), ("↑ ↓ or click", "correct a clue"), ("Tab", "give the code")];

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

    /// Renders the tally at the top of the area, and returns the room below it.
    pub fn render_tally(&self, tally: WinTally, area: Rect, buf: &mut Buffer, theme: &Theme) -> Rect {
        let [top, rest] = Layout::vertical([Length(TallyPanel::height(area.height)), Fill(1)]).areas(area);
        TallyPanel::new(theme, tally, &self.lifetime).render(top, buf);
        rest
    }

    /// Renders the rules at the bottom of the area, and returns the room above them for the controls. Rows
    /// that the controls cannot use go to the best scores first, and then to tips.
    pub fn render_reference(
        &self,
        game: &MastermindGame,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) -> Rect {
        let theme = context.theme;
        let is_free_to_change = game.latest_turns().is_empty() && !game.is_at_stake();
        let rules = RulesPanel::new(theme, game, is_free_to_change.then_some(Action::ChangeRules));
        let tips = if game.computer_round().is_some() { ANSWERING_TIPS } else { GUESSING_TIPS };

        let rules_height = rules.height(area.width);
        let spare = area.height.saturating_sub(ControlsPanel::<Action>::FULL_HEIGHT + rules_height);
        let scores_height = panel_height(self.best_scores.len(), 1, spare);
        let has_tips = area.width >= TipsPanel::LEAST_WIDTH;
        let tips_height = if has_tips { panel_height(tips.len(), 3, spare - scores_height) } else { 0 };
        let [controls, rules_area, tips_area, scores_area] =
            Layout::vertical([Fill(1), Length(rules_height), Length(tips_height), Length(scores_height)])
                .areas(area);

        rules.render(rules_area, buf, context.clicks);
        TipsPanel::new(theme, tips).render(tips_area, buf);
        let block = panel(theme, "Best scores");
        HighScores::new(theme, &self.best_scores, self.calendar).block(block).render(scores_area, buf);
        controls
    }
}

/// The height of a panel of some lines within the spare rows, or 0 if it would show fewer than `least`.
pub fn panel_height(lines: usize, least: u16, spare: u16) -> u16 {
    let shown = spare.saturating_sub(2).min(lines as u16);
    if shown >= least { shown + 2 } else { 0 }
}
