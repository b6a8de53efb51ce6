//! The score.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::LABEL_WIDTH;
use super::heap::GoldHeap;
use super::labelled_meter::LabelledMeter;
use crate::games::coins::rules::CoinGame;
use crate::ui::layout::centered;
use crate::ui::widgets::panel;
use crate::ui::{Hue, Ink, Theme, columns};

/// A panel with the coins, the score to beat, the board's number and the pits left on it.
pub struct CoinsPanel<'a> {
    theme: &'a Theme,
    game: &'a CoinGame,
    best_score: Option<u32>,
    deepest: Option<u32>,
}

impl<'a> CoinsPanel<'a> {
    /// The rows that it needs besides those of the count.
    pub const FIXED_ROWS: u16 = 4;

    pub fn new(theme: &'a Theme, game: &'a CoinGame, best_score: Option<u32>) -> Self {
        Self { theme, game, best_score, deepest: None }
    }

    /// The deepest board of earlier Expeditions.
    pub fn deepest(self, deepest: Option<u32>) -> Self {
        Self { deepest, ..self }
    }

    fn render_count(&self, area: Rect, buf: &mut Buffer) {
        let (theme, coins) = (self.theme, self.game.coins());
        let words = format!("Coins {coins}");
        let label_width = Constraint::Length(columns(&words).max(LABEL_WIDTH));
        let [label, heap] = Layout::horizontal([label_width, Constraint::Fill(1)]).areas(area);
        theme.line(words, Ink::Strong).render(centered(label, label.width, 1), buf);
        GoldHeap { theme, coins }.render(heap, buf);
    }

    fn render_best_score(&self, area: Rect, buf: &mut Buffer) {
        let (theme, coins) = (self.theme, self.game.coins());
        match self.best_score {
            None if !self.game.rules().has_clock() => {}
            None => theme.line("No score to beat yet", Ink::Muted).render(area, buf),
            Some(best) if coins > best => {
                theme.line(format!("★ {best} is beaten"), Ink::Good).render(area, buf);
            }
            Some(best) => {
                let (share, value) = (f64::from(coins) / f64::from(best), best.to_string());
                LabelledMeter { theme, label: "To beat", share, hue: Hue::Yellow, value }.render(area, buf);
            }
        }
    }

    fn render_board_line(&self, area: Rect, buf: &mut Buffer) {
        let deepest = self.deepest.map(|deepest| format!(", best {deepest}")).unwrap_or_default();
        self.theme.line(format!("Board {}{deepest}", self.game.depth()), Ink::Muted).render(area, buf);
        if let Some(pits) = self.game.pits_unmarked().filter(|_| self.game.offer().is_none()) {
            self.theme.line(format!("Pits left {pits}"), Ink::Text).right_aligned().render(area, buf);
        }
    }
}

impl Widget for CoinsPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let block = panel(self.theme, "");
        let [count, best_score, board] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(block.inner(area));
        block.render(area, buf);
        self.render_count(count, buf);
        self.render_best_score(best_score, buf);
        self.render_board_line(board, buf);
    }
}
