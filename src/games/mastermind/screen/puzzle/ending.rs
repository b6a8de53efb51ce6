//! The end of a puzzle: its stars, and the way to the next.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::action::Action;
use crate::arcade::{FinishedGame, Session};
use crate::games::mastermind::rules::{PegSet, PuzzleRound, Stars};
use crate::games::mastermind::screen::ending::EndingEffects;
use crate::games::mastermind::session::puzzle;
use crate::games::mastermind::widgets::StarsPicture;
use crate::games::mastermind::wording;
use crate::ui::widgets::{ButtonRow, GameOver, GameOverAction, GameOverPanel, Naming, NextGame};
use crate::ui::{Command, Context, Ink, Key, RenderContext, Screen, Theme};

pub struct PuzzleEnding {
    game_over: GameOver,
    was_met_elsewhere: bool,
    pub effects: EndingEffects,
}

impl PuzzleEnding {
    pub fn new<S: Screen>(
        finished: FinishedGame,
        session: &Session<PuzzleRound>,
        context: &mut Context<S>,
    ) -> Self {
        Self {
            game_over: GameOver::new(finished, Naming::Never, context),
            was_met_elsewhere: puzzle::was_met_elsewhere(session, &*context.archive),
            effects: EndingEffects::start(true, session.game().is_solved(), context),
        }
    }

    pub fn commands(&self, round: &PuzzleRound, levels: Command<Action>) -> Vec<Command<Action>> {
        let retry = self.offers_retry(round).then(|| Command::new(Key::Char('r'), "Retry", Action::Retry));
        let mut commands = self.game_over.commands_with(retry.into_iter().chain([levels]));
        if let Some(again) = commands.first_mut().filter(|_| round.is_solved()) {
            again.label = "Next puzzle".into();
        }
        commands
    }

    pub fn act<S: Screen>(&mut self, action: GameOverAction, context: &mut Context<S>) -> Option<NextGame> {
        self.game_over.act(action, context)
    }

    pub fn render(
        &self,
        round: &PuzzleRound,
        peg_set: PegSet,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let theme = context.theme;
        let panel = GameOverPanel::new(theme, &self.game_over)
            .summary(self.summary(round, peg_set, theme))
            .details(1..=StarsPicture::HEIGHT)
            .details_first();
        let stars = panel.details_area(area);
        panel.render(area, buf, context.clicks);
        StarsPicture { theme, stars: round.stars() }.render(stars, buf);
        let retry = self.offers_retry(round).then_some(("Retry", Action::Retry));
        let buttons = ButtonRow::new(theme, retry.into_iter().chain([("Levels", Action::OpenLevels)]));
        buttons.render(Rect { y: area.bottom().saturating_sub(3), height: 1, ..area }, buf, context.clicks);
    }

    /// After a loss, playing again is the retry.
    fn offers_retry(&self, round: &PuzzleRound) -> bool {
        let is_short_of_stars = round.stars().count() < Stars::MOST || self.was_met_elsewhere;
        round.level().is_some() && round.is_solved() && is_short_of_stars
    }

    fn summary(&self, round: &PuzzleRound, peg_set: PegSet, theme: &Theme) -> Vec<Line<'static>> {
        let (headline, ink) = if round.is_solved() { ("You win", Ink::Good) } else { ("You lose", Ink::Bad) };
        let [detail, next] = wording::puzzle_result(round, peg_set, self.was_met_elsewhere);
        let lines = [(detail, Ink::Text), (String::new(), Ink::Text), (next, Ink::Muted)];
        [theme.line(headline, ink).bold()]
            .into_iter()
            .chain(lines.map(|(line, ink)| theme.line(line, ink)))
            .collect()
    }
}
