//! One solver's view of a puzzle that is solved together, or a watcher's.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::action::{self, Action};
use super::clues::SoloCluePane;
use super::grid::SoloGridPane;
use super::layout::SoloLayout;
use super::messages;
use crate::arcade::{Choice, text};
use crate::games::crosswords::solo::help::TEAM_HELP;
use crate::games::crosswords::solo::rules::{Event, Move, SoloAttempt, SoloEnding, TeamAttempt};
use crate::games::crosswords::solo::widgets::SoloStatus;
use crate::lobby::widgets::{PLAY_AGAIN_HEIGHT, Scoreboard, Verdict};
use crate::lobby::{GameView, Presence, SharedAction, SharedGame, ViewContext};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Gesture, Help, Hue, Ink, Key, RenderContext, Services, Theme};

/// The rows that the lists of clues keep, however many are solving.
const LEAST_FOR_LISTS: u16 = 6;

pub struct TeamView {
    /// The grid with the viewer's cursor. A watcher's follows whoever moved last.
    attempt: SoloAttempt,
    followed: usize,
    grid: SoloGridPane,
    clues: SoloCluePane,
    notice: Notice,
}

impl TeamView {
    fn is_over(&self) -> bool {
        self.attempt.ending().is_some()
    }

    fn scoreboard<'a>(&self, shared: &'a SharedGame<TeamAttempt>, theme: &'a Theme) -> Scoreboard<'a> {
        let team = shared.game();
        let figure = |seat| {
            let word = self.attempt.crossword().word(team.cursor(seat).1);
            match shared.seats()[seat].presence {
                _ if self.is_over() => text::count(team.letters_by(seat), "letter"),
                Presence::Here => format!("{} {}", word.label, word.direction.name()),
                _ => String::new(),
            }
        };
        let rows = (0..shared.seats().len()).map(|seat| (seat, theme.line(figure(seat), Ink::Muted)));
        Scoreboard::new(theme, "Solvers", shared.seats(), shared.seat()).rows(rows)
    }

    fn render_solving(
        &mut self,
        shared: &SharedGame<TeamAttempt>,
        layout: &SoloLayout,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let (theme, attempt) = (context.theme, &self.attempt);
        let areas = layout.solving_areas(&self.clues.current(theme, attempt));
        let solvers = self.scoreboard(shared, theme);
        let height = solvers.height().min(areas.lists.height.saturating_sub(LEAST_FOR_LISTS));
        let [lists, board] =
            Layout::vertical([Fill(1), Length(if height > 2 { height } else { 0 })]).areas(areas.lists);
        SoloStatus::new(theme, attempt, None).render(areas.status, buf);
        self.clues.render_current(attempt, areas.current_clues, buf, context);
        let notice = shared.urgent_notice();
        messages::render(notice.as_ref().unwrap_or(&self.notice), attempt, areas.message, buf, theme);
        solvers.render(board, buf);
        self.clues.render_lists(attempt, lists, buf, context);
    }

    /// Returns the room that is left for the question.
    fn render_ending(
        &mut self,
        shared: &SharedGame<TeamAttempt>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) -> Rect {
        let (theme, solvers) = (context.theme, self.scoreboard(shared, context.theme));
        let heights = [Length(Verdict::HEIGHT), Length(solvers.height()), Fill(1), Length(PLAY_AGAIN_HEIGHT)];
        let [verdict, board, lists, question] = Layout::vertical(heights).areas(area);
        let text = match self.attempt.ending() {
            Some(SoloEnding::GivenUp) => "Given up".to_owned(),
            _ => format!("Solved together in {}", text::clock(shared.session().elapsed())),
        };
        Verdict { theme, text: &text }.render(verdict, buf);
        solvers.render(board, buf);
        self.clues.render_lists(&self.attempt, lists, buf, context);
        question
    }
}

impl GameView for TeamView {
    type Rules = TeamAttempt;
    type Action = Action;

    const HELP: Help = TEAM_HELP;

    fn new(shared: &SharedGame<TeamAttempt>) -> Self {
        let followed = shared.seat().unwrap_or(0);
        let attempt = shared.game().seen_from(followed);
        let clues = SoloCluePane::new(attempt.crossword().grid());
        Self { attempt, followed, grid: SoloGridPane::default(), clues, notice: Notice::default() }
    }

    fn follow(&mut self, events: Vec<(usize, Event)>, shared: &SharedGame<TeamAttempt>, services: &Services) {
        let (team, was_over) = (shared.game(), self.is_over());
        for &(seat, event) in &events {
            let name = &team.names()[seat];
            match event {
                Event::WordFilled(word) => self.grid.light_word(word, services),
                _ if shared.seat() == Some(seat) => self.notice = messages::after(event),
                Event::Checked { wrong } => {
                    self.notice = Notice::plain(format!("{name} checked: {wrong} wrong."));
                }
                Event::Revealed { letters } => {
                    self.notice =
                        Notice::plain(format!("{name} revealed {}.", text::count(letters, "letter")));
                }
                _ => {}
            }
            self.followed = shared.seat().unwrap_or(seat);
        }
        if !events.is_empty() {
            self.attempt = team.seen_from(self.followed);
        }
        if !was_over && self.attempt.ending() == Some(SoloEnding::Solved) {
            self.grid.wave = services.effect(2000);
        }
        let is_friend =
            |seat: &usize| shared.seat() != Some(*seat) && shared.seats()[*seat].presence == Presence::Here;
        let friends = (0..shared.seats().len()).filter(is_friend).filter(|_| !self.is_over());
        self.grid.friends = friends.map(|seat| (team.cursor(seat).0, Hue::of_seat(seat))).collect();
    }

    fn commands(&self, shared: &SharedGame<TeamAttempt>) -> Vec<Command<Action>> {
        if self.is_over() || shared.seat().is_none() {
            return Vec::new();
        }
        let redo = action::ctrl('y', "Redo", Move::Redo).in_menu();
        action::writing_commands(&self.attempt)
            .into_iter()
            .chain([redo])
            .chain(action::unlisted_commands())
            .collect()
    }

    fn act(&mut self, action: Action, shared: &SharedGame<TeamAttempt>, context: &mut ViewContext<Self>) {
        let result = match action {
            _ if self.is_over() || shared.seat().is_none() => Ok(()),
            Action::Play(play) => shared.play(play),
            Action::Ask(dialog) => dialog.open(&self.attempt, true, SharedAction::ASK_TO_END, context),
            _ => Ok(()),
        };
        self.notice = result.err().map(Notice::bad).unwrap_or_default();
    }

    fn key(&mut self, key: Key, _: &SharedGame<TeamAttempt>) -> Option<Action> {
        action::action_for(key, &self.attempt)
    }

    fn paste(&self, text: &str) -> Option<Action> {
        Some(Move::Paste(text.to_owned()).into())
    }

    fn gesture(&mut self, gesture: Gesture<Action>) -> Option<Gesture<Action>> {
        self.clues.follow_wheel(gesture, &self.attempt)
    }

    fn render(
        &mut self,
        shared: &SharedGame<TeamAttempt>,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) -> Option<Rect> {
        let (theme, puzzle) = (context.theme, self.attempt.crossword().grid());
        let layout = SoloLayout::new(area, theme, puzzle, &self.clues.current(theme, &self.attempt));
        let shows_cursor = shared.seat().is_some() && !self.is_over();
        self.grid.render(&self.attempt, shows_cursor, layout.grid, buf, context);
        if self.is_over() {
            return Some(self.render_ending(shared, layout.whole_side(), buf, context));
        }
        self.render_solving(shared, &layout, buf, context);
        None
    }
}
