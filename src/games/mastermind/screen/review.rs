//! The page that shows the review of a finished game.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{StatefulWidget, TableState, Widget};

use crate::games::mastermind::rules::PegSet;
use crate::games::mastermind::solver::GameReview;
use crate::games::mastermind::widgets::ReviewTable;
use crate::ui::layout::centered;
use crate::ui::widgets::panel;
use crate::ui::{Command, Context, Key, RenderContext, Screen};

pub struct GameReviewScreen {
    review: Arc<GameReview>,
    peg_set: PegSet,
    table: TableState,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(isize),
    Close,
}

impl GameReviewScreen {
    pub fn new(review: Arc<GameReview>, peg_set: PegSet) -> Self {
        Self { review, peg_set, table: TableState::new() }
    }
}

impl Screen for GameReviewScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Mastermind · Review".to_owned()
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Enter, "Back to the board", Action::Close).or(Key::Char('v')),
            Command::new(Key::Down, "Scroll", Action::Scroll(1)).shown_as("↑↓"),
        ]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match key {
            Key::Up | Key::Char('k') => self.act(Action::Scroll(-1), context),
            Key::Down | Key::Char('j') => self.act(Action::Scroll(1), context),
            Key::Char('q') => context.close(),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Scroll(rows) => {
                *self.table.offset_mut() = self.table.offset().saturating_add_signed(rows);
            }
            Action::Close => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let room = area.inner(Margin::new(3, 1)).as_size();
        let table = ReviewTable::fitting(room, context.theme, &self.review, self.peg_set);
        let page = centered(area, table.size().width + 8, table.size().height + 4);
        let block = panel(context.theme, "Review");
        let inside = block.inner(page);
        block.render(page, buf);
        table.render(inside, buf, &mut self.table);
    }
}
