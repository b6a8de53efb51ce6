//! The panels beside the board that only inform: the tally, a puzzle's stars and the rules.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::{PegFace, PegImage, PegSize, star_line};
use crate::arcade::summary::Totals;
use crate::games::mastermind::rules::{RuleSet, Stars, WinTally};
use crate::ui::widgets::{PushButton, WrappedText, panel};
use crate::ui::{ClickMap, Ink, Theme};

/// The games won by each side, with the player's lifetime totals in its frame.
pub struct TallyPanel<'a> {
    pub theme: &'a Theme,
    pub tally: WinTally,
    pub lifetime: &'a Totals,
}

impl Widget for TallyPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, tally, Totals { won, lost, .. }) = (self.theme, self.tally.to_string(), self.lifetime);
        let lifetime = theme.line(format!(" Lifetime: {won} won, {lost} lost "), Ink::Muted).not_dim();
        let block = panel(theme, "Tally").title_bottom(lifetime.centered());
        let spans = [("You ", Ink::Text), (&*tally, Ink::Accent), (" Computer", Ink::Text)];
        let line = Line::from_iter(spans.map(|(text, ink)| theme.span(text, ink)));
        Paragraph::new(line).centered().block(block).render(area, buf);
    }
}

/// The stars that a puzzle can still earn.
pub struct StakePanel<'a> {
    pub theme: &'a Theme,
    pub stars: Stars,
}

impl Widget for StakePanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut line = star_line(self.theme, self.stars);
        let cost = if self.stars.count() > 1 { "  a slip or hint costs one" } else { "  hints are free now" };
        line.push_span(self.theme.span(cost, Ink::Muted));
        Paragraph::new(line).centered().block(panel(self.theme, "Stars")).render(area, buf);
    }
}

/// What is to be done under which rules, and what the key pegs mean.
pub struct RulesPanel<'a, A> {
    theme: &'a Theme,
    goal: String,
    rules: RuleSet,
    change: Option<A>,
}

impl<'a, A> RulesPanel<'a, A> {
    const LEGEND: [(PegFace, &'static str); 2] =
        [(PegFace::EXACT, "right colour, right place"), (PegFace::MISPLACED, "right colour, wrong place")];

    /// With an action for `change`, its frame has a `Change` button.
    pub fn new(theme: &'a Theme, goal: String, rules: RuleSet, change: Option<A>) -> Self {
        Self { theme, goal, rules, change }
    }

    /// The rows that it needs at this width.
    pub fn height(&self, width: u16) -> u16 {
        self.description().height(width.saturating_sub(4)) + Self::LEGEND.len() as u16 + 2
    }

    fn description(&self) -> WrappedText<'static> {
        let lines = [self.goal.clone(), format!("{}.", self.rules.describe_code())];
        WrappedText::new(Text::from_iter(lines.map(|line| self.theme.line(line, Ink::Text))))
    }
}

impl<A> StatefulWidget for RulesPanel<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let (theme, block) = (self.theme, panel(self.theme, "Rules"));
        let [description, legend] =
            Layout::vertical([Fill(1), Length(Self::LEGEND.len() as u16)]).areas(block.inner(area));
        let [keys, meanings] = Layout::horizontal([Length(3), Fill(1)]).spacing(1).areas(legend);
        block.render(area, buf);
        self.description().render(description, buf);
        for ((key, line), (face, meaning)) in keys.rows().zip(meanings.rows()).zip(Self::LEGEND) {
            PegImage::new(theme, face, PegSize::FLAT).render(key, buf);
            theme.span(meaning, Ink::Muted).render(line, buf);
        }
        if let Some(action) = self.change {
            let top_edge = Rect { height: 1, ..area }.inner(Margin::new(2, 0));
            let [_, button] = Layout::horizontal([Fill(1), Length(10)]).areas(top_edge);
            PushButton::new(theme, "Change", action).render(button, buf, clicks);
        }
    }
}
