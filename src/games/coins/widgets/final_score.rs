//! The figures of a finished game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::big_coin_count::BigCoinCount;
use crate::arcade::Outcome;
use crate::games::coins::rules::CoinGame;
use crate::games::coins::wording;
use crate::ui::layout::centered;
use crate::ui::{Ink, Theme};

/// The columns for a coin and three large digits.
const WIDEST_COUNT: u16 = 36;

/// Why the game ended, the coins, the lives and the time, beside a large number that counts up to the coins.
pub struct FinalScore<'a> {
    theme: &'a Theme,
    game: &'a CoinGame,
    seconds_left: u32,
    counting: Option<f32>,
}

impl<'a> FinalScore<'a> {
    /// The rows of the words.
    pub const FEWEST_ROWS: u16 = 3;

    pub fn new(theme: &'a Theme, game: &'a CoinGame, seconds_left: u32) -> Self {
        Self { theme, game, seconds_left, counting: None }
    }

    /// How far the large number has counted, from 0 to 1. It slows as it nears the score.
    pub fn counting(self, counting: Option<f32>) -> Self {
        Self { counting, ..self }
    }
}

impl Widget for FinalScore<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, coins) = (self.theme, self.game.coins());
        let ink = match self.game.outcome() {
            Some(Outcome::Lost) => Ink::Bad,
            Some(Outcome::Won) => Ink::Good,
            _ => Ink::Text,
        };
        let time = self.game.rules().has_clock().then(|| format!("  Time {}", self.seconds_left));
        let words = Text::from_iter([
            theme.line(wording::cause_of_end(self.game), ink),
            theme.line(format!("Coins {coins}"), Ink::Strong),
            theme.line(format!("Lives {}{}", self.game.lives(), time.unwrap_or_default()), Ink::Muted),
        ]);
        let widths = [Constraint::Length(words.width() as u16 + 1), Constraint::Max(WIDEST_COUNT)];
        let [left, right] = Layout::horizontal(widths).flex(Flex::SpaceEvenly).areas(area);
        words.render(centered(left, left.width, Self::FEWEST_ROWS), buf);
        let counted = |progress: f32| (coins as f32 * (1.0 - (1.0 - progress).powi(2))) as u32;
        BigCoinCount { theme, coins: self.counting.map_or(coins, counted) }.render(right, buf);
    }
}
