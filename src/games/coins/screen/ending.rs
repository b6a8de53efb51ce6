//! What stands beside a finished game: its score, its rank and the high scores.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Action, CoinScreen};
use crate::arcade::{FinishedGame, Origin, Rank, Session, text};
use crate::games::coins::rules::{CoinGame, CoinMode};
use crate::games::coins::session;
use crate::games::coins::widgets::FinalScore;
use crate::ui::widgets::{Confetti, GameOver, GameOverPanel, Naming};
use crate::ui::{Command, Context, Effect, Ink, Key, RenderContext, Theme};

const MOST_SCORE_ROWS: u16 = 5;
/// In a lower panel the banner would take rows from the high scores.
const HEIGHT_FOR_BANNER: u16 = 28;

pub struct CoinEnding {
    pub game_over: GameOver,
    /// The stones are lifted, to show what they hid.
    pub is_uncovered: bool,
    /// The deepest board of the Expeditions before this game.
    deepest_before: Option<u32>,
    counting: Effect,
    confetti: Effect,
}

impl CoinEnding {
    pub fn new(
        finished: FinishedGame,
        session: &Session<CoinGame>,
        deepest_before: Option<u32>,
        context: &mut Context<CoinScreen>,
    ) -> Self {
        let confetti =
            if finished.rank == Rank::Placed(1) { context.effect(2400) } else { Effect::default() };
        let counting = context.effect(u64::from(session.game().coins()).min(40) * 30);
        let game_over = GameOver::new(finished, Naming::First, context);
        Self { game_over, is_uncovered: false, deepest_before, counting, confetti }
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = self.game_over.commands();
        let label = if self.is_uncovered { "Cover" } else { "Uncover" };
        commands.push(Command::new(Key::Tab, label, Action::ToggleUncovered));
        if !self.game_over.is_typing() {
            commands.push(Command::new(Key::Ctrl('n'), "New game", Action::NewGame));
        }
        commands
    }

    pub fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        session: &Session<CoinGame>,
        context: &mut RenderContext<Action>,
    ) {
        let theme = context.theme;
        let mut panel = GameOverPanel::new(theme, &self.game_over)
            .title("Game over")
            .details(FinalScore::FEWEST_ROWS..=MOST_SCORE_ROWS)
            .details_first()
            .summary(self.summary(session, theme));
        if session.game().rules().has_clock() {
            panel = panel.high_scores("Top 10").every_place();
        }
        if area.height >= HEIGHT_FOR_BANNER {
            panel = panel.banner("Game over", Ink::Accent);
        }
        let details = panel.details_area(area);
        panel.render(area, buf, context.clicks);
        FinalScore::new(theme, session.game(), session::seconds_left(session))
            .counting(context.effects.progress(self.counting))
            .render(details, buf);
        Confetti::new(theme, context.effects.progress(self.confetti))
            .render(area.inner(Margin::new(1, 1)), buf);
    }

    /// How far and how fast the game went, and what was left to prove.
    fn summary(&self, session: &Session<CoinGame>, theme: &Theme) -> Vec<Line<'static>> {
        let (game, depth) = (session.game(), session.game().depth());
        let is_record = session.meta().origin == Origin::Random && depth > self.deepest_before.unwrap_or(1);
        let mut lines = vec![match (game.rules().mode(), self.deepest_before) {
            (CoinMode::Expedition, _) if is_record => {
                theme.line(format!("Board {depth}, your deepest yet"), Ink::Accent)
            }
            (CoinMode::Expedition, Some(deepest)) => {
                theme.line(format!("Board {depth} · your deepest is {deepest}"), Ink::Text)
            }
            (CoinMode::Expedition, None) => theme.line(format!("Board {depth}"), Ink::Text),
            _ => {
                let boards = text::count(game.boards_cleared() as usize, "board");
                let pace = text::count(session::pace(session) as usize, "coin");
                theme.line(format!("{boards} · {pace} a minute"), Ink::Text)
            }
        }];
        let left = game.face_up_coins().len();
        if left > 0 {
            lines.push(theme.line(format!("{} not picked up", text::count(left, "coin")), Ink::Muted));
        }
        let safe = game.provably_safe().len();
        if safe > 0 {
            lines.push(theme.line(format!("✓ {} provably safe", text::count(safe, "stone")), Ink::Good));
        }
        lines
    }
}
