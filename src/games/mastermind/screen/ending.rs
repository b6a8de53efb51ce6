//! The end of a game: its result, its review, and the question about playing again.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, TableState, Widget};

use super::route::ReviewRoute;
use super::side_column::panel_height;
use super::verdict::GameVerdict;
use super::{Action, ScreenContext};
use crate::arcade::{FinishedGame, Outcome};
use crate::games::mastermind::rules::{MastermindGame, MastermindMode, PegSet};
use crate::games::mastermind::solver::{self, GameReview};
use crate::games::mastermind::widgets::{ReviewButton, ReviewRemark, ReviewTable};
use crate::ui::widgets::{GameOver, GameOverAction, GameOverPanel, Naming, NextGame, panel};
use crate::ui::{Command, Effect, Job, Key, RenderContext, Services, Theme};

/// The lengths of the effects, in milliseconds.
const REVEAL_EFFECT: u64 = 320;
const CONFETTI_EFFECT: u64 = 1600;
/// The rows in which the result's panel shows all its parts.
const RESULT_HEIGHT: u16 = 18;

#[derive(Clone, Debug)]
pub enum EndingAction {
    GameOver(GameOverAction),
    OpenReview,
    ReviewFinished(Option<Arc<GameReview>>),
    /// After a duel, show the other side's board.
    SwitchBoard,
}

pub struct GameEnding {
    game_over: GameOver,
    verdict: GameVerdict,
    peg_set: PegSet,
    review: Option<Arc<GameReview>>,
    review_job: Option<Job>,
    /// The player asked for the review before it was ready.
    is_review_wanted: bool,
    /// After a duel, the player's board is shown in place of the computer's.
    pub shows_player_board: bool,
    pub effects: EndingEffects,
}

pub struct EndingEffects {
    /// The code is uncovered peg by peg.
    pub reveal: Effect,
    pub confetti: Effect,
}

impl EndingEffects {
    pub fn start(reveals: bool, is_won: bool, services: &Services) -> Self {
        let effect = |is_wanted, length| if is_wanted { services.effect(length) } else { Effect::default() };
        Self { reveal: effect(reveals, REVEAL_EFFECT), confetti: effect(is_won, CONFETTI_EFFECT) }
    }
}

impl GameEnding {
    /// Starts the effects, and the review on a worker.
    pub fn new(
        finished: FinishedGame,
        game: &MastermindGame,
        peg_set: PegSet,
        context: &mut ScreenContext,
    ) -> Self {
        let outcome = game.outcome().unwrap_or(Outcome::Lost);
        // Only a code that was hidden until now is uncovered.
        let reveals = game.mode() == MastermindMode::Classic;
        Self {
            game_over: GameOver::new(finished, Naming::Offered, context),
            verdict: GameVerdict::new(game, outcome, peg_set),
            peg_set,
            review: None,
            review_job: start_review(game, context),
            is_review_wanted: false,
            shows_player_board: false,
            effects: EndingEffects::start(reveals, outcome == Outcome::Won, context),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.game_over.is_typing()
    }

    pub fn commands(&self, game: &MastermindGame) -> Vec<Command<Action>> {
        let review = Command::new(Key::Char('v'), "Review", EndingAction::OpenReview);
        let switch = Command::new(Key::Tab, "Other board", EndingAction::SwitchBoard);
        let is_duel = game.mode() == MastermindMode::Duel;
        self.game_over.commands_with([review].into_iter().chain(is_duel.then_some(switch)))
    }

    pub fn key(&mut self, key: Key) {
        self.game_over.key(key);
    }

    /// Returns the next game if the player wants one.
    pub fn act(&mut self, action: EndingAction, context: &mut ScreenContext) -> Option<NextGame> {
        match action {
            EndingAction::GameOver(action) => return self.game_over.act(action, context),
            EndingAction::OpenReview => self.is_review_wanted = true,
            EndingAction::ReviewFinished(review) => (self.review, self.review_job) = (review, None),
            EndingAction::SwitchBoard => self.shows_player_board = !self.shows_player_board,
        }
        if let Some(review) = &self.review
            && std::mem::take(&mut self.is_review_wanted)
        {
            context.go_to(ReviewRoute { review: Arc::clone(review), peg_set: self.peg_set });
        }
        None
    }

    /// The result and, where one fits below it, the review or else the best scores.
    pub fn render(
        &self,
        game: &MastermindGame,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let [_, room] = Layout::vertical([Length(RESULT_HEIGHT), Fill(1)]).areas(area);
        let used = self
            .render_review(game, room, buf, context.theme)
            .or_else(|| self.render_best_scores(room, buf, context.theme));
        self.render_result(game, Rect { height: area.height - used.unwrap_or(0), ..area }, buf, context);
    }

    fn render_result(
        &self,
        game: &MastermindGame,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let theme = context.theme;
        let result = GameOverPanel::new(theme, &self.game_over)
            .title(&self.verdict.last_clue)
            .banner(self.verdict.banner, self.verdict.ink)
            .summary(self.verdict.lines(theme))
            .details(1..=1);
        let button_area = result.details_area(area);
        result.render(area, buf, context.clicks);
        // Where only the computer guessed, the skill is not the player's.
        let remark = self.review_remark().filter(|_| game.player_round().is_some());
        ReviewButton::new(theme, EndingAction::OpenReview.into(), remark).render(
            button_area,
            buf,
            context.clicks,
        );
    }

    /// Fills the room with the review if that is ready and fits, and returns the rows used.
    fn render_review(
        &self,
        game: &MastermindGame,
        room: Rect,
        buf: &mut Buffer,
        theme: &Theme,
    ) -> Option<u16> {
        let block = panel(theme, if game.player_round().is_some() { "Your guesses" } else { "Its guesses" });
        let inside = block.inner(room);
        let table = ReviewTable::fitting(inside.as_size(), theme, self.review.as_deref()?, self.peg_set);
        table.fits(inside.as_size()).then(|| {
            block.render(room, buf);
            table.render(inside, buf, &mut TableState::new());
            room.height
        })
    }

    /// Renders the best scores at the bottom of the room if any fit, and returns the rows used.
    fn render_best_scores(&self, room: Rect, buf: &mut Buffer, theme: &Theme) -> Option<u16> {
        let height = panel_height(self.game_over.high_score_count(), room.height);
        (height > 0).then(|| {
            let [_, area] = Layout::vertical([Fill(1), Length(height)]).areas(room);
            self.game_over.high_scores(theme).block(panel(theme, "Best scores")).render(area, buf);
            height
        })
    }

    fn review_remark(&self) -> Option<ReviewRemark> {
        match &self.review {
            Some(review) => Some(ReviewRemark::Skill(review.skill())),
            None => self.review_job.as_ref().map(|job| ReviewRemark::Progress(job.progress())),
        }
    }
}

/// Reviews the player's guesses or, where only the computer guessed, the computer's.
fn start_review(game: &MastermindGame, context: &mut ScreenContext) -> Option<Job> {
    let (code, turns) = match game.player_round() {
        Some(round) => (round.code(), round.turns()),
        None => (game.computer_round()?.code()?, game.latest_turns()),
    };
    let (rules, guesses): (_, Vec<_>) = (game.rules(), turns.iter().map(|turn| turn.guess).collect());
    Some(context.spawn(move |progress| {
        EndingAction::ReviewFinished(solver::review(rules, code, &guesses, progress).ok().map(Arc::new))
            .into()
    }))
}
