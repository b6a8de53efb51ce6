//! The panels beside the board that only inform: the tally, the rules and the tips.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::{PegFace, PegImage, PegSize};
use crate::arcade::summary::Totals;
use crate::arcade::text;
use crate::games::mastermind::rules::{MastermindGame, PlayerRound, WinTally};
use crate::ui::layout::centered;
use crate::ui::widgets::{Banner, PushButton, WrappedText, panel};
use crate::ui::{ClickMap, Ink, Theme};

/// The games won by each side, and the player's lifetime totals. Rows beyond four hold large digits.
pub struct TallyPanel<'a> {
    theme: &'a Theme,
    tally: WinTally,
    lifetime: &'a Totals,
}

impl<'a> TallyPanel<'a> {
    pub fn new(theme: &'a Theme, tally: WinTally, lifetime: &'a Totals) -> Self {
        Self { theme, tally, lifetime }
    }

    /// The rows that it should have, out of a column of this height.
    pub fn height(column_height: u16) -> u16 {
        match column_height {
            ..30 => 4,
            30..50 => 7,
            _ => 9,
        }
    }
}

impl Widget for TallyPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, tally) = (self.theme, self.tally.to_string());
        let block = panel(theme, "Tally");
        let inside = block.inner(area);
        block.render(area, buf);
        let [digits, below] = Layout::vertical([Fill(1), Length(2)]).areas(inside);
        let has_digits = !digits.is_empty() && theme.has_unicode();
        if has_digits {
            Banner::new(theme, &tally, Ink::Accent).render(digits, buf);
        }
        let spans = [("You ", Ink::Text), (&*tally, Ink::Accent), (" Computer", Ink::Text)];
        let Totals { won, lost, .. } = self.lifetime;
        let lines = Text::from(vec![
            Line::from_iter(spans.map(|(text, ink)| theme.span(text, ink))),
            theme.line(format!("Lifetime: {won} won, {lost} lost"), Ink::Muted),
        ]);
        lines.centered().render(if has_digits { below } else { centered(inside, inside.width, 2) }, buf);
    }
}

/// What is to be done under which rules, and what the key pegs mean.
pub struct RulesPanel<'a, A> {
    theme: &'a Theme,
    game: &'a MastermindGame,
    change: Option<A>,
}

impl<'a, A> RulesPanel<'a, A> {
    const LEGEND: [(PegFace, &'static str); 2] =
        [(PegFace::EXACT, "right colour, right place"), (PegFace::MISPLACED, "right colour, wrong place")];

    /// With an action for `change`, its frame has a `Change` button.
    pub fn new(theme: &'a Theme, game: &'a MastermindGame, change: Option<A>) -> Self {
        Self { theme, game, change }
    }

    /// The rows that it needs at this width.
    pub fn height(&self, width: u16) -> u16 {
        self.description().height(width.saturating_sub(4)) + Self::LEGEND.len() as u16 + 2
    }

    fn description(&self) -> WrappedText<'static> {
        let rules = self.game.rules();
        let guesses = |count| text::count(count, "guess");
        let goal =
            match (self.game.computer_round(), self.game.player_round().and_then(PlayerRound::broken_in)) {
                (Some(_), Some(used)) => format!("It has your {} to beat:", guesses(used)),
                (Some(_), None) => format!("The computer gets {}:", guesses(rules.guesses())),
                (None, _) => format!("Find the code in {}:", guesses(rules.guesses())),
            };
        let blanks = if rules.blanks() { " and blanks" } else { "" };
        let repeats = if rules.repeats() { "repeats" } else { "no repeats" };
        let code = format!("{} pegs, {} colours{blanks}, {repeats}.", rules.length(), rules.colours());
        WrappedText::new(Text::from_iter([goal, code].map(|line| self.theme.line(line, Ink::Text))))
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

/// Ways to do things, each as the keys or clicks and what they do.
pub struct TipsPanel<'a> {
    theme: &'a Theme,
    tips: &'a [(&'a str, &'a str)],
}

impl<'a> TipsPanel<'a> {
    pub const LEAST_WIDTH: u16 = 39;

    pub fn new(theme: &'a Theme, tips: &'a [(&'a str, &'a str)]) -> Self {
        Self { theme, tips }
    }
}

impl Widget for TipsPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, tips } = self;
        let rows = tips
            .iter()
            .map(|&(how, what)| Row::new([theme.span(how, Ink::Accent), theme.span(what, Ink::Text)]));
        Widget::render(
            Table::new(rows, [Length(13), Fill(1)]).block(panel(theme, "Keys and mouse")),
            area,
            buf,
        );
    }
}
